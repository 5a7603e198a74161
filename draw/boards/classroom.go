package boards

import (
	"iter"
	"slices"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/puyo"
	"rensa/logic/school"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// drawClassroom draws the blackboard, Fuku and what he says.
func (p *Painter) drawClassroom(s *seatView, class *view.Classroom) {
	age := float32(s.arena.SinceOver)
	p.drawBlackboard(class, rect(560, 44, 680, 206), age)
	pose := [...]art.Pose{school.Working: art.Idle, school.Passed: art.Win, school.Slipped: art.Idle}[class.Verdict]
	if class.Verdict == school.Working {
		age = -kit.LongAgo
	}
	p.Character(logic.Fuku, pose, 1, pt(1130, kit.Floor+44), 116, age, canvas.White)
	p.Speech(logic.Fuku, class.Speech, rect(540, 296, 456, 200), 1, kit.Normal+2)
	p.ControlsPanel(s.arena.Controls[0], "", pt(820, 678))
	if class.Verdict == school.Passed {
		p.Confetti(s.well, age, 20*int(class.Stars))
	}
}

func (p *Painter) drawBlackboard(class *view.Classroom, box canvas.Rect, age float32) {
	slate := box.Grown(-12)
	if p.Theme.Plain {
		p.Plate(box, 16, p.Theme.Panel)
	} else {
		p.Raised(box, 16, art.Wood)
		p.Plate(slate, 6, art.Slate)
	}
	p.Text(class.Title, pt(slate.X+20, slate.Y+28), style{Size: kit.Normal, Colour: art.Gold, Fit: slate.W - 170})
	p.Paragraph(class.Goal, rect(slate.X+20, slate.Y+52, slate.W-40, 92), style{Size: kit.Large, Colour: canvas.White})
	for i := range school.MostStars {
		zoom := float32(1)
		if since := age - 12*float32(i); class.Verdict == school.Passed && i < int(class.Stars) && since > 0 {
			zoom = p.Pop(since, 20)
		}
		p.Star(pt(slate.Right()-116+42*float32(i), slate.Y+30), 40, zoom, i < int(class.Stars))
	}
	for i := 0; i < len(class.Series) && len(class.Series) > 1; i++ {
		at := pt(slate.X+30+28*float32(i), slate.Bottom()-22)
		tint := art.Ink.Fade(0.4)
		if class.Series[i] > 0 {
			tint = art.Gold
		}
		if i == class.Place {
			p.Put(art.Dot.Stamp(0, 26), at, canvas.White)
		}
		p.Put(art.Dot.Stamp(0, 16), at, tint)
	}
}

// drawStillToCome draws the panel for so many steps, and yields the middle of each that it has room for.
func (s *seatView) drawStillToCome(p *Painter, count int, step float32) iter.Seq2[int, canvas.Point] {
	const heading = 36
	shown := min(count, int((s.home.H-heading)/step))
	return func(yield func(int, canvas.Point) bool) {
		if shown == 0 {
			return
		}
		box := s.sidePanel(p, s.inner, heading+step*float32(shown)+4, text.Next)
		for i := range shown {
			at := pt(box.Centre().X, box.Y+heading+step*(float32(i)+0.5))
			if i == shown-1 && count > shown {
				p.Text("+"+text.Number(count-i), at, style{Size: kit.Normal, Colour: canvas.White, Align: canvas.Centre})
			} else if !yield(i, at) {
				return
			}
		}
	}
}

// drawHintColumns lights the columns in which the piece should land.
func (p *Painter) drawHintColumns(class *view.Classroom, g kit.Grid, top float32) {
	for i, mark := range class.Marks {
		if class.Help >= school.Columns && !slices.ContainsFunc(class.Marks[:i], func(m school.Mark) bool { return m.X == mark.X }) {
			p.Fill(rect(g.Corner.X+g.Size*float32(mark.X), top, g.Size, g.Corner.Y-top), art.Gold.Fade(0.14+0.1*p.Throb(70)))
		}
	}
}

func (v *puyoView) drawLesson(p *Painter, s *seatView, state *puyo.VisibleState, class *view.Classroom) {
	p.drawHintColumns(class, kit.Grid{Corner: pt(s.well.X, s.well.Bottom()), Size: cell}, s.well.Y)
	steps := class.Puzzle.Steps[class.Dealt():]
	for i, at := range s.drawStillToCome(p, len(steps), 76) {
		p.drawStep(steps[i], at, 32)
	}
	for x := 0; x < puyo.Width && state.Chain.Links == 0; x++ {
		for y := state.Field.Top(x); y < puyo.Height; y++ {
			if colour := class.Puzzle.Form.At(x, y); colour != puyo.Empty {
				p.GhostPuyo(colour, cellAt(s.well, float32(x), float32(y)), cell, 0.3)
			}
		}
	}
	for _, mark := range class.Marks {
		if at := cellAt(s.well, float32(mark.X), float32(mark.Y)); class.Help == school.Ghost {
			p.advisedPuyo(puyo.Cell(mark.Colour), at)
		}
	}
}

func (v *blocksView) drawLesson(p *Painter, s *seatView, g kit.Grid, class *view.Classroom) {
	p.drawHintColumns(class, g, s.well.Y)
	pieces := class.Stack.Pieces[class.Dealt():]
	for i, at := range s.drawStillToCome(p, len(pieces), 64) {
		p.Sample(v.board, pieces[i], at, 56, canvas.White)
	}
	for _, mark := range class.Marks {
		if class.Help == school.Ghost {
			p.Put(v.tile(p, tetro.Cell(mark.Colour), g.Size), g.At(float32(mark.X), float32(mark.Y)), canvas.White.Fade(0.35+0.3*p.Throb(60)))
		}
	}
}
