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
// only in all the rows together. A reading that had to be guessed is kept only if it
// leaves no puyo floating.
type paste struct {
	rows         []row
	doubtfulLine [doubtCount]int // by kind of doubt, the last skipped line that may be a row, or 0
}

// skip passes over a title or a comment, and notes whether it could be a row after all.
func (p *paste) skip(r row) { p.doubtfulLine[doubtAbout(r.text)] = r.line }

func atLine(line int, err error) error { return logic.Errorf("in.line", "line %d: %w", line, err) }

// explain returns the error that says why the line cannot be a field's row, with so many rows above it.
func (r row) explain(index int) error {
	if strings.ContainsRune(r.text, utf8.RuneError) {
		return logic.Errorf("paste.not_unicode", "line %d: the text is not Unicode: save the file as UTF-8", r.line)
	}
	inLetters := strings.NewReplacer("#", "O", "@", "O").Replace(r.text)
	if _, err := puyo.ParseRow(inLetters, index); err != nil {
		return atLine(r.line, err)
	}
	return logic.Errorf("paste.unclear_cells",
		"line %d: it is not clear which cells this line holds (write six of R G B Y P, O for garbage and . for empty)",
		r.line)
}

// position reads all the rows as one field.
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
			cell := cellOfSymbol(symbol)
			if cell != puyo.Empty && r.guessed && field.Top(x) < y {
				return puyo.Position{}, logic.Errorf("paste.floating",
					"line %d: column %d would float, so the line may mean something else (write bare rows, top first, with . for empty)",
					r.line, x+1)
			}
			field.Set(x, y, cell)
		}
	}
	return newPosition(field, nil)
}

// cellOfSymbol reads a symbol of a row that has passed every check, after which any unknown one is an empty cell.
func cellOfSymbol(symbol rune) puyo.Cell {
	if isGarbageMark(symbol) {
		return puyo.Garbage
	}
	cell, _ := puyo.ParseCell(symbol)
	return cell
}

