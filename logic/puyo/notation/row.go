package notation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"rensa/logic"
	"rensa/logic/puyo"
)

// This file reads one pasted line as a row. What its spaces and marks mean is left
// to the field as a whole.

const (
	garbageMarks = "#@"
	// otherMarks stand for an empty cell with some people, and for garbage with others.
	otherMarks = "-X×*0E+=~□ー−"
	edges      = "[]{}`“”‘’「」│┃║"
)

var (
	quotation = regexp.MustCompile(`^\s*(?:> ?)+`)
	rowNumber = regexp.MustCompile(`(?i)^\s*(?:row ?|\[|\()?(\d\d?)(?:段目?)?(?:[:)\]][ \t]?|\.?[ \t]|([|│"]))`)
	framedRow = regexp.MustCompile("^\\s*[\\[({]?[\"'`“‘「|│┃║\\[](.{6})[\"'`”’」|│┃║\\]](.*)$")
	walledRow = regexp.MustCompile(`^\s*#([^#]{6}|(?: [^#]){6} )#(\s.*)?$`)
	// remarkSign opens a remark so plainly that it needs no space before it.
	remarkSign = regexp.MustCompile(`<[-=]|[←⇐(※;]|//`)
	repeatSign = regexp.MustCompile(`(?i)^\(?[x×*] ?\d`)
)

// row is a line of a pasted field.
type row struct {
	// symbols has one for each cell. In a row with spaces for empty cells it
	// may also have a margin, or lack the spaces at its end.
	symbols []rune
	text    string // the line without its row number, for errors
	line    int
	number  int  // that the writer gave it, or noNumber
	indent  int  // how much of the line comes before the symbols
	framed  bool // spaces for cells stand between quotes or walls
	// guessed says that the line has another reading, such as a title. The guess
	// stands only if the row rests on the one below.
	guessed bool
}

const noNumber = -1

// readRow reports false if the line is no row. The result's text is set even then.
func readRow(line string) (row, bool) {
	if plain := (row{text: line, number: noNumber}); line == "" || plain.isPlain() { // spares a long file the patterns
		plain.symbols = []rune(line)
		return plain, line != ""
	}
	typed := line
	line = strings.Map(plainForm, line)
	r := row{text: quotation.ReplaceAllString(line, ""), number: noNumber}
	r.indent = len(line) - len(r.text)
	if r.readFull() {
		return r, true
	}
	if at := rowNumber.FindStringSubmatchIndex(r.text); at != nil {
		r.number, _ = strconv.Atoi(r.text[at[2]:at[3]]) // the pattern lets only digits through
		end := at[1]
		if at[4] >= 0 { // a wall or a quote belongs to the row
			end = at[4]
		}
		r.text = r.text[end:]
	}
	r.indent = utf8.RuneCountInString(line) - utf8.RuneCountInString(r.text)
	ok := r.readFull() || r.readSeparated() || hasOneWidth(typed, r.indent) && r.readSpaced()
	return r, ok
}

// readFull reads six symbols, whatever stands between them, and then a remark.
func (r *row) readFull() bool {
	text := r.text
	if found := walledRow.FindStringSubmatch(text); found != nil {
		text = found[1] + found[2]
	}
	var symbols []rune
	var gaps []string
	for len(symbols) < puyo.Width {
		rest := strings.TrimLeftFunc(text, isEdge)
		c, size := utf8.DecodeRuneInString(rest)
		if !isSymbol(c) {
			return false
		}
		symbols, gaps = append(symbols, c), append(gaps, text[:len(text)-len(rest)])
		text = rest[size:]
	}
	remark := strings.TrimFunc(text, isEdge)
	plain := remark == "" && !slices.ContainsFunc(symbols, func(c rune) bool { return !isCell(c) })
	// Uneven gaps may be those of words, or of a short row and a comment sign.
	if even := len(slices.Compact(gaps[1:])) == 1; !plain && (!even || !isRemark(text)) {
		return false
	}
	first, _ := utf8.DecodeRuneInString(remark)
	r.symbols = symbols
	r.guessed = unicode.IsLetter(first) || string(symbols) == "######"
	return true
}

