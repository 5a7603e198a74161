package layout

import "rensa/draw/canvas"

// BadgeHeight is the height of a badge that shows a handicap: a picture over a word or a number.
const BadgeHeight = 76

// QueuePocketHeight is the height of the pocket that has the coming pieces.
const QueuePocketHeight = 160

// Column hands out the places of the pockets or the badges beside one board, from the top down.
type Column struct {
	Free canvas.Rect
	More canvas.Rect // the room that is used once Free is full; it may be empty
}

// Claim reserves the next place of the given height, and reports whether it fits above the character's face.
func (c *Column) Claim(height float32) (box canvas.Rect, fits bool) {
	if height > c.Free.H && c.More.H > 0 {
		c.Free = c.More
		c.More = canvas.Rect{}
	}
	box = rect(c.Free.X, c.Free.Y, c.Free.W, height)
	fits = height <= c.Free.H
	c.Free.Y += height + pocketGap
	c.Free.H -= height + pocketGap
	return box, fits
}

// ColumnWidth is the width of the panels in the two columns beside a board.
const ColumnWidth = 76
