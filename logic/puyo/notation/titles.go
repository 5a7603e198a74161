package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rensa/logic/puyo"
)

// This file tells the lines that may be passed over from rows that cannot be read.
// In doubt it says row, since an error is better than a field that silently lost its top.

// colourSigns are how people draw puyos without letters. They mean different things
// to different writers, so they are only recognised, never read.
const colourSigns = "赤青緑黄紫邪🔴🟢🔵🟡🟣🟥🟩🟦🟨🟪💚💙💛💜❤●○◎■▲△◆◇"

var (
	border      = regexp.MustCompile(`^(?:[-=+|:~ \t\x{2500}-\x{257f}]{3,}|(?i:1\W*2\W*3\W*4\W*5\W*6|a\W*b\W*c\W*d\W*e\W*f))$`)
	queueLabel  = regexp.MustCompile(`(?i)^(?:next|queue|pairs|tsumo|ネクスト|ネクネク|ツモ|配ぷよ)`)
	quotedRow   = regexp.MustCompile(`["'|]([^"'|]{5,7})["'|]`)
	word        = regexp.MustCompile(`^(?:(?i:[a-z]*[aeiu][a-z]*)|[A-Z]?[a-z]*o[a-z]*)(?:[-/'][A-Za-z]+)*(?:[.!?]|\.\.\.)?$`)
	startOfText = regexp.MustCompile(`^[A-Za-z][a-z]{2}`)
	// tableRow begins with five cells of a table, which may be blank.
	tableRow = regexp.MustCompile(`^ *\W{0,2}(?: *\S? *[,|\t]){5}`)
	// shortRow is a few puyos in one case. Small ones are often words, so they need more.
	shortRow = regexp.MustCompile(`^(?:[RGBYPO#@]+(?:$|[^\pL\d.:'-])|[rgbyp#@](?:$|\s)|[rgbypo#@ ]+(?:$|  |[\t<←/(]))`)
)

// isBorder reports whether the line is a ruled line, or the numbers of the columns.
func isBorder(text string) bool { return border.MatchString(strings.TrimFunc(text, isEdge)) }

// isComment reports whether the line is a comment. Some people draw garbage and
// walls as #, and such a row must be read or refused.
func isComment(line string) bool {
	text := strings.TrimFunc(line, puyo.IsFiller)
	if !strings.HasPrefix(text, "#") {
		return false
	}
	words := splitWords(text)
	walled := strings.HasSuffix(text, "#") && holdsRow(text)
	_, notARow := puyo.ParseRow(strings.ReplaceAll(text, "#", "O"), 0)
	unevenRow := len(words) > 1 && notARow == nil
	return !walled && !unevenRow && !isTableRow(line) && !resemblesRow(words[0])
}

// isTitle reports whether a line that could not be read as a row is plainly words.
func isTitle(line string) bool {
	text := strings.TrimFunc(line, puyo.IsFiller)
	words := splitWords(text)
	switch {
	case len(words) == 0 || queueLabel.MatchString(text):
		return true
	case strings.ContainsRune(text, utf8.RuneError) && (!startOfText.MatchString(text) || count(text[:3], isSymbol) == 3):
		return false // bytes that are not text could be any cells
	case isMostlyCells(text) || holdsRow(text) || isTableRow(line):
		return false
	}
	// A remark does not make a title of a row with a mistake in it.
	first := words[0]
	length, cells := utf8.RuneCountInString(first), count(first, isCell)
	if length == puyo.Width && cells >= puyo.Width-1 || length >= 4 && cells == length && strings.Contains(first, "..") {
		return false
	}
	for _, found := range quotedRow.FindAllStringSubmatch(line, -1) {
		if count(found[1], isColour) > 0 && count(found[1], func(c rune) bool { return c == ' ' || isCell(c) }) >= 5 && !word.MatchString(found[1]) {
			return false
		}
	}
	return true
}

func isTableRow(line string) bool { return tableRow.MatchString(line) && count(line, isPuyo) > 0 }

// isMostlyCells judges the line as a whole.
func isMostlyCells(text string) bool {
	length := count(text, func(c rune) bool { return !puyo.IsFiller(c) })
	cells := count(text, isCell)
	if length == puyo.Width {
		words := len(strings.Fields(text))
		prose := count(text, func(c rune) bool {
			return unicode.IsLower(c) || unicode.In(c, unicode.Han, unicode.Hiragana, unicode.Katakana)
		})
		if cells >= 4 || words == puyo.Width || words == 1 && (count(text, isEmptyMark) > 0 || prose == 0) {
			return true
		}
	}
	return cells*4 >= length*3
}

