package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/art/signs"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/awards"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// These are the measures of the page that offers the giants.
const (
	giantTileRadius = 20
	giantBandHeight = 44
	factHeight      = 70
	factIconSize    = 44
	medalSize       = 40
)

// dossierBox is the panel that introduces the chosen giant, who rises behind it.
var dossierBox = rect(806, 408, 442, 246)

// drawGiants draws the choice of a giant: a tile for each and one for the run, and the chosen one at full size.
func (p *Painter) drawGiants(m *menu.Menu) {
	giants := view.GiantsOf(m)
	p.drawCornerHeading(m, view.GiantsBackItem, m.Cursor == view.GiantsBackItem, 360)
	p.drawDifficultyPicker(&m.Items[view.DifficultyItem], giants.Difficulty, m.Cursor == view.DifficultyItem)
	for tile := range view.AllGiantsItem {
		p.drawGiantTile(m, tile)
	}
	p.drawRunTile(m)

	run := kit.Box(m.Items[view.AllGiantsItem].Box)
	p.drawNextReward(&giants.Reward, rect(run.Right()+20, run.Y+14, run.W, run.H-14))

	stage := rect(dossierBox.X, 16, dossierBox.W, dossierBox.Y-16)
	if giants.Chosen.Who == logic.AnyCharacter {
		p.drawCrowdOfGiants(stage)
	} else {
		p.Giant(kit.Giant{Who: giants.Chosen.Who, Mood: temperAt(giants.Difficulty), Box: stage})
	}
	p.drawDossier(&giants.Chosen, giants.Team, dossierBox)
	p.rehearseNeighbours(m, stage)
}

// rehearseNeighbours has the giants of the tiles beside the chosen one baked at the size of a box, so that each is whole
// in the frame in which the cursor reaches it.
func (p *Painter) rehearseNeighbours(m *menu.Menu, box canvas.Rect) {
	const otherRow = view.CastTiles / 2
	if p.Offscreen() {
		return
	}
	p.Rehearse(true)
	for _, step := range [...]int{1, -1, otherRow} {
		who := logic.Mofu + logic.Character(logic.Wrap(m.Home+step, view.CastTiles))
		p.Giant(kit.Giant{Who: who, Mood: temperAt(view.GiantsOf(m).Difficulty), Box: box})
	}
	p.Rehearse(false)
}

// temperAt returns the mood in which a giant waits for the team. On hard it is angry already.
func temperAt(difficulty logic.Difficulty) kit.GiantMood {
	if difficulty == logic.Hard {
		return kit.GiantEnraged
	}
	return kit.GiantIdle
}

// drawDifficultyPicker draws the difficulty between arrows, after the medal that it earns.
func (p *Painter) drawDifficultyPicker(item *menu.Item, difficulty logic.Difficulty, selected bool) {
	box := kit.Box(item.Box)
	fill, ink := p.buttonColours(selected)
	if selected {
		p.FocusRing(box, box.H/2)
	}
	p.Raised(box, box.H/2, fill)

	middle := box.Centre().Plus(0, -2)
	width := p.Text(item.Value, middle.Plus(medalSize/2, 0), kit.Fitted(kit.Centred(kit.Medium, ink), box.W-140))
	p.Put(art.BossMedal.Stamp(int32(difficulty), medalSize), middle.Plus(-width/2-2, 0), canvas.White)
	p.drawArrows(middle, box.W/2-26, 30, selected)
}

// beginTile draws the plate of one of the page's tiles, and returns its box and the colour of its words. The tile that
// Start would choose stays lit while the cursor is elsewhere.
func (p *Painter) beginTile(m *menu.Menu, tile int) (box canvas.Rect, ink canvas.Colour) {
	box = p.hopped(kit.Box(m.Items[tile].Box), tile == m.Cursor)
	fill, ink := p.buttonColours(tile == m.Home)
	if m.Items[tile].Disabled {
		fill = p.Theme.Inset
		ink = p.Theme.Dim
	}
	if tile == m.Cursor {
		p.FocusRing(box, giantTileRadius)
	}
	p.Raised(box, giantTileRadius, fill)
	return box, ink
}

