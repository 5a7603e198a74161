// Package tomlfile reads TOML, and changes values in it while every other byte stays as the user wrote it.
//
// [Parse] and [ParseAroundMistakes] make a [Document], which remembers where each value stands in
// the text. [Document.Patch] returns that text with new values. Start with document.go and patch.go.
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
	flatEnd  int    // the offset at which a `key = value` line can be added, above all tables
}

// Entry is `key = value`, a [table], or all the [[tables]] of one name. A dotted
// key is one key, and every key, also inside a table, is in lower case.
type Entry struct {
	Key       string
	Line      int
	Value     logic.Value
	ItemLines []int // the line of each [[header]], for a list of tables

	headed bool // the entry is written under a [header] or [[headers]], not as `key = value`
	// spans says where the entry's value stands in the text. For an entry under headers, it has each header and each
	// pair below one.
	spans []span
}

// span is a range of bytes in a document's text.
type span struct{ start, end int }

// newline is the line ending that the document uses.
func (d *Document) newline() string {
	firstFeed := strings.IndexByte(d.Text, '\n')
	switch {
	case firstFeed > 0 && d.Text[firstFeed-1] == '\r':
		return "\r\n"
	case firstFeed < 0 && strings.Contains(d.Text, "\r"):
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
