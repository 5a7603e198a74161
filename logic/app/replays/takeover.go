package replays

import (
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// standIn is who has the other board after a take-over.
type standIn struct {
	who    match.Who
	shadow bool
}

// standIns lists them, the usual one first. In a race, the recorded keys cannot go wrong.
func standIns(setup *match.Setup) (list []standIn) {
	if setup.Mode == match.Versus && !setup.Seats[0].Rules.Game.Info().Races {
		list = append(list, standIn{match.Recorded, true})
	}
	for _, who := range append([]match.Who{match.Recorded, match.Human}, shell.CpuLevels...) {
		list = append(list, standIn{who: who})
	}
	return list
}

func standInName(sh *shell.Shell, s standIn) string {
	switch {
	case s.shadow:
		return sh.Say(text.SameAttacks)
	case s.who == match.Recorded:
		return sh.Say(text.SameKeys)
	}
	return sh.WhoName(s.who)
}

// takeOver makes a game in which a person has a seat of a recorded round, from where the arena stands.
// With countIn, each try begins with a count.
func takeOver(newMatch play.Maker, r *seating.Roster, from *view.Arena, recording *replay.Recording, seat int, rival standIn, countIn bool) *play.Match {
	setup := *from.Setup
	setup.FirstTo, setup.Seats[seat].Who, setup.Seats[match.OtherSeat(seat)].Who = 1, match.Human, rival.who
	for i := range setup.Playing() {
		switch s := &setup.Seats[i]; s.Who {
		case match.Human:
			s.Name = r.SideName(r.Sides(&setup)[i])
		case match.Recorded:
			s.Name = from.Names[i]
		default:
			s.Name = ""
		}
	}
	return newMatch(setup, &play.TakenOver{From: from.Round.Clone(), Recording: recording, SameAttacks: rival.shadow, CountIn: countIn})
}
