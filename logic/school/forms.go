package school

import (
	"slices"
	"strings"

	"rensa/logic/puyo"
	"rensa/logic/text"
)

// Form is a shape that the courses teach, with its name.
type Form struct {
	Name  *text.Phrase
	Shape puyo.Form
}

// Forms are in the order of the settings' names for them.
var Forms = [...]Form{
	{Name: text.Off},
	{stairs.Title, shapeOf(".BCD.. .ABCD. .ABCD. .ABCD.")},
	{sandwiches.Title, shapeOf(".BCD.. .ABCD. ABCDE. ABCDE.")},
	{text.New("school.form_gtr"), shapeOf("ABCD.. AABCD. BBCCDD")},
}

// PartLetters name the parts of a form, from the one that pops first.
var PartLetters = [...]string{"A", "B", "C", "D", "E"}

// shapeOf reads a form from rows of part letters, top first.
func shapeOf(picture string) puyo.Form {
	var field puyo.Field
	rows := strings.Fields(picture)
	for i, row := range rows {
		for x, letter := range row {
			if part := slices.Index(PartLetters[:], string(letter)); part >= 0 {
				field.Set(x, len(rows)-1-i, puyo.Red+puyo.Cell(part))
			}
		}
	}
	return puyo.NewForm(field)
}
