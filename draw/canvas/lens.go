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

// place returns where a rectangle appears. It rounds edges and not sizes, so that rectangles which touched still touch.
func (l *lens) place(r sdl.Rect) sdl.Rect {
	if l.from == l.to {
		return r
	}
	wide := float32(l.to.W) / float32(l.from.W)
	high := float32(l.to.H) / float32(l.from.H)
	left := round(float32(r.X-l.from.X) * wide)
	right := round(float32(r.X+r.W-l.from.X) * wide)
	top := round(float32(r.Y-l.from.Y) * high)
	bottom := round(float32(r.Y+r.H-l.from.Y) * high)
	return sdl.Rect{X: l.to.X + left, Y: l.to.Y + top, W: max(right-left, 1), H: max(bottom-top, 1)}
}

// apply moves and scales a quad.
func (l *lens) apply(q *quad) {
	to := l.place(q.to)
	q.pivot = sdl.Point{X: q.pivot.X * to.W / q.to.W, Y: q.pivot.Y * to.H / q.to.H}
	q.to = to
	q.cullable = false
}
