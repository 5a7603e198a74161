package builder

import (
	"rensa/logic/dojo/textbook"
	"rensa/logic/puyo"
)

// pattern is a textbook shape in a form that is quick to hold against a field. It has a part for each link.
type pattern []part

// part is the cells of one link.
type part struct {
	cells   puyo.Mask
	beside  puyo.Mask // the cells that touch them
	touches []int     // the earlier parts that touch them, which must have other colours
}

// colourMasks holds the cells of each colour in a field, from Red on.
type colourMasks [puyo.MaxColours]puyo.Mask

// patternOf returns the pattern of at most so many links of a shape.
func patternOf(shape textbook.Shape, links int32) (p pattern) {
	picture := shape.Field()
	for link := range min(links, puyo.MaxColours) {
		next := part{cells: picture.Holding(puyo.Red + puyo.Cell(link))}
		next.beside = besideOf(next.cells)
		for i, earlier := range p {
			if earlier.cells.And(next.beside).Any() {
				next.touches = append(next.touches, i)
			}
		}
		p = append(p, next)
	}
	return p
}

func besideOf(cells puyo.Mask) (beside puyo.Mask) {
	for x := range puyo.Width {
		for y := range puyo.VisibleRows {
			sideways := x > 0 && cells.Has(x-1, y) || x < puyo.Width-1 && cells.Has(x+1, y)
			upright := y > 0 && cells.Has(x, y-1) || cells.Has(x, y+1)
			if sideways || upright {
				beside = beside.Or(puyo.MaskAt(x, y))
			}
		}
	}
	return beside.Without(cells)
}

// headLinks is how many links a person builds first. In a GTR they are its corner.
const headLinks = 2

// match says how a field lies on a pattern. Only the parts before the first spoilt one count.
type match struct {
	built     int32 // puyos in their right places
	inHead    int32 // those of them that belong to the first headLinks links
	spoilt    int32 // the parts from the first spoilt one on
	hangersOn int32 // puyos that touch a part of their own colour, and may pop it too soon
}

func (p pattern) match(filled puyo.Mask, colours *colourMasks) (m match) {
	const undecided = -1
	var chosen [puyo.MaxColours]int
	for i := range p {
		own := &p[i]
		placed := own.cells.And(filled)
		chosen[i] = undecided
		if !placed.Any() {
			continue
		}

		for colour := range colours {
			if !placed.Without(colours[colour]).Any() {
				chosen[i] = colour
				break
			}
		}
		fits := chosen[i] != undecided
		for _, other := range own.touches {
			fits = fits && chosen[other] != chosen[i]
		}
		if !fits {
			m.spoilt = int32(len(p) - i)
			return m
		}

		m.built += int32(placed.Count())
		if i < headLinks {
			m.inHead = m.built
		}
		m.hangersOn += int32(own.beside.And(colours[chosen[i]]).Count())
	}
	return m
}

func masksOf(field *puyo.Field) (colours colourMasks) {
	for i := range colours {
		colours[i] = field.Holding(puyo.Red + puyo.Cell(i))
	}
	return colours
}
