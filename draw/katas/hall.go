package katas

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/draw/screens/dayplot"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/dojo"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// These are the places of the hall's parts, besides the tiles, which the menu places.
var (
	pupilChip = rect(832, 22, 400, 52)
	kataCard  = rect(48, 412, 748, 194)
	plotCard  = rect(812, 412, 420, 194)
)

const tileRadius = 16

// DrawHall draws the page on which a kata is chosen, all but its rounded buttons.
func (p Painter) DrawHall(m *menu.Menu, hall *view.KataHall) {
	p.drawTitle(m.Title, pt(48, 46))
	p.drawPupil(hall)
	for i := range hall.Tiles {
		p.drawTile(&hall.Tiles[i], &m.Items[i], i == m.Cursor)
	}
	p.drawKataCard(hall)
	p.Raised(plotCard, 20, p.Theme.Button)
	dayplot.Draw(p.Kit, &hall.Summary.Plot, rect(plotCard.X+12, plotCard.Y+12, plotCard.W-24, plotCard.H-30))
}

// drawPupil draws the pupil's name beside their belt, on a chip that is cut to fit.
func (p Painter) drawPupil(hall *view.KataHall) {
	const beltRoom, margin = 84, 20
	chip := pupilChip
	chip.W = min(p.Width(hall.Pupil, kit.Normal), 2*pupilChip.W) + beltRoom + margin
	chip.X = pupilChip.Right() - chip.W
	p.Plate(chip, chip.H/2, p.Theme.Button)

	belt := hall.Summary.Belt
	p.drawBelt(max(belt, 1), belt > 0, pt(chip.X+46, chip.Centre().Y+2), 46)
	name := style{Size: kit.Normal, Colour: p.Theme.OnButton, Fit: chip.W - beltRoom - margin}
	p.Text(hall.Pupil, pt(chip.X+beltRoom, chip.Centre().Y), name)
}

// drawBelt draws a belt of the Dojo, counted from 1. One that has not been earned is faint.
func (p Painter) drawBelt(belt int, earned bool, at canvas.Point, size float32) {
	tint := canvas.White
	if !earned {
		tint = tint.Fade(0.28)
	}
	p.Put(art.Belt.Stamp(int32(belt-1), size), at, tint)
}

func (p Painter) drawTile(tile *view.KataTile, item *menu.Item, selected bool) {
	box := kit.Box(item.Box)
	fill := p.Theme.Button
	ink := p.Theme.OnButton
	if selected {
		fill = art.Gold
		ink = art.Ink
		p.FocusRing(box, tileRadius)
	}
	p.Raised(box, tileRadius, fill)

	middle := box.Centre().X
	label := kit.Fitted(kit.Centred(kit.Small, ink), box.W-16)
	if kata := tile.Kata; kata.Kind == dojo.Chain {
		p.Number(int64(kata.Links), pt(middle, box.Y+38), kit.Centred(kit.Grand, ink))
		p.Text(item.Label, pt(middle, box.Y+76), label)
		p.drawBelt(kata.Belt(), tile.Mastered, pt(middle, box.Y+112), 62)
	} else {
		p.drawEmblem(kata, rect(box.X+10, box.Y+10, box.W-20, 78))
		p.Text(item.Label, pt(middle, box.Bottom()-22), label)
	}

	corner := pt(box.Right()-8, box.Y+8)
	if tile.Mastered {
		p.Put(art.TickMark.Stamp(0, 38), corner, canvas.White)
	} else if tile.Passes > 0 {
		p.drawPasses(tile.Passes, corner)
	}
	if tile.Today {
		p.Ribbon(p.Say(text.TodayTag), pt(box.X+box.W/3, box.Y-8), kit.Small, art.Pink, 1)
	}
}

// drawPasses draws a dot for each pass that masters a kata, down from a tile's corner. Those in hand are green.
func (p Painter) drawPasses(passes int, corner canvas.Point) {
	for i := range people.KataPasses {
		at := corner.Plus(-6, 10+17*float32(i))
		tint := canvas.White
		if i < passes {
			tint = art.Green
		}
		p.Put(art.Dot.Stamp(0, 16), at, art.Ink)
		p.Put(art.Dot.Stamp(0, 11), at, tint)
	}
}

// emblems has a few puyos for the tile of each kata that earns no belt, by the kata's id.
var emblems = map[string]puyo.Field{
	"open-aabb":    emblem("RB....", "RB...."),
	"open-abab":    emblem("RR....", "BB...."),
	"open-abac":    emblem("RY....", "BR...."),
	"second-floor": emblem("GY....", "RBG...", "RRBG.."),
	"dig":          emblem("O.OO..", "OROO..", "BRRG.."),
	"rival-count":  emblem(".B....", "RBG...", "RBG..."),
	"rival-answer": emblem(".Y....", "YGB...", "YGB..."),
}

func emblem(rows ...string) puyo.Field {
	field, _ := puyo.ParseRows(rows...) // a test looks for a kata with an empty picture
	return field
}

// drawEmblem draws the picture on the tile of a kata that earns no belt. An opening shows its two pairs.
func (p Painter) drawEmblem(kata *dojo.Kata, box canvas.Rect) {
	p.RoundFill(box, 10, p.Theme.Well)
	field := emblems[kata.ID]
	centre := box.Centre()
	if kata.Kind == dojo.Opening {
		for x := range 2 {
			pair := puyo.NewPair(puyo.Colours{field.At(x, 0), field.At(x, 1)})
			p.Piece(pair, centre.Plus(48*(float32(x)-0.5), 0), 32)
		}
		return
	}

	size := p.Snap(24)
	left := centre.X - 2*size
	if kata.Kind == dojo.Counting || kata.Kind == dojo.Answering {
		left = box.X + 10
	}
	p.PuyoField(&field, puyo.VisibleRows, kit.Grid{Corner: p.Align(pt(left, box.Bottom()-3)), Size: size})

	beside := pt(box.Right()-28, centre.Y)
	switch kata.Kind {
	case dojo.Counting:
		p.Text("?", beside, kit.Centred(kit.Large, art.Gold))
	case dojo.Answering:
		p.Put(art.CometHead.Stamp(art.Pink.Hex(), 44), beside, canvas.White)
	default:
	}
}

// drawKataCard draws Fuku, the teacher, beside the chosen kata's goal and the pupil's last tries at it.
func (p Painter) drawKataCard(hall *view.KataHall) {
	card := kataCard
	p.Raised(card, 20, p.Theme.Panel)
	feet := pt(card.X+96, card.Bottom()-16)
	p.Character(kit.Actor{Who: logic.Fuku, Pose: cast.Idle, Side: kit.Left, Feet: feet, Size: 62, Age: kit.Settled})

	left := card.X + 196
	width := card.Right() - left - 20
	p.Text(hall.Title, pt(left, card.Y+32), style{Size: kit.Medium, Colour: p.Theme.Accent, Fit: width})
	p.Paragraph(hall.Goal, rect(left, card.Y+52, width, 42), style{Size: kit.Normal, Colour: p.Theme.Text})

	const marksWidth = tryPitch*people.KataWindow + 8
	p.drawRecent(hall.Summary.Recent, pt(left+16, card.Y+118), 1)
	p.Text(hall.Standing, pt(left+marksWidth, card.Y+118), style{Size: kit.Small, Colour: p.Theme.Text, Fit: width - marksWidth})
	p.Text(hall.Lesson, pt(left, card.Y+162), style{Size: kit.Small, Colour: p.Theme.Dim, Fit: width})
}