// checkNumbers refuses row numbers that do not count up or down by one. Numbers that
// count up may mean that the floor was written first, so such a field is only a guess.
func (p *paste) checkNumbers() error {
	direction := 0
	for i := 1; i < len(p.rows); i++ {
		above := p.rows[i-1]
		r := p.rows[i]
		if above.number == noNumber && r.number == noNumber {
			continue
		}
		if above.number == noNumber || r.number == noNumber {
			p.rows[i-1].guessed = true
			continue
		}

		step := r.number - above.number
		byOne := step == 1 || step == -1
		if !byOne || step == -direction {
			return logic.Errorf("paste.row_order", "line %d: row number %d does not follow %d",
				r.line, r.number, above.number)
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
		line = p.doubtfulLine[amongUnmarked]
	}
	if slices.ContainsFunc(p.rows, row.isSpaced) {
		line = max(p.doubtfulLine[amongUnmarked], p.doubtfulLine[amongSpaced])
	}
	if line > 0 {
		return logic.Errorf("paste.maybe_row",
			"line %d: it is not clear whether this line is a row (write . for each empty cell)", line)
	}
	return nil
}

// placeSpaces makes six cells of each row that has spaces for empty ones.
func (p *paste) placeSpaces() error {
	unframed := slices.IndexFunc(p.rows, func(r row) bool { return r.isSpaced() && !r.framed })
	if unframed < 0 {
		return nil
	}

	// Rows with spaces are not mixed with rows that mark their empty cells. And where
	// the case is mixed, a line with spaces may be words that are spelt in these letters.
	mixedCase := p.hasSymbol(unicode.IsLower) && p.hasSymbol(unicode.IsUpper)
	if p.hasEmptyMarks() || mixedCase {
		return p.rows[unframed].explain(unframed)
	}

	needsPlacing := func(r row) bool { return r.text != string(r.symbols) || len(r.symbols) != puyo.Width }
	if !slices.ContainsFunc(p.rows, needsPlacing) {
		return nil
	}
	margin, known := p.margin()
	if !known || !p.showsSpaces() {
		return p.rows[unframed].explain(unframed)
	}
	return p.cutMargin(margin)
}

// cutMargin keeps, of each row with spaces, the six symbols after the margin. All others must be spaces.
func (p *paste) cutMargin(margin int) error {
	end := margin + puyo.Width
	for i, r := range p.rows {
		if !r.isSpaced() {
			continue
		}
		padded := []rune(string(r.symbols) + strings.Repeat(" ", end))
		outside := string(padded[:margin]) + string(padded[end:])
		if strings.Trim(outside, " ") != "" {
			return r.explain(i)
		}
		p.rows[i].symbols = padded[margin:end]
	}
	p.guessAll()
	return nil
}

// margin returns how many spaces stand before column 1. A row that reaches from wall to wall
// shows that. Without such a row there is no margin, provided that some row begins with
// no space, and that the cells are not just spaced out.
func (p *paste) margin() (spaces int, known bool) {
	// Only the rows that reach from wall to wall show their margin.
	var margins []int
	var atWall, packed bool
	for _, r := range p.rows {
		cells := string(r.symbols)
		unindented := strings.TrimLeft(r.text, " ")
		decorated := r.framed || !r.isSpaced() && !strings.HasPrefix(unindented, cells)
		if decorated || r.indent != p.rows[0].indent {
			return 0, false
		}

		if utf8.RuneCountInString(strings.Trim(cells, " ")) == puyo.Width {
			margins = append(margins, len(r.text)-len(unindented))
		}
		atWall = atWall || r.symbols[0] != ' '
		for x, symbol := range r.symbols {
			if x%2 == 1 && symbol != ' ' {
				packed = true
			}
		}
	}

	if margins == nil {
		return 0, atWall && packed
	}
	return margins[0], slices.Min(margins) == slices.Max(margins)
}

// showsSpaces reports whether spaces plainly stand for empty cells. Short rows may have lost
// the spaces at their ends, but they may also lack a cell by mistake, or be of a narrower field.
func (p *paste) showsSpaces() bool {
	var short []int // the lengths of the rows that are too short
	for _, r := range p.rows {
		cells := strings.TrimRight(string(r.symbols), " ")
		paddedOut := len(r.symbols) >= puyo.Width && r.isSpaced()
		if paddedOut || strings.Contains(cells, " ") {
			return true
		}
		if len(cells) < puyo.Width {
			short = append(short, len(cells))
		}
	}
	if len(short) == 0 {
		return false
	}

	lacksSeveralCells := slices.Min(short) < puyo.Width-1
	allAlike := len(short) == len(p.rows) && slices.Min(short) == slices.Max(short)
	return lacksSeveralCells && !allAlike
}

// readMarks reads one of the ambiguous otherMarks as the empty cell, if the field has no other way of writing one. A
// mark that stands only once is more likely a slip.
func (p *paste) readMarks() error {
	for i, r := range p.rows {
		at := slices.IndexFunc(r.symbols, isOtherMark)
		if at < 0 {
			continue
		}

		mark := r.symbols[at]
		slip := p.countSymbol(mark) == 1 && mark != '-'
		anotherEmpty := p.hasSymbol(func(c rune) bool { return c != mark && !isPuyo(c) })
		if slip || anotherEmpty {
			return r.explain(i)
		}
		p.guessAll()
		break
	}
	return nil
}

// countSymbol counts how often a symbol stands in the rows.
func (p *paste) countSymbol(symbol rune) int {
	times := 0
	for _, r := range p.rows {
		times += strings.Count(string(r.symbols), string(symbol))
	}
	return times
}

// hasEmptyMarks reports whether any row writes an empty cell as something other than a space.
func (p *paste) hasEmptyMarks() bool {
	return p.hasSymbol(func(c rune) bool { return c != ' ' && !isPuyo(c) })
}

// hasSymbol reports whether any symbol of any row passes the test.
func (p *paste) hasSymbol(is func(rune) bool) bool {
	return slices.ContainsFunc(p.rows, func(r row) bool { return slices.ContainsFunc(r.symbols, is) })
}

// guessAll marks every row as a guess, so that a floating puyo anywhere refuses the field.
func (p *paste) guessAll() {
	for i := range p.rows {
		p.rows[i].guessed = true
	}
}
