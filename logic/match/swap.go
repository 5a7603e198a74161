package match

import (
	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// In Swap each seat has a Rensa board and a Blocks board. The one in front is played, and on a timer that all seats
// share it changes places with the one at the back. This file plays that; swapview.go has what others may ask about it.
//
// The exchange sees one board for each seat, which counts in puyos. A line is always the same number of puyos, so a
// tray neither gains nor loses by a swap.

// timerBeats is the number of seconds before a swap that are counted down.
const timerBeats = 3

// swapState is what a round of Swap has besides its boards. In any other round it is the zero value.
type swapState struct {
	on    bool
	rules SwapRules
	timer swapTimer
	seats [logic.MaxSeats]swapSeat
}

// swapTimer says when the boards change places. Its times are values of Round.Clock.
type swapTimer struct {
	front    Game  // the game in front, for every seat that has not lost
	swaps    int32 // the swaps that have begun
	playFrom int32 // the first tick of play after the latest swap
	nextSwap int32 // the tick in which the next swap begins
}

// swapSeat is one seat's part of a swapState.
type swapSeat struct {
	front Game
	combo SwapCombo
	// stale is the buttons that have been down since they were meant for the other board.
	stale logic.Buttons
	// backAttacked says that the seat's attack of this tick came from the back alone.
	backAttacked bool
}

// swapBoard is a board that can go to the back.
type swapBoard interface {
	StepAside(out *logic.Events)
	LetGo(out *logic.Events)
}

// asSwapBoard names the boards' own types, because an assertion to an interface allocates now and then.
func asSwapBoard(board logic.Board) swapBoard {
	if rensa, isRensa := board.(*puyo.Board); isRensa {
		return rensa
	}
	return board.(*tetro.Board)
}

// beginSwap gives each seat its two boards.
func (r *Round) beginSwap(setup *Setup) {
	rules := setup.Seats[0].Rules.Swap
	front := rules.firstGame(r.Seed)
	r.swap = swapState{on: true, rules: rules, timer: swapTimer{front: front, nextSwap: rules.period(0)}}
	for seat := range r.Boards() {
		r.Board[seat] = newBoard(setup, &setup.Seats[seat], front, r.Seed)
		r.Back[seat] = newBoard(setup, &setup.Seats[seat], front.OtherBoard(), r.Seed)
		r.swap.seats[seat].front = front
	}
}

// OtherBoard is the game that takes turns with Puyo or Tetro in Swap.
func (g Game) OtherBoard() Game {
	if g == Puyo {
		return Tetro
	}
	return Puyo
}

// advanceSwap plays all of a tick of Swap but the verdict.
func (r *Round) advanceSwap(pads Pads, out *logic.Events) {
	r.runSwapTimer(out.From(0))
	for seat := range r.Boards() {
		if r.conceded.Has(seat) {
			r.standStill(seat)
		} else {
			r.stepBothBoards(seat, pads[seat], out.From(eventSeat(seat)))
		}
	}

	firstEvent := countEvents(out)
	r.exchange.settle(r, out)
	r.markBackAttacks(out, firstEvent)
	r.knockOutLosers()
}

// runSwapTimer counts down the last seconds before a swap, and begins the swap when its time has come.
func (r *Round) runSwapTimer(out *logic.Events) {
	timer := &r.swap.timer
	ticksLeft := timer.nextSwap - r.Clock()
	if ticksLeft > 0 {
		if ticksLeft <= timerBeats*logic.TicksPerSecond && ticksLeft%logic.TicksPerSecond == 0 {
			out.Add(logic.EventTimerBeat, ticksLeft/logic.TicksPerSecond)
		}
		return
	}

	timer.front = timer.front.OtherBoard()
	timer.swaps++
	timer.playFrom = r.Clock() + r.swap.rules.PauseTicks
	timer.nextSwap = timer.playFrom + r.swap.rules.period(timer.swaps)
	r.followSwapTimer()
	out.Add(logic.EventSwap, timer.swaps)
}

// followSwapTimer brings the timer's game to the front. A seat that has lost keeps the board on which it did.
func (r *Round) followSwapTimer() {
	for seat := range r.Boards() {
		if !r.IsOut(seat) && r.swap.seats[seat].front != r.swap.timer.front {
			r.changePlaces(seat)
			r.swap.seats[seat].combo.end()
		}
	}
}

// changePlaces exchanges a seat's two boards.
func (r *Round) changePlaces(seat int) {
	r.Board[seat], r.Back[seat] = r.Back[seat], r.Board[seat]
	state := &r.swap.seats[seat]
	state.front = state.front.OtherBoard()
}

// copyBothBoards takes on a seat's boards from another round of Swap, in the same places.
func (r *Round) copyBothBoards(other *Round, seat int) {
	if gameOf(r.Board[seat]) != gameOf(other.Board[seat]) {
		r.changePlaces(seat)
	}
	r.Board[seat].CopyFrom(other.Board[seat])
	r.Back[seat].CopyFrom(other.Back[seat])
	r.swap.seats[seat] = other.swap.seats[seat]
}

// stepBothBoards plays a tick of a seat's two boards, and sums them up in the seat's status.
func (r *Round) stepBothBoards(seat int, pad logic.Pad, out *logic.Events) {
	state := &r.swap.seats[seat]
	state.combo.TicksLeft = max(state.combo.TicksLeft-1, 0)
	if state.combo.TicksLeft == 0 {
		state.combo.end()
	}

	r.stepBack(seat, out)
	r.stepFront(seat, pad, out)

	var bonus int32
	if hasCleared(r.Back[seat]) {
		state.combo.TicksLeft = r.swap.rules.ComboTicks
	}
	if hasCleared(r.Board[seat]) && state.combo.TicksLeft > 0 {
		state.combo.raise()
		bonus = r.swap.rules.comboBonus(state.front, state.combo.Count)
		out.Add(logic.EventSwapCombo, state.combo.Count)
	}
	r.sumUpBoards(seat, bonus)
}

// stepBack plays a tick of the board at the back. The piece that it had in hand falls as the swap ends.
func (r *Round) stepBack(seat int, out *logic.Events) {
	firstEvent := countEvents(out)
	back := asSwapBoard(r.Back[seat])
	back.StepAside(out)
	if r.Clock() == r.swap.timer.playFrom {
		back.LetGo(out)
	}

	for i := firstEvent; i < countEvents(out); i++ {
		out.List[i].Back = true
	}
}

// stepFront plays a tick of the board in front, which cannot be played until the swap has ended.
//
// A button that is down in the first half of a swap was meant for the other board, so it counts only once it is pressed
// again. One that goes down in the second half counts as held when play goes on.
func (r *Round) stepFront(seat int, pad logic.Pad, out *logic.Events) {
	state := &r.swap.seats[seat]
	passed, length := r.SwapProgress(seat)
	if passed > 0 && passed <= (length+1)/2 {
		state.stale = pad.Held
	} else {
		state.stale &= pad.Held &^ pad.Pressed
	}

	if passed > 0 {
		asSwapBoard(r.Board[seat]).StepAside(out)
		return
	}
	pad.Held &^= state.stale
	r.Board[seat].Step(pad, r.dueInFront(seat), out)
}

// dueInFront is the garbage that a seat's front board may take now, in that board's unit.
//
// A chain shields its seat at the back as it does in front. Otherwise an answer to a rival's chain would be buried
// before its last and largest links could cancel anything.
func (r *Round) dueInFront(seat int) int32 {
	if back, isRensa := r.Back[seat].(*puyo.Board); isRensa && back.Resolving() {
		return 0
	}
	return r.exchange.accounts[seat].offered() / r.TrayUnit(seat)
}

// sumUpBoards sets a seat's status from its two boards, with all garbage in puyos.
func (r *Round) sumUpBoards(seat int, comboBonus int32) {
	state := &r.swap.seats[seat]
	front := r.Board[seat].Status()
	back := r.Back[seat].Status()
	frontUnit := r.unitOf(state.front)
	frontAttack := front.Attack*frontUnit + comboBonus
	backAttack := back.Attack * r.unitOf(state.front.OtherBoard())

	// The figures of chains are those of the Rensa board, wherever it is.
	status := front
	if state.front != Puyo {
		status = back
	}
	status.Score = front.Score + back.Score
	status.Pieces = front.Pieces + back.Pieces
	status.Attack = frontAttack + backAttack
	status.Taken = front.Taken * frontUnit
	status.Spilled = front.Spilled * frontUnit
	status.Danger = front.Danger
	status.Outcome = front.Outcome

	r.Status[seat] = status
	state.backAttacked = backAttack > 0 && frontAttack == 0
}

// markBackAttacks marks the exchange's events that tell of an attack from the back. They begin at firstEvent.
func (r *Round) markBackAttacks(out *logic.Events, firstEvent int) {
	for i := firstEvent; i < countEvents(out); i++ {
		event := &out.List[i]
		if event.Kind == logic.EventSend || event.Kind == logic.EventOffset {
			event.Back = r.swap.seats[event.Seat-1].backAttacked
		}
	}
}

// unitOf is the puyos on a tray that make one unit of a board's garbage.
func (r *Round) unitOf(board Game) int32 {
	if r.swap.on && board == Tetro {
		return r.swap.rules.LinePuyos
	}
	return 1
}

// hasCleared reports whether a board has begun a link or cleared lines in its latest tick.
func hasCleared(board logic.Board) bool {
	switch board := board.(type) {
	case *puyo.Board:
		return board.LinkBegan()
	case *tetro.Board:
		last := board.LastClear()
		return last.Lines > 0 && last.Age == 0
	default:
		return false
	}
}

func countEvents(out *logic.Events) int {
	if out == nil {
		return 0
	}
	return len(out.List)
}
