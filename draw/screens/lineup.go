package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/scenery"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/menu"
)

// drawLineup draws the set-up of a versus match: a header, the cast, a card for each seat, and a line of advice.
func (p *Painter) drawLineup(m *menu.Menu) {
	lineup := view.LineupOf(m)
	p.drawLineupHeader(m)
	for i := view.FirstCastItem; i < view.FirstCardItem; i++ {
		p.drawCastTile(m, i)
	}

	var cast [logic.MaxSeats]logic.Character
	var wanted [logic.MaxSeats]logic.Outfit
	for i, card := range lineup.Cards {
		cast[i] = card.Character
		wanted[i] = card.Outfit
	}
	outfits := logic.Outfits(cast, wanted)
	for i, card := range lineup.Cards {
		switch {
		case i >= lineup.Count:
			p.drawEmptyCard(m, i)
		case card.Naming:
			p.Plate(kit.Box(card.Box), seatCardRadius, p.Theme.SeatFills[i])
		default:
			p.drawSeatCard(m, i, outfits[i])
		}
	}

	// A duel's tally stands on the seam between its two cards. Beside builds it is smaller, and stands below them.
	if m.Body != "" && !lineup.Cards[0].Naming && !lineup.Cards[1].Naming {
		seam := kit.Box(lineup.Cards[1].Box)
		at := pt(seam.X-9, seam.Y+172)
		size := float32(kit.Medium)
		if lineup.Cards[1].Build != nil {
			at.Y += 23
			size = kit.Small
		}
		p.Ribbon(m.Body, at, size, art.Pink, 1)
	}
	p.drawCursorCoins(m)
	p.drawLineupRemark(m)
}

// cursorsOn returns the cards whose players have their cursors on an item.
func cursorsOn(m *menu.Menu, item int) (cards logic.SeatSet) {
	for i, card := range view.LineupOf(m).Cards {
		if card.Cursor == item {
			cards = cards.With(i)
		}
	}
	return cards
}

// isOpened reports whether anybody has opened an item's value, so that left and right change it.
func isOpened(m *menu.Menu, item int) bool {
	for i := range cursorsOn(m, item).All() {
		if view.LineupOf(m).Cards[i].Opened {
			return m.Items[item].Adjustable()
		}
	}
	return false
}

// drawCornerHeading draws the arrow in the corner, which is the item that leads back, and the page's title after it.
func (p *Painter) drawCornerHeading(m *menu.Menu, backItem int, selected bool, widest float32) {
	back := kit.Box(m.Items[backItem].Box)
	if selected {
		p.FocusRing(back, back.H/2)
	}
	p.Plate(back, back.H/2, p.Theme.Button)
	p.Put(art.Arrow.Stamp(-1, 30), back.Centre().Plus(-2, 0), canvas.White)

	title := kit.Fitted(kit.Loud(kit.Large, canvas.White), widest)
	title.Align = canvas.Left
	p.Text(m.Title, pt(back.Right()+16, back.Centre().Y), title)
}

func (p *Painter) drawLineupHeader(m *menu.Menu) {
	p.drawCornerHeading(m, view.BackItem, cursorsOn(m, view.BackItem) != 0, 164)
	start := &m.Items[view.StartItem]
	p.drawPill(start, kit.Box(start.Box), cursorsOn(m, view.StartItem) != 0)
	p.drawTerms(m)
}

// drawRingIfSelected draws the ring of focus around an item that any cursor is on.
func (p *Painter) drawRingIfSelected(m *menu.Menu, item int, radius float32) {
	if cursorsOn(m, item) != 0 {
		p.FocusRing(kit.Box(m.Items[item].Box), radius)
	}
}

// drawTerms draws the button that sums up the rules, the rounds and the stage.
func (p *Painter) drawTerms(m *menu.Menu) {
	const thumbnail, roundsWidth, gap = 120, 138, 14
	lineup := view.LineupOf(m)
	box := kit.Box(m.Items[view.RulesItem].Box)
	y := box.Centre().Y
	p.drawRingIfSelected(m, view.RulesItem, box.H/2)
	p.Plate(box, box.H/2, p.Theme.Inset)

	left := box.X + 16
	left += p.Prompt(menu.Prompt{Keys: lineup.TermsKey}, pt(left, y))
	stageLeft := box.Right() - 8 - thumbnail
	picture := scenery.Thumbnail.Stamp(int32(lineup.Stage), 100)
	if lineup.Stage == logic.AnyStage {
		picture = art.BossIcon.Stamp(0, 38)
		stageLeft = box.Right() - 64
	}
	p.Put(picture, pt((stageLeft+box.Right()-8)/2, y), canvas.White)

	edges := [...]float32{left, stageLeft - gap - roundsWidth, stageLeft - gap}
	for i, words := range lineup.Terms {
		width := edges[i+1] - edges[i]
		p.Text(words, pt(edges[i]+width/2, y), kit.Fitted(kit.Centred(kit.Normal, p.Theme.Text), width-gap))
		p.Fill(rect(edges[i+1]-1, y-12, 2, 24), p.Theme.Text.Fade(0.25))
	}
}

