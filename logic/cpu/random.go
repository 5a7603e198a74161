package cpu

import "rensa/logic"

// idle is a player who presses nothing.
type idle struct{}

func (idle) Buttons(logic.View) logic.Pad { return logic.Pad{} }

// randomPlayer presses game buttons at random, at about a person's pace.
type randomPlayer struct {
	random logic.Rand
	held   logic.Buttons
	wait   int // ticks until the next press
}

// randomPresses has more moves than drops, so that pieces spread out and some happen to clear.
var randomPresses = [...]logic.Buttons{
	logic.Left, logic.Left, logic.Left, logic.Left, logic.Right, logic.Right, logic.Right, logic.Right,
	logic.Down, logic.Down, logic.HardDrop, logic.HardDrop,
	logic.Clockwise, logic.Anticlockwise, logic.Up, logic.Hold,
}

func (p *randomPlayer) Buttons(logic.View) logic.Pad {
	p.wait--
	if p.wait > 0 {
		return logic.Pad{Held: p.held}
	}

	p.held = randomPresses[p.random.Intn(len(randomPresses))]
	p.wait = 2 + p.random.Intn(16)
	return logic.Push(p.held)
}
