package puyobot

import (
	"strings"

	"rensa/logic/puyo"
)

// form is the foundation of a textbook chain, as a character likes to build it. Each mask is a set
// of cells that should all have the same colour.
type form []puyo.Mask

var (
	stairs = formOf(
		"ABCD..",
		"ABCD..",
		"ABCD..",
	)
	gtr = formOf(
		"AB....",
		"AABC..",
		"BBCC..",
	)
)

// formOf reads a picture of a form, top row first, in which the letters A to D name the sets.
func formOf(rows ...string) form {
	f := make(form, 4)
	for i, row := range rows {
		for x, letter := range row {
			if set := strings.IndexRune("ABCD", letter); set >= 0 {
				f[set] = f[set].Or(puyo.MaskAt(x, len(rows)-1-i))
			}
		}
	}
	return f
}

// fit rates how well a field follows the form. Each puyo in the form gains a point if it has the commonest colour of
// its set of cells, and otherwise loses two.
func (f form) fit(field *puyo.Field) (fit int32) {
	for _, set := range f {
		most := 0
		for c := puyo.Red; c <= puyo.Purple; c++ {
			most = max(most, field.Holding(c).And(set).Count())
		}
		wrong := field.Filled().And(set).Count() - most
		fit += int32(most - 2*wrong)
	}
	return fit
}
