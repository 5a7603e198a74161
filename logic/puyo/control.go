package puyo

import "rensa/logic"

// HardDropGuard is how many of a pair's first ticks ignore hard drop, so that one
// bouncing switch cannot drop two pairs.
const HardDropGuard = 6

// Control steers the falling pair until it locks. It is a value, so a CPU can try
// its buttons on a copy.
type Control struct {
	Pair     Pair
	Age      int32 // ticks steered
	Rest     int32 // ticks towards the lock
	Resets   int32 // restarts of Rest used up
	SoftRows int32 // rows fallen under soft drop
	Grounded bool

	fallTicks  int32 // 0 for no gravity
	progress   int32 // towards the next row, out of rowLength
	touchdowns int32
	flipWindow int32
	lowest     int8

	repeater    logic.Repeater
	early, turn int8 // a move and a turn pressed just before the pair appeared
}

// Wait passes a tick between pairs, charging auto-repeat. With remember, a press
// is kept for the coming pair.
func (c *Control) Wait(rules *Rules, in logic.Pad, remember bool) {
	c.repeater.Step(in, logic.Left, logic.Right, rules.Repeat)
	if !remember {
		return
	}
	if move := in.Pressed.Axis(logic.Left, logic.Right); move != 0 {
		c.early = move
	}
	if turn := in.Pressed.Axis(logic.Anticlockwise, logic.Clockwise); turn != 0 {
		c.turn = turn
	}
}

// Begin takes on a new pair that falls a row every fallTicks.
func (c *Control) Begin(colours Colours, fallTicks int32) {
	*c = Control{
		Pair: newPair(colours), fallTicks: fallTicks, lowest: SpawnY,
		repeater: c.repeater, early: c.early, turn: c.turn,
	}
}

// Step plays one tick and reports whether the pair locks.
func (c *Control) Step(rules *Rules, f *Field, in logic.Pad, out *logic.Events) bool {
	c.Age++
	// The drop comes first, so the pair lands where its rings were shown.
	if rules.HardDrop && in.Pressed.Has(logic.HardDrop) && c.Age > HardDropGuard {
		c.Wait(rules, in, true)
		dropped := c.Pair.Dropped(f, rules)
		out.Put(logic.Event{Kind: logic.EventHardDrop, N: int32(c.Pair.Y - dropped.Y), X: int16(dropped.X), Y: int16(dropped.Y)})
		c.Pair = dropped
		return true
	}

	c.flipWindow = max(c.flipWindow-1, 0)
	c.rotate(rules, f, c.turn, out)
	c.rotate(rules, f, in.Pressed.Axis(logic.Anticlockwise, logic.Clockwise), out)
	move := c.repeater.Step(in, logic.Left, logic.Right, rules.Repeat)
	if move != c.early || in.Pressed.Has(logic.Sideways) {
		c.shift(rules, f, c.early, out)
	}
	c.shift(rules, f, move, out)
	c.early, c.turn = 0, 0

	soft := in.Active().Has(logic.Down) && (!rules.ShiftStopsSoftDrop || !in.Active().Has(logic.Sideways))
	c.fall(rules, f, soft, out)
	return c.rest(rules, f, soft)
}

// Fallen is how far the pair has come towards the row below, as part of a whole.
func (c *Control) Fallen(rules *Rules) (part, whole int32) {
	if c.Grounded {
		return 0, 1
	}
	return c.progress, c.rowLength(rules)
}

// rowLength is chosen so that both speeds cover a row in a whole number of ticks.
func (c *Control) rowLength(rules *Rules) int32 { return max(c.fallTicks, 1) * rules.SoftDropTicks }

func (c *Control) rotate(rules *Rules, f *Field, direction int8, out *logic.Events) {
	if direction == 0 {
		return
	}
	turned, ok := c.Pair.turned(f, rules, direction)
	switch {
	case ok && turned.Y > c.Pair.Y:
		c.progress = c.rowLength(rules) / 2
	case ok:
	case c.flipWindow == 0:
		c.flipWindow = rules.FlipTicks + 1
	default:
		turned, ok = c.Pair.flipped(f, rules)
	}
	if ok {
		c.flipWindow = 0
		c.moveTo(rules, turned)
		out.Add(logic.EventRotate, int32(direction))
	}
}

func (c *Control) shift(rules *Rules, f *Field, direction int8, out *logic.Events) {
	if moved := c.Pair.Moved(direction, 0); direction != 0 && moved.Fits(f, rules) {
		c.moveTo(rules, moved)
		out.Add(logic.EventMove, int32(direction))
	}
}

func (c *Control) moveTo(rules *Rules, p Pair) {
	c.Pair = p
	if c.Rest > 0 && c.Resets < rules.LockResets {
		c.Resets++
		c.Rest = 0
	}
}

func (c *Control) fall(rules *Rules, f *Field, soft bool, out *logic.Events) {
	below := c.Pair.Moved(0, -1)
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
	c.Pair, c.progress = below, 0
	// Only new depth earns a fresh timer: a kick up and a fall back earn nothing.
	if below.Y < c.lowest {
		c.lowest, c.Rest = below.Y, 0
	}
	if soft {
		c.SoftRows++
		out.Add(logic.EventSoftDrop, 0)
	}
}

// rest runs the lock timer and reports whether the pair locks.
func (c *Control) rest(rules *Rules, f *Field, soft bool) bool {
	wasGrounded := c.Grounded
	if c.Grounded = !c.Pair.Moved(0, -1).Fits(f, rules); !c.Grounded {
		return false
	}
	if !wasGrounded && rules.Touchdowns > 0 {
		c.Rest = 0
		if c.touchdowns++; c.touchdowns == rules.Touchdowns {
			return true
		}
	}
	c.Rest++
	return c.Rest > rules.LockTicks || soft && rules.SoftDropLocks
}
