// Package editor is what training and the puzzle maker share: painting a field, choosing pairs,
// saved positions and the clipboard. Start with OpenField.
package editor

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/text"
	"rensa/logic/training"
)

// fieldEditor is the screen on which a field is painted. It takes the place of a board.
type fieldEditor struct {
	*training.Editor
	around   view.Arena // what is shown around the field
	sh       *shell.Shell
	done     func()
	dragging bool // the mouse button went down on the field
}

// OpenField lets a field be painted in the place of a board. It calls done as it closes.
func OpenField(sh *shell.Shell, around view.Arena, edited *training.Editor, done func()) {
	around.Editor = edited
	sh.Push(&fieldEditor{Editor: around.Editor, around: around, sh: sh, done: done})
}

// Shown implements shell.Game.
func (e *fieldEditor) Shown() *view.Arena { return &e.around }

// Resume implements shell.Game.
func (*fieldEditor) Resume() {}

// Leave implements shell.Game.
func (*fieldEditor) Leave() {}

// Refresh implements shell.Scene.
func (*fieldEditor) Refresh() []shell.Action {
	return []shell.Action{
		{Label: text.Paint, Buttons: logic.Confirm},
		{Label: text.Brush, Buttons: logic.Previous | logic.Next},
		{Label: text.ClearBoard, Buttons: logic.Extra},
		{Label: text.Done, Buttons: logic.Back},
	}
}

// Update implements shell.Scene.
func (e *fieldEditor) Update(in *input.Tick) {
	e.sh.InvalidateIf(in.All.Pressed != 0)
	overEditor := e.handleMouse(in.Pointer)

	// A click closes the editor only if it is outside the editor, since on the field the right button erases.
	clickedOutside := (in.Pointer.Clicked || in.Pointer.Cancel) && !overEditor
	if in.Pressed(logic.Back|logic.Pause) || clickedOutside {
		e.done()
		e.sh.Pop()
		e.sh.Blip(logic.EventAccept)
		return
	}

	brushStep := int(in.All.Pressed.Axis(logic.Previous, logic.Next)) - int(in.Pointer.Wheel)
	e.Move(int(in.DX), -int(in.DY), brushStep)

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
		e.sh.Blip(logic.EventCursor)
	}
}

// fieldBox returns where the field is drawn, which is centred at the bottom of a solo board, and the size of its cells.
func (e *fieldEditor) fieldBox() (field menu.Box, cell int32) {
	columns, rows, _ := e.Size()
	board := view.SoloBoard
	cell = (board.W + int32(columns)/2) / int32(columns) // rounded to the nearest pixel
	field.W = cell * int32(columns)
	field.H = cell * int32(rows)
	field.X = board.X + (board.W-field.W)/2
	field.Y = board.Y + board.H - field.H
	return field, cell
}

// handleMouse lets the mouse paint, erase, clear and pick a brush. It reports whether the mouse is
// over the field, the brushes or the button that clears.
func (e *fieldEditor) handleMouse(p input.Pointer) bool {
	field, cell := e.fieldBox()
	brushes := view.Brushes(e.Editor)
	beginsDrag := p.Clicked && field.Under(p)
	e.dragging = beginsDrag || e.dragging && p.Held

	switch {
	case view.ClearButton.Under(p) && p.Clicked:
		e.Clear()
	case brushes.Under(p) && p.Clicked:
		e.Brush = int((p.Y - brushes.Y) / logic.CellSize)
	case field.Under(p) && (p.Moved || p.Clicked || p.Cancel):
		_, rows, _ := e.Size()
		column := int((p.X - field.X) / cell)
		rowFromTop := int((p.Y - field.Y) / cell)
		e.Cursor = puyo.Spot{X: column, Y: rows - 1 - rowFromTop}
		if p.Cancel {
			e.Erase()
		} else if e.dragging {
			e.Paint()
		}
	}
	return field.Under(p) || brushes.Under(p) || view.ClearButton.Under(p)
}
