package view

// ReplayList is the page that lists the stored matches, with the rounds of one of them beside it.
// The page's first items stand for Matches, and the next for Rounds.
type ReplayList struct {
	Matches, Rounds ReplayColumn
	Caption         string // names the rules of the chosen match, above its rounds
	Empty           string // says what the list is for, if there is nothing in it
}

// IsContent implements menu.Content.
func (*ReplayList) IsContent() {}

// ReplayColumn is the rows of a column that are scrolled into view.
type ReplayColumn struct {
	Rows   []ReplayRow
	Chosen int // the index in Rows of the row that was last under the cursor

	First, Total int // the index of the first row among all rows, and their number
}

// ReplayRow has what a row shows besides the label and the value of its item.
type ReplayRow struct {
	Face     Figure // the winner, or else the first seat
	Faceless bool   // the file cannot be read
	Crowned  bool   // Face has won
	Result   string // says who won, and the best chain
	When     string
	Kept     string // says that the match is never deleted to make room, or is ""
}
