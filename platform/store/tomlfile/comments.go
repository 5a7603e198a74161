package tomlfile

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// stringOrComment matches TOML's four kinds of string, and its comments. The strings are
// matched only so that a # inside one is not taken for the start of a comment.
var stringOrComment = regexp.MustCompile(strings.Join([]string{
	`"""(?s:\\.|[^\\])*?"{3,5}`,
	`'''(?s:.)*?'{3,5}`,
	`"(?:\\.|[^"\\])*"`,
	`'[^']*'`,
	`#[^\r\n]*`,
}, "|"))

// keepComments returns an edit that saves what the user wrote inside a value that is being
// replaced. The value's comments go on lines of their own below it. Its unreadable lines go
// there too, as comments, so that whoever wrote them can still mend them.
func (d *Document) keepComments(value span) edit {
	comments := d.commentsIn(value)
	for _, mistake := range d.Mistakes {
		if value.start <= mistake.start && mistake.start < value.end {
			comments[mistake.start] = "# " + mistake.Text
		}
	}

	var lines strings.Builder
	for _, offset := range slices.Sorted(maps.Keys(comments)) {
		lines.WriteString("\n" + comments[offset])
	}
	end := d.endOfLine(value.end)
	return edit{span{end, end}, lines.String()}
}

// commentsIn returns the comments inside a value, keyed by their offsets in the text.
func (d *Document) commentsIn(value span) map[int]string {
	comments := map[int]string{}
	text := d.readable[value.start:value.end]
	for _, match := range stringOrComment.FindAllStringIndex(text, -1) {
		start := match[0]
		end := match[1]
		if text[start] == '#' {
			comments[value.start+start] = text[start:end]
		}
	}
	return comments
}

// endOfLine returns the offset of the first line ending from an offset on, or else the end of the text.
func (d *Document) endOfLine(offset int) int {
	length := strings.IndexAny(d.readable[offset:], "\r\n")
	if length < 0 {
		return len(d.readable)
	}
	return offset + length
}
