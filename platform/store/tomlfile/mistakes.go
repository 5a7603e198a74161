package tomlfile

import (
	"regexp"
	"slices"
	"strings"
)

// maxMistakes is the most lines that are left out of one text. A text with more is hardly meant as TOML.
const maxMistakes = 50

// Mistake is a line that is not TOML.
type Mistake struct {
	Line int
	Text string
	Err  error

	start int // the offset of the line's first byte
}

// ParseAroundMistakes reads a text as if the lines that are not TOML were blank, and lists those in
// the document. If there are too many such lines, it returns the result of Parse, with its error.
func ParseAroundMistakes(text string) (*Document, error) {
	readable := withLineFeeds(text)
	var mistakes []Mistake
	for len(mistakes) <= maxMistakes {
		p, stopped := parse(readable)
		if stopped == nil {
			slices.SortFunc(mistakes, func(a, b Mistake) int { return a.Line - b.Line })
			p.doc.Text = text
			p.doc.Mistakes = mistakes
			return p.doc, nil
		}

		bad := lineToBlame(readable, p.understood, stopped.offset)
		mistakes = append(mistakes, Mistake{
			Line:  bad.number,
			Text:  strings.TrimSpace(bad.text),
			Err:   stopped.error,
			start: bad.start,
		})
		readable = bad.blankIn(readable)
	}
	return Parse(text)
}

// startsEntry matches a line that begins with a [header] or with `key =`.
var startsEntry = regexp.MustCompile(`^\s*(\[|[\w"'.-]+\s*=)`)

// lineToBlame finds the line with the mistake, given how far the text was understood and where the
// parser stopped. In a value of several lines, the parser notices a missing bracket or comma only on a later line.
func lineToBlame(text string, understood, stoppedAt int) line {
	last := lineAt(text, stoppedAt)
	above := filledLines(text, understood, last.start)
	switch {
	case len(above) == 0:
		return last
	case !isFilled(last.text) || startsEntry.MatchString(last.text):
		// The parser ran on to the next entry or the end, so the value that it was in was never closed.
		return above[0]
	case canBeInList(last.text):
		// The last line is fine in itself, so the one before it lacks its comma or closing brace.
		return above[len(above)-1]
	default:
		return last
	}
}

// canBeInList reports whether a line would be right in the middle of a list, or as its end.
func canBeInList(text string) bool {
	_, inMiddle := parse("list = [\n" + text + "\n]")
	_, atEnd := parse("list = [\n" + text + "\n")
	return inMiddle == nil || atEnd == nil
}

// line is one line of a text, without its line feed.
type line struct {
	number int
	start  int
	text   string
}

// lineAt returns the line that holds a byte.
func lineAt(text string, offset int) line {
	start := strings.LastIndexByte(text[:offset], '\n') + 1
	content, _, _ := strings.Cut(text[start:], "\n")
	number := 1 + strings.Count(text[:start], "\n")
	return line{number: number, start: start, text: content}
}

// filledLines returns the lines that begin between two offsets and hold more than a comment.
func filledLines(text string, from, to int) []line {
	var found []line
	next := line{number: 1}
	for content := range strings.SplitSeq(text[:to], "\n") {
		next.text = content
		if next.start >= from && isFilled(content) {
			found = append(found, next)
		}
		next.number++
		next.start += len(content) + 1
	}
	return found
}

// isFilled reports whether a line holds more than blanks and a comment.
func isFilled(text string) bool {
	text = strings.Trim(text, " \t\r")
	return text != "" && text[0] != '#'
}

// blankIn fills the line with spaces, so that every other byte of the text keeps its place.
func (l line) blankIn(text string) string {
	return text[:l.start] + strings.Repeat(" ", len(l.text)) + text[l.start+len(l.text):]
}
