package review

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/review/finding"
	"rensa/logic/review/puyocoach"
	"rensa/logic/text"
)

// newCoach returns the coach that suits a seat's game and the mode.
func newCoach(setup *match.Setup, seat int) finding.Coach {
	rules := &setup.Seats[seat].Rules
	switch {
	case setup.Mode == match.Boss:
		return silentCoach{text.NotInAFight}
	case rules.PlainPairs():
		return puyocoach.New(setup, seat)
	case rules.Game == match.Puyo:
		return silentCoach{text.OnlyPairs}
	case rules.Game == match.Swap:
		return silentCoach{text.OnlyOneBoard}
	default:
		return silentCoach{text.OnlyRensa}
	}
}

// silentCoach only says why it judges nothing.
type silentCoach struct{ reason *text.Phrase }

func (silentCoach) Watch(*match.Round, []logic.Event) {}

func (silentCoach) Think() bool { return true }

func (c silentCoach) Report(*match.Round) finding.Report { return finding.Report{Unjudged: c.reason} }
