package app

import (
	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/text"
	"rensa/logic/training"
)

// ClearButton empties the editor's field.
var ClearButton = menu.Box{X: 344, Y: 596, W: 130, H: 44}

// Brushes is where an editor has a cell for each of them.
func Brushes(e *training.Editor) menu.Box {
	_, _, brushes := e.Size()
	height := int32(brushes) * logic.CellSize
	return menu.Box{X: 420, Y: ClearButton.Y - 28 - height, W: logic.CellSize, H: height}
}

// editor is the screen on which a field is painted. It takes the place of a board.
type editor struct {
	*training.Editor
	around   Arena
	sh       *shell
	done     func()
	dragging bool // the mouse button went down on the field
}

func openEditor(sh *shell, around Arena, edited *training.Editor, done func()) {
	around.Editor = edited
	sh.push(&editor{Editor: around.Editor, around: around, sh: sh, done: done})
}

func (e *editor) arena() *Arena { return &e.around }
func (*editor) resume()         {}
func (*editor) leave()          {}

func (*editor) refresh() []action {
	return []action{{text.Paint, logic.Confirm}, {text.Brush, logic.Previous | logic.Next}, {text.ClearBoard, logic.Extra}, {text.Done, logic.Back}}
}

func (e *editor) update(in *input.Tick) {
	e.sh.stale = e.sh.stale || in.All.Pressed != 0
	// On the field, the other mouse button erases instead of going back.
	if over := e.point(in.Pointer); in.Pressed(logic.Back|logic.Pause) || (in.Pointer.Clicked || in.Pointer.Cancel) && !over {
		e.done()
		e.sh.pop()
		e.sh.blip(logic.EventAccept)
		return
	}
	e.Move(int(in.DX), -int(in.DY), int(in.All.Pressed.Axis(logic.Previous, logic.Next))-int(in.Pointer.Wheel))
	moved := in.DX != 0 || in.DY != 0
	switch {
	case in.Pressed(logic.Extra):
		e.Clear()
	case in.Confirm && e.Painted():
		e.Erase()
	case in.Confirm, moved && in.All.Held.Has(logic.Confirm):
		e.Paint()
	}
	if in.Confirm || moved {
		e.sh.blip(logic.EventCursor)
	}
}

// point lets the mouse paint, erase, clear and pick a brush, and reports whether it
// is over any of those.
func (e *editor) point(p input.Pointer) bool {
	columns, rows, _ := e.Size()
	cell := (SoloBoard.W + int32(columns)/2) / int32(columns)
	brushes := Brushes(e.Editor)
	field := menu.Box{W: cell * int32(columns), H: cell * int32(rows)}
	field.X, field.Y = SoloBoard.X+(SoloBoard.W-field.W)/2, SoloBoard.Y+SoloBoard.H-field.H
	e.dragging = p.Clicked && field.Under(p) || e.dragging && p.Held
	switch {
	case ClearButton.Under(p) && p.Clicked:
		e.Clear()
	case brushes.Under(p) && p.Clicked:
		e.Brush = int((p.Y - brushes.Y) / logic.CellSize)
	case field.Under(p) && (p.Moved || p.Clicked || p.Cancel):
		e.Cursor = puyo.Spot{X: int((p.X - field.X) / cell), Y: rows - 1 - int((p.Y-field.Y)/cell)}
		if p.Cancel {
			e.Erase()
		} else if e.dragging {
			e.Paint()
		}
	}
	return field.Under(p) || brushes.Under(p) || ClearButton.Under(p)
}
