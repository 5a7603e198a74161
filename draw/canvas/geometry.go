package canvas

import "math"

// Curving returns the point that lies a part of the way to another, on a curve that is drawn towards a bend.
func (p Point) Curving(bend, to Point, part float32) Point {
	return p.Towards(bend, part).Towards(bend.Towards(to, part), part)
}

// A Rect is a rectangle, given by its top left corner and its size.
type Rect struct{ X, Y, W, H float32 }

// A Point is a place. X grows to the right, and Y grows downwards.
type Point struct{ X, Y float32 }

// Centre returns the middle of the rectangle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Right returns the x of the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom returns the y of the lower edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Grown returns the rectangle with every edge moved outwards.
func (r Rect) Grown(by float32) Rect { return Rect{r.X - by, r.Y - by, r.W + 2*by, r.H + 2*by} }

// Holds reports whether a point lies in the rectangle.
func (r Rect) Holds(p Point) bool {
	return r.X <= p.X && p.X <= r.Right() && r.Y <= p.Y && p.Y <= r.Bottom()
}

// Plus returns the point moved by x and y.
func (p Point) Plus(x, y float32) Point { return Point{p.X + x, p.Y + y} }

// Lerp returns the value that lies a part of the way from a to b: a at 0, and b at 1.
func Lerp(a, b, part float32) float32 { return a + (b-a)*part }

// Unit clamps a value to the range from 0 to 1.
func Unit(v float32) float32 { return min(max(v, 0), 1) }

// Sqrt returns the square root.
func Sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

// Sin returns the sine of an angle that is given in whole turns, not in radians.
func Sin(turns float32) float32 { return float32(math.Sin(2 * math.Pi * float64(turns))) }

// Cos returns the cosine of an angle that is given in whole turns, not in radians.
func Cos(turns float32) float32 { return Sin(turns + 0.25) }

// Pulse swings from 0 to 1 and back once in each turn.
func Pulse(turns float32) float32 { return 0.5 - 0.5*Cos(turns) }

// Noise hashes two numbers to a value from 0 to 1. It lets decoration look random without keeping any state.
func Noise(a, b int) float32 {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca6b + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float32(h>>8) / (1 << 24)
}

func round(v float32) int32 { return int32(math.Floor(float64(v) + 0.5)) }

// Moved returns the rectangle moved by x and y.
func (r Rect) Moved(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Towards returns the point that lies a part of the way to another.
func (p Point) Towards(to Point, part float32) Point {
	return Point{Lerp(p.X, to.X, part), Lerp(p.Y, to.Y, part)}
}

func (p Point) distance(to Point) float32 {
	dx := to.X - p.X
	dy := to.Y - p.Y
	return Sqrt(dx*dx + dy*dy)
}

// A transform moves, scales and turns points. It is given by where the origin lands, and by what a step of one unit to
// the right or down becomes.
type transform struct{ origin, right, down Point }

var identity = transform{right: Point{1, 0}, down: Point{0, 1}}

// step transforms a distance, on which the origin has no effect.
func (t transform) step(x, y float32) Point {
	return Point{t.right.X*x + t.down.X*y, t.right.Y*x + t.down.Y*y}
}

func (t transform) apply(p Point) Point { return t.step(p.X, p.Y).Plus(t.origin.X, t.origin.Y) }

func (t transform) moved(x, y float32) transform {
	return transform{t.apply(Point{x, y}), t.right, t.down}
}

func (t transform) scaled(x, y float32) transform {
	return transform{t.origin, t.step(x, 0), t.step(0, y)}
}

func (t transform) turned(degrees float32) transform {
	sin := Sin(degrees / 360)
	cos := Cos(degrees / 360)
	return transform{t.origin, t.step(cos, sin), t.step(-sin, cos)}
}
