package drill

import (
	"rensa/logic"
)

// bot chooses a tick's buttons.
type bot interface{ buttons(*Board) logic.Pad }

// straightDigger holds down and the drill, whatever is in the way.
type straightDigger struct{}

func (straightDigger) buttons(*Board) logic.Pad { return logic.Pad{Held: logic.Down | logic.Clockwise} }

// masher presses random buttons, and keeps each choice for a moment.
type masher struct {
	random logic.Rand
	held   logic.Buttons
}

func newMasher(seed uint64) *masher { return &masher{random: logic.NewRand(seed, logic.PlayerStream)} }

func (m *masher) buttons(*Board) logic.Pad {
	if !m.random.Chance(10) {
		return logic.Pad{Held: m.held}
	}
	var pressed logic.Buttons
	for button := logic.Left; button.Has(logic.GameButtons); button <<= 1 {
		if m.random.Chance(25) {
			pressed |= button
		}
	}
	m.held = pressed
	if m.random.Chance(25) {
		m.held = 0 // only a tap
	}
	return logic.Pad{Held: m.held, Pressed: pressed}
}
