package school

import (
	"slices"
	"strings"

	"rensa/logic/puyo"
	"rensa/logic/text"
)

// Form is a shape of chain that the courses teach, and that training can show as a guide.
type Form struct {
	Name    *text.Phrase
	Picture puyo.Field // has a colour for each part, as puyo.NewForm reads it
}

// Forms are in the order in which the settings name them. The first stands for no form, and the last for the player's
// own, whose picture is in the settings.
var Forms = [...]Form{
	{Name: text.Off},
	{stairs.Title, pictureOf(".BCD.. .ABCD. .ABCD. .ABCD.")},
	{sandwiches.Title, pictureOf(".BCD.. .ABCD. ABCDE. ABCDE.")},
	{text.New("school.form_gtr"), pictureOf("ABCD.. AABCD. BBCCDD")},
	{Name: text.OwnForm},
}

// PartLetters name the parts of a form. In a form of the courses a part is the puyos of one link, and they pop in this
// order. In the player's own it is all the puyos of one colour.
var PartLetters = [...]string{"A", "B", "C", "D", "E"}

// pictureOf reads a form from rows of part letters, top first.
func pictureOf(picture string) puyo.Field {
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
	return field
}
