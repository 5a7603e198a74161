package drill

import (
	"cmp"

	"rensa/logic"
)

// Action is what the digger is doing.
type Action uint8

// The actions.
const (
	Stand Action = iota
	// Walk is walking, or flying where there is no gravity.
	Walk
	Push
	Climb
	Fall
	Drill // with the rule DrillByMoving, this may be a step as well
	Crushed
	OutOfAir
	Cheer
)

// digger is the player's figure. From the start of a move it counts as being in the cell
// that it moves to. The exception is a ride on a falling block, when that cell is not free yet.
type digger struct {
	at, from Point
	facing   logic.Buttons
	action   Action
	elapsed  int32 // ticks of the action so far
	length   int32 // ticks of the whole action
	// riding says that the digger is going down on top of a falling block.
	riding bool
	safe   int32 // ticks left in which it cannot be crushed
}

// begin starts an action that ends in the given cell after the given ticks.
func (d *digger) begin(action Action, to Point, ticks int32) {
	d.action = action
	d.from = d.at
	d.at = to
	d.elapsed = 0
	d.length = ticks
}

func (d *digger) stand() { d.begin(Stand, d.at, 0) }

// advance passes a tick of the action.
func (d *digger) advance() { d.elapsed = min(d.elapsed+1, d.length) }

// busy reports whether an action must finish before the next. A push can be given up.
func (d *digger) busy() bool { return d.elapsed < d.length && d.action != Push }

// moving reports whether the digger is between two cells.
func (d *digger) moving() bool { return d.busy() && (d.at != d.from || d.riding) }

// act plays the digger's part of a tick. One action follows another without a gap.
func (b *Board) act(out *logic.Events) {
	d := &b.digger
	d.advance()
	switch {
	case d.moving():
		// Nothing interrupts the digger between two cells.
	case b.air == 0:
		b.die(OutOfAir, out)
	case b.rules.Gravity && b.onBeat() && b.shaft.blockFalls(d.at.below()):
		d.begin(Fall, d.at, b.rules.FallTicks)
		d.riding = true
	case d.busy():
		// A stroke of the drill runs to its end.
	case b.rules.Gravity && b.shaft.open(d.at.below()):
		b.move(Fall, d.at.below(), b.rules.FallTicks, out)
	case b.rules.DrillByMoving:
		b.steer(out)
	default:
		if drilled := b.useDrillButton(out); !drilled {
			b.steer(out)
		}
	}
}

// useDrillButton drills if the player wants to, and reports whether it did.
func (b *Board) useDrillButton(out *logic.Events) bool {
	c, d := &b.controls, &b.digger
	pressed := c.drillPress.waits()
	if !pressed && !c.drillHeld() {
		return false
	}

	aim := c.direction()
	if pressed {
		aim = c.drillPress.direction
	}
	aim = cmp.Or(aim, d.facing)

	// Drilling at an empty cell takes a fresh press of the button, and even then walking comes first.
	if !b.drillable(d.at.Toward(aim)) && (!pressed || b.canStep(c.direction())) {
		return false
	}

	c.drillPress = press{}
	c.useStep(aim)
	d.facing = aim
	b.drill(out)
	return true
}

// steer follows the direction buttons.
func (b *Board) steer(out *logic.Events) {
	d := &b.digger
	direction := b.controls.direction()
	if direction != d.facing {
		d.stand()
	}
	if direction == 0 {
		return
	}

	d.facing = direction
	b.controls.useStep(direction)
	target := d.at.Toward(direction)
	switch {
	case b.canStep(direction):
		b.move(Walk, target, b.rules.WalkTicks, out)
		out.Put(target.event(logic.EventStep, Empty, 0))
	case direction.Has(logic.Sideways) && b.shaft.blockFalls(target.above()):
		d.stand()
	case b.rules.DrillByMoving && direction != logic.Up && b.drillable(target):
		b.drill(out)
	case b.rules.Gravity && direction.Has(logic.Sideways):
		b.push(target, out)
	default:
		d.stand()
	}
}

// canStep reports whether the digger can walk or fly a cell. It never walks in
// under a falling block.
func (b *Board) canStep(direction logic.Buttons) bool {
	target := b.digger.at.Toward(direction)
	if direction.Has(logic.Sideways) {
		return b.shaft.open(target) && !b.shaft.blockFalls(target.above())
	}
	return direction != 0 && !b.rules.Gravity && b.shaft.open(target)
}

// push makes the digger lean on a block or wall. After the rules' PushTicks, the digger climbs on top of it, if there
// is room and neither it nor the block over the new place is falling.
func (b *Board) push(target Point, out *logic.Events) {
	d, s := &b.digger, &b.shaft
	if d.action != Push {
		d.begin(Push, d.at, b.rules.PushTicks)
	}
	if d.elapsed != d.length {
		return
	}

	top := target.above()
	room := s.open(top) && s.open(d.at.above())
	steady := !s.blockFalls(target) && !s.blockFalls(top.above())
	if room && steady {
		b.collectCapsule(d.at.above(), out)
		b.move(Climb, top, b.rules.ClimbTicks, out)
		out.Put(top.event(logic.EventStep, Empty, 0))
	}
}

// move starts the digger on its way to a cell, and collects any capsule there.
func (b *Board) move(action Action, to Point, ticks int32, out *logic.Events) {
	b.digger.begin(action, to, ticks)
	b.collectCapsule(to, out)
}
