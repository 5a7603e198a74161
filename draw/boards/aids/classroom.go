package aids

import (
	"slices"

	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/school"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// DrawClassroom draws what stands beside the board in a lesson or a puzzle: the blackboard, the teacher Fuku,
// what he says, and the controls.
func (p *Painter) DrawClassroom(arena *view.Arena, seat int, well canvas.Rect, class *view.Classroom) {
	age := float32(arena.SinceOver)
	blackboard := rect(560, 44, 680, 206)
	if class.Rival != nil {
		blackboard.W -= rivalRoom
		p.drawRival(class.Rival, pt(1166, 66), arena.Round.Tick)
	}
	p.drawBlackboard(class, blackboard, age)

	feet := pt(1130, kit.Floor+44)
	teacher := kit.Actor{Who: logic.Fuku, Pose: cast.Idle, Side: kit.Right, Feet: feet, Size: 116, Age: age}
	switch class.Verdict {
	case school.Working:
		teacher.Age = kit.Settled
	case school.Passed:
		teacher.Pose = cast.Win
	default:
	}
	p.Character(teacher)
	p.Speech(logic.Fuku, class.Speech, rect(540, 296, 456, 200), kit.Right, kit.Normal+2)
	controlsFoot := pt(820, 678)
	p.ControlsPanel(arena.Controls[seat], "", controlsFoot)
	p.lightControl(arena.Controls[seat], class.Pressing(), controlsFoot)

	// During a chain, the name of the pupil's move stands where this ribbon does.
	if class.Show == school.Showing && !arena.Round.Status[seat].Chaining {
		under := pt(well.Centre().X, well.Bottom()+26)
		p.Ribbon(p.Say(text.Watching), under, kit.Normal, cast.Characters[logic.Fuku].Colour, 1)
	}
	if class.Verdict == school.Passed {
		p.Confetti(well, age, 20*int(class.Stars))
	}
}

// lightControl lights the row of the panel of controls whose button the teacher has just pressed.
func (p *Painter) lightControl(controls []menu.Prompt, pressed logic.Buttons, foot canvas.Point) {
	var action *text.Phrase
	switch {
	case pressed.Has(logic.Sideways):
		action = text.Move
	case pressed.Has(logic.Turns):
		action = text.Turn
	case pressed.Has(logic.Down):
		action = text.SoftDrop
	case pressed.Has(logic.HardDrop):
		action = text.HardDrop
	case pressed.Has(logic.Hold):
		action = text.Hold
	default:
		return
	}

	for i, control := range controls {
		if control.Label == p.Say(action) {
			top := foot.Y - 6 - kit.ControlStep*float32(len(controls)-i)
			p.RoundFill(rect(foot.X-131, top, 262, kit.ControlStep), 8, art.Gold.Fade(0.4))
		}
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
	if class.Seconds > 0 {
		p.drawClock(class, pt(slate.Right()-20, slate.Bottom()-22))
	}
}

// drawClock draws the time that is left as a bar, and the seconds after it. The point is the right end of both.
func (p *Painter) drawClock(class *view.Classroom, end canvas.Point) {
	const urgentShare = 0.25
	share := float32(class.Clock) / float32(class.Seconds*logic.TicksPerSecond)
	tint := art.Gold
	if share < urgentShare {
		tint = art.Danger
	}

	bar := rect(end.X-370, end.Y-9, 320, 18)
	p.RoundFill(bar.Grown(3), 12, art.Ink.Fade(0.6))
	if class.Clock > 0 {
		bar.W = max(bar.W*share, bar.H)
		p.RoundFill(bar, 9, tint)
	}
	seconds := (class.Clock + logic.TicksPerSecond - 1) / logic.TicksPerSecond
	p.Number(int64(seconds), end, style{Size: kit.Medium, Colour: canvas.White, Align: canvas.Right})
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

// drawPuyoLesson draws the form to build in an exercise of Rensa, and any help.
func (p *Painter) drawPuyoLesson(well canvas.Rect, g kit.Grid, state *puyo.VisibleState, class *view.Classroom) {
	p.drawHintColumns(class, g, well.Y)
	if !class.Timed() && class.Fever == nil && state.Chain.Links == 0 {
		p.drawPuzzleForm(g, state, class)
	}

	if class.Help == school.Ghost {
		for _, mark := range class.Marks {
			p.drawAdvisedPuyo(puyo.Cell(mark.Colour), g.Cell(mark.X, mark.Y), g.Size)
		}
	}
}

// drawPuzzleForm draws ghosts of the puyos that the form to build still lacks, in an exercise with pairs.
func (p *Painter) drawPuzzleForm(g kit.Grid, state *puyo.VisibleState, class *view.Classroom) {
	for x := range puyo.Width {
		for y := state.Field.Top(x); y < puyo.Height; y++ {
			if colour := class.Puzzle.Form.At(x, y); colour != puyo.Empty {
				p.GhostPuyo(colour, g.Cell(x, y), g.Size, 0.3)
			}
		}
	}
}

// DrawBlocksLesson draws any help that the pupil has asked for in an exercise of Blocks.
func (p *Painter) DrawBlocksLesson(board *tetro.Board, well canvas.Rect, g kit.Grid, class *view.Classroom) {
	p.drawHintColumns(class, g, well.Y)
	if class.Help == school.Ghost {
		tint := canvas.White.Fade(0.35 + 0.3*p.Throb(60))
		for _, mark := range class.Marks {
			p.Put(p.TileStamp(board, tetro.Cell(mark.Colour), g.Size), g.Cell(mark.X, mark.Y), tint)
		}
	}
}
