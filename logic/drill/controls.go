package drill

import "rensa/logic"

// controls turns buttons into what the player wants. A press is kept for a few
// ticks, so that a tap made while the digger is busy still counts.
type controls struct {
	held     logic.Buttons
	steering logic.Buttons // the held direction that was pressed last
	// dropDrills says that the HardDrop button drills. That is so if it was pressed without Up, because a d-pad's up
	// sends both.
	dropDrills bool
	step       press // the latest press of a direction
	drillPress press // the latest press of a drill button
}

// press is a button press that waits to be used.
type press struct {
	direction logic.Buttons // for a drill button, 0 means the way the digger faces
	ticks     int32         // ticks left in which the press can be used
}

func (p *press) waits() bool { return p.ticks > 0 }

// read takes in a tick's buttons. A press waits for up to bufferTicks.
func (c *controls) read(in logic.Pad, bufferTicks int32) {
	pressed := in.Pressed | in.Held&^c.held
	c.held = in.Held
	c.step.ticks, c.drillPress.ticks = max(c.step.ticks-1, 0), max(c.drillPress.ticks-1, 0)

	if direction := oneDirection(pressed); direction != 0 {
		c.step = press{direction, bufferTicks + 1}
		c.steering = direction
	}
	if !c.held.Has(c.steering) {
		c.steering = oneDirection(c.held)
	}

	if pressed.Has(logic.HardDrop) {
		c.dropDrills = !pressed.Has(logic.Up)
	}
	if pressed.Has(c.drillButtons()) {
		c.drillPress = press{c.direction(), bufferTicks + 1}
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

// useStep uses up the waiting press of a direction, if there is one.
func (c *controls) useStep(direction logic.Buttons) {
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
