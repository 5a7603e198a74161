// Package tomlfile reads TOML, and changes values in it while every other byte stays.
package tomlfile

import (
	"slices"
	"strings"

	"rensa/logic"
)

// Document is a TOML file as its top-level entries, with their places in the text
// so that one can be changed and the rest left as they were written.
type Document struct {
	Text     string
	Entries  []Entry   // in order; a key may come more than once
	Mistakes []Mistake // the lines that ParseAroundMistakes left out, in order

	readable string // Text as it was parsed, with the mistakes blanked; every other byte keeps its place
	flatEnd  int    // where another `key = value` line can go, above all tables
}

// Entry is `key = value`, a [table], or all the [[tables]] of one name. A dotted
// key is one key, and every key, also inside a table, is in lower case.
type Entry struct {
	Key   string
	Line  int
	Value logic.Value

	headed    bool   // written under [headers]
	spans     []span // the value; if headed, each header and each of its lines
	ItemLines []int  // of each [[header]]
}

// span is a range of bytes in a document's text.
type span struct{ start, end int }

// newline is the line ending that the document uses.
func (d *Document) newline() string {
	switch i := strings.IndexByte(d.Text, '\n'); {
	case i > 0 && d.Text[i-1] == '\r':
		return "\r\n"
	case i < 0 && strings.Contains(d.Text, "\r"):
		return "\r"
	}
	return "\n"
}

// Find returns the last entry with the key.
func (d *Document) Find(key string) (Entry, bool) {
	for _, e := range slices.Backward(d.Entries) {
		if e.Key == key {
			return e, true
		}
	}
	return Entry{}, false
}
