package canvas

import (
	"math"
	"slices"
)

// The library x/image/vector can only fill outlines, and it adds or subtracts each by the direction in which it runs.
// This file turns borders and strokes into outlines to fill, and prepares outlines for the library.

// Grown returns the shape with every edge moved outwards, and with round corners.
func (s Shape) Grown(by float32) Shape {
	grown := make(Shape, len(s))
	for i, outline := range s {
		points := withoutRepeats(clockwise(slices.Clone(outline)))
		for j, p := range points {
			before := points[(j+len(points)-1)%len(points)]
			after := points[(j+1)%len(points)]
			grown[i] = appendCorner(grown[i], before, p, after, by)
		}
	}
	return grown
}

// withoutRepeats removes the points that lie on their neighbours, since an edge of no length has no direction.
func withoutRepeats(outline []Point) []Point {
	points := slices.CompactFunc(outline, near)
	for len(points) > 2 && near(points[0], points[len(points)-1]) {
		points = points[:len(points)-1]
	}
	return points
}

// Line returns the shape of a stroke along each outline, with round ends.
func (s Shape) Line(width float32) Shape {
	// An outline that runs there and back encloses nothing, so growing it gives the stroke.
	flat := make(Shape, len(s))
	for i, outline := range s {
		back := slices.Clone(outline)
		slices.Reverse(back)
		flat[i] = slices.Concat(outline, back)
	}
	return flat.Grown(width / 2)
}

func near(a, b Point) bool { return a.distance(b) < 0.01 }

// appendCorner appends the points that go round the corner p of an outline at a distance.
func appendCorner(outline []Point, before, p, after Point, by float32) []Point {
	const maxStep = 0.25 // radians between the points of a round corner
	in := math.Atan2(float64(p.Y-before.Y), float64(p.X-before.X))
	out := math.Atan2(float64(after.Y-p.Y), float64(after.X-p.X))
	bend := math.Remainder(out-in, 2*math.Pi)
	if bend < 0.001-math.Pi {
		bend = math.Pi // the outline doubles back, as it does at the end of a stroke
	}
	beside := func(heading float64) Point {
		return p.Plus(by*float32(math.Sin(heading)), -by*float32(math.Cos(heading)))
	}

	shorterEdge := min(p.distance(before), p.distance(after))
	if math.Abs(bend) < maxStep && float32(-bend)*by < shorterEdge {
		// One point is enough for a slight bend.
		return append(outline, beside(in+bend/2))
	}
	if bend < 0 {
		// At an inward corner the outline goes by way of the corner itself. Otherwise a tight one would loop backwards
		// and leave a hole.
		return append(outline, beside(in), p, beside(out))
	}

	steps := math.Ceil(bend / maxStep)
	for step := 0.0; step <= steps; step++ {
		outline = append(outline, beside(in+bend*step/steps))
	}
	return outline
}

// clockwise reverses an outline in place if it runs anticlockwise, so that two outlines which overlap never cancel.
func clockwise(outline []Point) []Point {
	var area float32
	for i, p := range outline {
		next := outline[(i+1)%len(outline)]
		area += p.X*next.Y - p.Y*next.X
	}
	if area < 0 {
		slices.Reverse(outline)
	}
	return outline
}

// crop cuts an outline to a rectangle, because the fixed-point numbers of x/image/vector overflow far outside the
// picture.
func crop(outline []Point, to Rect) []Point {
	outline = cropAtEdge(outline, func(p Point) float32 { return p.X - to.X })
	outline = cropAtEdge(outline, func(p Point) float32 { return to.Right() - p.X })
	outline = cropAtEdge(outline, func(p Point) float32 { return p.Y - to.Y })
	return cropAtEdge(outline, func(p Point) float32 { return to.Bottom() - p.Y })
}

// cropAtEdge cuts off what lies beyond a straight edge. The depth of a point is how far inside the edge it lies.
func cropAtEdge(outline []Point, depth func(Point) float32) []Point {
	if !slices.ContainsFunc(outline, func(p Point) bool { return depth(p) < 0 }) {
		return outline
	}

	var kept []Point
	for i, p := range outline {
		next := outline[(i+1)%len(outline)]
		here := depth(p)
		there := depth(next)
		if here >= 0 {
			kept = append(kept, p)
		}
		if (here >= 0) != (there >= 0) {
			kept = append(kept, p.Towards(next, here/(here-there)))
		}
	}
	return kept
}
