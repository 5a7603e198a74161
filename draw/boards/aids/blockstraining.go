package aids

import (
	"rensa/draw/art"
	"rensa/draw/boards/score"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/tetro"
	"rensa/logic/text"
	"rensa/logic/training"
)

// DrawBlocksGuides draws what training shows in the field: the ghosts of a well-known opening, and a place to aim for.
func (p *Painter) DrawBlocksGuides(board *tetro.Board, g kit.Grid, session *view.BlocksTraining) {
	target := session.Guide()
	if session.Drill != nil {
		target = session.Drill.Target
	} else if session.Hinted {
		target = session.Hint
	}

	if opener := session.ShownOpener(session.Aids.Opener); opener != nil {
		p.drawCells(board, opener, g, 0.3)
	}
	p.drawTarget(board, target, g)
}

// DrawBlocksAdvice shows where the review's better move puts its piece, until that move has been made.
func (p *Painter) DrawBlocksAdvice(board *tetro.Board, g kit.Grid, retry *view.Retry) {
	if retry.Tetro != nil && retry.Piece == board.Status().Pieces+1 {
		p.drawTarget(board, retry.Tetro.Better.Piece, g)
	}
}

// drawTarget shows a place to aim for while a piece falls. A target of no kind is not shown.
func (p *Painter) drawTarget(board *tetro.Board, target tetro.Piece, g kit.Grid) {
	if _, falling := board.Falling(); falling && target.Kind != tetro.Empty {
		for x, y := range board.Shape(target.Kind, target.State).Cells(target) {
			at := g.At(float32(x), float32(y))
			p.Put(p.TileStamp(board, target.Kind, g.Size), at, canvas.White.Fade(0.35+0.25*p.Throb(60)))
			p.Put(art.Dot.Stamp(0, 8), at, canvas.White)
		}
	}
}

// drawCells draws cells of Blocks that are not in the board's field, such as ghosts.
func (p *Painter) drawCells(board *tetro.Board, cells *tetro.Cells, g kit.Grid, opacity float32) {
	for y, row := range cells[:tetro.VisibleRows] {
		for x, kind := range row {
			if kind != tetro.Empty {
				p.Put(p.TileStamp(board, kind, g.Size), g.Cell(x, y), canvas.White.Fade(opacity))
			}
		}
	}
}

// DrawBlocksTraining draws what training adds beside a board of Blocks: a finesse drill, and any advice.
func (p *Painter) DrawBlocksTraining(board *tetro.Board, session *view.BlocksTraining) {
	if session.Drill != nil {
		p.drawFinesseDrill(session.Drill)
	}

	piece, _ := board.Falling()
	box := rect(890, 290, 250, 104)
	switch {
	case session.Stuck():
		p.drawNoRoom(box, text.NoRoomAdvice)
	case session.ShowsFullRows():
		p.Ribbon(p.Say(text.FullRows), box.Centre(), kit.Normal, art.Violet, 1)
	case session.Hinted && session.Hint.Kind != piece.Kind:
		p.Ribbon(p.Say(text.HoldFirst), box.Centre(), kit.Normal, art.Pink, 1)
	}
}

// drawFinesseDrill lists the fewest keys that take the piece to its target, and how often the player has found them.
func (p *Painter) drawFinesseDrill(exercise *training.Drill) {
	box := rect(60, 88, 320, 400)
	p.Plate(box, 20, p.Theme.Panel)
	title := kit.Fitted(kit.Centred(kit.Medium, p.Theme.Accent), box.W-30)
	p.Text(p.Say(text.FinesseDrill), pt(box.Centre().X, box.Y+30), title)

	task := text.DrillTask
	st := style{Size: kit.Small, Colour: p.Theme.Text}
	if exercise.Missed {
		task = text.DrillAgain
		st.Colour = p.Theme.Alarm
	}
	p.Paragraph(p.Say(task), rect(box.X+18, box.Y+54, box.W-36, 64), st)

	drawKey := func(i int, name *text.Phrase) {
		const step = 44
		row := rect(box.X+14, box.Y+126+step*float32(i), box.W-28, step-6)
		p.RoundFill(row, 14, p.Theme.Inset)
		p.Text(p.Say(name), row.Centre(), kit.Fitted(kit.Centred(kit.Normal, p.Theme.Text), row.W-16))
	}
	keys := exercise.Route.Keys()
	for i, key := range keys {
		drawKey(i, text.FinesseKeys[key])
	}
	drawKey(len(keys), text.HardDrop)

	line := rect(box.X+20, box.Bottom()-76, box.W-40, score.MinorStep)
	p.score.DrawMinorStat(score.Stat{Label: text.Streak, Value: int64(exercise.Streak)}, line)
	p.score.DrawMinorStat(score.Stat{Label: text.BestRun, Value: int64(exercise.Best)}, line.Moved(0, score.MinorStep))
}
