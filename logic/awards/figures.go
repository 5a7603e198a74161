// Package awards gives each seat of a match an award that is true of how it played. Figures adds up what the seats
// did in each round, and Figures.Awards shares the awards out. Start with the table of kinds in kinds.go.
package awards

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/replay"
)

// Figures is what the seats have done in the rounds of a match. The zero value is a match without rounds.
type Figures struct {
	seats  int
	games  [logic.MaxSeats]match.Game
	counts [logic.MaxSeats]counts
	rounds int64
	ticks  int64 // the time played, without the countdowns
}

// counts is what one seat has done. Garbage is counted in the unit of the seat's own game.
type counts struct {
	score  int64
	pieces int64
	turns  int64 // the times that a piece was turned
	ticks  int64 // the time for which the seat was in play

	bestChain   int64 // in Blocks, the longest combo
	popped      int64 // coloured puyos
	lines       int64
	allClears   int64
	firstClears int64 // the rounds in which no other seat cleared anything sooner

	sent    int64
	blocked int64
	taken   int64

	bestDepth int64
	drilled   int64
	capsules  int64
	steps     int64
}

// Add counts a round, which it plays again from its recording.
func (f *Figures) Add(setup *match.Setup, recording *replay.Recording) {
	playback := replay.NewPlayback(setup, recording)
	var events logic.Events
	anyCleared := false
	for !playback.Ended() {
		events.Reset()
		playback.Step(&events)

		clearing := f.countEvents(setup, events.List)
		if !anyCleared {
			for seat := range clearing.All() {
				f.counts[seat].firstClears++
				anyCleared = true
			}
		}
	}
	f.AddOutcome(setup, playback.Round)
}

// countEvents counts the events of a tick, and returns the seats that cleared something in it.
func (f *Figures) countEvents(setup *match.Setup, events []logic.Event) (clearing logic.SeatSet) {
	for _, e := range events {
		if e.Seat == 0 {
			continue
		}
		seat := int(e.Seat) - 1
		f.counts[seat].countEvent(e, setup.Seats[seat].Rules.Game)
		if e.Kind == logic.EventPop || e.Kind == logic.EventLineClear {
			clearing = clearing.With(seat)
		}
	}
	return clearing
}

func (c *counts) countEvent(e logic.Event, game match.Game) {
	switch e.Kind {
	case logic.EventRotate:
		c.turns++
	case logic.EventShatter:
		if game == match.Puyo && puyo.Cell(e.Colour) != puyo.Garbage {
			c.popped++
		}
	case logic.EventLineClear:
		c.lines += int64(e.N)
	case logic.EventAllClear:
		c.allClears++
	case logic.EventGarbage:
		c.taken += int64(e.N)
	case logic.EventDrill:
		c.drilled += int64(e.N)
	case logic.EventCapsule:
		c.capsules++
	case logic.EventStep:
		c.steps++
	default:
	}
}

// AddOutcome counts only what the boards and the ledgers say when a round is over. It takes the place of Add for a round
// that no recording can repeat, and leaves out the awards for single moves, such as pops and turns.
func (f *Figures) AddOutcome(setup *match.Setup, round *match.Round) {
	f.seats = setup.Boards()
	f.rounds++
	f.ticks += int64(round.Clock())
	for seat := range f.seats {
		f.games[seat] = setup.Seats[seat].Rules.Game
		c := &f.counts[seat]
		c.ticks += int64(round.Clock() - round.TicksOut(seat))
		status := round.Status[seat]
		c.score += status.Score
		c.pieces += int64(status.Pieces)
		c.bestChain = max(c.bestChain, int64(status.BestChain))
		if f.games[seat] == match.Drill {
			c.bestDepth = max(c.bestDepth, int64(status.Feat))
		}

		ledger := round.Ledger(seat)
		c.sent += ledger.Sent
		c.blocked += ledger.Cancelled + ledger.Clashed
	}
}
