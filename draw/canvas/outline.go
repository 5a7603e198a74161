package canvas

import (
	"math"
	"slices"
)

// x/image/vector only fills, and counts an outline by its direction. This file turns
// borders and strokes into fills, and makes outlines fit for it.

// Grown moves every edge outwards, with round corners.
func (s Shape) Grown(by float32) Shape {
	grown := make(Shape, len(s))
	for i, outline := range s {
		points := slices.CompactFunc(clockwise(slices.Clone(outline)), near)
		for len(points) > 2 && near(points[0], points[len(points)-1]) {
			points = points[:len(points)-1]
		}
		for j, p := range points {
			grown[i] = appendCorner(grown[i], points[(j+len(points)-1)%len(points)], p, points[(j+1)%len(points)], by)
		}
	}
	return grown
}

// Line is a stroke along each outline, with round ends.
func (s Shape) Line(width float32) Shape {
	flat := make(Shape, len(s))
	for i, outline := range s {
		back := slices.Clone(outline)
		slices.Reverse(back)
		flat[i] = slices.Concat(outline, back)
	}
	return flat.Grown(width / 2)
}

func near(a, b Point) bool { return a.distance(b) < 0.01 }

func appendCorner(outline []Point, before, p, after Point, by float32) []Point {
	const smooth = 0.25 // radians between the points of a round corner
	in := math.Atan2(float64(p.Y-before.Y), float64(p.X-before.X))
	out := math.Atan2(float64(after.Y-p.Y), float64(after.X-p.X))
	bend := math.Remainder(out-in, 2*math.Pi)
	if bend < 0.001-math.Pi {
		bend = math.Pi // the end of a stroke
	}
	beside := func(heading float64) Point {
		return p.Plus(by*float32(math.Sin(heading)), -by*float32(math.Cos(heading)))
	}
	switch {
	case math.Abs(bend) < smooth && float32(-bend)*by < min(p.distance(before), p.distance(after)):
		return append(outline, beside(in+bend/2))
	case bend < 0: // by way of the corner itself, or a tight hollow would loop backwards and leave a hole
		return append(outline, beside(in), p, beside(out))
	}
	for step, steps := 0.0, math.Ceil(bend/smooth); step <= steps; step++ {
		outline = append(outline, beside(in+bend*step/steps))
	}
	return outline
}

// clockwise turns an outline round if need be, so that two which overlap never cancel.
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

// crop cuts an outline to a rectangle. Far outside it, the library's fixed-point numbers overflow.
func crop(outline []Point, to Rect) []Point {
	for _, inside := range [...]func(Point) float32{
		func(p Point) float32 { return p.X - to.X }, func(p Point) float32 { return to.Right() - p.X },
		func(p Point) float32 { return p.Y - to.Y }, func(p Point) float32 { return to.Bottom() - p.Y },
	} {
		if !slices.ContainsFunc(outline, func(p Point) bool { return inside(p) < 0 }) {
			continue
		}
		var kept []Point
		for i, p := range outline {
			next := outline[(i+1)%len(outline)]
			a := inside(p)
			b := inside(next)
			if a >= 0 {
				kept = append(kept, p)
			}
			if a >= 0 != (b >= 0) {
				kept = append(kept, p.Towards(next, a/(a-b)))
			}
		}
		outline = kept
	}
	return outline
}
