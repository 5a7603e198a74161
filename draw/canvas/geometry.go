package canvas

import "math"

// Rect is a rectangle on the screen, whatever the window's size.
type Rect struct{ X, Y, W, H float32 }

// Point is a place on the screen.
type Point struct{ X, Y float32 }

// Centre is the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Right is the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom is the lower edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Grown moves every edge outwards.
func (r Rect) Grown(by float32) Rect { return Rect{r.X - by, r.Y - by, r.W + 2*by, r.H + 2*by} }

// Plus moves a point.
func (p Point) Plus(x, y float32) Point { return Point{p.X + x, p.Y + y} }

// Lerp goes a part of the way from a to b.
func Lerp(a, b, part float32) float32 { return a + (b-a)*part }

// Unit keeps a value between 0 and 1.
func Unit(v float32) float32 { return min(max(v, 0), 1) }

// Sqrt is the square root.
func Sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

// Sin takes whole turns, not radians.
func Sin(turns float32) float32 { return float32(math.Sin(2 * math.Pi * float64(turns))) }

// Cos does too.
func Cos(turns float32) float32 { return Sin(turns + 0.25) }

// Pulse swings from 0 to 1 and back once a turn.
func Pulse(turns float32) float32 { return 0.5 - 0.5*Cos(turns) }

// Noise is a fixed number from 0 to 1 for each pair of numbers, for decoration
// that needs no memory.
func Noise(a, b int) float32 {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca6b + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float32(h>>8) / (1 << 24)
}

func round(v float32) int32 { return int32(math.Floor(float64(v) + 0.5)) }

// Moved shifts a rectangle.
func (r Rect) Moved(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Towards goes a part of the way to another point.
func (p Point) Towards(to Point, part float32) Point {
	return Point{Lerp(p.X, to.X, part), Lerp(p.Y, to.Y, part)}
}

func (p Point) distance(to Point) float32 { return Sqrt((to.X-p.X)*(to.X-p.X) + (to.Y-p.Y)*(to.Y-p.Y)) }

// frame is a system of coordinates: its origin, and where its two unit steps lead.
type frame struct{ origin, right, down Point }

var identity = frame{right: Point{1, 0}, down: Point{0, 1}}

func (f frame) step(x, y float32) Point {
	return Point{f.right.X*x + f.down.X*y, f.right.Y*x + f.down.Y*y}
}

func (f frame) apply(p Point) Point { return f.step(p.X, p.Y).Plus(f.origin.X, f.origin.Y) }

func (f frame) moved(x, y float32) frame { return frame{f.apply(Point{x, y}), f.right, f.down} }

func (f frame) scaled(x, y float32) frame { return frame{f.origin, f.step(x, 0), f.step(0, y)} }

func (f frame) turned(degrees float32) frame {
	sin := Sin(degrees / 360)
	cos := Cos(degrees / 360)
	return frame{f.origin, f.step(cos, sin), f.step(-sin, cos)}
}
