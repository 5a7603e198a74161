package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rensa/logic"
	"rensa/logic/puyo"
)

// paste is the rows of one pasted field. What a space or an unusual mark means shows
// only in all of them together, and a reading that had to be worked out is kept only
// if it leaves nothing floating.
type paste struct {
	rows    []row
	doubted [amongUnmarked + 1]int // the last line passed over with each doubt, or 0
}

func atLine(line int, err error) error { return logic.Errorf("in.line", "line %d: %w", line, err) }

// fault says what is wrong with a line that would be the field's row of the given index.
func (r row) fault(index int) error {
	if strings.ContainsRune(r.text, utf8.RuneError) {
		return logic.Errorf("paste.not_unicode", "line %d: the text is not Unicode: save the file as UTF-8", r.line)
	}
	inLetters := strings.NewReplacer("#", "O", "@", "O").Replace(r.text)
	if _, err := puyo.ParseRow(inLetters, index); err != nil {
		return atLine(r.line, err)
	}
	return logic.Errorf("paste.unclear_cells", "line %d: it is not clear which cells this line holds (write six of R G B Y P, O for garbage and . for empty)", r.line)
}

func (p *paste) position() (puyo.Position, error) {
	for _, step := range []func() error{p.checkNumbers, p.checkSkipped, p.placeSpaces, p.readMarks} {
		if err := step(); err != nil {
			return puyo.Position{}, err
		}
	}
	var field puyo.Field
	for y := range p.rows {
		r := p.rows[len(p.rows)-1-y]
		for x, symbol := range r.symbols {
			cell, ok := puyo.ParseCell(symbol)
			if !ok && strings.ContainsRune(garbageMarks, symbol) {
				cell = puyo.Garbage
			} else if !ok {
				cell = puyo.Empty
			}
			if cell != puyo.Empty && r.guessed && field.Top(x) < y {
				return puyo.Position{}, logic.Errorf("paste.floating", "line %d: column %d would float, so the line may mean something else (write bare rows, top first, with . for empty)", r.line, x+1)
			}
			field.Set(x, y, cell)
		}
	}
	return newPosition(field, nil)
}

// checkNumbers holds row numbers to a run. Rising ones may have the floor first.
func (p *paste) checkNumbers() error {
	direction := 0
	for i := 1; i < len(p.rows); i++ {
		above, r := p.rows[i-1], p.rows[i]
		if above.number == noNumber && r.number == noNumber {
			continue
		}
		if above.number == noNumber || r.number == noNumber {
			p.rows[i-1].guessed = true
			continue
		}
		step := r.number - above.number
		if step*step != 1 || step == -direction {
			return logic.Errorf("paste.row_order", "line %d: row number %d does not follow %d", r.line, r.number, above.number)
		}
		direction = step
	}
	if direction > 0 {
		p.guessAll()
	}
	return nil
}

// checkSkipped refuses a title or a comment that could be a row of this field.
func (p *paste) checkSkipped() error {
	line := 0
	if !p.hasEmptyMarks() {
		line = p.doubted[amongUnmarked]
	}
	if slices.ContainsFunc(p.rows, row.isSpaced) {
		line = max(p.doubted[amongUnmarked], p.doubted[amongSpaced])
	}
	if line > 0 {
		return logic.Errorf("paste.maybe_row", "line %d: it is not clear whether this line is a row (write . for each empty cell)", line)
	}
	return nil
}

// placeSpaces makes six cells of each row that has spaces for empty ones.
func (p *paste) placeSpaces() error {
	loose := slices.IndexFunc(p.rows, func(r row) bool { return r.isSpaced() && !r.framed })
	if loose < 0 {
		return nil
	}
	// Words can be spelt in these letters too, but then in another case than the rows.
	if p.hasEmptyMarks() || p.holds(unicode.IsLower) && p.holds(unicode.IsUpper) {
		return p.rows[loose].fault(loose)
	}
	if !slices.ContainsFunc(p.rows, func(r row) bool { return r.text != string(r.symbols) || len(r.symbols) != puyo.Width }) {
		return nil
	}
	margin, known := p.margin()
	if !known || !p.showsSpaces() {
		return p.rows[loose].fault(loose)
	}
	for i, r := range p.rows {
		if !r.isSpaced() {
			continue
		}
		padded := []rune(string(r.symbols) + strings.Repeat(" ", margin+puyo.Width))
		if strings.Trim(string(padded[:margin])+string(padded[margin+puyo.Width:]), " ") != "" {
			return r.fault(i)
		}
		p.rows[i].symbols = padded[margin : margin+puyo.Width]
	}
	p.guessAll()
	return nil
}

// margin returns the spaces before column 1. A row that reaches from wall to wall
// shows them; failing that there are none, if some row has none.
func (p *paste) margin() (spaces int, known bool) {
	var full []int
	atWall, pitchOfOne := false, false
	for _, r := range p.rows {
		lead := len(r.text) - len(strings.TrimLeft(r.text, " "))
		switch {
		case r.indent != p.rows[0].indent, r.framed, !r.isSpaced() && !strings.HasPrefix(r.text[lead:], string(r.symbols)):
			return 0, false
		case utf8.RuneCountInString(strings.Trim(string(r.symbols), " ")) == puyo.Width:
			full = append(full, lead)
		}
		atWall = atWall || r.symbols[0] != ' '
		for x, symbol := range r.symbols {
			pitchOfOne = pitchOfOne || x%2 == 1 && symbol != ' '
		}
	}
	if full == nil {
		return 0, atWall && pitchOfOne
	}
	return full[0], slices.Min(full) == slices.Max(full)
}

// showsSpaces tells rows that have lost the spaces at their ends from a field with
// a cell left out by mistake, or one of another width.
func (p *paste) showsSpaces() bool {
	var lengths []int
	for _, r := range p.rows {
		if cells := strings.TrimRight(string(r.symbols), " "); len(r.symbols) >= puyo.Width && r.isSpaced() || strings.Contains(cells, " ") {
			return true
		} else if len(cells) < puyo.Width {
			lengths = append(lengths, len(cells))
		}
	}
	return len(lengths) > 0 && slices.Min(lengths) < puyo.Width-1 && (len(lengths) < len(p.rows) || slices.Min(lengths) < slices.Max(lengths))
}

// readMarks takes one of the otherMarks for the empty cell, if the field has no other
// way of writing one. A mark that stands only once is more likely a slip.
func (p *paste) readMarks() error {
	isOther := func(c rune) bool { return strings.ContainsRune(otherMarks, unicode.ToUpper(c)) }
	for i, r := range p.rows {
		at := slices.IndexFunc(r.symbols, isOther)
		if at < 0 {
			continue
		}
		mark, times := r.symbols[at], 0
		for _, r := range p.rows {
			times += strings.Count(string(r.symbols), string(mark))
		}
		if times == 1 && mark != '-' || p.holds(func(c rune) bool { return c != mark && !isPuyo(c) }) {
			return r.fault(i)
		}
		p.guessAll()
		break
	}
	return nil
}

func (p *paste) hasEmptyMarks() bool {
	return p.holds(func(c rune) bool { return c != ' ' && !isPuyo(c) })
}

func (p *paste) holds(is func(rune) bool) bool {
	return slices.ContainsFunc(p.rows, func(r row) bool { return slices.ContainsFunc(r.symbols, is) })
}

func (p *paste) guessAll() {
	for i := range p.rows {
		p.rows[i].guessed = true
	}
}
