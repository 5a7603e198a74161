package canvas

import "github.com/veandco/go-sdl2/sdl"

// A lens shows one rectangle of the window in the place of another. The zero value changes nothing.
type lens struct{ from, to sdl.Rect }

// Project moves and scales everything that is drawn after it, so that the rectangle from appears at the rectangle to,
// until Unproject. The sprites stay those of the first rectangle's size, so nothing new is baked. Scaling blurs them a
// little, which suits things in motion.
func (c *Canvas) Project(from, to Rect) { c.lens = lens{from: c.area(from), to: c.area(to)} }

// Unproject lets everything be drawn in its own place again.
func (c *Canvas) Unproject() { c.lens = lens{} }

// apply moves and scales a quad. It rounds edges and not sizes, so that quads which touched still touch.
func (l *lens) apply(q *quad) {
	wide := float32(l.to.W) / float32(l.from.W)
	high := float32(l.to.H) / float32(l.from.H)
	left := round(float32(q.to.X-l.from.X) * wide)
	right := round(float32(q.to.X+q.to.W-l.from.X) * wide)
	top := round(float32(q.to.Y-l.from.Y) * high)
	bottom := round(float32(q.to.Y+q.to.H-l.from.Y) * high)

	q.to = sdl.Rect{X: l.to.X + left, Y: l.to.Y + top, W: max(right-left, 1), H: max(bottom-top, 1)}
	q.pivot = sdl.Point{X: round(float32(q.pivot.X) * wide), Y: round(float32(q.pivot.Y) * high)}
	q.cullable = false
}