// readSeparated reads a row from a spreadsheet or a table, where an empty cell is blank.
func (r *row) readSeparated() bool {
	for _, separator := range []string{"\t", ",", "|"} {
		cells := strings.Split(strings.Trim(r.text, " "), separator)
		if separator == "|" && len(cells) == puyo.Width+2 && cells[0]+cells[puyo.Width+1] == "" {
			cells = cells[1 : puyo.Width+1]
		}
		var symbols []rune
		for _, cell := range cells {
			if cell = strings.TrimFunc(cell, isEdge); cell == "" {
				cell = "."
			}
			symbols = append(symbols, []rune(cell)...)
		}
		if len(cells) == puyo.Width && len(symbols) == puyo.Width && isSpacedRow(string(symbols)) && string(symbols) != "......" {
			r.symbols = symbols
			return true
		}
	}
	return false
}

// readSpaced reads a row that has spaces for empty cells.
func (r *row) readSpaced() bool {
	cells, remark := r.text, ""
	found := framedRow.FindStringSubmatch(r.text)
	if found == nil {
		found = walledRow.FindStringSubmatch(r.text)
	}
	if found != nil {
		cells, remark = found[1], " "+found[2]
	} else if at := remarkSign.FindStringIndex(r.text); at != nil && utf8.RuneCountInString(r.text[:at[0]]) >= puyo.Width {
		cells, remark = strings.TrimRight(r.text[:at[0]], " "), r.text[at[0]:]
	}
	puyos := strings.Trim(cells, " ")
	r.framed = found != nil
	if !isSpacedRow(cells) || strings.ContainsFunc(cells, isEmptyMark) || !isRemark(remark) || utf8.RuneCountInString(puyos) > puyo.Width || puyos == "" && found == nil {
		return false
	}
	r.symbols = []rune(cells)
	return true
}

func (r row) isSpaced() bool { return len(r.symbols) != puyo.Width || slices.Contains(r.symbols, ' ') }

// isPlain reports whether the line is six cells and nothing else.
func (r row) isPlain() bool { return len(r.text) == puyo.Width && count(r.text, isCell) == puyo.Width }

// couldBeComment reports whether a row that begins with # needs its spaces to be one.
func (r row) couldBeComment() bool {
	between := r.framed && strings.TrimSpace(string(r.symbols)) != ""
	return r.isSpaced() && !between && (len(r.symbols) != puyo.Width || r.symbols[puyo.Width-1] != ' ' || r.text[0] != '#')
}

func isSpacedRow(text string) bool {
	return !strings.ContainsFunc(text, func(c rune) bool { return c != ' ' && !isCell(c) && !strings.ContainsRune(garbageMarks, c) })
}

// hasOneWidth reports whether the letters and spaces of a row would line up on a screen.
func hasOneWidth(line string, indent int) bool {
	cells := []rune(strings.Map(logic.DropInvisible, line))[indent:]
	var wide, slim bool
	for _, c := range cells[:min(len(cells), puyo.Width)] {
		if logic.IsWide(c) {
			wide = true
		} else if c == ' ' || unicode.IsLetter(c) {
			slim = true
		}
	}
	return !wide || !slim
}

// isRemark reports whether what follows six cells says nothing more about cells.
func isRemark(text string) bool {
	remark := strings.TrimFunc(text, isEdge)
	if strings.Trim(remark, ");") == "" {
		return true
	}
	first, _ := utf8.DecodeRuneInString(text)
	sign := remarkSign.FindStringIndex(text)
	if !isEdge(first) && (sign == nil || sign[0] > 0) && !unicode.Is(unicode.Hiragana, first) {
		return false
	}
	words := strings.FieldsFunc(remark, isEdge)
	moreCells := !strings.ContainsFunc(words[0], func(c rune) bool { return !isSymbol(c) }) &&
		(len(words) == 1 || strings.ContainsFunc(words[0], isCell))
	oneLetter := len(remark) == 1 && unicode.IsLetter(rune(remark[0]))
	return !moreCells && !oneLetter && !repeatSign.MatchString(remark) && !holdsRow(remark)
}

func isCell(c rune) bool {
	_, ok := puyo.ParseCell(c)
	return ok
}

func isSymbol(c rune) bool {
	return isCell(c) || strings.ContainsRune(garbageMarks+otherMarks, unicode.ToUpper(c))
}

// isEdge reports whether c may stand around and between the cells of a row.
func isEdge(c rune) bool { return puyo.IsFiller(c) || strings.ContainsRune(edges, c) }

// plainForm is narrow and visible at once, and makes all spaces but the tab alike.
func plainForm(c rune) rune {
	if c > unicode.MaxASCII && unicode.IsSpace(c) {
		return ' '
	}
	return logic.DropInvisible(logic.Narrow(c))
}
