package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/tetro"
	"rensa/logic/text"
	"rensa/logic/training"
)

// drawAids draws what training shows in the field: an opener's ghosts, and a place to aim for.
func (v *blocksView) drawAids(p *Painter, s *seatView, g kit.Grid, stacking *view.BlocksTraining) {
	target := stacking.Guide()
	if stacking.Drill != nil {
		target = stacking.Drill.Target
	} else if stacking.Hinted {
		target = stacking.Hint
	}
	if opener := stacking.ShownOpener(stacking.Aids.Opener); opener != nil {
		v.drawCells(p, opener, g, 0.3)
	}
	if _, falling := v.board.Falling(); falling && target.Kind != tetro.Empty {
		v.cells(target, func(x, y float32) {
			p.Put(v.tile(p, target.Kind, g.Size), g.At(x, y), canvas.White.Fade(0.35+0.25*p.Throb(60)))
			p.Put(art.Dot.Stamp(0, 8), g.At(x, y), canvas.White)
		})
	}
}

// drawCells draws cells that are not the board's own.
func (v *blocksView) drawCells(p *Painter, cells *tetro.Cells, g kit.Grid, alpha float32) {
	for y, row := range cells[:tetro.VisibleRows] {
		for x, kind := range row {
			if kind != tetro.Empty {
				p.Put(v.tile(p, kind, g.Size), g.At(float32(x), float32(y)), canvas.White.Fade(alpha))
			}
		}
	}
}

func (v *blocksView) drawEditor(p *Painter, editor *training.Editor, g kit.Grid) {
	v.drawCells(p, editor.Stack, g, 1)
	p.drawCursor(g.At(float32(editor.Cursor.X), float32(editor.Cursor.Y)), g.Size)
	for i, at := range p.drawTools(editor) {
		p.Put(v.tile(p, training.BlocksPalette[i], g.Size), at, canvas.White)
	}
}

// drawStacking draws what stands around a board of Blocks in training.
func (p *Painter) drawStacking(s *seatView, stacking *training.Stacking) {
	board, _ := s.arena.Round.Board[0].(*tetro.Board)
	p.ControlsPanel(s.arena.Controls[0], "", pt(1010, s.home.Bottom()))
	if stacking.Drill != nil {
		p.drawDrill(stacking.Drill, rect(60, 88, 320, 0))
	} else {
		p.drawSoloFigures(s)
	}
	box := rect(890, 290, 250, 104)
	if piece, _ := board.Falling(); stacking.Stuck() {
		p.drawNoRoom(box)
	} else if stacking.ShowsFullRows() {
		p.Ribbon(p.Say(text.FullRows), box.Centre(), kit.Normal, art.Violet, 1)
	} else if stacking.Hinted && stacking.Hint.Kind != piece.Kind {
		p.Ribbon(p.Say(text.HoldFirst), box.Centre(), kit.Normal, art.Pink, 1)
	}
}

// drawDrill lists the shortest keys to the target.
func (p *Painter) drawDrill(drill *training.Drill, box canvas.Rect) {
	const step = 44
	task := text.DrillTask
	tint := p.Theme.Text
	keys := drill.Route.Keys()
	if drill.Missed {
		task = text.DrillAgain
		tint = p.Theme.Alarm
	}
	box.H = 400
	p.Plate(box, 20, p.Theme.Panel)
	p.Text(p.Say(text.FinesseDrill), pt(box.Centre().X, box.Y+30), style{Size: kit.Medium, Colour: p.Theme.Accent, Align: canvas.Centre, Fit: box.W - 30})
	p.Paragraph(p.Say(task), rect(box.X+18, box.Y+54, box.W-36, 64), style{Size: kit.Small, Colour: tint})
	line := func(i int, words *text.Phrase) {
		row := rect(box.X+14, box.Y+126+step*float32(i), box.W-28, step-6)
		p.RoundFill(row, 14, p.Theme.Inset)
		p.Text(p.Say(words), row.Centre(), style{Size: kit.Normal, Colour: p.Theme.Text, Align: canvas.Centre, Fit: row.W - 16})
	}
	for i, key := range keys {
		line(i, text.FinesseKeys[key])
	}
	line(len(keys), text.HardDrop)
	for i, f := range [...]figure{{label: text.Streak, value: int64(drill.Streak)}, {label: text.BestRun, value: int64(drill.Best)}} {
		p.drawMinorFigure(f, rect(box.X+20, box.Bottom()-76+minorStep*float32(i), box.W-40, minorStep))
	}
}
