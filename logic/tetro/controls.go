package tetro

import (
	"math/bits"

	"rensa/logic"
)

// controls turns buttons into moves. A shift, turn or hold that is pressed while
// no piece is in play waits for the next one; a hard drop never does.
type controls struct {
	sideways     logic.Repeater
	shift        int8  // a press of left or right that waits to be used
	turn         int8  // a press of a turn that waits to be used
	hold         bool  // a press of hold waits to be used
	fresh        bool  // a piece has come from the queue, and not been played yet
	pause        int32 // ticks of play left in which a held direction does not repeat
	guard        int32 // ticks of play left in which hard drop is ignored
	keys         int32 // presses in the whole game
	steerPresses int32 // presses of a shift or a turn that were played on this piece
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

// forgetReleased drops the waiting presses whose buttons are up again. It is for the countdown, so it
// also resets the count of presses.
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

// remember notes and counts a tick's presses.
func (c *controls) remember(pressed logic.Buttons, r *Rules) {
	if shift := pressed.Axis(logic.Left, logic.Right); shift != 0 {
		c.shift = shift
	}
	if turn := turnOf(pressed, r); turn != 0 {
		c.turn = turn
		c.keys++ // a half turn is two buttons, but one press
	}
	c.hold = c.hold || pressed.Has(logic.Hold)

	const otherKeys = logic.Sideways | logic.Down | logic.HardDrop | logic.Hold
	c.keys += int32(bits.OnesCount32(uint32(pressed & otherKeys)))
}

// begin decides which presses from before a new piece appeared are applied to it.
func (c *controls) begin(held logic.Buttons, r *Rules) {
	switch {
	case r.EarlyTurn == Never:
		c.turn = 0
	case r.EarlyTurn == IfHeld && c.turn == 0:
		c.turn = turnOf(held, r)
	}

	switch {
	case r.EarlyHold == Never:
		c.hold = false
	case r.EarlyHold == IfHeld && held.Has(logic.Hold):
		c.hold = true
	}

	c.fresh = false
	c.pause = r.RepeatPause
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
		c.steerPresses = 0
	}
	if c.turn != 0 {
		c.steerPresses++
	}

	move = Move{
		Turn:     c.turn,
		SoftDrop: in.Active().Has(logic.Down),
		StepDown: in.Pressed.Has(logic.Down),
		HardDrop: in.Pressed.Has(logic.HardDrop) && c.guard == 0,
	}
	repeat := c.sideways.Step(in, logic.Left, logic.Right, r.Repeat)
	switch {
	case move.HardDrop:
		// A hard drop ignores sideways presses, so the piece lands where the player was shown that it would. Such a
		// press waits for the next piece.
	case c.shift != 0:
		move.Shift = c.shift
		c.shift = 0
		c.steerPresses++
	case c.pause == 0:
		move.Shift = repeat
		move.Slide = r.Repeat.Every == 0
	}

	c.turn = 0
	c.hold = false
	c.guard = max(0, c.guard-1)
	c.pause = max(0, c.pause-1)
	return move, hold
}
