package fight

import (
	"rensa/draw/art/signs"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/boss"
	"rensa/logic/text"
)

// trickMoves has the move that plays each trick, whose picture also stands for the trick.
var trickMoves = [boss.TrickCount]boss.Move{
	boss.FastFall:       boss.Hurry,
	boss.HiddenPreviews: boss.Blindfold,
	boss.NoTurning:      boss.Jam,
	boss.Searchlight:    boss.LightsOut,
	boss.Inked:          boss.InkCloud,
	boss.Mirrored:       boss.FoxMirror,
}

var (
	// TrickTrim is the colour of the frame of a board that a trick hinders.
	TrickTrim = canvas.RGB(0xb48cff)
	// trickColour is the colour of the sign under that board.
	trickColour = canvas.RGB(0x8a3cf0)
)

// trick is the trick that hinders a seat now.
func (p *Painter) trick(seat int) boss.Trick {
	if p.fight.Phase != boss.Fighting {
		return boss.NoTrick
	}
	return p.fight.Seats[seat].Trick
}

// TrickStrength is how fully a trick shows on a seat, from 0 to 1. It rises as the move lands, and falls at its end.
func (p *Painter) TrickStrength(seat int) float32 {
	const fadeTicks = 12
	if p.trick(seat) == boss.NoTrick {
		return 0
	}
	landed := (p.Now - p.movedAt - ThrowTicks + fadeTicks) / fadeTicks
	left := (float32(p.fight.Seats[seat].TrickTicks) - p.Between) / fadeTicks
	return p.Moving(canvas.Unit(min(landed, left)), 1)
}

// trickLeft is the share of its time that a seat's trick has left.
func (p *Painter) trickLeft(seat int) float32 {
	return float32(p.fight.Seats[seat].TrickTicks) / float32(max(p.seats[seat].trickLength, boss.TrickTicks))
}

// drawTrickPlate names a trick under a board, on a plate that empties as its time runs out.
func (p *Painter) drawTrickPlate(seat int, box canvas.Rect) {
	const pictureRoom = 46
	trick := p.trick(seat)
	p.Plate(box, plateRadius, p.Theme.Well)
	p.fillBar(box, p.trickLeft(seat), trickColour)

	y := box.Centre().Y
	p.drawMoveBadge(trickMoves[trick], pt(box.X+plateRadius, y), 36, 1)
	st := style{Size: kit.Normal, Colour: canvas.White, Fit: box.W - pictureRoom - 10}
	p.Text(p.Say(text.Tricks[trick]), pt(box.X+pictureRoom, y), st)
}

// DrawBehindPieces draws what a trick puts on the back of a seat's well, which for most is its picture.
func (p *Painter) DrawBehindPieces(seat int, well canvas.Rect) {
	trick := p.trick(seat)
	strength := p.TrickStrength(seat)
	switch trick {
	case boss.NoTrick, boss.Inked:
		return
	case boss.Searchlight:
		p.drawBeam(well, strength)
		return
	case boss.FastFall:
		p.drawSpeedLines(well, strength)
	default:
	}
	p.Put(watermark(trick, well), pt(well.Centre().X, well.Y+0.36*well.H), canvas.White.Fade(0.5*strength))
}

func watermark(trick boss.Trick, well canvas.Rect) canvas.Stamp {
	return moveStamp(trickMoves[trick], 0.6*well.W)
}

// drawSpeedLines draws thin streaks that race down a well.
func (p *Painter) drawSpeedLines(well canvas.Rect, strength float32) {
	const lines, length = 7, 90
	p.ClipTo(well)
	for i := range lines {
		x := well.X + well.W*(float32(i)+0.5)/lines
		y := well.Y - length + (well.H+length)*kit.Fractional(p.Sway()/26+canvas.Noise(i, 5))
		p.Fill(rect(x-1, y, 2, length), canvas.White.Fade(0.25*strength))
	}
	p.Unclip()
}

// DrawOverPreviews hides the pocket of a seat's coming pieces, while that is the trick.
func (p *Painter) DrawOverPreviews(seat int, pocket canvas.Rect) {
	const markStep = 50
	if p.trick(seat) != boss.HiddenPreviews {
		return
	}
	p.RoundFill(pocket.Grown(-4), 12, trickColour.Shade(0.4))
	marks := max(int(pocket.H/markStep), 1)
	for i := range marks {
		y := pocket.Y + pocket.H*(float32(i)+0.5)/float32(marks)
		p.Text("?", pt(pocket.Centre().X, y), kit.Centred(kit.Medium, canvas.White))
	}
}

// beam is the band of a well that a searchlight leaves lit. It swings from side to side, but with reduced motion it is
// wider and stands in the middle.
func (p *Painter) beam(well canvas.Rect) canvas.Rect {
	const swingTicks = 170
	middle := well.Centre().X + 0.36*well.W*canvas.Sin(p.Sway()/swingTicks)
	reach := p.Moving(0.17, 0.3) * well.W
	return rect(middle-reach, well.Y, 2*reach, well.H)
}

// drawBeam lights the back of a well where a searchlight shines.
func (p *Painter) drawBeam(well canvas.Rect, strength float32) {
	p.ClipTo(well)
	p.Fill(p.beam(well).Grown(dimStep), canvas.RGB(0x584898).Fade(0.8*strength))
	p.Unclip()
}

// The dark beside a searchlight's beam deepens in so many steps of this width.
const dimSteps, dimStep = 4, 5

// drawSearchlight darkens a well on both sides of the beam.
func (p *Painter) drawSearchlight(seat int, well canvas.Rect) {
	night := canvas.RGB(0x080418).Fade(0.97 * p.TrickStrength(seat))
	field := well.Grown(2)
	beam := p.beam(well)

	p.ClipTo(field)
	for step := range dimSteps {
		// The last step is as wide as the well, and so darkens all the rest of it.
		width := float32(dimStep)
		if step == dimSteps-1 {
			width = field.W
		}
		shade := night.Fade(float32(step+1) / dimSteps)
		gap := dimStep * float32(step)
		p.Fill(rect(beam.Right()+gap, field.Y, width, field.H), shade)
		p.Fill(rect(beam.X-gap-width, field.Y, width, field.H), shade)
	}
	p.Unclip()
}

// blotPlaces has the middles of the blots of ink, in widths and heights of a well.
var blotPlaces = [...]canvas.Point{{X: 0.3, Y: 0.86}, {X: 0.72, Y: 0.68}, {X: 0.32, Y: 0.48}}

func blotStamp(variant int, well canvas.Rect) canvas.Stamp {
	return signs.Blot.Stamp(int32(variant), 0.62*well.W)
}

// drawInk draws blots that hide parts of a well. They slide down a little as they dry.
func (p *Painter) drawInk(seat int, well canvas.Rect) {
	zoom := p.TrickStrength(seat)
	slid := p.Moving(16*(1-p.trickLeft(seat)), 0)
	p.ClipTo(well.Grown(3))
	for i, place := range blotPlaces {
		at := pt(well.X+place.X*well.W, well.Y+place.Y*well.H+slid)
		p.Stretch(blotStamp(i, well), at, zoom, zoom, canvas.White)
	}
	p.Unclip()
}
