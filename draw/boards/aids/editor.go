package aids

import (
	"iter"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/tetro"
	"rensa/logic/text"
	"rensa/logic/training"
)

// brushSize is the height of one choice in an editor's palette. It matches the box that view.Brushes gives the mouse.
const brushSize = logic.CellSize

// drawCursor frames a cell.
func (p *Painter) drawCursor(at canvas.Point, size float32) {
	p.RoundEdge(rect(at.X-size/2, at.Y-size/2, size, size).Grown(2), 10, 3, canvas.White)
}

// drawEditorTools draws the button and the palette beside an editor's field. The palette's last choice is the eraser.
// The iterator yields the middle of each other choice, for the caller to draw a piece there.
func (p *Painter) drawEditorTools(editor *training.Editor) iter.Seq2[int, canvas.Point] {
	return func(yield func(int, canvas.Point) bool) {
		button := kit.Box(view.ClearButton)
		p.Raised(button, button.H/2, p.Theme.Button)
		p.Text(p.Say(text.ClearBoard), button.Centre(), kit.Fitted(kit.Centred(kit.Small, p.Theme.OnButton), button.W-16))

		palette := kit.Box(view.Brushes(editor))
		middleOf := func(brush int) canvas.Point {
			return pt(palette.Centre().X, palette.Y+(float32(brush)+0.5)*brushSize)
		}
		_, _, brushes := editor.Size()
		eraser := brushes - 1
		p.Plate(palette.Grown(8), 16, p.Theme.Well)
		p.Put(art.Cross.Stamp(0, 22), middleOf(eraser), art.Cream)
		p.drawCursor(middleOf(editor.Brush), brushSize)

		for brush := range eraser {
			if !yield(brush, middleOf(brush)) {
				return
			}
		}
	}
}

// DrawPuyoEditor draws the cursor and the tools of an editor of Rensa, over a field that has been drawn already.
func (p *Painter) DrawPuyoEditor(editor *training.Editor, g kit.Grid) {
	p.drawCursor(g.Cell(editor.Cursor.X, editor.Cursor.Y), g.Size)
	for i, at := range p.drawEditorTools(editor) {
		p.Puyo(training.Palette[i], at, 38)
	}
}

// DrawBlocksEditor draws a field of Blocks that is being edited.
func (p *Painter) DrawBlocksEditor(board *tetro.Board, editor *training.Editor, g kit.Grid) {
	p.drawCells(board, editor.Stack, g, 1)
	p.drawCursor(g.Cell(editor.Cursor.X, editor.Cursor.Y), g.Size)
	for i, at := range p.drawEditorTools(editor) {
		p.Put(p.TileStamp(board, training.BlocksPalette[i], g.Size), at, canvas.White)
	}
}
