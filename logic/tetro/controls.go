package tetro

import (
	"math/bits"

	"rensa/logic"
)

// controls turns buttons into moves. A shift, turn or hold that is pressed while
// no piece is in play waits for the next one; a hard drop never does.
type controls struct {
	sideways    logic.Repeater
	shift, turn int8
	hold        bool
	fresh       bool  // a piece has come from the queue, and not been played yet
	pause       int32 // ticks of play in which nothing repeats
	guard       int32 // ticks of play in which hard drop is still ignored
	keys        int32 // pressed in all
	steers      int32 // presses of a shift or a turn that were played on this piece
}

// turnOf is the quarter turns clockwise that buttons ask for. Both at once are a half turn.
func turnOf(buttons logic.Buttons, r *Rules) int8 {
	if r.HalfTurn && buttons&logic.Turns == logic.Turns {
		return halfTurn
	}
	return buttons.Axis(logic.Anticlockwise, logic.Clockwise)
}

// wait takes in a tick's buttons between pieces.
func (c *controls) wait(in logic.Pad, r *Rules) {
	c.sideways.Step(in, logic.Left, logic.Right, r.Repeat)
	c.remember(in.Pressed, r)
}

// forgetReleased drops the waiting presses whose buttons are up again, and counts none.
func (c *controls) forgetReleased(held logic.Buttons, r *Rules) {
	if c.shift != held.Axis(logic.Left, logic.Right) {
		c.shift = 0
	}
	if c.turn != turnOf(held, r) {
		c.turn = 0
	}
	c.hold = c.hold && held.Has(logic.Hold)
	c.keys = 0
}

func (c *controls) remember(pressed logic.Buttons, r *Rules) {
	if shift := pressed.Axis(logic.Left, logic.Right); shift != 0 {
		c.shift = shift
	}
	if turn := turnOf(pressed, r); turn != 0 {
		c.turn = turn
		c.keys++
	}
	c.hold = c.hold || pressed.Has(logic.Hold)
	c.keys += int32(bits.OnesCount32(uint32(pressed & (logic.Sideways | logic.Down | logic.HardDrop | logic.Hold))))
}

// begin settles what a new piece takes over from before it appeared.
func (c *controls) begin(held logic.Buttons, r *Rules) {
	switch {
	case r.EarlyTurn == Never:
		c.turn = 0
	case r.EarlyTurn == IfHeld && c.turn == 0:
		c.turn = turnOf(held, r)
	}
	c.hold = r.EarlyHold != Never && (c.hold || r.EarlyHold == IfHeld && held.Has(logic.Hold))
	c.fresh, c.pause = false, r.RepeatPause
}

// play takes in a tick's buttons with a piece in play, and uses each press once. A hold
// counts only if canHold, and the move is then for the piece that it brings out.
func (c *controls) play(in logic.Pad, r *Rules, canHold bool) (move Move, hold bool) {
	if c.fresh {
		c.begin(in.Held, r)
	}
	c.remember(in.Pressed, r)
	if c.turn != 0 || c.hold {
		c.pause = r.RepeatPause
	}
	hold = c.hold && canHold
	if hold {
		c.steers = 0
	}
	if c.turn != 0 {
		c.steers++
	}
	move = Move{
		Turn:     c.turn,
		SoftDrop: in.Active().Has(logic.Down),
		StepDown: in.Pressed.Has(logic.Down),
		HardDrop: in.Pressed.Has(logic.HardDrop) && c.guard == 0,
	}
	switch repeat := c.sideways.Step(in, logic.Left, logic.Right, r.Repeat); {
	case move.HardDrop: // the piece lands on its ghost, and a shift just pressed waits for the next
	case c.shift != 0:
		move.Shift, c.shift = c.shift, 0
		c.steers++
	case c.pause == 0:
		move.Shift, move.Slide = repeat, r.Repeat.Every == 0
	}
	c.turn, c.hold, c.guard, c.pause = 0, false, max(0, c.guard-1), max(0, c.pause-1)
	return move, hold
}