// drawGiantTile draws a giant above its name and its medals. One who is beaten at the chosen difficulty looks it.
func (p *Painter) drawGiantTile(m *menu.Menu, tile int) {
	giants := view.GiantsOf(m)
	who := logic.Mofu + logic.Character(tile)
	box, ink := p.beginTile(m, tile)
	picture := rect(box.X, box.Y, box.W, box.H-giantBandHeight)
	backdrop := cast.Characters[who].Backdrop
	p.RoundFill(picture, giantTileRadius, backdrop)
	p.Fill(rect(picture.X, picture.Centre().Y, picture.W, picture.H/2), backdrop)

	giant := kit.Giant{Who: who, Box: rect(picture.X, picture.Y+2, picture.W, picture.H-2), Bare: true}
	if giants.Medals[tile] > int(giants.Difficulty) {
		giant.Mood = kit.GiantBeaten
		p.Put(art.TickMark.Stamp(0, 40), pt(box.Right()-28, box.Y+28), canvas.White)
	}
	p.Giant(giant)
	p.Fill(rect(box.X, picture.Bottom()-2, box.W, kit.EdgeWidth), p.Theme.Edge)

	y := picture.Bottom() + giantBandHeight/2 - 1
	p.Text(m.Items[tile].Label, pt(box.X+10, y), style{Size: kit.Normal, Colour: ink, Fit: box.W - 90})
	p.drawBossMedals(giants.Medals[tile], pt(box.Right()-19, y), 22, ink)
}

// drawBossMedals draws the medals that have been earned, and a dot in the place of each other one. The point is where
// that of the hardest difficulty hangs.
func (p *Painter) drawBossMedals(earned int, last canvas.Point, step float32, ink canvas.Colour) {
	for level := range logic.Hard + 1 {
		at := last.Plus(-step*float32(logic.Hard-level), 0)
		if int(level) < earned {
			p.Put(art.BossMedal.Stamp(int32(level), medalSize-6), at, canvas.White)
		} else {
			p.Put(art.Dot.Stamp(0, 16), at.Plus(0, 2), ink.Fade(0.2))
		}
	}
}

// drawRunTile draws the tile of the run through all the giants, with their faces in a row.
func (p *Painter) drawRunTile(m *menu.Menu) {
	const faceSize, faceStep = 46, 41
	box, ink := p.beginTile(m, view.AllGiantsItem)
	for who := logic.Mofu; who <= logic.Gekka; who++ {
		at := pt(box.X+34+faceStep*float32(who-logic.Mofu), box.Y+32)
		p.Face(who, logic.Outfit{}, cast.Attack, at, faceSize)
	}

	y := box.Bottom() - 26
	p.Text(m.Items[view.AllGiantsItem].Label, pt(box.X+16, y), style{Size: kit.Medium, Colour: ink, Fit: box.W - 120})
	p.drawBossMedals(view.GiantsOf(m).Medals[view.AllGiantsItem], pt(box.Right()-26, y), 28, ink)
}

// drawCrowdOfGiants fills a box with all the giants, in rows that rise behind each other. The last is at the top.
func (p *Painter) drawCrowdOfGiants(box canvas.Rect) {
	const width, height, rise = 176, 190, 104
	rows := [...][]logic.Character{
		{logic.Fuku, logic.Gekka},
		{logic.Horu, logic.Hibana, logic.Kaku},
		{logic.Mofu, logic.Pachi, logic.Keko},
	}
	for i, row := range rows {
		foot := box.Bottom() - rise*float32(len(rows)-1-i)
		step := (box.W - width) / 2
		left := box.Centre().X - width/2 - step*float32(len(row)-1)/2
		for j, who := range row {
			p.Giant(kit.Giant{Who: who, Box: rect(left+step*float32(j), foot-height, width, height), Bare: true})
		}
		if i < len(rows)-1 {
			p.Put(art.GiantsCloud.Stamp(int32(len(row)), 100), pt(box.Centre().X, foot), canvas.White)
		}
	}
}

