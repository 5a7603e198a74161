package tetrobot

import (
	"rensa/logic"
	"rensa/logic/tetro"
)

// action is one step of a route: a press, a soft drop to the ground, or a wait.
type action uint8

const (
	wait action = iota
	hold
	clockwise
	anticlockwise
	left
	right
	stepDown // taps down, which lowers the piece by a row
	softDrop // holds down until the piece lands
)

// tapped is the button of each action that is one tap.
var tapped = [...]logic.Buttons{
	hold:          logic.Hold,
	clockwise:     logic.Clockwise,
	anticlockwise: logic.Anticlockwise,
	left:          logic.Left,
	right:         logic.Right,
	stepDown:      logic.Down,
}

// pad returns the buttons that are down in the given tick of the action.
func (a action) pad(tick int) logic.Pad {
	switch {
	case a == softDrop && tick > 0:
		return logic.Pad{Held: logic.Down}
	case a == softDrop:
		return logic.Push(logic.Down)
	case tick > 0:
		return logic.Pad{}
	default:
		return logic.Tap(tapped[a])
	}
}

// move is what the action's buttons do to the piece in the given tick of the action.
func (a action) move(tick int) tetro.Move {
	pad := a.pad(tick)
	return tetro.Move{
		Turn:     pad.Pressed.Axis(logic.Anticlockwise, logic.Clockwise),
		Shift:    pad.Pressed.Axis(logic.Left, logic.Right),
		SoftDrop: pad.Active().Has(logic.Down),
		StepDown: pad.Pressed.Has(logic.Down),
	}
}

// simulate plays the action on a piece for the given ticks, or until the piece
// locks or a soft drop has landed it. It returns the ticks that this took, and whether the piece locked.
func (a action) simulate(m tetro.Motion, fall *tetro.Fall, ticks int) (took int, locked bool) {
	move := a.move(0)
	later := a.move(1)
	for took < ticks && !locked {
		_, locked = m.Step(fall, move, nil)
		move = later
		took++
		if a == softDrop && m.Grounded(fall.Piece) {
			break
		}
	}
	return took, locked
}
