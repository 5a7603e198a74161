package cpu

import "rensa/logic"

// Idle is a player who presses nothing.
type Idle struct{}

// Buttons implements logic.Player.
func (Idle) Buttons(logic.View) logic.Pad { return logic.Pad{} }

// Masher is a player who presses game buttons at random, at about a person's pace.
type Masher struct {
	random logic.Rand
	held   logic.Buttons
	wait   int
}

// NewMasher returns a masher that draws on the given numbers.
func NewMasher(random logic.Rand) *Masher { return &Masher{random: random} }

// Buttons implements logic.Player.
func (m *Masher) Buttons(logic.View) logic.Pad {
	if m.wait--; m.wait > 0 {
		return logic.Pad{Held: m.held}
	}
	// Moves outnumber drops, so that pieces spread out and some happen to clear.
	choices := [...]logic.Buttons{
		logic.Left, logic.Left, logic.Left, logic.Left, logic.Right, logic.Right, logic.Right, logic.Right,
		logic.Down, logic.Down, logic.HardDrop, logic.HardDrop,
		logic.Clockwise, logic.Anticlockwise, logic.Up, logic.Hold,
	}
	m.held, m.wait = choices[m.random.Intn(len(choices))], 2+m.random.Intn(16)
	return logic.Push(m.held)
}
