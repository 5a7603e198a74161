package tomlfile

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rensa/logic"
)

// Change is a new value for a top-level key.
type Change struct {
	Key   string
	Value logic.Value
}

// edit puts text in the place of a span.
type edit struct {
	span
	text string
}

// Patch returns the text with the changes made and every other byte as it was.
func (d *Document) Patch(changes []Change) string {
	var edits []edit
	added := ""
	for _, c := range changes {
		replaced, text := false, Format(c.Value)
		for _, e := range d.Entries {
			switch {
			case e.Key != c.Key:
			case e.headed:
				for _, s := range e.spans {
					edits = append(edits, edit{s, ""}, d.keepComments(s))
				}
			default:
				edits = append(edits, edit{e.spans[0], text}, d.keepComments(e.spans[0]))
				replaced = true
			}
		}
		if !replaced {
			added += c.Key + " = " + text + "\n"
		}
	}
	above := withLineFeeds(d.Text[:d.flatEnd])
	if added != "" && above != "" && !strings.HasSuffix(above, "\n") {
		added = "\n" + added
	}
	return d.apply(append(edits, edit{span{d.flatEnd, d.flatEnd}, added}))
}

func (d *Document) apply(edits []edit) string {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Or(a.start-b.start, a.end-b.end) })
	var text strings.Builder
	copied, newline := 0, d.newline()
	for _, e := range edits {
		text.WriteString(d.Text[copied:e.start] + strings.ReplaceAll(e.text, "\n", newline))
		copied = e.end
	}
	text.WriteString(d.Text[copied:])
	return text.String()
}

// Format spells a value in TOML. Tables are written inline, one to a line:
// under a header they would swallow any key that is added at the end of the file.
func Format(v logic.Value) string {
	switch v.Kind {
	case logic.IntValue:
		return strconv.FormatInt(v.Int, 10)
	case logic.BoolValue:
		return strconv.FormatBool(v.Bool)
	case logic.TextValue:
		return quote(v.Text)
	case logic.ListValue:
		items := make([]string, len(v.List))
		for i, item := range v.List {
			items[i] = Format(item)
		}
		if len(items) > 0 && v.List[0].Kind == logic.TableValue {
			return "[\n  " + strings.Join(items, ",\n  ") + ",\n]"
		}
		return "[" + strings.Join(items, ", ") + "]"
	case logic.TableValue:
		return formatTable(v.Table)
	default:
		return v.Text
	}
}

var bareKey = regexp.MustCompile(`^[\w-]+$`)

// formatTable puts plain values, which say what the table is, before its lists.
func formatTable(table map[string]logic.Value) string {
	keys := slices.SortedFunc(maps.Keys(table), func(a, b string) int {
		return cmp.Or(cmp.Compare(table[a].Kind, table[b].Kind), cmp.Compare(a, b))
	})
	pairs := make([]string, len(keys))
	for i, key := range keys {
		value := Format(table[key])
		if !bareKey.MatchString(key) {
			key = quote(key)
		}
		pairs[i] = key + " = " + value
	}
	return "{ " + strings.Join(pairs, ", ") + " }"
}

// quote writes a TOML string; Go's own escapes include some that TOML lacks.
func quote(text string) string {
	var quoted strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case unicode.IsControl(r):
			fmt.Fprintf(&quoted, `\u%04X`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}
