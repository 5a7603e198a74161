package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
)

// tallRung is the height from which a rung has its marks under its name, and not beside it.
const tallRung = 76

// drawLadder draws a queue or a league, with a rung for each entrant. The fewer they are, the larger the rungs.
func (p *Painter) drawLadder(rungs []view.Rung, box canvas.Rect) {
	const gap, tallest = 10, 136
	step := min(box.H/float32(len(rungs)), tallest)
	top := box.Centre().Y - step*float32(len(rungs))/2
	for i := range rungs {
		p.drawRung(&rungs[i], rect(box.X, top+step*float32(i)+gap/2, box.W, step-gap))
	}
}

// drawRung draws, from left to right, an entrant's number, face, name, marks and score.
func (p *Painter) drawRung(rung *view.Rung, row canvas.Rect) {
	const coinRoom, scoreRoom = 44, 56
	middle := row.Centre().Y
	p.drawRungNumber(rung, pt(row.X+coinRoom/2-3, middle))

	plate := rect(row.X+coinRoom, row.Y, row.W-coinRoom, row.H)
	if rung.Name == "" {
		p.RoundFill(plate, plate.H/2, p.Theme.Inset)
		p.Text("?", pt(plate.X+plate.H/2, middle), kit.Centred(kit.Grand, p.Theme.Dim))
		return
	}
	fill, ink := p.entrantColours(&rung.Entrant)
	p.RoundFill(plate.Grown(3), plate.H/2+3, p.Theme.Edge)
	p.RoundFill(plate, plate.H/2, fill)
	p.drawEntrantFace(&rung.Entrant, cast.Idle, pt(plate.X+plate.H/2, middle), float32(int(plate.H)))

	left := plate.X + plate.H + 10
	if len(rung.Marks) == 0 {
		p.Text(rung.Name, pt(left, middle), style{Size: kit.Large, Colour: ink, Fit: plate.Right() - left - 24})
		return
	}
	if row.H >= tallRung {
		room := plate.Right() - left - scoreRoom - 24
		p.Text(rung.Name, pt(left, row.Y+0.28*row.H), style{Size: kit.Medium, Colour: ink, Fit: room})
		p.drawMarks(rung.Marks, rect(left, row.Y+0.52*row.H, room, 0.4*row.H))
		p.Number(int64(rung.Score), pt(plate.Right()-46, middle), kit.Fitted(kit.Centred(kit.Grand, ink), 60))
		return
	}

	const nameRoom = 244
	p.Text(rung.Name, pt(left, middle), style{Size: kit.Medium, Colour: ink, Fit: nameRoom})
	marksLeft := left + nameRoom
	p.drawMarks(rung.Marks, rect(marksLeft, middle-18, plate.Right()-marksLeft-scoreRoom+6, 36))
	p.Number(int64(rung.Score), pt(plate.Right()-28, middle), kit.Centred(kit.Medium, ink))
}

// drawRungNumber draws a rank or a place in the queue. Whoever has neither is on next, and gets a pad.
func (p *Painter) drawRungNumber(rung *view.Rung, at canvas.Point) {
	switch {
	case rung.Number == 0:
		p.Put(art.PadIcon.Stamp(0, 40), at, canvas.White)
	case rung.IsRank:
		p.Coin(rung.Number, rankColour(rung.Number), at, 32)
	default:
		p.Coin(rung.Number, canvas.White, at, 32)
	}
}

// drawMarks draws a rung's matches in a line, as large as they fit.
func (p *Painter) drawMarks(marks []view.Mark, box canvas.Rect) {
	step := float32(int(min(box.W/float32(max(len(marks), 1)), box.H+4)))
	for i := range marks {
		p.drawMark(&marks[i], pt(box.X+step*(float32(i)+0.5), box.Centre().Y), step-3)
	}
}

func (p *Painter) drawMark(mark *view.Mark, at canvas.Point, size float32) {
	switch {
	case mark.Place == 0:
		p.drawDisc(at, 0.7*size, art.Ink.Mix(p.Theme.OnButton, 0.5).Fade(0.25))
	case mark.Star:
		p.Star(at, 1.2*size, 1, true)
	case mark.Rival.Name == "":
		p.Coin(int(mark.Place), rankColour(int(mark.Place)), at, size-4)
	case mark.Place == 1:
		p.drawEntrantFace(&mark.Rival, cast.Idle, at, size)
		p.Star(at.Plus(0.25*size, -0.35*size), 0.7*size, 1, true)
	default:
		p.drawEntrantFace(&mark.Rival, cast.Idle, at, size)
		p.drawDisc(at, size, art.Ink.Fade(0.55))
	}
}
