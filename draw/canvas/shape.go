package canvas

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Shape is one or more outlines for a [Brush] to fill. It covers all that any of them encloses. The functions that
// make shapes take angles in degrees, clockwise from the right.
type Shape [][]Point

// Join makes one shape of several.
func Join(shapes ...Shape) Shape { return slices.Concat(shapes...) }

// Polygon returns an outline through points that are given as x, y, x, y and so on.
func Polygon(coordinates ...float32) Shape {
	var points []Point
	for pair := range slices.Chunk(coordinates, 2) {
		points = append(points, Point{pair[0], pair[1]})
	}
	return Shape{points}
}

// Arc returns the part of an ellipse between two angles.
func Arc(x, y, rx, ry, from, to float32) Shape {
	// A larger or longer arc needs more points to look smooth.
	stepsPerTurn := 6 + 10*Sqrt(max(rx, ry))
	degrees := max(to-from, from-to)
	steps := 1 + int(stepsPerTurn*degrees/360)

	points := make([]Point, steps+1)
	for i := range points {
		turn := Lerp(from, to, float32(i)/float32(steps)) / 360
		points[i] = Point{x + rx*Cos(turn), y + ry*Sin(turn)}
	}
	return Shape{points}
}

// Ellipse returns an ellipse about a point, with the radii rx and ry.
func Ellipse(x, y, rx, ry float32) Shape { return Arc(x, y, rx, ry, 0, 360) }

// Circle returns a circle about a point.
func Circle(x, y, radius float32) Shape { return Ellipse(x, y, radius, radius) }

// Box returns a rectangle with round corners, given by its top left corner and its size.
func Box(x, y, w, h, radius float32) Shape {
	r := min(radius, w/2, h/2)
	topRight := Arc(x+w-r, y+r, r, r, -90, 0)
	bottomRight := Arc(x+w-r, y+h-r, r, r, 0, 90)
	bottomLeft := Arc(x+r, y+h-r, r, r, 90, 180)
	topLeft := Arc(x+r, y+r, r, r, 180, 270)
	return topRight.Then(bottomRight).Then(bottomLeft).Then(topLeft)
}

// Capsule returns the outline around two circles and the space between them.
func Capsule(x1, y1, r1, x2, y2, r2 float32) Shape {
	along := float32(math.Atan2(float64(y2-y1), float64(x2-x1)) * 180 / math.Pi)
	return Arc(x1, y1, r1, r1, along+90, along+270).Then(Arc(x2, y2, r2, r2, along-90, along+90))
}

// Star returns a star with a point at the top. The hollows between its points lie at the given part of its radius.
func Star(x, y, radius float32, points int, hollow float32) Shape {
	corners := make([]Point, 2*points)
	for i := range corners {
		turn := float32(i) / float32(len(corners))
		reach := radius
		if i%2 == 1 {
			reach *= hollow
		}
		corners[i] = Point{x + reach*Sin(turn), y - reach*Cos(turn)}
	}
	return Shape{corners}
}

// Path reads a shape from a subset of SVG's path notation, such as "M0 0 L10 0 Q20 0 20 10". M begins an outline, L is
// a line, Q is a curve with one control point, and C is a curve with two. A command is joined to its first number, and
// repeats for as long as numbers follow. Paths are part of the program, so a miswritten one panics.
func Path(path string) Shape {
	var s Shape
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

		if len(numbers) == 2*pointsTaken(command) {
			last := len(s) - 1
			s[last] = appendCurve(s[last], Polygon(numbers...)[0])
			numbers = numbers[:0]
		}
	}
	return s
}

// pointsTaken returns how many points a command of a path takes.
func pointsTaken(command byte) int {
	switch command {
	case 'Q':
		return 2
	case 'C':
		return 3
	default:
		return 1
	}
}

// appendCurve continues an outline along a Bézier curve, which ends at the last of one to three points. It uses
// De Casteljau's algorithm.
func appendCurve(outline, controls []Point) []Point {
	const steps = 18
	if len(controls) == 1 {
		return append(outline, controls[0])
	}
	start := outline[len(outline)-1]
	for step := range steps {
		p := [4]Point{start}
		part := float32(step+1) / steps
		copy(p[1:], controls)
		for order := len(controls); order > 0; order-- {
			for i := range order {
				p[i] = p[i].Towards(p[i+1], part)
			}
		}
		outline = append(outline, p[0])
	}
	return outline
}

// Then returns one outline that runs along s and then along next. Each of them must be a single outline.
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

// Moved returns the shape moved by x and y.
func (s Shape) Moved(x, y float32) Shape {
	return s.mapped(func(p Point) Point { return p.Plus(x, y) })
}

// Turned returns the shape turned clockwise about its middle.
func (s Shape) Turned(degrees float32) Shape {
	middle := s.bounds().Centre()
	aboutMiddle := identity.moved(middle.X, middle.Y).turned(degrees).moved(-middle.X, -middle.Y)
	return s.mapped(aboutMiddle.apply)
}

// Swung returns the shape turned clockwise about the origin.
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
