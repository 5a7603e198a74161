package cast

import "rensa/draw/canvas"

// A marking is the pattern on an earned coat. It returns a shape that is spread over all of a character's body.
type marking func() shape

// drawMarkings draws the pattern of the character's coat, if it has one. The brush must be confined to the body.
func (f figure) drawMarkings(body brush) {
	if f.prize != nil {
		body.Dyed(nil).Fill(f.prize.marking(), f.prize.markColour)
	}
}

// strewn repeats a motif in staggered rows, each time with another slant.
func strewn(motif shape) shape {
	const apart, rowHeight = 38, 25
	var all shape
	for row, y := range steps(-172, 0, rowHeight) {
		stagger := float32(row%2) * apart / 2
		for column, x := range steps(-3*apart, 3*apart, apart) {
			slant := canvas.Lerp(-25, 25, canvas.Noise(row, column))
			all = join(all, motif.Swung(slant).Moved(x+stagger+3, y))
		}
	}
	return all
}

func seeds() shape    { return strewn(capsule(0, -3, 1.6, 0, 2, 3.2)) }
func spots() shape    { return strewn(ellipse(0, 0, 8, 6.5)) }
func rings() shape    { return strewn(circle(0, 0, 6).Line(3.4)) }
func stars() shape    { return strewn(starShape(0, 0, 8, 5, 0.48)) }
func sparkles() shape { return strewn(sparkle(0, 0, 9)) }
func diamonds() shape { return strewn(polygon(0, -8, 6, 0, 0, 8, -6, 0)) }
func hearts() shape   { return strewn(heart(0, 0, 7)) }
func flowers() shape  { return strewn(petals(0, 0, 8)) }

// stripes are wedges that reach in from both flanks and down from the crown, like a tiger's.
func stripes() shape {
	all := path("M-26 -200 L-16 -142 -8 -200 M-6 -200 L4 -134 14 -200 M16 -200 L24 -142 34 -200")
	for _, y := range steps(-146, -10, 25) {
		all = join(all, polygon(-120, y-14, -44, y+4, -120, y+12), polygon(120, y-14, 48, y+4, 120, y+12))
	}
	return all
}

// chequers are two bands like a racing flag, across the brow and the hips.
func chequers() shape {
	const side = 9
	var all shape
	for _, top := range [...]float32{-171, -36} {
		for column, x := range steps(-90, 90, side) {
			all = join(all, box(x, top+side*float32(column%2), side, side, 0))
		}
	}
	return all
}

// heart returns a heart that reaches about r from its middle.
func heart(x, y, r float32) shape {
	lobes := join(circle(x-0.48*r, y-0.3*r, 0.56*r), circle(x+0.48*r, y-0.3*r, 0.56*r))
	return join(lobes, polygon(x-0.92*r, y+0.04*r, x, y-0.3*r, x+0.92*r, y+0.04*r, x, y+r))
}

// petals returns a flower with five round petals and the radius r.
func petals(x, y, r float32) shape {
	var all shape
	for _, turn := range steps(0, 0.99, 0.2) {
		all = join(all, circle(x+0.6*r*canvas.Sin(turn), y-0.6*r*canvas.Cos(turn), 0.42*r))
	}
	return all
}
