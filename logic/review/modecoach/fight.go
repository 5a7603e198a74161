package modecoach

import (
	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// fightCoach says why a team lost to a giant. All its seats are given the same cause.
type fightCoach struct {
	finding.Coach
	made, stopped int32 // the giant's moves
	lastMade      int32 // the tick in which the last move was announced that was then made
	warned        int32 // the tick of the latest warning
	firstHeart    int32 // the tick in which the first heart was lost
}

// Fight adds to the coach of a seat's board what can be said of a boss fight.
func Fight(ordinary finding.Coach) finding.Coach { return &fightCoach{Coach: ordinary} }

// Watch implements finding.Coach.
func (c *fightCoach) Watch(round *match.Round, events []logic.Event) {
	c.Coach.Watch(round, events)
	for _, event := range events {
		switch {
		case event.Kind == logic.EventBossWarning:
			c.warned = round.Tick
		case event.Kind == logic.EventBossMove:
			c.made++
			c.lastMade = c.warned
		case event.Kind == logic.EventBossFoiled:
			c.stopped++
		case event.Kind == logic.EventHeartLost && c.firstHeart == 0:
			c.firstHeart = round.Tick
		}
	}
}

// Report implements finding.Coach.
func (c *fightCoach) Report(ended *match.Round) finding.Report {
	report := c.Coach.Report(ended)
	report.Cause = nil
	fight := ended.Fight()
	if fight.Phase != boss.Lost || c.firstHeart == 0 {
		return report
	}

	if c.made > c.stopped {
		sentence := finding.Say(text.FightLostToTasks, c.made+c.stopped, c.made)
		report.Cause = &finding.Cause{Kind: cause.MissedTasks, Tick: c.lastMade, Sentence: sentence}
		return report
	}
	percentLeft := (100*fight.Health + fight.FullHealth - 1) / fight.FullHealth
	sentence := finding.Say(text.FightLostToTime, percentLeft, ended.Clock()/logic.TicksPerSecond)
	report.Cause = &finding.Cause{Kind: cause.SlowFight, Tick: c.firstHeart, Sentence: sentence}
	return report
}
