package aids

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/puyo"
	"rensa/logic/text"
	"rensa/logic/training"
)

// DrawPuyoTraining draws what training adds to a board of Rensa: its aids, the last chain and the hint.
func (p *Painter) DrawPuyoTraining(g kit.Grid, state *puyo.VisibleState, session *view.ChainTraining) {
	switch {
	case state.Phase != puyo.Steering || session.Wait != training.NoWait:
	case session.DealsSeeds():
		if session.Aids.SeedMark {
			p.drawSeedMark(g, session.SeedMark(), &state.Field)
		}
	default:
		p.drawFormBreaks(g, session.Form, &state.Field)
		if session.Aids.Trigger {
			p.drawTrigger(g, state)
		}
	}
	p.drawLinks(session.Links)
	if result, fired := session.LastSeed(); fired && session.DealsSeeds() {
		p.drawSeedResult(result)
	}

	box := rect(880, 380, 260, 104)
	switch {
	case session.Wait != training.NoRoom:
	case session.DealsSeeds():
		p.drawNoRoom(box, text.NoRoomOnSeed)
	default:
		p.drawNoRoom(box, text.NoRoomAdvice)
	}
	if session.Hinted {
		p.drawAdvice(g, session.Hint.Piece, &state.Field)
		p.drawHintPanel(box, int64(session.Hint.Chain.Links), int64(session.Hint.Chain.Score))
	}
}

// drawHintPanel describes the chain that the hint leads to.
func (p *Painter) drawHintPanel(box canvas.Rect, links, score int64) {
	p.Plate(box, 12, p.Theme.Panel)
	at := pt(box.X+14, box.Y+24)
	p.Text(p.Say(text.HintTitle), at, style{Size: kit.Small, Colour: p.Theme.Dim})

	width := p.Number(links, at.Plus(0, 44), style{Size: kit.Large, Colour: p.Theme.Accent})
	p.Text(p.Say(text.Chain), at.Plus(width+8, 51), style{Size: kit.Small, Colour: p.Theme.Accent})
	p.Number(score, pt(box.Right()-14, at.Y+51), style{Size: kit.Small, Colour: p.Theme.Text, Align: canvas.Right})
}

// drawNoRoom says that the board is full, and what to do about it.
func (p *Painter) drawNoRoom(box canvas.Rect, advice *text.Phrase) {
	p.Plate(box, 12, art.Danger)
	p.Text(p.Say(text.NoRoom), box.Centre().Plus(0, -18), kit.Loud(kit.Medium, canvas.White))
	p.Text(p.Say(advice), box.Centre().Plus(0, 22), kit.Fitted(kit.Centred(kit.Small, canvas.White), box.W-12))
}

// drawLinks draws a table with a row for each link of the last chain, and their total.
func (p *Painter) drawLinks(links []training.Link) {
	const step = 25
	box := rect(80, 88, 380, float32(len(links)+2)*step+32)
	p.Plate(box, 20, p.Theme.Panel)

	columns := [...]float32{box.X + 84, box.X + 170, box.X + 272, box.Right() - 16}
	cellStyle := func(c canvas.Colour) style { return style{Size: kit.Small, Colour: c, Align: canvas.Right} }
	drawNumbers := func(link training.Link, y float32, c canvas.Colour) {
		for i, number := range [...]int32{link.Puyos, link.Score, link.Attack} {
			p.Number(int64(number), pt(columns[i+1], y), cellStyle(c))
		}
	}

	y := box.Y + 24
	for i, heading := range [...]*text.Phrase{text.Link, text.Puyos, text.Score, text.Sent} {
		p.Text(p.Say(heading), pt(columns[i], y), cellStyle(p.Theme.Dim))
	}

	var total training.Link
	for i, link := range links {
		y += step
		p.Number(int64(i+1), pt(columns[0], y), cellStyle(p.Theme.Text))
		drawNumbers(link, y, p.Theme.Text)
		total.Puyos += link.Puyos
		total.Score += link.Score
		total.Attack += link.Attack
	}

	y += step + 6
	p.Text(p.Say(text.Total), pt(columns[0], y), cellStyle(p.Theme.Accent))
	drawNumbers(total, y, p.Theme.Accent)
}

// RehearsePuyoTraining draws what training may come to lay on a puyo of the given size, so that its sprites are baked.
// The canvas must be rehearsing.
func (p *Painter) RehearsePuyoTraining(cell float32) { p.crossOut(canvas.Point{}, cell) }
