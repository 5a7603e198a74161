package tetro

import "rensa/logic"

// controls turns buttons into moves. A shift, turn or hold that is pressed while
// no piece is in play waits for the next one; a hard drop never does.
type controls struct {
	sideways    logic.Repeater
	shift, turn int8
	hold        bool
	guard       int32 // ticks of play in which hard drop is still ignored
}

// wait takes in a tick's buttons between pieces.
func (c *controls) wait(in logic.Pad, timing logic.Repeat) {
	c.sideways.Step(in, logic.Left, logic.Right, timing)
	c.remember(in.Pressed)
}

// forgetReleased drops the waiting presses whose buttons are up again.
func (c *controls) forgetReleased(held logic.Buttons) {
	if c.shift != held.Axis(logic.Left, logic.Right) {
		c.shift = 0
	}
	if c.turn != held.Axis(logic.Anticlockwise, logic.Clockwise) {
		c.turn = 0
	}
	c.hold = c.hold && held.Has(logic.Hold)
}

func (c *controls) remember(pressed logic.Buttons) {
	if shift := pressed.Axis(logic.Left, logic.Right); shift != 0 {
		c.shift = shift
	}
	if turn := pressed.Axis(logic.Anticlockwise, logic.Clockwise); turn != 0 {
		c.turn = turn
	}
	c.hold = c.hold || pressed.Has(logic.Hold)
}

// play takes in a tick's buttons with a piece in play, and uses each press once.
func (c *controls) play(in logic.Pad, timing logic.Repeat) (move Move, hold bool) {
	c.remember(in.Pressed)
	move = Move{
		Turn:     c.turn,
		Shift:    c.sideways.Step(in, logic.Left, logic.Right, timing),
		SoftDrop: in.Active().Has(logic.Down),
		StepDown: in.Pressed.Has(logic.Down),
		HardDrop: in.Pressed.Has(logic.HardDrop) && c.guard == 0,
	}
	switch {
	case move.HardDrop:
		// The piece lands on its ghost, and a shift just pressed waits for the next.
		move.Shift = 0
	case c.shift != 0:
		move.Shift, c.shift = c.shift, 0
	}
	hold = c.hold
	c.turn, c.hold, c.guard = 0, false, max(0, c.guard-1)
	return move, hold
}
