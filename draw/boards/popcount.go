package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// A link of a chain flashes, and then bursts. It is counted when it bursts, by the spectacle and by a number that
// jumps out of the place where its puyos were.

const (
	// lastLinkTicks is how long the spectacle is kept up after the last link has burst.
	lastLinkTicks = 30
	// popCountTicks is how long the number stays over the field. It is gone before the next link bursts.
	popCountTicks = 28
	// popBadgeSize is how wide and high the badge is, under a number that is not zoomed.
	popBadgeSize = 80
	// popCountFreeRows are the rows at the top of the well, where the next piece appears. The number keeps out of them.
	popCountFreeRows = 2
)

// A link is what the spectacle has to know about one link of a chain.
type link struct {
	number int32 // from 1; the zero value is no link
	rank   int32
	label  *text.Phrase
	x, y   int // the cell in the middle of the puyos that pop
}

// chainCounter follows the links of a board's chains.
type chainCounter struct {
	flashing link
	burst    link // the last one that has burst
	burstAt  float32
}

// linkOf describes a link of the running chain. In fever its label also says when the seed has been fired in full.
func linkOf(state *puyo.VisibleState, number int32) link {
	l := link{number: number, rank: number, label: text.ChainCall}
	if state.Fever.Active {
		l.rank = max(number-seedDiscount, 0)
	}
	if state.Fever.Active && number >= state.Fever.SeedLinks {
		l.label = text.FullChain
	}
	return l
}

// tick notes when a link has burst, and keeps up the spectacle from the second link on.
func (c *chainCounter) tick(p *Painter, s *seatView, state *puyo.VisibleState) {
	var flashing link
	burstSoFar := state.Chain.Links
	if state.Phase == puyo.Popping {
		flashing = linkOf(state, state.Chain.Links)
		middle := state.Link.Middle()
		flashing.x, flashing.y = middle.X, middle.Y
		burstSoFar--
	}

	chaining := s.status().Chaining
	switch {
	case c.flashing.number > 0 && c.flashing.number != flashing.number:
		c.burst = c.flashing
		c.burstAt = p.Now
	case chaining && c.burst.number != burstSoFar:
		// Either a new chain has begun, or the painter has come upon this one half way, as after a jump in a replay.
		c.burst = linkOf(state, burstSoFar)
		c.burstAt = kit.LongAgo
	}
	c.flashing = flashing

	if c.burst.number >= 2 && (chaining || p.Now-c.burstAt < lastLinkTicks) {
		s.showSpectacle(p, c.burst.number, c.burst.rank, c.burst.label)
	}
}

// popCountColours holds the colour of the number before the first named move, and then from each move on.
var popCountColours = [...]canvas.Colour{
	canvas.White, canvas.RGB(0xfff2a0), art.Gold, canvas.RGB(0xffb45c), canvas.RGB(0xffc4e4),
}

// draw draws the number of the link that has just burst. It is larger for a longer chain, rises a little, and fades.
// It gives way to all other words, so it must be the last to claim its place.
func (c *chainCounter) draw(p *Painter, s *seatView) {
	age := p.Now - c.burstAt
	if c.burst.number < 2 || age >= popCountTicks {
		return
	}
	g := puyoGrid(p, s, s.well)
	height := g.Size * min(1.15+0.075*float32(c.burst.number), 2.1)
	st := kit.Loud(kit.Grand, popCountColours[s.spectacle.move()-noMove].Fade((popCountTicks-age)/5))
	st.Drop = 0
	st.Zoom = height / popBadgeSize

	const punch = 1.25
	halfWidth := punch * height / 2

	// The place that is claimed holds the number all through its rise.
	rise := 0.7 * g.Size
	at := g.Cell(c.burst.x, c.burst.y)
	at.X = min(max(at.X, s.well.X+halfWidth), s.well.Right()-halfWidth)
	at.Y = min(max(at.Y, s.well.Y+popCountFreeRows*g.Size+rise+height/2), s.well.Bottom()-punch*height/2)
	wanted := at.Y - rise/2
	pushed := s.calloutAt(wanted-s.well.Y, height+rise).Y - wanted
	if pushed > 2*g.Size || at.Y+pushed+height/2 > s.well.Bottom() {
		return
	}

	at.Y += pushed - p.Moving(rise*kit.EaseOut(age/popCountTicks), 0)
	st.Zoom *= p.Moving(canvas.Lerp(punch, 1, kit.EaseOut(age/8)), 1)
	p.drawPopCount(c.burst.number, at, st)
}

// drawPopCount draws a link's number on a dark badge, which sets it off from the puyos.
func (p *Painter) drawPopCount(number int32, at canvas.Point, st style) {
	opacity := float32(st.Colour.A) / 255
	p.Stretch(art.PopBadge.Stamp(0, popBadgeSize), at, st.Zoom, st.Zoom, canvas.White.Fade(opacity))
	if number >= 10 {
		st.Zoom *= 0.76
	}
	p.Number(int64(number), at, st)
}

func (p *Painter) rehearsePopCount() {
	p.drawPopCount(1234567890, canvas.Point{}, kit.Loud(kit.Grand, canvas.White))
}
