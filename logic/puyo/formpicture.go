package puyo

import "rensa/logic"

// This file makes a field that somebody has built into the picture of a form, as NewForm reads it.

// MaxFormRows is the height of the tallest form. Pairs pass over such a form, and it covers no cross.
const MaxFormRows = VisibleRows - 1

// FormPicture returns what of a field can be built with pairs. That leaves out its garbage, and the last puyo of a
// trigger that is already in place.
func FormPicture(field Field) (Field, error) {
	field.Remove(field.Holding(Garbage))
	field.Settle()
	picture, still := withoutLastKey(field)
	switch {
	case !still:
		return Field{}, logic.Errorf("form.pops", "it pops as it stands")
	case !picture.Filled().Any():
		return Field{}, logic.Errorf("form.empty", "it has no coloured puyo")
	case picture.Filled().Without(Rows(MaxFormRows)).Any():
		return Field{}, logic.Errorf("form.tall", "it is more than %d rows high", MaxFormRows)
	}
	return picture, nil
}

// withoutLastKey makes a field stand still. If it pops, that takes away one puyo of the popping group, with all that lies
// on it, and of several ways the one that takes least. It reports false if no such way stops the pop.
func withoutLastKey(field Field) (best Field, still bool) {
	link, pops := field.NextLink(&Scoring{}, 0)
	if !pops {
		return field, true
	}

	link.Popped.each(func(x, y int) {
		trial := field
		for row := y; row < Height; row++ {
			trial.Set(x, row, Empty)
		}
		_, stillPops := trial.NextLink(&Scoring{}, 0)
		if !stillPops && trial.Filled().Count() > best.Filled().Count() {
			best = trial
			still = true
		}
	})
	return best, still
}

// Mirrored returns the field with left and right exchanged.
func (f *Field) Mirrored() (mirrored Field) {
	f.Filled().each(func(x, y int) { mirrored.Set(Width-1-x, y, f.At(x, y)) })
	return mirrored
}
