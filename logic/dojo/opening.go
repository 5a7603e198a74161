package dojo

import (
	"slices"
	"sync"

	"rensa/logic/dojo/textbook"
	"rensa/logic/puyo"
	"rensa/logic/school"
	"rensa/logic/text"
)

// This file judges an opening. It compares the field with no list of answers, so every sound one passes: any that
// begins a textbook shape on either side, and any that is low and has its colours together.

const (
	// mostOpeningRows is the height of an opening that follows no shape and is not yet a tower.
	mostOpeningRows = 3
	// leastInHeap is how many puyos must stand in neighbouring columns. That leaves one pair free to be put aside.
	leastInHeap = 4
	// leastInCorner is how many puyos an opening must have in the corner of a GTR to count as the start of one.
	leastInCorner = 2
)

// placedShape is a textbook shape at one of the places where it can stand.
type placedShape struct {
	form   puyo.Form
	praise *text.Phrase
	corner puyo.Mask // the first two links of a GTR; empty for any other shape
}

// placedShapes returns every shape as it is and mirrored. All but the GTR may also stand a column nearer the wall.
var placedShapes = sync.OnceValue(func() (placed []placedShape) {
	for _, mirrored := range [...]bool{false, true} {
		for _, shape := range textbook.GTR {
			picture := moved(shape.Field(), 0, mirrored)
			corner := picture.Holding(puyo.Red).Or(picture.Holding(puyo.Green))
			placed = append(placed, placedShape{puyo.NewForm(picture), text.KataSoundGTR, corner})
		}
	}
	others := func(shapes []textbook.Shape, praise *text.Phrase) {
		for _, shape := range shapes {
			for _, mirrored := range [...]bool{false, true} {
				for shift := range 2 {
					picture := moved(shape.Field(), shift, mirrored)
					placed = append(placed, placedShape{form: puyo.NewForm(picture), praise: praise})
				}
			}
		}
	}
	others(textbook.Stairs, text.KataSoundStairs)
	others(textbook.Sandwiches, text.KataSoundSandwich)
	return placed
})

// moved returns a picture that is shifted to the left by some columns, and then perhaps mirrored.
func moved(picture puyo.Field, shift int, mirrored bool) (result puyo.Field) {
	for x := range puyo.Width - shift {
		to := x
		if mirrored {
			to = puyo.Width - 1 - x
		}
		for y := range puyo.Height {
			result.Set(to, y, picture.At(x+shift, y))
		}
	}
	return result
}

func (p *Play) judgeOpening() (Verdict, school.Remark) {
	last := p.last()
	if last.Links > 0 {
		return Missed, remark(text.KataOpeningPopped)
	}
	if p.PairsLeft() > 0 {
		return Open, school.Remark{}
	}
	return judgeOpeningField(&last.After)
}

func judgeOpeningField(field *puyo.Field) (Verdict, school.Remark) {
	var heights puyo.Heights
	heights.Measure(field)
	if largestHeap(&heights) < leastInHeap {
		return Missed, remark(text.KataOpeningStrewn)
	}

	strays, colour := straysOf(field)
	for _, shape := range placedShapes() {
		if shape.isBegunBy(field, strays) {
			return Passed, remark(shape.praise)
		}
	}

	tallest := slices.Max(heights[:])
	switch {
	case strays > 0:
		return Missed, colourRemark(text.KataOpeningApart, colour)
	case tallest > mostOpeningRows:
		column := slices.Index(heights[:], tallest) + 1
		return Missed, remark(text.KataOpeningTower, int32(column), tallest)
	}
	return Passed, remark(text.KataSoundJoined)
}

// largestHeap is the most puyos that stand together, with no empty column between them.
func largestHeap(heights *puyo.Heights) (largest int32) {
	var heap int32
	for _, height := range heights {
		heap += height
		if height == 0 {
			heap = 0
		}
		largest = max(largest, heap)
	}
	return largest
}

// isBegunBy reports whether every puyo of a field has its place in the shape. Puyos that are strewn along the floor
// would fit some shape by chance, so a GTR must be begun in its corner, and another shape may have only one stray.
func (s *placedShape) isBegunBy(field *puyo.Field, strays int) bool {
	filled := field.Filled()
	begun := strays <= 1
	if s.corner.Any() {
		begun = filled.And(s.corner).Count() >= leastInCorner
	}
	return begun && !filled.Without(s.form.Cells()).Any() && s.form.Fit(field).Built == filled
}

// straysOf counts the groups that a field has beyond the fewest that its puyos could lie in without popping. It also
// returns the colour that has most of them.
func straysOf(field *puyo.Field) (strays int, worst puyo.Cell) {
	const largestGroup = puyo.PopSize - 1
	most := 0
	for colour := puyo.Red; colour <= puyo.Purple; colour++ {
		var alone puyo.Field
		alone.Fill(field.Holding(colour), colour)
		count := alone.Filled().Count()
		joined := alone.Connections()
		groups := count - int(joined.Twos) - 2*int(joined.Threes)
		extra := groups - (count+largestGroup-1)/largestGroup

		strays += extra
		if extra > most {
			most = extra
			worst = colour
		}
	}
	return strays, worst
}
