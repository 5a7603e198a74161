package puyo

import "rensa/logic"

// HardDropGuard is how many of a piece's first ticks ignore hard drop, so that one
// bouncing switch cannot drop two pieces.
const HardDropGuard = 6

// Control steers the falling piece until it locks. It is a value, so a CPU can try
// its buttons on a copy.
type Control struct {
	Piece    Piece
	Age      int32 // ticks for which the piece has been steered
	Rest     int32 // the lock timer: ticks for which the piece has lain on something
	Resets   int32 // how often a move or a turn has restarted the lock timer
	SoftRows int32 // rows fallen under soft drop
	Grounded bool  // the piece lies on something

	fallTicks  int32 // ticks to fall a row, or 0 for no gravity
	progress   int32 // how far the piece has fallen towards the next row, out of rowLength
	touchdowns int32 // how often the piece has landed
	flipWindow int32 // ticks left in which a second blocked turn flips a pair
	lowest     int8  // the lowest row that the pivot has reached

	repeater  logic.Repeater
	earlyMove int8 // a move that was pressed just before the piece appeared
	earlyTurn int8 // a turn that was pressed just before the piece appeared
}

// Wait passes a tick between pieces, in which the delay of auto-repeat runs on. If
// remember is set, a move or a turn that is pressed is kept for the coming piece.
func (c *Control) Wait(rules *Rules, in logic.Pad, remember bool) {
	c.repeater.Step(in, logic.Left, logic.Right, rules.Repeat)
	if !remember {
		return
	}
	if move := in.Pressed.Axis(logic.Left, logic.Right); move != 0 {
		c.earlyMove = move
	}
	if turn := in.Pressed.Axis(logic.Anticlockwise, logic.Clockwise); turn != 0 {
		c.earlyTurn = turn
	}
}

// Begin takes on a new piece that falls a row every fallTicks.
func (c *Control) Begin(piece Piece, fallTicks int32) {
	*c = Control{
		Piece:     piece,
		fallTicks: fallTicks,
		lowest:    SpawnY,
		repeater:  c.repeater,
		earlyMove: c.earlyMove,
		earlyTurn: c.earlyTurn,
	}
}

// Step plays one tick and reports whether the piece locks.
func (c *Control) Step(rules *Rules, f *Field, in logic.Pad, out *logic.Events) bool {
	c.Age++
	// A hard drop comes before any move, so the piece lands where the player was shown that it would.
	if rules.HardDrop && in.Pressed.Has(logic.HardDrop) && c.Age > HardDropGuard {
		c.Wait(rules, in, true)
		c.hardDrop(rules, f, out)
		return true
	}

	c.flipWindow = max(c.flipWindow-1, 0)
	c.rotate(rules, f, c.earlyTurn, out)
	c.rotate(rules, f, in.Pressed.Axis(logic.Anticlockwise, logic.Clockwise), out)
	c.earlyTurn = 0

	// An early move and a repeat of the same held button count as one move.
	move := c.repeater.Step(in, logic.Left, logic.Right, rules.Repeat)
	if move != c.earlyMove || in.Pressed.Has(logic.Sideways) {
		c.shift(rules, f, c.earlyMove, out)
	}
	c.shift(rules, f, move, out)
	c.earlyMove = 0

	overridden := rules.ShiftStopsSoftDrop && in.Active().Has(logic.Sideways)
	soft := in.Active().Has(logic.Down) && !overridden
	c.fall(rules, f, soft, out)
	return c.rest(rules, f, soft)
}

func (c *Control) hardDrop(rules *Rules, f *Field, out *logic.Events) {
	dropped := c.Piece.Dropped(f, rules)
	rows := int32(c.Piece.Y - dropped.Y)
	out.Put(logic.Event{Kind: logic.EventHardDrop, N: rows, X: int16(dropped.X), Y: int16(dropped.Y)})
	c.Piece = dropped
}

// Fallen is how far the piece has come towards the row below, as part of a whole.
func (c *Control) Fallen(rules *Rules) (part, whole int32) {
	if c.Grounded {
		return 0, 1
	}
	return c.progress, c.rowLength(rules)
}

// rowLength is the progress that makes one row. It is chosen so that gravity and soft drop both cover
// a row in a whole number of ticks.
func (c *Control) rowLength(rules *Rules) int32 { return max(c.fallTicks, 1) * rules.SoftDropTicks }

// rotate turns the piece. If there is no room to turn, a second try soon after flips a pair upside down.
func (c *Control) rotate(rules *Rules, f *Field, direction int8, out *logic.Events) {
	if direction == 0 {
		return
	}

	turned, ok := c.Piece.turned(f, rules, direction)
	if ok && turned.Y > c.Piece.Y { // a piece that the turn pushed up starts half way down its new row
		c.progress = c.rowLength(rules) / 2
	}
	if !ok && c.flipWindow == 0 {
		c.flipWindow = rules.FlipTicks + 1
		return
	}
	if !ok {
		turned, ok = c.Piece.flipped(f, rules)
	}

	if ok {
		c.flipWindow = 0
		c.moveTo(rules, turned)
		out.Add(logic.EventRotate, int32(direction))
	}
}

// shift moves the piece a column, if it fits there.
func (c *Control) shift(rules *Rules, f *Field, direction int8, out *logic.Events) {
	moved := c.Piece.Moved(direction, 0)
	if direction != 0 && moved.Fits(f, rules) {
		c.moveTo(rules, moved)
		out.Add(logic.EventMove, int32(direction))
	}
}

// moveTo puts the piece in a new place, and restarts the lock timer if the rules still allow that.
func (c *Control) moveTo(rules *Rules, p Piece) {
	c.Piece = p
	if c.Rest > 0 && c.Resets < rules.LockResets {
		c.Resets++
		c.Rest = 0
	}
}

// fall applies one tick of gravity, or of soft drop if soft is set.
func (c *Control) fall(rules *Rules, f *Field, soft bool, out *logic.Events) {
	below := c.Piece.Moved(0, -1)
	if !below.Fits(f, rules) {
		return
	}
	switch {
	case soft && c.fallTicks == 0:
		c.progress++
	case soft:
		c.progress += max(c.fallTicks, rules.SoftDropTicks)
	case c.fallTicks > 0:
		c.progress += rules.SoftDropTicks
	}
	if c.progress < c.rowLength(rules) {
		return
	}

	c.Piece = below
	c.progress = 0
	// Only a new lowest row restarts the lock timer, so being pushed up and falling back gains no time.
	if below.Y < c.lowest {
		c.lowest = below.Y
		c.Rest = 0
	}
	if soft {
		c.SoftRows++
		out.Add(logic.EventSoftDrop, 0)
	}
}

// rest counts the ticks for which the piece has lain on something, and reports whether it now locks.
func (c *Control) rest(rules *Rules, f *Field, soft bool) bool {
	wasGrounded := c.Grounded
	c.Grounded = !c.Piece.Moved(0, -1).Fits(f, rules)
	if !c.Grounded {
		return false
	}
	if !wasGrounded && rules.Touchdowns > 0 {
		c.Rest = 0
		c.touchdowns++
		if c.touchdowns == rules.Touchdowns {
			return true
		}
	}
	c.Rest++
	return c.Rest > rules.LockTicks || soft && rules.SoftDropLocks
}
