package replays

import "rensa/logic/app/view"

// column is the scrolling of one column of the list of replays.
type column struct {
	height int // how many rows are in view at most
	total  int // how many rows there are
	first  int // the first row in view
	chosen int // the row that was last under the cursor
}

// choose makes a row the chosen one, or the nearest that there is, and scrolls as little as it takes to show it.
func (c *column) choose(row int) {
	c.chosen = max(min(row, c.total-1), 0)
	c.first = max(c.first, c.chosen-c.height+1)
	c.first = min(c.first, c.chosen)
}

// shown counts the rows in view.
func (c *column) shown() int { return min(c.height, c.total-c.first) }

// canStep reports whether there is a row at the given distance from the chosen one.
func (c *column) canStep(by int) bool { return c.chosen+by >= 0 && c.chosen+by < c.total }

// view returns the column with a blank row for each that is in view.
func (c *column) view() view.ReplayColumn {
	return view.ReplayColumn{
		Rows:   make([]view.ReplayRow, c.shown()),
		Chosen: c.chosen - c.first,
		First:  c.first,
		Total:  c.total,
	}
}