// drawCastTile draws a character's tile, with the token of each player who has that character or is looking at it.
func (p *Painter) drawCastTile(m *menu.Menu, item int) {
	lineup := view.LineupOf(m)
	who, _ := view.CastAt(item)
	box := kit.Box(m.Items[item].Box)
	moving := cursorsOn(m, item)
	p.Put(art.CastTile.Stamp(int32(who), 100), box.Centre(), canvas.White)

	// The ring is baked ahead, so that it shows in the frame in which a cursor arrives.
	p.Rehearse(moving == 0)
	p.Put(art.CastTileRing.Stamp(0, 100), box.Centre(), canvas.White)
	p.Rehearse(false)
	p.Text(m.Items[item].Label, pt(box.X+9, box.Y+80), style{Size: kit.Normal, Colour: art.Ink, Fit: 110})

	var holders logic.SeatSet
	for i, card := range lineup.Cards[:lineup.Count] {
		if card.Character == who {
			holders = holders.With(i)
		}
	}
	p.drawTokens(holders, moving, box)
}

// drawTokens draws the tokens on a tile in a row, each over the point of the one before. Several are smaller than one.
// A token that its player is moving bobs.
func (p *Painter) drawTokens(holders, moving logic.SeatSet, tile canvas.Rect) {
	size := float32(100)
	digits := float32(kit.Medium)
	at := pt(tile.X+48, tile.Y+33)
	if holders.Count() > 1 {
		size = 74
		digits = kit.Normal
		at = pt(tile.X+34, tile.Y+28)
	}
	if holders.Count() > 2 {
		// A longer row stands on the tile's upper edge, clear of the character's face.
		at.Y = tile.Y + 8
	}

	for card := range holders.All() {
		place := at
		if moving.Has(card) {
			place.Y -= 5 * p.Throb(36)
		}
		p.Put(art.SeatToken.Stamp(p.Theme.SeatFills[card].Hex(), size), place, canvas.White)
		p.Number(int64(card+1), place, kit.Centred(digits, art.Ink))
		at.X += 43
	}
}

// drawCursorCoins says whose each cursor is, with a numbered coin on a corner of its item. A cursor on the cast has its
// token instead, and a cursor that is alone on the page needs no number.
func (p *Painter) drawCursorCoins(m *menu.Menu) {
	const size, step = 26, 30
	if cursors := logic.MaxSeats - cursorsOn(m, view.NoCursor).Count(); cursors <= 1 {
		return
	}
	for i, card := range view.LineupOf(m).Cards {
		if _, onCast := view.CastAt(card.Cursor); onCast || card.Cursor == view.NoCursor || card.Naming {
			continue
		}
		earlier := cursorsOn(m, card.Cursor) & logic.FirstSeats(i)
		shift := step * float32(earlier.Count())
		box := kit.Box(m.Items[card.Cursor].Box)
		at := pt(box.X+6+shift, box.Y-6)
		part := (card.Cursor - view.FirstCardItem) % view.CardParts
		switch {
		case card.Cursor == view.StartItem:
			at = pt(box.Right()+34+shift, box.Centre().Y)
		case card.Cursor < view.FirstCastItem:
			at = pt(box.X+6+shift, box.Bottom()+10)
		case part == view.NamePart:
			at = pt(box.Centre().X+shift, box.Y-14)
		case part == view.LeavePart:
			at = pt(box.X-22-shift, box.Centre().Y)
		}
		p.Coin(i+1, p.Theme.SeatFills[i], at, size)
	}
}

// drawLineupRemark draws the line under the cards. A reason why the match cannot start stands out.
func (p *Painter) drawLineupRemark(m *menu.Menu) {
	const widest, y = 1200, 672
	remark := m.Remark()
	if remark == "" {
		return
	}
	fill := p.Theme.Inset
	ink := p.Theme.Text
	if m.Items[view.StartItem].Warning {
		fill = art.Danger
		ink = canvas.White
	}
	width := min(p.Width(remark, kit.Small), widest)
	p.RoundFill(rect(kit.Middle-width/2-16, y-14, width+32, 28), 14, fill)
	p.Text(remark, pt(kit.Middle, y), kit.Fitted(kit.Centred(kit.Small, ink), widest))
}
