package katas

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/dojo"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// These are the places of what stands beside the board.
var (
	signboard    = rect(560, 44, 680, 206)
	speechBubble = rect(540, 296, 456, 200)
	rivalsFoot   = pt(1146, 340)
)

// DrawRoom draws what stands over and beside the board in a try: the signboard, Fuku, what he says, and the controls.
// The well and the grid are the board's.
func (p Painter) DrawRoom(arena *view.Arena, room *view.KataRoom, well canvas.Rect, g kit.Grid) {
	age := float32(arena.SinceOver)
	sign := signboard
	if room.Kata.Kind == dojo.Answering {
		sign.W = 464
		p.drawRival(room)
	}
	p.drawSignboard(room, sign, age)
	p.drawTeacher(room, age)

	if room.Kata.Kind == dojo.Counting {
		p.drawCounting(room, well, g)
	} else {
		p.ControlsPanel(arena.Controls[0], "", pt(820, 678))
	}
	if room.Verdict == dojo.Passed {
		p.Confetti(well, age, 40)
	}
	if room.Honour != "" {
		p.drawHonour(room, well, age)
	}
}

// drawSignboard shows the kata's title and goal, the last five tries, and how far this one has come.
func (p Painter) drawSignboard(room *view.KataRoom, box canvas.Rect, age float32) {
	inside := box.Grown(-12)
	if !p.Theme.Plain {
		p.Raised(box, 16, art.Wood)
	}
	p.Plate(inside, 8, p.Theme.Panel)

	left := inside.X + 20
	width := inside.W - 40
	p.Text(room.Title, pt(left, inside.Y+28), style{Size: kit.Normal, Colour: p.Theme.Accent, Fit: width})
	p.Paragraph(room.Goal, rect(left, inside.Y+46, width, 88), style{Size: kit.Large - 4, Colour: p.Theme.Text})

	zoom := float32(1)
	if room.Verdict != dojo.Open && !room.GoesOn {
		zoom = p.Pop(age, 20)
	}
	foot := inside.Bottom() - 26
	p.drawRecent(room.Summary.Recent, pt(left+16, foot), zoom)
	progress := style{Size: kit.Normal, Colour: p.Theme.Text, Align: canvas.Right, Fit: width - 210}
	p.Text(room.Progress, pt(left+width, foot), progress)
}

func (p Painter) drawTeacher(room *view.KataRoom, age float32) {
	teacher := kit.Actor{Who: logic.Fuku, Pose: cast.Idle, Side: kit.Right, Feet: pt(1136, kit.Floor+44), Size: 104, Age: age}
	switch room.Verdict {
	case dojo.Open:
		teacher.Age = kit.Settled
	case dojo.Passed:
		teacher.Pose = cast.Win
	default:
	}
	p.Character(teacher)
	p.Speech(logic.Fuku, room.Speech, speechBubble, kit.Right, kit.Normal+2)
}

// drawRival draws the rival's field, with rings on the puyos that pop first. After the verdict, it numbers every link.
func (p Painter) drawRival(room *view.KataRoom) {
	const cellSize = 31
	g := p.drawField(&room.Deal.Rival, dojo.RivalRows, rivalsFoot, cellSize, p.Theme.SeatFills[1])
	p.Ribbon(p.Say(text.RivalsBoard), rivalsFoot.Plus(0, -dojo.RivalRows*cellSize-14), kit.Small, art.Danger, 1)
	if room.Verdict != dojo.Open {
		p.drawOrder(&room.RivalOrder, g)
		return
	}
	for x := range puyo.Width {
		for y := range dojo.RivalRows {
			if room.RivalOrder[x][y] == 1 {
				p.drawRing(x, y, g, canvas.White.Fade(0.75+0.25*p.Throb(60)))
			}
		}
	}
}

// drawCounting draws the answers to choose from. After the verdict, the right one is green and the links have numbers.
func (p Painter) drawCounting(room *view.KataRoom, well canvas.Rect, g kit.Grid) {
	p.Ribbon(p.Say(text.RivalsBoard), pt(well.Centre().X, well.Y-14), kit.Normal, art.Danger, 1)
	var right int32
	if room.Verdict != dojo.Open {
		right = room.RivalOrder.Links()
	}
	if room.Verdict != dojo.Open && room.Honour == "" {
		p.drawOrder(&room.RivalOrder, g)
	}

	for count := int32(dojo.LeastCount); count <= dojo.MostCount; count++ {
		chip := kit.Box(view.CountChip(count))
		fill := p.Theme.Button
		ink := p.Theme.OnButton
		if count == room.Count {
			chip.Y -= 8
			fill = art.Gold
			ink = art.Ink
			p.FocusRing(chip, 12)
		}
		p.Raised(chip, 12, fill)
		p.Number(int64(count), chip.Centre().Plus(0, -3), kit.Centred(kit.Medium, ink))
		if count == right {
			p.Put(art.TickMark.Stamp(0, 34), pt(chip.Centre().X, chip.Y-18), canvas.White)
		}
	}
}

// drawHonour shows, over the board, that the kata has just been mastered, with its belt if it has one.
func (p Painter) drawHonour(room *view.KataRoom, well canvas.Rect, age float32) {
	at := pt(well.Centre().X, well.Y+150)
	zoom := p.Pop(age, 24)
	p.Stretch(art.Halo.Stamp(0, 130), at, 2.4, 2.4, art.Gold.Fade(0.9))
	if belt := room.Kata.Belt(); belt > 0 {
		p.Stretch(art.Belt.Stamp(int32(belt-1), 170), at, zoom, zoom, canvas.White)
	} else {
		p.Stretch(art.TickMark.Stamp(0, 130), at, zoom, zoom, canvas.White)
	}
	p.Ribbon(room.Honour, at.Plus(0, 116), kit.Medium, art.Pink, zoom)
	p.EndlessConfetti(rect(0, 0, logic.ScreenWidth, logic.ScreenHeight), age, 60)
}
