package match

import (
	"rensa/logic"
	"rensa/logic/drill"
	"rensa/logic/tetro"
)

// SwapClock is the timer that all seats of a round of Swap share.
type SwapClock struct {
	Swaps     int32 // the swaps that have begun
	TicksLeft int32 // until the next swap begins; it stays at Period in the countdown and during a swap
	Period    int32 // the ticks of play that the boards in front have in all
}

// SwapCombo is the state of a seat's swap combo. A clear at the back opens one, and each clear in front raises it.
type SwapCombo struct {
	Count     int32 // the clears in front so far; 0 while there is no combo, or it waits for its first
	TicksLeft int32 // the time in which a clear in front still counts; 0 while there is no combo

	// These members are figures of the whole round.
	Best  int32 // the highest Count
	Total int32 // the number of combos that had a clear in front
}

func (c *SwapCombo) raise() {
	if c.Count == 0 {
		c.Total++
	}
	c.Count++
	c.Best = max(c.Best, c.Count)
}

func (c *SwapCombo) end() {
	c.Count = 0
	c.TicksLeft = 0
}

// IsSwap reports whether the round is one of Swap.
func (r *Round) IsSwap() bool { return r.swap.on }

// FrontGame is the game of Board[seat], in any round. It is never Swap.
func (r *Round) FrontGame(seat int) Game { return gameOf(r.Board[seat]) }

func gameOf(board logic.Board) Game {
	switch board.(type) {
	case *tetro.Board:
		return Tetro
	case *drill.Board:
		return Drill
	default:
		return Puyo
	}
}

// BoardOf returns a seat's board of a game, whether it is in front or at the back. It is nil if the seat has none.
func (r *Round) BoardOf(seat int, game Game) logic.Board {
	switch {
	case r.FrontGame(seat) == game:
		return r.Board[seat]
	case r.swap.on && gameOf(r.Back[seat]) == game:
		return r.Back[seat]
	default:
		return nil
	}
}

// SwapClock returns the timer of a round of Swap. In any other round it is the zero value.
func (r *Round) SwapClock() SwapClock {
	if !r.swap.on {
		return SwapClock{}
	}
	timer := &r.swap.timer
	period := timer.nextSwap - timer.playFrom
	return SwapClock{Swaps: timer.swaps, TicksLeft: min(timer.nextSwap-r.Clock(), period), Period: period}
}

// SwapProgress says how far a seat's boards have got in changing places. While they do, passed runs from 1 to length,
// and Board is already the one that comes to the front. Otherwise passed is 0, as it always is for a seat that has lost.
func (r *Round) SwapProgress(seat int) (passed, length int32) {
	timer := &r.swap.timer
	length = r.swap.rules.PauseTicks
	ticksLeft := timer.playFrom - r.Clock()
	if timer.swaps == 0 || ticksLeft <= 0 || r.IsOut(seat) {
		return 0, length
	}
	return length - ticksLeft + 1, length
}

// SwapCombo returns the state of a seat's swap combo.
func (r *Round) SwapCombo(seat int) SwapCombo { return r.swap.seats[seat].combo }

// SwapBonus is the garbage that a seat's swap combo has added to its latest clear, in the unit of the board in front
// and before any handicap. It is 0 until the combo has had a clear in front.
func (r *Round) SwapBonus(seat int) int32 {
	state := &r.swap.seats[seat]
	if state.combo.Count == 0 {
		return 0
	}
	return r.swap.rules.comboBonus(state.front, state.combo.Count) / r.TrayUnit(seat)
}

// TrayUnit is how much of a seat's ExactTray makes one unit of its Tray. It is 1 unless Blocks is in front in
// Swap, or fights a giant.
func (r *Round) TrayUnit(seat int) int32 {
	if r.fight.on && r.exchange.blocks.Has(seat) {
		return fightLinePuyos
	}
	return r.unitOf(r.swap.seats[seat].front)
}

// inWholeUnits returns a tray in a larger unit. What is too little for a whole unit is left out.
func inWholeUnits(tray logic.Tray, unit int32) logic.Tray {
	due := tray.Due / unit
	return logic.Tray{Due: due, Pending: tray.Total()/unit - due}
}
