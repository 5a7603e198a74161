package boards

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/text"
)

// mostCallouts is more than a board ever shows at once.
const mostCallouts = 10

// calloutColumn hands out places for the words over one board, anew in each frame, so that none hides another.
type calloutColumn struct {
	taken [mostCallouts]struct{ top, bottom float32 } // from the top of the well
	count int
}

// claim returns the middle of a free place of the given height. That is y, or else the nearest below it.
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

// calloutAt claims a place over the board, at or below y from its top, and returns the middle on the screen.
func (s *seatView) calloutAt(y, height float32) canvas.Point {
	return pt(s.well.Centre().X, s.well.Y+s.callouts.claim(y, height))
}

// shout draws large words over the board, as large as it has room for.
func (s *seatView) shout(p *Painter, words string, y, size, age float32, c canvas.Colour) {
	st := kit.Loud(size, c)
	st.Fit = s.well.W - 20
	st.Zoom = p.Pop(age, 10)
	p.Text(words, s.calloutAt(y, 1.3*size), st)
}

// banner is a shout on a ribbon.
func (s *seatView) banner(p *Painter, words *text.Phrase, y, age float32, fill canvas.Colour) {
	const height = 48
	p.Ribbon(p.Say(words), s.calloutAt(y, height), kit.Medium, fill, p.Moving(1+0.2*kit.Wobble(age, 20), 1))
}

// reserveCount keeps other words off the spectacle's count, where that stands over the board, as in a lesson.
// The place is kept while no count shows too, so that nothing jumps when one comes or goes.
func (s *seatView) reserveCount() {
	const height = 240
	if spot := s.spectacle.spot; spot.X > s.home.X && spot.X < s.home.Right() {
		s.callouts.claim(spot.Y-s.home.Y, height)
	}
}
