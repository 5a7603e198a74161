package boards

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/text"
)

// mostCallouts is the limit on the lines of words over one board. A board never shows so many at once.
const mostCallouts = 10

// calloutColumn hands out places for callouts, which are the words over one board, so that none hides another.
// It begins anew in each frame.
type calloutColumn struct {
	taken [mostCallouts]struct{ top, bottom float32 } // measured down from the top of the board
	count int
}

// claim reserves a free place of the given height, and returns its middle. The middle is y if that is free, or else the
// nearest free place below.
func (c *calloutColumn) claim(y, height float32) float32 {
	top := y - height/2
	for moved := true; moved; {
		moved = false
		for _, other := range c.taken[:c.count] {
			if top < other.bottom && other.top < top+height {
				top = other.bottom
				moved = true
			}
		}
	}
	if c.count < len(c.taken) {
		c.taken[c.count].top = top
		c.taken[c.count].bottom = top + height
		c.count++
	}
	return top + height/2
}

// drawCallouts draws all words over a board, the most important first, since those get the best places.
func (s *seatView) drawCallouts(p *Painter) {
	s.callouts = calloutColumn{}
	if s.swap != nil && s.exchanged(p) < 1 {
		// The board that the words belong to has not arrived yet, but the players must see when a pause ends.
		if s.arena.Resuming > 0 {
			s.announceRound(p)
		}
		return
	}
	if s.running {
		s.announceMove(p)
		s.reserveCount(p)
	}
	if s.running && (!s.countsOverBoard() || !s.steering()) {
		s.drawCount(p)
	}
	if s.running && s.swap != nil {
		s.announceCombo(p)
	}
	s.announceRound(p)
	if s.running {
		s.board.announce(p, s)
	}
}

// drawBehindPieces draws the words and signs that stand between a board's background and its pieces.
func (s *seatView) drawBehindPieces(p *Painter) {
	if s.swap == nil {
		s.drawCountBehindPieces(p)
	} else if s.running && s.exchanged(p) == 1 {
		s.drawCountBehindPieces(p)
		s.drawSwapBehindPieces(p)
	}
}

// calloutAt claims a place over the board, at or below y from its top, and returns the middle on the screen.
func (s *seatView) calloutAt(y, height float32) canvas.Point {
	return pt(s.well.Centre().X, s.well.Y+s.callouts.claim(y, height))
}

// shout draws words over the board in outlined letters, squeezed to the board's width if need be.
func (s *seatView) shout(p *Painter, words string, y, size, age float32, c canvas.Colour) {
	st := kit.Loud(size, c)
	st.Fit = s.well.W - 20
	st.Zoom = p.Pop(age, 10)
	p.Text(words, s.calloutAt(y, 1.3*size), st)
}

// banner draws words over the board, on a ribbon.
func (s *seatView) banner(p *Painter, words *text.Phrase, y, age float32, fill canvas.Colour) {
	const height = 48
	zoom := p.Moving(1+0.2*kit.Wobble(age, 20), 1)
	p.Ribbon(p.Say(words), s.calloutAt(y, height), s.layout.BannerSize, fill, zoom)
}

// reserveCount keeps other words off the large number that counts a chain's links, if that number stands over the
// board, as it does in a lesson. The place is also kept while no number shows, so that nothing jumps when one comes or
// goes. A board of a party is too small for that, and one of Swap too busy.
func (s *seatView) reserveCount(p *Painter) {
	if s.layout.Spectacle.OnBoard && s.spectacle.presence(p) == 0 {
		return
	}
	if s.countsOverBoard() {
		s.callouts.claim(s.layout.Spectacle.Count.Y-s.layout.Well.Y, s.countHeight())
	}
}

// countsOverBoard reports whether the large number of a spectacle stands over the seat's own board.
func (s *seatView) countsOverBoard() bool { return s.layout.Well.Holds(s.layout.Spectacle.Count) }

// countHeight is the room that the count of a chain's links needs over the board.
func (s *seatView) countHeight() float32 { return 240 * s.layout.EffectScale }
