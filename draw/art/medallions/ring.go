package medallions

import (
	"rensa/draw/art/sketch"
	"rensa/draw/canvas"
)

// RingRadius is the outer radius of a Ring, in the units of the Picture that it surrounds.
const RingRadius = 63

// stepShift is where the number of steps begins in a Ring's code. Below it is a bit for each step that is lit.
const stepShift = 16

// RingCode returns the code of a Ring with a step for each exercise, which is lit if that has a star.
func RingCode(stars []uint8) int32 {
	code := int32(len(stars)) << stepShift
	for step, earned := range stars {
		if earned > 0 {
			code |= 1 << step
		}
	}
	return code
}

// Ring lies behind a Picture, and shows the progress in its course or set. Once all its steps are lit, it is solid gold.
var Ring = drawing(-64, -64, 128, 128, func(b brush, code int32) {
	const inner, outer = 52.5, RingRadius - 3.5
	count := code >> stepShift
	lit := code &^ (count << stepShift)
	b.Fill(circle(0, 0, RingRadius), ink)
	if lit == 1<<count-1 {
		sketch.Shaded(b, circle(0, 0, outer), gold, amber, 0, 4)
		b.Fill(circle(0, 0, inner), ink)
		return
	}

	const top, gap = -90, 1.6 // in degrees
	unlit := rgb(0x70609c)
	span := 360 / float32(count)
	for step := range count {
		fill := unlit
		if lit&(1<<step) != 0 {
			fill = leaf
		}
		from := top + span*float32(step) + gap
		to := from + span - 2*gap
		b.Fill(arc(0, 0, outer, outer, from, to).Then(arc(0, 0, inner, inner, to, from)), fill)
	}
})

// Rosette marks a set of puzzles that is solved. It is about 50 units across. Code 1 is for one with every star.
var Rosette = drawing(-34, -30, 68, 66, func(b brush, perfect int32) {
	for _, side := range [...]float32{-1, 1} {
		flat(b.Stretched(side, 1), polygon(4, 4, 18, -2, 29, 22, 19, 21, 14, 30), coral, outline)
	}
	solid(b, starShape(0, 0, 24, 12, 0.84), gold, outline, 3)
	if perfect == 1 {
		flat(b, starShape(0, 1, 15, 5, 0.5), white, 2)
		return
	}
	line(b, "M-9 1 L-2 8 L10 -7", 6)
})

// These are the bits of a Road's code.
const (
	walkedRoad = 1 << iota
	risingRoad
)

// RoadCode returns the code of a Road.
func RoadCode(walked, rising bool) (code int32) {
	if walked {
		code |= walkedRoad
	}
	if rising {
		code |= risingRoad
	}
	return code
}

// Road is the stretch from one medallion to the next, which is 180 units on and 12 lower or higher. Its origin is its
// left end.
var Road = drawing(-16, -30, 212, 60, func(b brush, code int32) {
	if code&risingRoad != 0 {
		b = b.Stretched(1, -1)
	}
	surface := rgb(0xe8d0a4)
	dots := rgb(0xb89868)
	if code&walkedRoad != 0 {
		surface = gold
		dots = white
	}
	rod(b, "M0 0 C70 -12 110 24 180 12", 20, surface)
	for _, x := range steps(66, 120, 16) {
		b.Fill(circle(x, 6+(x-90)*0.2, 3), dots)
	}
})

// Approach is the road that leads to the first medallion, from beyond the left edge of the screen. Its origin is its
// right end.
var Approach = drawing(-916, -30, 932, 60, func(b brush, _ int32) {
	const length, wavelength, swing = 900, 360, 9
	heightAt := func(x float32) float32 { return swing * canvas.Sin(x/wavelength) }
	var along []canvas.Point
	for _, x := range steps(-length, 1, 10) {
		along = append(along, canvas.Point{X: x, Y: heightAt(x)})
	}
	flat(b, canvas.Shape{along}.Line(20), gold, 3.5)
	for _, x := range steps(-length, 0, 16) {
		b.Fill(circle(x, heightAt(x), 3), white)
	}
})
