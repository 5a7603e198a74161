package boards

import (
	"slices"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/puyo"
	"rensa/logic/school"
	"rensa/logic/tetro"
)

// drawClassroom draws what stands beside the board in a lesson or a puzzle: the blackboard, the teacher Fuku,
// what he says, and the controls.
func (s *seatView) drawClassroom(p *Painter, class *view.Classroom) {
	age := float32(s.arena.SinceOver)
	p.drawBlackboard(class, rect(560, 44, 680, 206), age)

	feet := pt(1130, kit.Floor+44)
	teacher := kit.Actor{Who: logic.Fuku, Pose: art.Idle, Side: kit.Right, Feet: feet, Size: 116, Age: age}
	switch class.Verdict {
	case school.Working:
		teacher.Age = kit.Settled
	case school.Passed:
		teacher.Pose = art.Win
	default:
	}
	p.Character(teacher)
	p.Speech(logic.Fuku, class.Speech, rect(540, 296, 456, 200), kit.Right, kit.Normal+2)
	p.ControlsPanel(s.arena.Controls[s.index], "", pt(820, 678))

	if class.Verdict == school.Passed {
		p.Confetti(s.well, age, 20*int(class.Stars))
	}
}

// drawBlackboard shows the exercise's title, goal and stars. The age is the ticks since the exercise ended.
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

	// The stars that have just been earned pop one after another.
	for i := range school.MostStars {
		earned := i < int(class.Stars)
		zoom := float32(1)
		if since := age - 12*float32(i); earned && class.Verdict == school.Passed && since > 0 {
			zoom = p.Pop(since, 20)
		}
		p.Star(pt(slate.Right()-116+42*float32(i), slate.Y+30), 40, zoom, earned)
	}

	if len(class.Series) > 1 {
		p.drawSeries(class, pt(slate.X+30, slate.Bottom()-22))
	}
}

// drawSeries draws a row of dots, one for each exercise of the course. Passed exercises are gold, and the present one
// is ringed.
func (p *Painter) drawSeries(class *view.Classroom, first canvas.Point) {
	for i, stars := range class.Series {
		at := first.Plus(28*float32(i), 0)
		if i == class.Place {
			p.Put(art.Dot.Stamp(0, 26), at, canvas.White)
		}
		tint := art.Ink.Fade(0.4)
		if stars > 0 {
			tint = art.Gold
		}
		p.Put(art.Dot.Stamp(0, 16), at, tint)
	}
}

// drawHintColumns lights the columns in which the piece should land, if the pupil has asked for that much help.
func (p *Painter) drawHintColumns(class *view.Classroom, g kit.Grid, top float32) {
	if class.Help < school.Columns {
		return
	}
	for i, mark := range class.Marks {
		lit := slices.ContainsFunc(class.Marks[:i], func(earlier school.Mark) bool { return earlier.X == mark.X })
		if !lit {
			column := rect(g.Corner.X+g.Size*float32(mark.X), top, g.Size, g.Corner.Y-top)
			p.Fill(column, art.Gold.Fade(0.14+0.1*p.Throb(70)))
		}
	}
}

// drawLesson draws the pieces that are still to come in an exercise of Rensa, the form to build, and any help.
func (v *puyoView) drawLesson(p *Painter, s *seatView, g kit.Grid, state *puyo.VisibleState, class *view.Classroom) {
	p.drawHintColumns(class, g, s.well.Y)
	switch {
	case class.Timed():
		v.drawNext(p, s, state)
	case class.Fever != nil:
		dealt := class.Dealt()
		for i, at := range s.drawQueuePanel(p, class.Fever.PieceCount()-dealt, 76) {
			p.Piece(class.Fever.Piece(dealt+i), at, 32)
		}
	default:
		s.drawPuzzle(p, g, state, class)
	}

	if class.Help == school.Ghost {
		for _, mark := range class.Marks {
			p.drawAdvisedPuyo(puyo.Cell(mark.Colour), g.Cell(mark.X, mark.Y), g.Size)
		}
	}
}

// drawPuzzle draws the steps that are still to come in an exercise with pairs, and the form to build.
func (s *seatView) drawPuzzle(p *Painter, g kit.Grid, state *puyo.VisibleState, class *view.Classroom) {
	steps := class.Puzzle.Steps[class.Dealt():]
	for i, at := range s.drawQueuePanel(p, len(steps), 76) {
		p.drawStep(steps[i], at, 32)
	}

	if state.Chain.Links == 0 {
		for x := range puyo.Width {
			for y := state.Field.Top(x); y < puyo.Height; y++ {
				if colour := class.Puzzle.Form.At(x, y); colour != puyo.Empty {
					p.GhostPuyo(colour, g.Cell(x, y), g.Size, 0.3)
				}
			}
		}
	}
}

// drawLesson draws the pieces that are still to come in an exercise of Blocks, and any help.
func (v *blocksView) drawLesson(p *Painter, s *seatView, g kit.Grid, class *view.Classroom) {
	p.drawHintColumns(class, g, s.well.Y)

	pieces := class.Stack.Pieces[class.Dealt():]
	for i, at := range s.drawQueuePanel(p, len(pieces), 64) {
		p.Sample(v.board, pieces[i], at, sampleRoom, canvas.White)
	}

	if class.Help == school.Ghost {
		tint := canvas.White.Fade(0.35 + 0.3*p.Throb(60))
		for _, mark := range class.Marks {
			p.Put(v.tile(p, tetro.Cell(mark.Colour), g.Size), g.Cell(mark.X, mark.Y), tint)
		}
	}
}
