package puyobot

import (
	"strings"

	"rensa/logic/puyo"
)

// form is the foot of a textbook chain: sets of cells, each of which wants one colour.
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

// fit counts the puyos in the form that agree with most of their set, less twice those that do not.
func (f form) fit(field *puyo.Field) (fit int32) {
	for _, set := range f {
		most := 0
		for c := puyo.Red; c <= puyo.Purple; c++ {
			most = max(most, field.Holding(c).And(set).Count())
		}
		fit += int32(most - 2*(field.Filled().And(set).Count()-most))
	}
	return fit
}
