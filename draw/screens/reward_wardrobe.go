package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/menu"
	"rensa/logic/rewards"
	"rensa/logic/text"
)

// These are the places of a mirror's panel, and of the next reward under it.
var (
	mirrorBox     = rect(30, 30, 350, 420)
	mirrorNextBox = rect(30, 482, 350, 84)
)

// drawMirror draws somebody's dressed character under their name, with their pieces and their next reward. The
// character bounces if it was dressed a few ticks ago, as age says.
func (p *Painter) drawMirror(mirror *view.Mirror, age float32) {
	box := mirrorBox
	middle := box.Centre().X
	glass := rect(box.X, box.Y+54, box.W, 300)
	p.Raised(box, 24, p.Theme.Panel)
	p.drawSpotlight(glass, cast.Characters[mirror.Character].Backdrop)
	p.Text(mirror.Name, pt(middle, box.Y+26), kit.Fitted(kit.Centred(kit.Medium, p.Theme.Accent), box.W-28))

	feet := pt(middle, glass.Bottom()-16)
	p.Character(kit.Actor{Who: mirror.Character, Outfit: mirror.Outfit, Pose: cast.Idle, Feet: feet, Size: 104, Age: age})

	foot := glass.Bottom() + 33
	p.Text(mirror.Owned, pt(box.X+16, foot), style{Size: kit.Normal, Colour: p.Theme.Text, Fit: 210})
	p.LookSample(mirror.Outfit.Pieces, pt(box.Right()-64, foot), 24, canvas.White)
	p.drawNextReward(&mirror.Next, mirrorNextBox)
}

// drawWardrobe draws the mirror, and a hanger for each choice.
func (p *Painter) drawWardrobe(m *menu.Menu, wardrobe *view.Wardrobe) {
	age := float32(kit.Settled)
	if p.menu == m {
		age = p.Now - p.movedAt
	}
	p.drawMirror(&wardrobe.Mirror, age)
	for _, rail := range wardrobe.Rails {
		box := kit.Box(rail.Box)
		p.Raised(box, 20, p.Theme.Panel)
		p.drawTab(rail.Words, pt(box.X+16, box.Y-2), p.Theme.Tab)
	}

	p.drawLegend(rewards.Stars, rect(30, 626, 456, 44))
	p.drawLegend(rewards.Medals, rect(794, 626, 456, 44))

	for i := range wardrobe.Hangers {
		if i != m.Cursor {
			p.drawHanger(&wardrobe.Hangers[i], kit.Box(m.Items[i].Box), false)
		}
	}
	if m.Cursor < len(wardrobe.Hangers) {
		p.drawHanger(&wardrobe.Hangers[m.Cursor], p.hopped(kit.Box(m.Items[m.Cursor].Box), true), true)
	}
}

// drawLegend says what the pictures of half of the measures stand for, from the given one on.
func (p *Painter) drawLegend(first rewards.Measure, box canvas.Rect) {
	const count, icon = rewards.MeasureCount / 2, 32
	p.RoundFill(box, box.H/2, p.Theme.Inset)
	width := (box.W - 20) / float32(count)
	for i := range count {
		name := p.Say(text.Measures[first+i])
		middle := box.X + 10 + width*(float32(i)+0.5)
		left := middle - (p.Width(name, kit.Small)+icon+8)/2
		p.drawMeasure(first+i, pt(left+icon/2, box.Centre().Y), icon)
		p.Text(name, pt(left+icon+8, box.Centre().Y), style{Size: kit.Small, Colour: p.Theme.Text})
	}
}

// drawHanger draws one choice of the wardrobe. What is locked is a silhouette above what it needs.
func (p *Painter) drawHanger(hanger *view.Hanger, box canvas.Rect, selected bool) {
	const needHeight = 30
	radius := float32(14)
	if hanger.Kind == view.CharacterHanger {
		radius = box.H / 2
	}
	if selected {
		p.FocusRing(box.Grown(-3), radius-3)
	}

	switch {
	case hanger.Kind == view.CharacterHanger:
		p.Face(hanger.Wearer, hanger.Outfit, cast.Idle, box.Centre(), box.H-2)
	case hanger.Locked:
		p.RoundFill(box, radius, art.Dull)
		p.drawHangerPicture(hanger, rect(box.X, box.Y+2, box.W, box.H-needHeight-2), art.Ink)
		p.drawNeed(&hanger.Prize, rect(box.X, box.Bottom()-needHeight, box.W, needHeight))
	default:
		p.RoundFill(box, radius, p.hangerColour(hanger))
		p.drawHangerPicture(hanger, box, canvas.White)
	}
	if hanger.Worn {
		p.Put(art.TickMark.Stamp(0, 26), pt(box.Right()-8, box.Y+8), canvas.White)
	}
}

// hangerColour is the colour against which what a hanger holds shows best. Pieces have the dark of a board.
func (p *Painter) hangerColour(hanger *view.Hanger) canvas.Colour {
	if hanger.Kind == view.PiecesHanger {
		return p.Theme.Well
	}
	return cast.Characters[hanger.Wearer].Backdrop
}

func (p *Painter) drawHangerPicture(hanger *view.Hanger, box canvas.Rect, tint canvas.Colour) {
	outfit := hanger.Outfit
	switch {
	case hanger.Kind == view.PiecesHanger:
		p.LookSample(outfit.Pieces, box.Centre(), float32(int(min(box.W/4.9, box.H/2.2))), tint)
	case hanger.Kind == view.CoatHanger:
		p.drawStill(hanger.Wearer, logic.Outfit{Coat: outfit.Coat}, box, tint)
	case outfit.Hat == logic.NoHat:
		p.drawStill(hanger.Wearer, logic.Outfit{Coat: outfit.Coat}, box, tint)
	default:
		p.Put(cast.HatAlone.Stamp(int32(outfit.Hat), float32(int(0.85*box.H))), box.Centre(), tint)
	}
}

// drawNeed draws the picture and the count of what a prize needs, on a bar that fills as it comes nearer.
func (p *Painter) drawNeed(prize *view.Prize, box canvas.Rect) {
	const icon, gap = 26, 5
	bar := box.Grown(-3)
	p.RoundFill(bar, 11, art.Ink)
	if prize.Have > 0 {
		filled := bar.Grown(-2)
		filled.W = max(filled.W*float32(prize.Have)/float32(prize.Goal), filled.H)
		p.RoundFill(filled, 9, art.Green.Mix(art.Ink, 0.35))
	}

	middle := bar.Centre()
	p.drawMeasure(prize.Measure, middle.Plus(-icon/2-gap, 0), icon)
	p.Number(int64(prize.Goal), middle, style{Size: kit.Small, Colour: canvas.White, Outline: art.Ink})
}
