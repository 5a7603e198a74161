package tomlfile

import (
	"cmp"
	"slices"
	"strings"

	"rensa/logic"
)

// Change is a new value for a top-level key.
type Change struct {
	Key   string
	Value logic.Value
}

// edit puts text in the place of a span. With an empty span it only inserts.
type edit struct {
	span
	text string
}

// Patch returns the text with the changes made and every other byte as it was.
// A key that has no `key = value` line yet gets one, above all tables.
func (d *Document) Patch(changes []Change) string {
	var edits []edit
	var newLines string
	for _, change := range changes {
		value := Format(change.Value)
		changeEdits, replaced := d.replace(change.Key, value)
		edits = append(edits, changeEdits...)
		if !replaced {
			newLines += change.Key + " = " + value + "\n"
		}
	}
	edits = append(edits, d.insertLines(newLines))
	return d.apply(edits)
}

// replace returns the edits that give a key a new value, and whether any of them writes that value.
// An entry under headers is only erased, as the new value needs a `key = value` line.
func (d *Document) replace(key, value string) (edits []edit, replaced bool) {
	for _, entry := range d.Entries {
		if entry.Key != key {
			continue
		}
		text := ""
		if !entry.headed {
			text = value
			replaced = true
		}
		for _, s := range entry.spans {
			edits = append(edits, edit{s, text}, d.keepComments(s))
		}
	}
	return edits, replaced
}

// insertLines returns an edit that adds whole lines above all tables.
func (d *Document) insertLines(lines string) edit {
	above := withLineFeeds(d.Text[:d.flatEnd])
	inMidLine := above != "" && !strings.HasSuffix(above, "\n")
	if lines != "" && inMidLine {
		lines = "\n" + lines
	}
	return edit{span{d.flatEnd, d.flatEnd}, lines}
}

// apply returns the text with the edits made, in the document's own line ending.
// Insertions at the same offset keep their order.
func (d *Document) apply(edits []edit) string {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Or(a.start-b.start, a.end-b.end) })
	newline := d.newline()

	var text strings.Builder
	copied := 0
	for _, e := range edits {
		text.WriteString(d.Text[copied:e.start])
		text.WriteString(strings.ReplaceAll(e.text, "\n", newline))
		copied = e.end
	}
	text.WriteString(d.Text[copied:])
	return text.String()
}
