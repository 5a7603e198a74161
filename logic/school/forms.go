package school

import (
	"slices"
	"strings"

	"rensa/logic/puyo"
	"rensa/logic/text"
)

// Form is a shape of chain that the courses teach, and that training can show as a guide.
type Form struct {
	Name  *text.Phrase
	Shape puyo.Form
}

// Forms are in the order in which the settings name them. The first stands for no form.
var Forms = [...]Form{
	{Name: text.Off},
	{stairs.Title, shapeOf(".BCD.. .ABCD. .ABCD. .ABCD.")},
	{sandwiches.Title, shapeOf(".BCD.. .ABCD. ABCDE. ABCDE.")},
	{text.New("school.form_gtr"), shapeOf("ABCD.. AABCD. BBCCDD")},
}

// PartLetters name the parts of a form, in the order in which they pop. A part is the puyos of one link.
var PartLetters = [...]string{"A", "B", "C", "D", "E"}

// shapeOf reads a form from rows of part letters, top first.
func shapeOf(picture string) puyo.Form {
	var field puyo.Field
	rows := strings.Fields(picture)
	for i, row := range rows {
		y := len(rows) - 1 - i
		for x, letter := range row {
			if part := slices.Index(PartLetters[:], string(letter)); part >= 0 {
				field.Set(x, y, puyo.Red+puyo.Cell(part))
			}
		}
	}
	return puyo.NewForm(field)
}
