package notation

import (
	"cmp"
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

var (
	// quotation matches the marks with which a reply quotes a line.
	quotation = regexp.MustCompile(`^\s*(?:> ?)+`)
	// rowNumber matches a number before a row. Its second group is a wall or a quote right after the number.
	rowNumber = regexp.MustCompile(`(?i)^\s*(?:row ?|\[|\()?(\d\d?)(?:段目?)?(?:[:)\]][ \t]?|\.?[ \t]|([|│"]))`)
	// framedRow matches six characters between quotes or walls, and then whatever follows.
	framedRow = regexp.MustCompile("^\\s*[\\[({]?[\"'`“‘「|│┃║\\[](.{6})[\"'`”’」|│┃║\\]](.*)$")
	// walledRow matches six characters, perhaps spaced out, between walls that are drawn as #.
	walledRow = regexp.MustCompile(`^\s*#([^#]{6}|(?: [^#]){6} )#(\s.*)?$`)
	// remarkSign matches a sign that opens a remark so plainly that it needs no space before it.
	remarkSign = regexp.MustCompile(`<[-=]|[←⇐(※;]|//`)
	// repeatSign matches a remark such as x3, which may mean that the row repeats.
	repeatSign = regexp.MustCompile(`(?i)^\(?[x×*] ?\d`)
)

// row is a line of a pasted field.
type row struct {
	// symbols has one character for each cell. In a row with spaces for empty cells
	// it may also have a margin, or lack the spaces at its end.
	symbols []rune
	text    string // the line without its row number, for errors
	line    int    // the line's number in the text
	number  int    // the row number that the writer gave it, or noNumber
	indent  int    // how much of the line comes before text
	// framed says that the row has spaces for empty cells, and stands between quotes or walls.
	framed bool
	// guessed says that the line has another reading, such as a title. The guess
	// stands only if the row rests on the one below.
	guessed bool
}

const noNumber = -1

// readRow reads a line as a row, and reports false if it is none. The result's text is set even then.
func readRow(typed string) (row, bool) {
	// Most lines of a long file are blank or plain, and need none of the patterns.
	r := row{text: typed, number: noNumber}
	if typed == "" || r.isPlain() {
		r.symbols = []rune(typed)
		return r, typed != ""
	}

	line := strings.Map(plainForm, typed)
	r.text = quotation.ReplaceAllString(line, "")
	r.indent = len(line) - len(r.text)
	if r.readFull() {
		return r, true
	}

	r.cutNumber()
	r.indent = utf8.RuneCountInString(line) - utf8.RuneCountInString(r.text)
	if r.readFull() || r.readSeparated() {
		return r, true
	}
	ok := hasOneWidth(typed, r.indent) && r.readSpaced()
	return r, ok
}

// cutNumber takes a row number off the start of the text, if there is one.
func (r *row) cutNumber() {
	found := rowNumber.FindStringSubmatch(r.text)
	if found == nil {
		return
	}
	r.number, _ = strconv.Atoi(found[1]) // the pattern lets only digits through
	wall := found[2]                     // a wall or a quote after the number belongs to the row
	r.text = r.text[len(found[0])-len(wall):]
}

// readFull reads six symbols, whatever padding stands between them, and then a remark.
func (r *row) readFull() bool {
	text := r.text
	if found := walledRow.FindStringSubmatch(text); found != nil {
		text = found[1] + found[2]
	}

	var symbols []rune
	var gaps []string // the padding before each symbol
	for len(symbols) < puyo.Width {
		rest := strings.TrimLeftFunc(text, isPadding)
		c, size := utf8.DecodeRuneInString(rest)
		if !isSymbol(c) {
			return false
		}
		symbols = append(symbols, c)
		gaps = append(gaps, text[:len(text)-len(rest)])
		text = rest[size:]
	}

	// Only a line of nothing but the usual letters and dots may have uneven gaps. Anything else may be words, or a
	// short row and a comment.
	remark := strings.TrimFunc(text, isPadding)
	plain := remark == "" && all(string(symbols), isCell)
	evenGaps := len(slices.Compact(gaps[1:])) == 1
	if !plain && (!evenGaps || !isRemark(text)) {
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
		if separator == "|" && len(cells) == puyo.Width+2 && cells[0] == "" && cells[puyo.Width+1] == "" {
			cells = cells[1 : puyo.Width+1] // the table has walls
		}
		if len(cells) != puyo.Width {
			continue
		}

		for i, cell := range cells {
			cells[i] = cmp.Or(strings.TrimFunc(cell, isPadding), ".")
		}
		symbols := strings.Join(cells, "")
		if utf8.RuneCountInString(symbols) == puyo.Width && all(symbols, isCellOrSpace) && symbols != "......" {
			r.symbols = []rune(symbols)
			return true
		}
	}
	return false
}

// readSpaced reads a row that has spaces for empty cells.
func (r *row) readSpaced() bool {
	cells, remark, framed := splitSpaced(r.text)
	r.framed = framed
	if !all(cells, isCellOrSpace) || strings.ContainsFunc(cells, isEmptyMark) || !isRemark(remark) {
		return false
	}

	puyos := strings.Trim(cells, " ")
	if utf8.RuneCountInString(puyos) > puyo.Width || puyos == "" && !framed {
		return false
	}
	r.symbols = []rune(cells)
	return true
}

// splitSpaced splits a line that has spaces for empty cells into its cells and the remark that follows them.
// It also reports whether the cells stand between quotes or walls.
func splitSpaced(text string) (cells, remark string, framed bool) {
	found := framedRow.FindStringSubmatch(text)
	if found == nil {
		found = walledRow.FindStringSubmatch(text)
	}
	if found != nil {
		return found[1], " " + found[2], true
	}

	sign := remarkSign.FindStringIndex(text)
	if sign == nil || utf8.RuneCountInString(text[:sign[0]]) < puyo.Width {
		return text, "", false
	}
	return strings.TrimRight(text[:sign[0]], " "), text[sign[0]:], false
}

// isSpaced reports whether the row uses spaces for empty cells.
func (r row) isSpaced() bool { return len(r.symbols) != puyo.Width || slices.Contains(r.symbols, ' ') }

// isPlain reports whether the line is six cells and nothing else.
func (r row) isPlain() bool { return len(r.text) == puyo.Width && count(r.text, isCell) == puyo.Width }

// couldBeComment reports whether a row that begins with # might be a comment, which is so if it
// has spaces for empty cells. It is surely a row if it has puyos between walls, or if it
// stands at the start of the line and is padded with spaces to exactly six cells.
func (r row) couldBeComment() bool {
	betweenWalls := r.framed && strings.TrimSpace(string(r.symbols)) != ""
	if !r.isSpaced() || betweenWalls {
		return false
	}
	paddedOut := len(r.symbols) == puyo.Width && r.symbols[puyo.Width-1] == ' ' && r.text[0] == '#'
	return !paddedOut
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
	remark := strings.TrimFunc(text, isPadding)
	if strings.Trim(remark, ");") == "" { // nothing, or the end of a line of code
		return true
	}

	first, _ := utf8.DecodeRuneInString(text)
	sign := remarkSign.FindStringIndex(text)
	startsWithSign := sign != nil && sign[0] == 0
	setApart := isPadding(first) || startsWithSign || unicode.Is(unicode.Hiragana, first)
	if !setApart {
		return false
	}

	words := strings.FieldsFunc(remark, isPadding)
	moreCells := all(words[0], isSymbol) && (len(words) == 1 || strings.ContainsFunc(words[0], isCell))
	oneLetter := len(remark) == 1 && unicode.IsLetter(rune(remark[0]))
	return !moreCells && !oneLetter && !repeatSign.MatchString(remark) && !holdsRow(remark)
}