// drawDossier draws a panel with a giant's name, its two facts, and the team's best result against it.
func (p *Painter) drawDossier(giant *view.Giant, team []view.Mate, box canvas.Rect) {
	const margin, footHeight = 12, 56
	p.Raised(box, 24, p.Theme.Panel)
	p.Ribbon(giant.Name, pt(box.Centre().X, box.Y), kit.Medium, p.Theme.Tab, 1)

	icons := [...]canvas.Stamp{signs.Move.Stamp(int32(giant.Signature), factIconSize), art.HalfHealth.Stamp(0, factIconSize)}
	if giant.Who == logic.AnyCharacter {
		icons[0] = art.BossIcon.Stamp(0, factIconSize)
		icons[1] = signs.Heart.Stamp(signs.WholeHeart, factIconSize)
	}
	for i, fact := range giant.Facts {
		p.drawFact(fact, icons[i], box, box.Y+62+factHeight*float32(i))
	}

	foot := rect(box.X+margin, box.Bottom()-margin-footHeight-2, box.W-2*margin, footHeight)
	p.drawTeamsBest(giant.Best, team, foot)
}

// drawFact draws a picture, a heading and a sentence across a panel, about the height y.
func (p *Painter) drawFact(fact view.Fact, picture canvas.Stamp, panel canvas.Rect, y float32) {
	const margin = 18
	left := panel.X + margin + factIconSize + 14
	room := panel.Right() - margin - left
	at := pt(panel.X+margin+factIconSize/2, y)
	p.Put(art.Dot.Stamp(0, factIconSize+8), at, art.Cream)
	p.Put(picture, at, canvas.White)
	p.Text(fact.Heading, pt(left, y-15), style{Size: kit.Normal, Colour: p.Theme.Accent, Fit: room})
	p.Text(fact.Sentence, pt(left, y+14), style{Size: kit.Small, Colour: p.Theme.Text, Fit: room})
}

// drawFightBasics draws a giant above the four signs of a fight and their meanings, beside a page of "How to play".
func (p *Painter) drawFightBasics() {
	panel := rect(40, 346, 566, 4*factHeight+24)
	p.Giant(kit.Giant{Who: logic.Mofu, Box: rect(panel.X, 20, panel.W, panel.Y-20)})
	p.Raised(panel, 24, p.Theme.Panel)

	pictures := [len(text.FightBasics)]canvas.Stamp{
		art.AwardIcon.Stamp(int32(awards.Charge), factIconSize),
		signs.Burst.Stamp(0, factIconSize),
		signs.Done.Stamp(0, factIconSize),
		signs.Heart.Stamp(signs.WholeHeart, factIconSize),
	}
	for i, topic := range text.FightBasics {
		fact := view.Fact{Heading: p.Say(topic.Title), Sentence: p.Say(topic.Body)}
		p.drawFact(fact, pictures[i], panel, panel.Y+10+factHeight*(float32(i)+0.5))
	}
}

// drawTeamsBest draws a team's faces in a recess, followed by its best result.
func (p *Painter) drawTeamsBest(best string, team []view.Mate, box canvas.Rect) {
	const faceSize, faceStep = 40, 25
	p.RoundFill(box, box.H/2, p.Theme.Inset)
	y := box.Centre().Y
	for i, mate := range team {
		p.Face(mate.Character, mate.Outfit, cast.Idle, pt(box.X+box.H/2+faceStep*float32(i), y), faceSize)
	}
	left := box.X + box.H + faceStep*float32(len(team)-1) + 4
	p.Paragraph(best, rect(left, box.Y, box.Right()-12-left, box.H), style{Size: kit.Small, Colour: p.Theme.Text})
}

// drawBossTileCast draws a giant behind those who face it, on the picture of a tile that leads to the boss fight.
func (p *Painter) drawBossTileCast(tile appearance.Tile, picture canvas.Rect) {
	giant := logic.Gekka
	team := art.BossTileTeam
	if tile == appearance.LoneBossTile {
		giant = logic.Pachi
		team = art.BossTileHero
	}
	p.Giant(kit.Giant{Who: giant, Box: rect(picture.X, picture.Y+4, picture.W, picture.H-30)})
	p.Put(team.Stamp(int32(picture.W), 100), pt(picture.Centre().X, picture.Bottom()), canvas.White)
}
