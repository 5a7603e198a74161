package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/text"
)

// drawNameplate writes a player's name and score under their board, in a duel. For a name that would not fit at the
// smallest size, the plate grows towards the edge of the screen.
func (s *seatView) drawNameplate(p *Painter) {
	const scoreWidth, margins = 142, 20
	well := s.layout.well
	name := s.arena.Names[s.index]
	box := rect(well.X-24, well.Bottom()+8, well.W+48, 42)
	if lacking := p.Width(name, canvas.Readable) + scoreWidth + margins - box.W; lacking > 0 {
		toEdge := s.layout.side.Pick(box.X, logic.ScreenWidth-box.Right())
		growth := min(lacking+2, toEdge-kit.EdgeWidth)
		box.X -= s.layout.side.Pick(growth, 0)
		box.W += growth
	}
	y := box.Centre().Y
	p.Plate(box, 20, s.colour(p))

	inset := rect(box.Right()-4-scoreWidth, box.Y+4, scoreWidth, box.H-8)
	p.RoundFill(inset, 17, p.Theme.Well)
	score := style{Size: kit.Medium, Colour: canvas.White, Align: canvas.Right, Fit: inset.W - 20}
	p.Number(s.status().Score, pt(inset.Right()-12, y), score)

	p.Text(name, pt(box.X+14, y), style{Size: kit.Normal, Colour: art.Ink, Fit: box.W - scoreWidth - margins})
}

const (
	tallyY    = 660
	medalStep = 40
	// mostMedals is the most wins that a match may need for them to show as medals. A longer match shows them as a
	// number.
	mostMedals = 3
)

// drawTally shows the clock and the wins. During the countdown it also names the rules, and at the end of a party's
// round the winner.
func (p *Painter) drawTally(arena *view.Arena) {
	if arena.IsParty() {
		p.drawScoreboard(arena)
	} else {
		p.drawDuelTally(arena)
	}

	switch {
	case arena.IsParty() && arena.Round.Over:
		p.drawHeadline(arena)
	case namesRules(arena):
		p.Ribbon(arena.Caption, pt(kit.Middle, 36), kit.Small, art.Violet, 1)
	}
}

// namesRules reports whether the name of the rules stands at the top of the screen.
func namesRules(arena *view.Arena) bool {
	return arena.Setup.Mode == match.Versus && arena.Round.Clock() < 0 && !view.Is[*view.Transport](arena)
}

// Headroom is the height at the top of the screen that notices have to leave free, for the name of the rules, a
// replay's timeline or the timer of a party's Swap.
func Headroom(arena *view.Arena) float32 {
	switch {
	case view.Is[*view.Transport](arena):
		return 64
	case namesRules(arena):
		return 52
	case arena.IsParty() && arena.Round.IsSwap():
		return 64
	}
	return 0
}

// drawDuelTally shows the clock, with each seat's wins on its side.
func (p *Painter) drawDuelTally(arena *view.Arena) {
	halfWidth := 62 + medalStep*float32(min(arena.Setup.FirstTo, mostMedals))
	p.Plate(rect(kit.Middle-halfWidth, tallyY-21, 2*halfWidth, 42), 20, p.Theme.Inset)
	p.RoundFill(rect(kit.Middle-46, tallyY-16, 92, 32), 16, p.Theme.Text)
	p.drawClock(arena, pt(kit.Middle, tallyY), p.Theme.Panel)

	for seat := range arena.Round.Boards() {
		if arena.Setup.FirstTo > mostMedals {
			p.seats[seat].drawWinCount(p)
		} else {
			p.seats[seat].drawMedals(p, halfWidth-30)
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
func (s *seatView) drawWinCount(p *Painter) {
	var buffer [16]byte
	wins := appendOutOf(buffer[:0], int64(s.arena.Tally.Seats[s.index].Wins), int64(s.arena.Setup.FirstTo))
	at := pt(kit.Middle+112*s.layout.side.Sign(), tallyY)
	p.Text(string(wins), at, kit.Centred(kit.Normal, p.Theme.Seats[s.index]))
}

// drawMedals draws a medal for each win that the seat needs, and fills those that it has.
// They run inwards, from the given distance from the middle of the screen.
func (s *seatView) drawMedals(p *Painter, distance float32) {
	wins := s.arena.Tally.Seats[s.index].Wins
	tint := p.Theme.Seats[s.index]
	for i := range s.arena.Setup.FirstTo {
		fill := p.Theme.Well
		rim := tint
		if i < wins {
			fill = tint
			rim = canvas.White
		}

		zoom := float32(1)
		if i == wins-1 && s.won() {
			zoom = p.Pop(float32(s.arena.SinceOver), 30)
		} else if i == wins && s.arena.AtMatchPoint(s.index) {
			zoom = 1 + 0.18*p.Throb(50)
			fill = fill.Mix(art.Gold, 0.6*p.Throb(50))
		}

		at := pt(kit.Middle+s.layout.side.Sign()*(distance-medalStep*float32(i)), tallyY+1)
		p.Stretch(art.Medal.Stamp(0, 36), at, zoom, zoom, rim)
		p.Stretch(art.Medal.Stamp(0, 36), at, 0.7*zoom, 0.7*zoom, fill)
	}
}

// drawConnection shows the state of an online match: why play stands still, if it does, and under the clock which
// board is played here and the ping.
func (p *Painter) drawConnection(line *view.Line, promptsShow bool) {
	const y, width, mostPing = 703, 112, 9999
	if line.Holdup != "" {
		p.drawHoldup(line.Holdup)
	}
	if promptsShow {
		// The prompts take the place of the ping. The local player's board is already marked by its panel of controls.
		return
	}

	label := p.Say(text.You)
	fill := p.Theme.SeatFills[line.Seat]
	ink := art.Ink
	if line.Poor {
		label = p.Say(text.PoorLine)
		fill = art.Danger
		ink = canvas.White
	}
	side := p.seats[line.Seat].layout.side.Sign()
	labelWidth := max(p.Width(label, kit.Small)+24, width)
	labelX := kit.Middle + side*(width/2+3)
	p.RoundFill(rect(labelX-labelWidth/2, y-14, labelWidth, 28), 14, fill)
	p.Text(label, pt(labelX, y), kit.Centred(kit.Small, ink))

	var buffer [16]byte
	ping := text.AppendNumber(buffer[:0], int64(min(line.Ping, mostPing)))
	ping = append(ping, " ms"...)
	pingX := kit.Middle - side*(labelWidth/2+3)
	p.RoundFill(rect(pingX-width/2, y-14, width, 28), 14, p.Theme.Inset)
	p.Text(string(ping), pt(pingX, y), kit.Centred(kit.Small, p.Theme.Text))
}

// drawHoldup says across the middle of the screen why an online match stands still.
func (p *Painter) drawHoldup(words string) {
	const widest = 1100
	width := min(p.Width(words, kit.Medium), widest) + 64
	p.Raised(rect(kit.Middle-width/2, 300, width, 76), 24, p.Theme.Panel)
	p.Text(words, pt(kit.Middle, 336), kit.Fitted(kit.Centred(kit.Medium, p.Theme.Text), widest))
}