// holdsRow reports whether something like a row stands anywhere in the text.
func holdsRow(text string) bool { return slices.ContainsFunc(splitWords(text), resemblesRow) }

func resemblesRow(text string) bool {
	length := utf8.RuneCountInString(text)
	if length > puyo.Width { // it may follow its number
		text = strings.TrimLeft(text, "0123456789")
		length = utf8.RuneCountInString(text)
	}
	if length < puyo.Width-1 {
		return false
	}
	if length == puyo.Width && text[0] == '0' && count(text, unicode.IsDigit) == puyo.Width {
		return true
	}
	puyos := count(text, isColour)
	if puyos == 0 {
		// Garbage may be all that a row holds, but a line of nothing else is a banner.
		garbage := count(text, func(c rune) bool { return strings.ContainsRune(garbageMarks, c) })
		return garbage > 0 && length <= puyo.Width+1 && count(text, isEmptyMark) >= 2
	}
	if isWord(text) {
		return false
	}
	strange := slices.DeleteFunc([]rune(text), func(c rune) bool {
		return isColour(c) || isSymbol(c) || !unicode.IsLetter(c) && !unicode.IsDigit(c)
	})
	others := len(strange)
	if length == puyo.Width {
		return others <= 2 || slices.Min(strange) == slices.Max(strange)
	}
	return others == 0 && (length <= puyo.Width+1 || count(text, isCell) >= puyo.Width) ||
		others == 1 && count(text, isEmptyMark) >= 2 && length <= puyo.Width+2
}

func isWord(text string) bool {
	return word.MatchString(strings.TrimLeft(text, "#@")) && !hasTriple(text)
}

// hasTriple reports whether a letter stands three times running, as it does in no word.
func hasTriple(text string) bool {
	runes := []rune(text)
	for i := 2; i < len(runes); i++ {
		if unicode.IsLetter(runes[i]) && runes[i] == runes[i-1] && runes[i] == runes[i-2] {
			return true
		}
	}
	return false
}

// splitWords splits text at spaces and brackets, and joins cells that are spaced out.
func splitWords(text string) []string {
	parts := strings.FieldsFunc(text, func(c rune) bool { return isEdge(c) || strings.ContainsRune("():;<>←→\ufe0f", c) })
	var words []string
	for len(parts) > 0 {
		singles := 0
		for singles < len(parts) && utf8.RuneCountInString(parts[singles]) == 1 {
			singles++
		}
		if singles < puyo.Width-1 {
			singles = 1
		}
		words, parts = append(words, strings.Join(parts[:singles], "")), parts[singles:]
	}
	return words
}

// doubt says in which fields a title or a comment could be a row after all.
type doubt uint8

const (
	noDoubt       doubt = iota
	amongSpaced         // where other rows have spaces for empty cells
	amongUnmarked       // unless other rows have a mark for empty cells
)

func doubtAbout(text string) doubt {
	words := splitWords(text)
	switch {
	case len(words) == 0:
		return noDoubt
	case strings.Trim(words[0], "#") == "" && len(words) > 1 && count(words[1], isCell) < len(words[1]):
		return amongSpaced // a heading, or garbage and a remark
	case shortRow.MatchString(strings.TrimFunc(text, isEdge)):
		return amongUnmarked
	case len(words[0]) <= puyo.Width && count(words[0], isPuyo)*2 >= len(words[0]) && !isWord(words[0]),
		utf8.RuneCountInString(strings.TrimSpace(text)) <= puyo.Width && count(text, isPuyo) > 0 && !isWord(words[0]):
		return amongSpaced
	}
	return noDoubt
}

func isEmptyMark(c rune) bool {
	cell, ok := puyo.ParseCell(c)
	return ok && cell == puyo.Empty
}

func isColour(c rune) bool {
	return isCell(c) && !isEmptyMark(c) || strings.ContainsRune(colourSigns, c)
}

func isPuyo(c rune) bool { return isColour(c) || strings.ContainsRune(garbageMarks, c) }

func count(text string, is func(rune) bool) (n int) {
	for _, c := range text {
		if is(c) {
			n++
		}
	}
	return n
}
