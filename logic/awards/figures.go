// Package awards gives each seat of a match an award that is true of how it played. Figures adds up what the seats
// did in each round, and Figures.Awards shares the awards out. Start with the table of kinds in kinds.go.
package awards

import (
	"rensa/logic"
	"rensa/logic/boss"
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
	fight  bool  // the seats are a team against a giant
}

// counts is what one seat has done. Garbage is counted in the unit of the seat's own game, and in Swap in puyos.
type counts struct {
	score  int64
	pieces int64
	turns  int64 // the times that a piece was turned
	ticks  int64 // the time for which the seat was in play

	bestChain   int64
	bestCombo   int64 // in Blocks
	popped      int64 // coloured puyos
	lines       int64
	allClears   int64
	firstClears int64 // the rounds in which no other seat cleared anything sooner

	fevers        int64 // those that a full gauge began
	seeds         int64 // the ready-made chains of a fever that were fired
	swapCombos    int64
	bestSwapCombo int64

	sent    int64
	blocked int64
	taken   int64

	bestDepth int64
	drilled   int64
	capsules  int64
	steps     int64

	// These members add up the seat's boss.Deeds.
	damage     int64
	charge     int64
	burstCount int64
	covered    int64
	tasks      int64
}

// Add counts a round, which it plays again from its recording.
func (f *Figures) Add(setup *match.Setup, recording *replay.Recording) {
	playback := replay.NewPlayback(setup, recording)
	var events logic.Events
	anyCleared := false
	for !playback.Ended() {
		events.Reset()
		playback.Step(&events)

		clearing := f.countEvents(playback.Round, events.List)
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
func (f *Figures) countEvents(round *match.Round, events []logic.Event) (clearing logic.SeatSet) {
	for _, e := range events {
		if e.Seat == 0 {
			continue
		}
		seat := int(e.Seat) - 1
		f.counts[seat].countEvent(e, round, seat)
		if e.Kind == logic.EventPop || e.Kind == logic.EventLineClear {
			clearing = clearing.With(seat)
		}
	}
	return clearing
}

func (c *counts) countEvent(e logic.Event, round *match.Round, seat int) {
	switch e.Kind {
	case logic.EventRotate:
		c.turns++
	case logic.EventPop:
		if board, isPuyo := round.BoardOf(seat, match.Puyo).(*puyo.Board); isPuyo {
			c.countLink(board.Visible())
		}
	case logic.EventLineClear:
		c.lines += int64(e.N)
	case logic.EventAllClear:
		c.allClears++
	case logic.EventGarbage:
		c.taken += int64(e.N * round.TrayUnit(seat))
	case logic.EventDrill:
		c.drilled += int64(e.N)
	case logic.EventCapsule:
		c.capsules++
	case logic.EventStep:
		c.steps++
	default:
	}
}

// countLink counts the link that has just begun on a board.
func (c *counts) countLink(state puyo.VisibleState) {
	c.popped += int64(state.Link.Popped.Count())
	if state.Fever.Active && state.Chain.Links == 1 {
		c.seeds++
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
		if f.games[seat] != match.Tetro {
			c.bestChain = max(c.bestChain, int64(status.BestChain))
		}
		if blocks := round.BoardOf(seat, match.Tetro); blocks != nil {
			c.bestCombo = max(c.bestCombo, int64(blocks.Status().BestChain))
		}
		if f.games[seat] == match.Drill {
			c.bestDepth = max(c.bestDepth, int64(status.Feat))
		}

		if setup.Seats[seat].Rules.FeverMode() == puyo.GaugeFever {
			c.fevers += int64(status.Fevers)
		}
		combos := round.SwapCombo(seat)
		c.swapCombos += int64(combos.Total)
		c.bestSwapCombo = max(c.bestSwapCombo, int64(combos.Best))

		ledger := round.Ledger(seat)
		c.sent += ledger.Sent
		c.blocked += ledger.Cancelled + ledger.Clashed
	}
	if fight := round.Fight(); fight != nil {
		f.addFight(fight)
	}
}

// addFight counts what each seat has done for its team in a boss fight.
func (f *Figures) addFight(fight *boss.State) {
	f.fight = true
	for seat := range f.seats {
		c := &f.counts[seat]
		deeds := fight.Seats[seat].Deeds
		c.damage += int64(deeds.Damage)
		c.charge += int64(deeds.Charge)
		c.burstCount += int64(deeds.Count)
		c.covered += int64(deeds.Covered)
		c.tasks += int64(deeds.Tasks)
	}
}

// Fevers is how often a seat's gauge has begun a fever.
func (f *Figures) Fevers(seat int) int64 { return f.counts[seat].fevers }

// Seeds is how many ready-made chains a seat has fired in fever, whether whole or in part.
func (f *Figures) Seeds(seat int) int64 { return f.counts[seat].seeds }

// SwapCombos is how many swap combos a seat has made.
func (f *Figures) SwapCombos(seat int) int64 { return f.counts[seat].swapCombos }
