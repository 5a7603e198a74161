// Package reviews is the screen that goes through a recorded round, and the desk at which rounds are reviewed between
// frames. Start with Screens.Open, and then Desk.
package reviews

import (
	"rensa/logic/app/clips"
	"rensa/logic/app/seating"
	"rensa/logic/app/view"
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/puzzle"
	"rensa/logic/replay"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// Links lead from a review to the rest of the game. Each opens its screen above the review.
type Links struct {
	// Retry lets a person play on in a seat of a recorded round, from where the arena stands, with a moment's advice.
	Retry       func(from *view.Arena, recording *replay.Recording, seat int, advice *finding.Moment)
	Train       func(match.Setup)
	MakePuzzle  func(*puzzle.Puzzle)
	PracticeFor func(kind cause.Kind, game match.Game, sofaSeat int) (title string)
	Practise    func(kind cause.Kind, game match.Game, sofaSeat int)
	Clips       *clips.Clips
}

// Screens opens reviews.
type Screens struct {
	seats *seating.Seats
	desk  *Desk
	links Links
}

// New returns the screens that show what is found at a desk.
func New(seats *seating.Seats, desk *Desk, links Links) *Screens {
	return &Screens{seats: seats, desk: desk, links: links}
}

// Open reviews a round of a replay for a seat. Both are counted from 0.
func (s *Screens) Open(recorded *replay.Replay, seat, round int) { s.open(recorded, seat, round) }

func (s *Screens) open(recorded *replay.Replay, seat, round int) *reviewer {
	sh := s.seats.Shell
	r := &reviewer{Screens: s, recorded: recorded, seat: seat}
	r.MenuScene = sh.NewMenu(text.Review, r.fill)
	r.Hook = r.handle
	r.OnBack = r.back
	r.PausesMusic = true
	r.turnTo(round)
	sh.Push(r.MenuScene)
	return r
}
