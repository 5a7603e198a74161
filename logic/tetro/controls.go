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
	steers      int32 // shifts and turns pressed for this piece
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
	c.hold, c.keys, c.steers = c.hold && held.Has(logic.Hold), 0, 0
}

func (c *controls) remember(pressed logic.Buttons, r *Rules) {
	if shift := pressed.Axis(logic.Left, logic.Right); shift != 0 {
		c.shift, c.steers = shift, c.steers+1
	}
	if turn := turnOf(pressed, r); turn != 0 {
		c.turn, c.steers, c.keys = turn, c.steers+1, c.keys+1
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

// play takes in a tick's buttons with a piece in play, and uses each press once.
func (c *controls) play(in logic.Pad, r *Rules) (move Move, hold bool) {
	if c.fresh {
		c.begin(in.Held, r)
	}
	if c.remember(in.Pressed, r); c.turn != 0 || c.hold {
		c.pause = r.RepeatPause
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
	case c.pause == 0:
		move.Shift, move.Slide = repeat, r.Repeat.Every == 0
	}
	hold = c.hold
	c.turn, c.hold, c.guard, c.pause = 0, false, max(0, c.guard-1), max(0, c.pause-1)
	return move, hold
}

// handOver returns the shifts and turns pressed for a piece that has locked, less a shift that waits for the next.
func (c *controls) handOver() (steers int32) {
	waiting := int32(c.shift * c.shift)
	steers, c.steers = c.steers-waiting, waiting
	return steers
}
