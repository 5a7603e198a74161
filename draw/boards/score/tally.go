package score

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/text"
)

const (
	tallyY    = 660
	medalStep = 40
	// mostMedals is the most wins that a match may need for them to show as medals. A longer match shows them as a
	// number.
	mostMedals = 3
)

// Trims holds the colour that each seat's frame has at present.
type Trims [logic.MaxSeats]canvas.Colour

// DrawTally shows the clock and the wins. During the countdown it also names the rules, and at the end of a party's
// round the winner.
func (p *Painter) DrawTally(arena *view.Arena, trims Trims) {
	if arena.IsParty() {
		p.drawScoreboard(arena, trims)
	} else {
		p.drawDuelTally(arena)
	}

	switch {
	case arena.IsParty() && arena.Round.Over:
		p.drawHeadline(arena)
	case NamesRules(arena):
		p.Ribbon(arena.Caption, pt(kit.Middle, 36), kit.Small, art.Violet, 1)
	}
}

// NamesRules reports whether the name of the rules stands at the top of the screen.
func NamesRules(arena *view.Arena) bool {
	return arena.Setup.Mode == match.Versus && arena.Round.Clock() < 0 && !view.Is[*view.Transport](arena)
}

// drawDuelTally shows the clock, with each seat's wins on its side.
func (p *Painter) drawDuelTally(arena *view.Arena) {
	halfWidth := 62 + medalStep*float32(min(arena.Setup.FirstTo, mostMedals))
	p.Plate(rect(kit.Middle-halfWidth, tallyY-21, 2*halfWidth, 42), 20, p.Theme.Inset)
	p.RoundFill(rect(kit.Middle-46, tallyY-16, 92, 32), 16, p.Theme.Text)
	p.drawClock(arena, pt(kit.Middle, tallyY), p.Theme.Panel)

	for seat := range arena.Round.Boards() {
		if arena.Setup.FirstTo > mostMedals {
			p.drawWinCount(arena, seat)
		} else {
			p.drawMedals(arena, seat, halfWidth-30)
		}
	}
}

// drawClock writes the time for which the round has run.
func (p *Painter) drawClock(arena *view.Arena, at canvas.Point, ink canvas.Colour) {
	var buffer [16]byte
	seconds := max(arena.Round.Clock(), 0) / logic.TicksPerSecond
	clock := text.AppendClock(buffer[:0], int64(seconds))
	p.Text(string(clock), at, kit.Centred(kit.Normal, ink))
}

// drawWinCount writes the seat's wins, out of those that it needs.
func (p *Painter) drawWinCount(arena *view.Arena, seat int) {
	var buffer [16]byte
	wins := AppendOutOf(buffer[:0], int64(arena.Tally.Seats[seat].Wins), int64(arena.Setup.FirstTo))
	at := pt(kit.Middle+112*kit.SideOf(seat).Sign(), tallyY)
	p.Text(string(wins), at, kit.Centred(kit.Normal, p.Theme.Seats[seat]))
}

// drawMedals draws a medal for each win that the seat needs, and fills those that it has.
// They run inwards, from the given distance from the middle of the screen.
func (p *Painter) drawMedals(arena *view.Arena, seat int, distance float32) {
	wins := arena.Tally.Seats[seat].Wins
	tint := p.Theme.Seats[seat]
	for i := range arena.Setup.FirstTo {
		fill := p.Theme.Well
		rim := tint
		if i < wins {
			fill = tint
			rim = canvas.White
		}

		zoom := float32(1)
		if i == wins-1 && won(arena, seat) {
			zoom = p.Pop(float32(arena.SinceOver), 30)
		} else if i == wins && arena.AtMatchPoint(seat) {
			zoom = 1 + 0.18*p.Throb(50)
			fill = fill.Mix(art.Gold, 0.6*p.Throb(50))
		}

		at := pt(kit.Middle+kit.SideOf(seat).Sign()*(distance-medalStep*float32(i)), tallyY+1)
		p.Stretch(art.Medal.Stamp(0, 36), at, zoom, zoom, rim)
		p.Stretch(art.Medal.Stamp(0, 36), at, 0.7*zoom, 0.7*zoom, fill)
	}
}
