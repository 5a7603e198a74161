package schoolpath

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/draw/screens/dayplot"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/people"
	"rensa/logic/puzzle"
	"rensa/logic/text"
)

// These are the measures of the cards.
const (
	cardRadius = 26
	headHeight = 50 // of the band at the top of a side card
	cardMargin = 22
)

// BoardBox is where the card of an exercise leaves room for its board.
func BoardBox(card *view.ExerciseCard) canvas.Rect {
	box := kit.Box(card.Box)
	return rect(box.Right()-192, box.Y+18, 174, box.H-42)
}

// DailyBoardBox is where the card of the daily puzzle leaves room for its board.
func DailyBoardBox(side *view.PathButton) canvas.Rect {
	box := kit.Box(side.Box)
	return rect(box.Right()-150, box.Y+headHeight+16, 132, box.H-headHeight-40)
}

func (p Painter) drawExerciseCard(card *view.ExerciseCard) {
	box := kit.Box(card.Box)
	p.Raised(box, cardRadius, p.Theme.Panel)
	p.Character(kit.Actor{Who: logic.Fuku, Pose: cast.Idle, Feet: pt(box.X+104, box.Y+194), Size: 76, Age: kit.Settled})

	words := rect(box.X+214, box.Y, BoardBox(card).X-box.X-226, 0)
	p.Text(card.Place, pt(words.X, box.Y+22), style{Size: kit.Small, Colour: p.Theme.Dim, Fit: words.W})
	p.Paragraph(card.Title, rect(words.X, box.Y+34, words.W, 58), style{Size: kit.Large, Colour: p.Theme.Text})

	note := pt(words.X, box.Y+108)
	var iconWidth float32
	if belt := card.Medallion.Belt; belt != view.NoBelt {
		iconWidth = 58
		p.RoundFill(rect(note.X, note.Y-16, 50, 32), 10, art.Cushion)
		p.Put(art.Belt.Stamp(int32(belt), 34), note.Plus(25, 0), canvas.White)
	} else {
		iconWidth = p.drawGrade(card.Grade, note, p.Theme.Dim)
	}
	p.Text(card.Note, note.Plus(iconWidth, 0), style{Size: kit.Normal, Colour: p.Theme.Accent, Fit: words.W - iconWidth})

	for i, exercise := range card.Exercises {
		plate := kit.Box(exercise.Box).Grown(-3)
		if exercise.Pointed {
			p.FocusRing(plate.Grown(-kit.EdgeWidth), exerciseRadius-kit.EdgeWidth)
		}
		p.drawExercise(i+1, card.Medallion.Stars[i], plate, exercise.Chosen)
	}
}

// gradeColours has the colour of the bars of each grade.
var gradeColours = [puzzle.GradeCount]canvas.Colour{art.Green, art.Green, art.Gold, canvas.RGB(0xff9330), art.Pink}

// drawGrade draws rising bars from a point rightwards, with as many lit as a grade says, and returns their width.
func (p Painter) drawGrade(grade puzzle.Grade, at canvas.Point, unlit canvas.Colour) float32 {
	const pitch, width = 10, 7
	for bar := range puzzle.GradeCount {
		height := 8 + 4*float32(bar)
		fill := unlit.Fade(0.3)
		if bar <= grade {
			fill = gradeColours[grade]
		}
		p.RoundFill(rect(at.X+pitch*float32(bar), at.Y+11-height, width, height), 2, fill)
	}
	return pitch*float32(puzzle.GradeCount) + 8
}

// drawSideCard draws a card with its name and a remark on a coloured band, and returns the room below the band.
func (p Painter) drawSideCard(side *view.PathButton, remark string, band canvas.Colour) canvas.Rect {
	box := kit.Box(side.Box)
	if side.Pointed {
		p.FocusRing(box, cardRadius)
	}
	p.Raised(box, cardRadius, p.Theme.Button)
	if p.Theme.Plain {
		band = p.Theme.Inset
	}
	p.RoundFill(rect(box.X, box.Y, box.W, 2*cardRadius+2), cardRadius, band)
	p.Fill(rect(box.X, box.Y+cardRadius, box.W, headHeight-cardRadius), band)
	p.Fill(rect(box.X, box.Y+headHeight, box.W, kit.EdgeWidth), p.Theme.Edge)

	inside := rect(box.X+cardMargin, box.Y+headHeight, box.W-2*cardMargin, box.H-headHeight)
	middle := box.Y + headHeight/2
	used := p.Text(remark, pt(inside.Right(), middle+1), style{Size: kit.Small, Colour: canvas.White, Align: canvas.Right})
	p.Text(side.Label, pt(inside.X, middle), style{Size: kit.Medium, Colour: canvas.White, Fit: inside.W - used - 12})
	return inside
}

func (p Painter) drawDojoCard(side *view.PathButton, card *view.DojoCard) {
	const pitch, size = 40, 32
	inside := p.drawSideCard(side, p.Say(text.TodaysKata), canvas.RGB(0xd82860))
	p.Text(card.Title, pt(inside.X, inside.Y+30), style{Size: kit.Medium, Colour: p.Theme.OnButton, Fit: inside.W})

	y := inside.Y + 70
	for pass := range people.KataPasses {
		at := pt(inside.X+size/2+pitch*float32(pass), y)
		if pass < card.Passes {
			p.Put(art.TickMark.Stamp(0, size), at, canvas.White)
		} else {
			p.RoundEdge(rect(at.X-size/2, at.Y-size/2, size, size), size/2, 3, p.Theme.OnButton)
		}
	}
	p.Text(card.Passed, pt(inside.X+pitch*people.KataPasses+6, y), style{Size: kit.Normal, Colour: p.Theme.OnButton})
	dayplot.Draw(p.Kit, &card.Plot, rect(inside.X-4, inside.Y+96, inside.W+8, inside.H-114))
}

func (p Painter) drawDailyCard(side *view.PathButton, card *view.DailyCard) {
	inside := p.drawSideCard(side, card.Note, canvas.RGB(0x1c70d8))
	width := DailyBoardBox(side).X - inside.X - 14
	p.Paragraph(card.Goal, rect(inside.X, inside.Y+14, width, 84), style{Size: kit.Normal, Colour: p.Theme.OnButton})

	at := pt(inside.X, inside.Y+120)
	bars := p.drawGrade(card.Grade, at, p.Theme.OnButton)
	p.Text(card.Difficulty, at.Plus(bars, 0), style{Size: kit.Normal, Colour: p.Theme.OnButton, Fit: width - bars})

	tray := rect(inside.X, inside.Y+148, 156, 54)
	p.RoundFill(tray, 16, p.Theme.Inset)
	p.drawStars(card.Stars, tray.Centre(), 46)
}
