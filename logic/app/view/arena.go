// Package view is the data that the screens fill in and the draw packages read. It knows no screen.
// Start with Frame, which is all that a picture shows, and then Arena, a round with all that is around it.
package view

import (
	"slices"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/tetro"
	"rensa/logic/training"
)

// Arena is a round with all that is shown around it.
type Arena struct {
	Setup     *match.Setup
	Round     *match.Round
	Tally     match.Tally
	SinceOver int32 // ticks since the round ended
	Moved     bool  // the round, or its ending, advanced in the last tick
	Resuming  int32 // ticks left of the countdown after a pause

	Names, Devices [logic.MaxSeats]string
	Controls       [logic.MaxSeats][]menu.Prompt // for a person's seat, shown in the countdown
	Headlines      [logic.MaxSeats]Headlines     // set only with three or four seats
	Caption        string                        // the name of the rules
	Record         bool                          // the solo game that has ended is a new best
	Best           string                        // the solo result to beat, or ""

	StarsStolen bool // the match belongs to the adventure, so its sky is empty

	BestSplits tetro.Splits // the split times of the person's quickest race under these rules

	Mode   Mode             // nil in an ordinary match or solo game
	Editor *training.Editor // paints the first board's field, in place of play; nil otherwise
}

// Headlines are the words that announce the win of a seat, or of its team.
type Headlines struct{ Round, Match string }

// IsParty reports whether three or four seats play.
func (a *Arena) IsParty() bool { return a.Setup.Boards() > match.MinVersusSeats }

// Team is the team that a seat is shown to play in. In a match in which nobody has a mate, no seat has one.
func (a *Arena) Team(seat int) match.Team {
	if !a.Setup.HasTeams() {
		return match.NoTeam
	}
	return a.Setup.Seats[seat].Team
}

// OnlyCPUsLeft reports whether the round goes on although all the people in it have been knocked out.
func (a *Arena) OnlyCPUsLeft() bool {
	for seat := range a.Setup.Boards() {
		if a.Setup.Seats[seat].Who == match.Human && !a.Round.IsOut(seat) {
			return false
		}
	}
	return a.Setup.People() > 0 && !a.Round.Over && !a.IsFight()
}

// MatchWinner is the lowest seat, counted from 1, that has won the whole match, or else 0.
func (a *Arena) MatchWinner() int {
	if a.Setup.Mode != match.Versus {
		return 0
	}
	return a.Tally.Winner(a.Setup.FirstTo)
}

// AtMatchPoint reports whether this round could win a seat a match of several rounds.
func (a *Arena) AtMatchPoint(seat int) bool {
	if a.Setup.Mode != match.Versus || a.Setup.FirstTo <= 1 || a.Round.Over {
		return false
	}
	return a.Tally.Seats[seat].Wins == a.Setup.FirstTo-1
}

// ShowsPrompts reports whether the controls are listed at the foot of the screen. They always are in
// training and in a replay, but in a match only during the countdown and while it can be skipped.
func (a *Arena) ShowsPrompts() bool {
	return a.Setup.Mode == match.Training || Is[*Transport](a) || a.Round.Clock() < 0 || a.OffersSkip()
}

// Game is the first seat's game.
func (a *Arena) Game() match.Game { return a.Setup.Seats[0].Rules.Game }

// Mixed reports whether two different games are played against each other.
func (a *Arena) Mixed() bool {
	return slices.ContainsFunc(a.Setup.Playing(), func(s match.Seat) bool { return s.Rules.Game != a.Game() })
}

// BeginRound puts a round on the boards.
func (a *Arena) BeginRound(round *match.Round) {
	a.Round = round
	a.SinceOver = 0
	a.Record = false
}

// Music returns the track to play, and whether a board is in danger. A round has no music during its
// countdown or after its end.
func (a *Arena) Music() (track logic.Track, tense bool) {
	if a.Setup.Stage.IsForStudy() {
		return logic.MenuTrack, false
	}
	if a.Round.Over || a.Round.Clock() < 0 {
		return logic.NoTrack, false
	}

	track = a.Game().Info().Track
	if a.Setup.Mode == match.Versus {
		track = a.Setup.Scenery().Track()
	}
	inDanger := func(s logic.Status) bool { return s.Danger && s.Outcome == logic.Playing }
	tense = slices.ContainsFunc(a.Round.Status[:], inDanger)
	return track, tense
}

// Finished reports whether the match has been won, or the solo game or the boss fight has ended.
func (a *Arena) Finished() bool {
	hasOneRound := a.Setup.Mode == match.Solo || a.IsFight()
	return a.MatchWinner() != 0 || hasOneRound && a.Round.Over
}

// IsFight reports whether the seats fight a giant together.
func (a *Arena) IsFight() bool { return a.Setup.Mode == match.Boss }
