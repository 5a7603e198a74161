package puyo

import "math/bits"

// This file compares a field with a form: the shape of a textbook chain, such as stairs or GTR.

// formParts is the most parts that a form has.
const formParts = MaxColours

// Form is a shape to build. It has parts, each of which must be all of one colour,
// and two parts that touch must differ in colour. The zero Form has no cells.
type Form struct {
	parts   [formParts]Mask
	touches [formParts][formParts]bool
	cells   Mask
	links   int32
}

// NewForm makes a form from a picture, with a part for each of its colours. The
// colours are only names: the red cells are part 0, and so on in the order of the cells.
func NewForm(picture Field) Form {
	var form Form
	for part := range form.parts {
		form.parts[part] = picture.Holding(Red + Cell(part))
		form.cells = form.cells.Or(form.parts[part])
	}

	for part, own := range form.parts {
		around := own.sides().Or(own.up()).Or(own.down())
		for other, theirs := range form.parts {
			form.touches[part][other] = other != part && around.And(theirs).Any()
		}
	}

	chain, _ := picture.Potential(&Scoring{}, PopSize-1)
	form.links = max(chain.Links, 1)
	return form
}

// Links is the length of the chain that the finished form fires. It is 1 for a form that holds no chain.
func (form *Form) Links() int32 { return form.links }

// Cells is all the cells of the form.
func (form *Form) Cells() Mask { return form.cells }

// PartAt is the part that has a cell, or -1 for a cell outside the form.
func (form *Form) PartAt(x, y int) int {
	for part, own := range form.parts {
		if own.Has(x, y) {
			return part
		}
	}
	return -1
}

// Fit is how a field lies on a form.
type Fit struct {
	// Colours holds the colour of each part of the form, or Empty while the field has given it none.
	Colours [formParts]Cell
	Built   Mask // the cells that have the colour of their part
	Broken  Mask // the cells that hold anything else, and puyos beside a part that would pop it too soon
}

// Fit gives the parts the colours that a field has put in them. Where puyos disagree, within
// a part or by giving one colour to parts that touch, the more numerous decide, and then
// the lower, which were probably placed first. The others break the form.
func (form *Form) Fit(f *Field) (fit Fit) {
	var claims [formParts][MaxColours]int
	for c := Red; c <= Purple; c++ {
		holding := f.Holding(c)
		for part, own := range form.parts {
			claims[part][c-Red] = claimOf(holding.And(own))
		}
	}

	for {
		part, colour := strongestClaim(&claims)
		if colour == Empty {
			break
		}
		fit.Colours[part] = colour
		fit.Built = fit.Built.Or(f.Holding(colour).And(form.parts[part]))

		// This part's colour is decided, and the parts that touch it cannot have the same colour.
		claims[part] = [MaxColours]int{}
		for other, touching := range form.touches[part] {
			if touching {
				claims[other][colour-Red] = 0
			}
		}
	}

	misfits := f.Filled().And(form.cells).Without(fit.Built)
	fit.Broken = misfits.Or(form.spoilers(f, fit.Colours))
	return fit
}

// claimOf rates how strongly some puyos of one colour decide the colour of a form's part: by their number, and then by
// how low they lie.
func claimOf(puyos Mask) int {
	if !puyos.Any() {
		return 0
	}
	var rows uint16
	for x := range Width {
		rows |= puyos.Column(x)
	}
	return puyos.Count()*Height - bits.TrailingZeros16(rows)
}

// strongestClaim returns the part and the colour that claimOf rated highest. The colour is Empty if no claim is left.
func strongestClaim(claims *[formParts][MaxColours]int) (part int, colour Cell) {
	strongest := 0
	for p := range claims {
		for c, claim := range claims[p] {
			if claim > strongest {
				strongest = claim
				part = p
				colour = Red + Cell(c)
			}
		}
	}
	return part, colour
}

// spoilers finds the puyos outside the form that would join a part, and pop it before the form is finished.
func (form *Form) spoilers(f *Field, colours [formParts]Cell) Mask {
	finished := *f
	for part, colour := range colours {
		finished.Fill(form.parts[part].Without(f.Filled()), colour)
	}
	link, _ := finished.NextLink(&Scoring{}, 0)
	if !link.Popped.And(form.cells).Any() {
		return Mask{}
	}
	return link.Popped.Without(form.cells)
}
