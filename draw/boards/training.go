package boards

import (
	"iter"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/puyo"
	"rensa/logic/school"
	"rensa/logic/settings"
	"rensa/logic/text"
	"rensa/logic/training"
)

// drawTraining shows training's chain, link by link, and its hint.
func (p *Painter) drawTraining(s *seatView, mode *view.ChainTraining) {
	session := mode.Session
	board, _ := s.arena.Round.Board[0].(*puyo.Board)
	state := board.Visible()
	if state.Phase == puyo.Steering && session.Wait == training.NoWait {
		p.drawFormBreaks(s, &school.Forms[mode.Aids.Form].Shape, &state.Field)
		if mode.Aids.Trigger {
			p.drawTrigger(s, &state)
		}
	}
	p.drawLinks(session.Links, rect(80, 88, 380, 0))
	p.ControlsPanel(s.arena.Controls[0], "", pt(1010, s.home.Bottom()))
	box := rect(880, 380, 260, 104)
	if session.Wait == training.NoRoom {
		p.drawNoRoom(box)
	}
	if !session.Hinted {
		return
	}
	p.drawAdvice(s, session.Hint.Pair, &state.Field)
	p.Plate(box, 12, p.Theme.Panel)
	at := pt(box.X+14, box.Y+24)
	p.Text(p.Say(text.HintTitle), at, style{Size: kit.Small, Colour: p.Theme.Dim})
	width := p.Number(int64(session.Hint.Chain.Links), at.Plus(0, 44), style{Size: kit.Large, Colour: p.Theme.Accent})
	p.Text(p.Say(text.Chain), at.Plus(width+8, 51), style{Size: kit.Small, Colour: p.Theme.Accent})
	p.Number(int64(session.Hint.Chain.Score), pt(box.Right()-14, at.Y+51), style{Size: kit.Small, Colour: p.Theme.Text, Align: canvas.Right})
}

func (p *Painter) drawNoRoom(box canvas.Rect) {
	p.Plate(box, 12, art.Danger)
	p.Text(p.Say(text.NoRoom), box.Centre().Plus(0, -18), kit.Loud(kit.Medium, canvas.White))
	p.Text(p.Say(text.NoRoomAdvice), box.Centre().Plus(0, 22), style{Size: kit.Small, Colour: canvas.White, Align: canvas.Centre, Fit: box.W - 12})
}

// drawPreviews shows more coming pairs than a match does.
func (p *Painter) drawPreviews(s *seatView, mode *view.ChainTraining) {
	var pairs [settings.MostPreviews]puyo.Colours
	mode.Coming(pairs[:])
	for i, at := range s.drawStillToCome(p, int(mode.Aids.Previews), 64) {
		p.drawStep(puyo.Step{Pair: pairs[i]}, at, 28)
	}
}

func (p *Painter) drawLinks(links []training.Link, box canvas.Rect) {
	const step = 25
	box.H = float32(len(links)+2)*step + 32
	p.Plate(box, 20, p.Theme.Panel)
	columns := [...]float32{box.X + 84, box.X + 172, box.X + 264, box.Right() - 16}
	y := box.Y + 24
	cellStyle := func(c canvas.Colour) style { return style{Size: kit.Small, Colour: c, Align: canvas.Right} }
	for i, heading := range [...]*text.Phrase{text.Link, text.Puyos, text.Score, text.Sent} {
		p.Text(p.Say(heading), pt(columns[i], y), cellStyle(p.Theme.Dim))
	}
	row := func(link training.Link, tint canvas.Colour) {
		for i, figure := range [...]int32{link.Puyos, link.Score, link.Attack} {
			p.Number(int64(figure), pt(columns[i+1], y), cellStyle(tint))
		}
	}
	var total training.Link
	for i, link := range links {
		y += step
		p.Number(int64(i+1), pt(columns[0], y), cellStyle(p.Theme.Text))
		row(link, p.Theme.Text)
		total = training.Link{Puyos: total.Puyos + link.Puyos, Score: total.Score + link.Score, Attack: total.Attack + link.Attack}
	}
	y += step + 6
	p.Text(p.Say(text.Total), pt(columns[0], y), cellStyle(p.Theme.Accent))
	row(total, p.Theme.Accent)
}

func (p *Painter) drawEditor(s *seatView, editor *training.Editor) {
	var ps poses
	ps.read(&editor.Field)
	for x := range puyo.Width {
		p.Put(art.Dot.Stamp(0, 6), cellAt(s.well, float32(x), puyo.VisibleRows), canvas.White)
		for y := range puyo.Height {
			if c := ps.at(x, y).cell; c != puyo.Empty {
				p.Puyo(c, ps.joins(x, y), art.Calm, cellAt(s.well, float32(x), float32(y)), cell, 1, 1, canvas.White.Fade([...]float32{1, 0.6}[y/puyo.VisibleRows]))
			}
		}
	}
	p.drawCursor(cellAt(s.well, float32(editor.Cursor.X), float32(editor.Cursor.Y)), cell)
	for i, at := range p.drawTools(editor) {
		p.Puyo(training.Palette[i], 0, art.Calm, at, 38, 1, 1, canvas.White)
	}
}

func (p *Painter) drawCursor(at canvas.Point, size float32) {
	p.RoundEdge(rect(at.X-size/2, at.Y-size/2, size, size).Grown(2), 10, 3, canvas.White)
}

// drawTools draws what stands beside an editor's field, and yields the middle of each brush that paints something.
func (p *Painter) drawTools(editor *training.Editor) iter.Seq2[int, canvas.Point] {
	return func(yield func(int, canvas.Point) bool) {
		button := boxRect(view.ClearButton)
		palette := boxRect(view.Brushes(editor))
		p.Raised(button, button.H/2, p.Theme.Button)
		p.Text(p.Say(text.ClearBoard), button.Centre(), style{Size: kit.Small, Colour: p.Theme.OnButton, Align: canvas.Centre, Fit: button.W - 16})
		p.Plate(palette.Grown(8), 16, p.Theme.Well)
		_, _, brushes := editor.Size()
		middleOf := func(brush int) canvas.Point { return pt(palette.Centre().X, palette.Y+(float32(brush)+0.5)*cell) }
		p.Put(art.Cross.Stamp(0, 22), middleOf(brushes-1), art.Cream)
		p.drawCursor(middleOf(editor.Brush), cell)
		for brush := range brushes - 1 {
			if !yield(brush, middleOf(brush)) {
				return
			}
		}
	}
}
