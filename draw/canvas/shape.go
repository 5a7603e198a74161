package canvas

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Shape is one or more outlines. Filled, it is all that any of them encloses.
// Its angles are in degrees, clockwise from the right.
type Shape [][]Point

// Join makes one shape of several.
func Join(shapes ...Shape) Shape { return slices.Concat(shapes...) }

// Polygon runs through points that are given as x, y, x, y...
func Polygon(coordinates ...float32) Shape {
	var points []Point
	for pair := range slices.Chunk(coordinates, 2) {
		points = append(points, Point{pair[0], pair[1]})
	}
	return Shape{points}
}

// Arc is a part of an ellipse.
func Arc(x, y, rx, ry, from, to float32) Shape {
	steps := 1 + int((6+10*Sqrt(max(rx, ry)))*max(to-from, from-to)/360)
	points := make([]Point, steps+1)
	for i := range points {
		turn := Lerp(from, to, float32(i)/float32(steps)) / 360
		points[i] = Point{x + rx*Cos(turn), y + ry*Sin(turn)}
	}
	return Shape{points}
}

// Ellipse is a whole one.
func Ellipse(x, y, rx, ry float32) Shape { return Arc(x, y, rx, ry, 0, 360) }

// Circle is a round ellipse.
func Circle(x, y, radius float32) Shape { return Ellipse(x, y, radius, radius) }

// Box is a rectangle with round corners.
func Box(x, y, w, h, radius float32) Shape {
	r := min(radius, w/2, h/2)
	return Arc(x+w-r, y+r, r, r, -90, 0).Then(Arc(x+w-r, y+h-r, r, r, 0, 90)).Then(Arc(x+r, y+h-r, r, r, 90, 180)).Then(Arc(x+r, y+r, r, r, 180, 270))
}

// Capsule joins two circles.
func Capsule(x1, y1, r1, x2, y2, r2 float32) Shape {
	along := float32(math.Atan2(float64(y2-y1), float64(x2-x1)) * 180 / math.Pi)
	return Arc(x1, y1, r1, r1, along+90, along+270).Then(Arc(x2, y2, r2, r2, along-90, along+90))
}

// Star has a point at the top, and hollows at the given part of its radius.
func Star(x, y, radius float32, points int, hollow float32) Shape {
	corners := make([]Point, 2*points)
	for i := range corners {
		turn := float32(i) / float32(len(corners))
		reach := radius * [...]float32{1, hollow}[i%2]
		corners[i] = Point{x + reach*Sin(turn), y - reach*Cos(turn)}
	}
	return Shape{corners}
}

// Path reads SVG's commands M, L, Q and C, each joined to its first number. Paths are
// part of the program, so a miswritten one panics.
func Path(path string) (s Shape) {
	var command byte
	var numbers []float32
	for _, word := range strings.Fields(path) {
		if word[0] >= 'A' {
			command = word[0]
			word = word[1:]
			if command == 'M' {
				s = append(s, nil)
			}
		}
		n, err := strconv.ParseFloat(word, 32)
		if err != nil {
			panic(err)
		}
		numbers = append(numbers, float32(n))
		if outline := &s[len(s)-1]; len(numbers) == 2*max(strings.IndexByte("MLQC", command), 1) {
			*outline = appendCurve(*outline, Polygon(numbers...)[0])
			numbers = numbers[:0]
		}
	}
	return s
}

// appendCurve goes on from an outline's end along a Bézier curve of any order.
func appendCurve(outline, controls []Point) []Point {
	const steps = 18
	if len(controls) == 1 {
		return append(outline, controls[0])
	}
	start := outline[len(outline)-1]
	for step := range steps {
		p := [4]Point{start}
		part := float32(step+1) / steps
		for order := copy(p[1:], controls); order > 0; order-- {
			for i := range order {
				p[i] = p[i].Towards(p[i+1], part)
			}
		}
		outline = append(outline, p[0])
	}
	return outline
}

// Then goes on from a single outline along another.
func (s Shape) Then(next Shape) Shape { return Shape{slices.Concat(s[0], next[0])} }

func (s Shape) mapped(move func(Point) Point) Shape {
	moved := make(Shape, len(s))
	for i, outline := range s {
		moved[i] = make([]Point, len(outline))
		for j, p := range outline {
			moved[i][j] = move(p)
		}
	}
	return moved
}

// Moved shifts it.
func (s Shape) Moved(x, y float32) Shape {
	return s.mapped(func(p Point) Point { return p.Plus(x, y) })
}

// Turned turns it about its middle.
func (s Shape) Turned(degrees float32) Shape {
	middle := s.bounds().Centre()
	return s.mapped(identity.moved(middle.X, middle.Y).turned(degrees).moved(-middle.X, -middle.Y).apply)
}

// Swung turns it about the origin.
func (s Shape) Swung(degrees float32) Shape { return s.mapped(identity.turned(degrees).apply) }

// Symmetric completes a single outline with its mirror image about x = 0.
func (s Shape) Symmetric() Shape {
	other := s.mapped(identity.scaled(-1, 1).apply)
	slices.Reverse(other[0])
	return s.Then(other)
}

func (s Shape) bounds() Rect {
	low := s[0][0]
	high := s[0][0]
	for _, outline := range s {
		for _, p := range outline {
			low = Point{min(low.X, p.X), min(low.Y, p.Y)}
			high = Point{max(high.X, p.X), max(high.Y, p.Y)}
		}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}
