package cpu

import "rensa/logic"

// idle is a player who presses nothing.
type idle struct{}

func (idle) Buttons(logic.View) logic.Pad { return logic.Pad{} }

// masher is a player who presses game buttons at random, at about a person's pace.
type masher struct {
	random logic.Rand
	held   logic.Buttons
	wait   int
}

func (m *masher) Buttons(logic.View) logic.Pad {
	m.wait--
	if m.wait > 0 {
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
