package tetrobot

import (
	"rensa/logic"
	"rensa/logic/tetro"
)

// action is one thing that a hand does.
type action uint8

const (
	wait action = iota
	swap
	clockwise
	anticlockwise
	left
	right
	stepDown
	sink // hold soft drop until the piece lands
)

// pad is the action's buttons in the given tick of it.
func (a action) pad(tick int) logic.Pad {
	switch {
	case a == sink && tick > 0:
		return logic.Pad{Held: logic.Down}
	case a == sink:
		return logic.Push(logic.Down)
	case tick > 0:
		return logic.Pad{}
	}
	return logic.Tap([...]logic.Buttons{
		swap: logic.Hold, clockwise: logic.Clockwise, anticlockwise: logic.Anticlockwise,
		left: logic.Left, right: logic.Right, stepDown: logic.Down,
	}[a])
}

// move is what the board makes of pad.
func (a action) move(tick int) tetro.Move {
	pad := a.pad(tick)
	return tetro.Move{
		Turn:     pad.Pressed.Axis(logic.Anticlockwise, logic.Clockwise),
		Shift:    pad.Pressed.Axis(logic.Left, logic.Right),
		SoftDrop: pad.Active().Has(logic.Down),
		StepDown: pad.Pressed.Has(logic.Down),
	}
}

// rehearse plays the action on a piece for the given ticks, or until it has sunk
// or locked. It returns the ticks that this took.
func (a action) rehearse(m tetro.Motion, fall *tetro.Fall, ticks int) (took int, locked bool) {
	move, later := a.move(0), a.move(1)
	for took < ticks && !locked {
		_, locked = m.Step(fall, move, nil)
		move = later
		took++
		if a == sink && m.Grounded(fall.Piece) {
			break
		}
	}
	return took, locked
}
