package menu

import (
	"rensa/logic"
	"rensa/logic/appearance"
)

// Page is what a menu shows. It is built anew after every change, so it is plain data.
type Page struct {
	Shape     Shape
	Title     string
	Composing string // the end of a typed title that an input method has not committed yet
	Body      string // a paragraph under the title
	Table     *Table
	Items     []Item
	Home      int    // the item that a pad's Start button chooses, if that item starts play
	Letters   int    // how many of the first items form a grid of letters to type with
	Note      string // shown while the item under the cursor has no note of its own
	Cards     []Card
	Captions  []Caption
	Panels    []Panel
	Plot      *Plot                // the chart on a results screen
	Content   Content              // what only pages of one kind show, or nil
	NoPrompts bool                 // no button answers yet, so none is named
	PadStrip  Box                  // where the pads that have joined are listed; zero for nowhere
	Stage     logic.Stage          // the scenery behind the page; AnyStage keeps that of the screen below
	Wallpaper appearance.Wallpaper // shows in place of the scenery
}

// Content is what a page shows besides the parts that any page can have. The menu does not look into it.
// Its kinds are in package view, which may know of matches and games.
type Content interface{ IsContent() }

// Caret is the text cursor, which stands at the end of a title that is being typed.
const Caret = "_"

// Table is text in columns, above a menu's items.
type Table struct {
	Columns []Column
	Rows    [][]string // the first is the heading, unless the table is Plain
	Plain   bool       // the first row is not a heading
	Marked  int        // the row to highlight; 0 for none
}

// Add appends a row.
func (t *Table) Add(cells ...string) { t.Rows = append(t.Rows, cells) }

// Column is the look of one column of a Table.
type Column struct {
	// Percent is the column's share of the table's width.
	Percent int32
	Align   int8 // -1 left, 0 centre, 1 right
	Seat    int  // 1 or 2 for that seat's colour
}

// Prompt says what some keys or buttons do.
type Prompt struct{ Keys, Label string }

// Card describes a seat, beside a menu.
type Card struct {
	Seat                int
	Title, Device, Note string
	Rows                []Prompt
	Character           logic.Character
	Outfit              logic.Outfit
	Box                 Box // where the card stands, if the page's Shape.Free is true
}

// Panel is one box of a page with the shape Sheet. Besides its title and body it may
// show one other thing: a table, plots, a card or a diagram.
type Panel struct {
	Box         Box
	Title, Body string
	Table       *Table
	Plots       []*Plot // one above another
	Card        *Card
	Trophies    int // how many the person on the card has won
	Diagram     *Diagram
}

// Plot is a bar chart over time. The bars of a second series hang below those of the first.
type Plot struct {
	Title  string
	Series [][]int32
	Slots  int    // how many bars the width has room for, if that is more than there are
	Marked int    // the bar to point at, counted from 1; 0 for none
	Note   string // shown in place of the highest value
}

// Diagram is a small field, as rows of letters from the top. A letter in lower case is a marked piece.
type Diagram struct {
	Rows   []string
	Coming []string // the next pieces, shown beside the field
	Ghosts bool     // the marked pieces are yet to be placed
	Wide   bool     // the field has ten columns, not six
}

// Caption is a line of text on a page with the shape Sheet.
type Caption struct {
	Box   Box
	Words string
}
