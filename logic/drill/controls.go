package drill

import "rensa/logic"

// controls turns buttons into what the player wants. A press is kept for a few
// ticks, so that a tap made while the digger is busy still counts.
type controls struct {
	held       logic.Buttons
	steering   logic.Buttons // the held direction that was pressed last
	dropDrills bool          // HardDrop went down without Up, so it is not a d-pad's up
	step       press
	stroke     press
}

// press is a button press that waits to be used.
type press struct {
	direction logic.Buttons // for a stroke, 0 means the way the digger faces
	ticks     int32
}

func (p *press) waits() bool { return p.ticks > 0 }

func (c *controls) read(in logic.Pad, bufferTicks int32) {
	pressed := in.Pressed | in.Held&^c.held
	c.held = in.Held
	c.step.ticks, c.stroke.ticks = max(c.step.ticks-1, 0), max(c.stroke.ticks-1, 0)

	if direction := oneDirection(pressed); direction != 0 {
		c.step, c.steering = press{direction, bufferTicks + 1}, direction
	}
	if !c.held.Has(c.steering) {
		c.steering = oneDirection(c.held)
	}
	if pressed.Has(logic.HardDrop) {
		c.dropDrills = !pressed.Has(logic.Up)
	}
	if pressed.Has(c.drillButtons()) {
		c.stroke = press{c.direction(), bufferTicks + 1}
	}
}

// direction is the one way that the player wants to go, or 0.
func (c *controls) direction() logic.Buttons {
	if c.step.waits() {
		return c.step.direction
	}
	return c.steering
}

func (c *controls) drillHeld() bool { return c.held.Has(c.drillButtons()) }

func (c *controls) drillButtons() logic.Buttons {
	if c.dropDrills {
		return logic.Turns | logic.HardDrop
	}
	return logic.Turns
}

// went uses up a press of the direction.
func (c *controls) went(direction logic.Buttons) {
	if c.step.direction == direction {
		c.step = press{}
	}
}

// oneDirection chooses among directions that came together.
func oneDirection(b logic.Buttons) logic.Buttons {
	for _, direction := range [...]logic.Buttons{logic.Up, logic.Down, logic.Left, logic.Right} {
		if b.Has(direction) {
			return direction
		}
	}
	return 0
}
