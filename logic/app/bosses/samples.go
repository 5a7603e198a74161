package bosses

import (
	"rensa/logic"
	"rensa/logic/people"
)

// The methods in this file make up results for screenshots, which store nothing.

// sampleTicks is how long a fight that is made up has taken.
const sampleTicks = 203 * logic.TicksPerSecond

// MakeUpMedals gives the team some wins over the first giants, and a run that it has left half way.
func (s *Screen) MakeUpMedals() {
	beat := func(challenge people.Challenge, result people.BossResult) {
		change := people.BeatBoss{Team: s.team.players(), Challenge: challenge, BossResult: result}
		s.team.seats.Roster.Commit(people.Change{BeatBoss: &change})
	}
	for i, hardest := range [...]logic.Difficulty{logic.Hard, logic.Normal, logic.Normal, logic.Easy, logic.Easy} {
		for level := range hardest + 1 {
			result := people.BossResult{Beaten: 1, Continues: int32(i), Ticks: sampleTicks}
			beat(people.Challenge{Giant: giantOf(i), Difficulty: level}, result)
		}
	}
	beat(s.challenge(people.AllGiants), people.BossResult{Beaten: 4, Continues: 2, Ticks: 4 * sampleTicks})
	s.pointAt(logic.Pachi)
	s.sh.Refresh()
}

// SampleRun shows a run in which some giants have been beaten, after one loss.
func (s *Screen) SampleRun(beaten int32) {
	s.MakeUpMedals()
	r := openRun(s.team, *s.level)
	r.countLoss(sampleTicks)
	for range beaten {
		r.countWin(sampleTicks, 1)
	}
	s.sh.Refresh()
}
