package notation

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"rensa/logic"
	"rensa/logic/puyo"
)

// maxLineBytes is far beyond any row, title or link.
const maxLineBytes = 4096

// Reader reads fields one at a time, in constant memory. A field is a link, or
// rows of letters up to a blank line; titles may come first. A line that might be a
// row is read or refused, never passed over.
type Reader struct {
	lines *bufio.Scanner
	line  int             // the number of the current line, from 1
	again bool            // the current line belongs to the next field, and must be read again
	links []puyo.Position // the current line's links that have not been returned yet
	// afterLink says that the last field was a link, which any words may follow.
	afterLink bool

	paste      paste // the rows of the field being read
	border     int   // the line number of a ruled line below the field's rows, or 0
	titleError error // why the last title is no row, which is reported if no field follows it
}

// NewReader reads fields from UTF-8 text.
func NewReader(r io.Reader) *Reader {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxLineBytes)
	lines.Split(splitLines)
	return &Reader{lines: lines}
}

// ParsePosition reads text that holds exactly one field.
func ParsePosition(text string) (puyo.Position, error) {
	r := NewReader(strings.NewReader(text))
	position, err := r.Next()
	if errors.Is(err, io.EOF) {
		return puyo.Position{}, logic.Errorf("paste.no_field", "there is no field in the text")
	}
	if err != nil {
		return puyo.Position{}, err
	}

	_, err = r.Next()
	if err == nil {
		return puyo.Position{}, logic.Errorf("paste.several_fields", "there is more than one field in the text")
	}
	if !errors.Is(err, io.EOF) {
		return puyo.Position{}, err
	}
	return position, nil
}

// Next returns the next field, settled, or io.EOF after the last.
func (r *Reader) Next() (puyo.Position, error) {
	r.paste = paste{rows: r.paste.rows[:0]}
	r.titleError = nil
	r.border = 0

	for len(r.links) == 0 && r.scan() {
		ended, err := r.take(r.lines.Text())
		if err != nil {
			return puyo.Position{}, err
		}
		if ended {
			return r.paste.position()
		}
	}

	err := r.lines.Err()
	switch {
	case len(r.links) > 0:
		position := r.links[0]
		r.links = r.links[1:]
		return position, nil
	case errors.Is(err, bufio.ErrTooLong):
		return puyo.Position{}, logic.Errorf("paste.long_line", "line %d is longer than %d bytes",
			r.line+1, maxLineBytes)
	case err != nil:
		return puyo.Position{}, err
	case len(r.paste.rows) > 0:
		return r.paste.position()
	case r.titleError != nil && !r.afterLink:
		return puyo.Position{}, r.titleError
	}
	return puyo.Position{}, io.EOF
}

// take deals with a line, and reports whether it ends a field of rows.
func (r *Reader) take(line string) (ended bool, err error) {
	row, isRow := readRow(line)
	row.line = r.line
	if isRow && row.isPlain() {
		return false, r.addRow(row)
	}

	begun := len(r.paste.rows) > 0
	text := strings.TrimFunc(row.text, isPadding)
	switch {
	case !isRow && isBreak(row.text):
		if !begun { // words before a break are not part of the field after it
			clear(r.paste.doubtfulLine[:])
		}
		return begun, nil
	case isBorder(text):
		if begun {
			r.border = r.line
		}
	case isComment(row.text) && (!isRow || row.couldBeComment()):
		r.paste.skip(row)
	case isRow && linkStart.MatchString(text):
		return false, logic.Errorf("paste.row_and_link",
			"line %d holds both a row and a link (put a blank line between them)", r.line)
	case !isRow && IsLink(line):
		if begun {
			r.again = true
			return true, nil
		}
		return false, r.takeLinks(line)
	case isRow:
		return false, r.addRow(row)
	case !begun && isTitle(row.text):
		r.paste.skip(row)
		r.titleError = row.explain(0)
	default:
		return false, row.explain(len(r.paste.rows))
	}
	return false, nil
}

func (r *Reader) addRow(row row) error {
	switch {
	case r.border > 0:
		return logic.Errorf("paste.ruled_line",
			"line %d: a ruled line stands between rows (put a blank line between fields)", r.border)
	case len(r.paste.rows) == puyo.Height:
		return row.explain(puyo.Height)
	}
	r.paste.rows = append(r.paste.rows, row)
	r.afterLink = false
	return nil
}

func (r *Reader) takeLinks(line string) (err error) {
	r.afterLink = true
	r.links, err = ParseLinks(line)
	if err != nil {
		return atLine(r.line, err)
	}
	return nil
}

// scan moves on to the next line, unless the current one is to be read again. It reports false at the end.
func (r *Reader) scan() bool {
	if r.again {
		r.again = false
		return true
	}
	if !r.lines.Scan() {
		return false
	}
	r.line++
	return true
}

// splitLines is bufio.ScanLines that also ends a line at a lone carriage return.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	i := bytes.IndexAny(data, "\r\n")
	loneReturn := i >= 0 && data[i] == '\r' && i+1 < len(data) && data[i+1] != '\n'
	if loneReturn {
		return i + 1, data[:i], nil
	}
	return bufio.ScanLines(data, atEOF)
}
