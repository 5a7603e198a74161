package menu

import "rensa/logic"

// Page is what a menu shows. It is built anew after every change, so it is plain data.
type Page struct {
	Shape     Shape
	Title     string
	Composing string // the part of the title, before its Caret, that an input method is still working on
	Body      string // a paragraph under the title
	Table     *Table
	Items     []Item
	Home      int    // the item that Start chooses from anywhere, if it is one that starts
	Letters   int    // this many of the first items stand in a grid
	Note      string // shown while the item under the cursor has none
	Cards     []Card
	Captions  []Caption
	Panels    []Panel
	Plot      *Plot // of the results
	Talk      *Talk
	Stage     logic.Stage // to show behind it, in place of that of the screen below
}

// Caret ends a title that is being typed.
const Caret = "_"

// Table is text in columns, above a menu's items.
type Table struct {
	Columns []Column
	Rows    [][]string // the first is the heading
	Plain   bool       // it has no heading
	Marked  int        // a row to stand out; 0 for none
}

// Add appends a row.
func (t *Table) Add(cells ...string) { t.Rows = append(t.Rows, cells) }

// Column is the look of one column of a Table.
type Column struct {
	Percent int32 // of the width
	Align   int8  // -1 left, 0 centre, 1 right
	Seat    int   // 1 or 2 for that seat's colour
}

// Prompt says what some keys or buttons do.
type Prompt struct{ Keys, Label string }

// Card describes a seat, beside a menu.
type Card struct {
	Seat                int
	Title, Device, Note string
	Rows                []Prompt
	Character           logic.Character
	Box                 Box // among items with places of their own
}

// Panel is a part of a sheet. It has one of a table, plots, a bracket, a diagram and a character, or only its words.
type Panel struct {
	Box         Box
	Title, Body string
	Table       *Table
	Plots       []*Plot // one above another
	Bracket     []Place // a tree: the two below place n are 2n and 2n+1
	Card        *Card
	Cheering    bool
	Diagram     *Diagram
}

// Plot is bars over time. A second series hangs below the first.
type Plot struct {
	Title  string
	Series [][]int32
	Slots  int    // along its width, if there is room for more bars
	Marked int    // a bar to point at, from 1
	Note   string // stands in place of its highest value
}

// Place is one in a bracket.
type Place struct {
	Name            string
	Used, Next, Out bool
}

// Diagram is a small field, as rows of letters from the top. Those in lower case are marked.
type Diagram struct {
	Rows   []string
	Coming []string // pairs, beside it
	Ghosts bool     // what is marked is not there yet
	Wide   bool     // it has ten columns, not six
}

// Caption is a line of words on a sheet.
type Caption struct {
	Box   Box
	Words string
}

// Talk is two characters face to face, one of whom speaks the page's body.
type Talk struct {
	Cast    [2]logic.Character
	Moods   [2]logic.Mood
	Speaker int
	Party   bool // the whole cast has come, and the stars are out
}
