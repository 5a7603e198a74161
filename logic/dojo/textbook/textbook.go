// Package textbook has the shapes in which people build the first floor of a chain. The Dojo's builder follows them,
// and an opening is sound if it lies on one.
package textbook

import (
	"strings"

	"rensa/logic/puyo"
)

// A Shape is a picture of a chain that lacks only its trigger. Its rows are set apart by spaces, top first. The letters
// A to E name its links, in the order in which they pop.
type Shape string

// GTR has the GTR in the left corner, with each of its common tails.
var GTR = []Shape{
	"...DE. ABCDE. AABCDE BBCCDE",
	"...DE. ABCDE. AABCDD BBCCEE",
	"...EE. ABCDE. AABCDE BBCCDD",
	"...E.. ABCDEE AABCDE BBCCDD",
	"...EE. ABCDE. AABCDD BBCCDE",
	"....E. ABCDEE AABCDD BBCCDE",
	"...DE. ABCEE. AABCDE BBCCDD",
	"..DDE. ABCDE. AABCE. BBCCDE",
	"..CDE. ABCDE. AABDE. BBCCDE",
	"...E.. ABCDEE AABDDE BBCCCD",
	"...EE. ABCDD. AABEED BBCCCD",
	"...DE. ABCCE. AABCDE BBCDDE",
	"...DE. ABCCE. AABCDD BBCEED",
	"...DE. ABCCD. AABCDD BBCEEE",
	"...EE. ABCDD. AABCDE BBDCCE",
	"...EE. ABCDE. AABCDD BBECCD",
	"...DE. ABCDD. AABCCE BBDCEE",
	"...EE. ABCDD. AABCCE BBDDCE",
	"...EE. ABCDC. AABCCE BBDDDE",
	"...EE. ABCDE. AABCCC BBDDDE",
	"...EE. ABCDD. AABCCC BBDDEE",
	"....E. ABCDDD AABCCC BBEEED",
}

// Stairs has steps of three and one, and of two and two. The first column is left free for the trigger.
var Stairs = []Shape{
	".BCDE. .ABCDE .ABCDE .ABCDE",
	"....E. .BCDE. .ABCD. .ABCDE .ABCDE",
	"...D.. .BCDE. .ABCE. .ABCDE .ABCDE",
	"..C... .BCDE. .ABDE. .ABCDE .ABCDE",
	".B.... .BCDE. .ACDE. .ABCDE .ABCDE",
}

// Sandwiches has links that lie below and above the link before them, which is their filling.
var Sandwiches = []Shape{
	".BCDE. .ABCD. ABCDE. ABCDEE",
	".BCDE. .ABCD. .ABCDE ABCDEE",
}

// Field returns the shape as a field, in which the colours from Red on stand for the links from A on.
func (s Shape) Field() (field puyo.Field) {
	rows := strings.Fields(string(s))
	for i, row := range rows {
		for x, letter := range row {
			if letter != '.' {
				field.Set(x, len(rows)-1-i, puyo.Red+puyo.Cell(letter-'A'))
			}
		}
	}
	return field
}
