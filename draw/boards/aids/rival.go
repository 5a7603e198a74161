package aids

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/puyo"
	"rensa/logic/school"
	"rensa/logic/text"
)

const (
	rivalRoom  = 176 // the width that the blackboard gives up to a rival's board
	rivalCell  = 25
	stageTicks = 60 // how long each link of a rival's chain is shown
)

// drawRival draws the small board that a lesson gives the pupil to read, from the middle of its top. A running chain is
// played over and over, unless motion is reduced.
func (p *Painter) drawRival(rival *school.Rival, top canvas.Point, tick int32) {
	size := p.Snap(rivalCell)
	well := rect(top.X-size*puyo.Width/2, top.Y, size*puyo.Width, size*puyo.VisibleRows)
	card := rect(well.X-6, well.Y-22, well.W+12, well.H+62)
	p.Plate(card, 14, p.Theme.Panel)
	p.RoundFill(well.Grown(2), 8, p.Theme.Well)
	p.Ribbon(p.Say(text.RivalBoard), pt(top.X, card.Y+2), kit.Small, art.Danger, 1)

	g := kit.Grid{Corner: p.Align(pt(well.X, well.Bottom())), Size: size}
	p.Put(art.Cross.Stamp(0, 22), g.Cell(puyo.SpawnX, puyo.VisibleRows-1), art.Danger)
	stage := int(p.Moving(float32(tick/stageTicks), 0)) % len(rival.Stages)
	p.drawRivalStage(g, &rival.Stages[stage])

	field := &rival.Stages[0].Field
	trigger := rival.Trigger
	for key := range int(trigger.Keys) {
		x := int(trigger.X)
		p.GhostPuyo(trigger.Colour, g.Cell(x, field.Top(x)+key), size, 0.45)
	}
	p.drawRivalCaption(rival, pt(top.X, well.Bottom()+21), well.W)
}

// drawRivalStage draws a rival's puyos, with a ring around each that is about to pop.
func (p *Painter) drawRivalStage(g kit.Grid, stage *school.RivalStage) {
	for x := range puyo.Width {
		for y := range stage.Field.Top(x) {
			p.Puyo(stage.Field.At(x, y), g.Cell(x, y), g.Size)
			if stage.Popping.Has(x, y) {
				p.Put(art.Ring.Stamp(13, g.Size+4), g.Cell(x, y), canvas.White)
			}
		}
	}
}

func (p *Painter) drawRivalCaption(rival *school.Rival, at canvas.Point, room float32) {
	caption := kit.Fitted(kit.Centred(kit.Small, p.Theme.Text), room)
	if rival.Links == 0 {
		p.Text(p.Say(text.RivalHasNone), at, caption)
		return
	}

	phrase := text.RivalHolds
	if rival.Firing() {
		phrase = text.RivalFires
	}
	var buffer [64]byte
	p.Text(string(p.AppendCounted(buffer[:0], phrase, rival.Links)), at, caption)
}
