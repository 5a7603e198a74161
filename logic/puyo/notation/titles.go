package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rensa/logic/puyo"
)

// This file tells the lines that may be skipped, such as titles, from rows that cannot be read. A doubtful line counts
// as a row, since an error is better than a field that silently lost its top.

var (
	// border matches a ruled line, or the columns' numbers or letters.
	border = regexp.MustCompile(`^(?:[-=+|:~ \t\x{2500}-\x{257f}]{3,}|` +
		`(?i:1\W*2\W*3\W*4\W*5\W*6|a\W*b\W*c\W*d\W*e\W*f))$`)
	// queueLabel matches the start of a line that lists the coming pairs.
	queueLabel = regexp.MustCompile(`(?i)^(?:next|queue|pairs|tsumo|ネクスト|ネクネク|ツモ|配ぷよ)`)
	// quotedRow matches about six characters between quotes or walls.
	quotedRow = regexp.MustCompile(`["'|]([^"'|]{5,7})["'|]`)
	// word matches letters with a vowel. A capital O is no vowel here, since it stands for garbage.
	word = regexp.MustCompile(`^(?:(?i:[a-z]*[aeiu][a-z]*)|[A-Z]?[a-z]*o[a-z]*)(?:[-/'][A-Za-z]+)*(?:[.!?]|\.\.\.)?$`)
	// startOfText matches three letters with which a sentence might begin.
	startOfText = regexp.MustCompile(`^[A-Za-z][a-z]{2}`)
	// tableRow matches a line that begins with five cells of a table, which may be blank.
	tableRow = regexp.MustCompile(`^ *\W{0,2}(?: *\S? *[,|\t]){5}`)
	// shortRow matches a line that begins with a few puyos, all in one case. Lower-case
	// letters are often words, so they must be set apart more clearly than capitals.
	shortRow = regexp.MustCompile(`^(?:[RGBYPO#@]+(?:$|[^\pL\d.:'-])|[rgbyp#@](?:$|\s)|[rgbypo#@ ]+(?:$|  |[\t<←/(]))`)
)

// isBorder reports whether the line is a ruled line, or the numbers of the columns.
func isBorder(text string) bool { return border.MatchString(strings.TrimFunc(text, isPadding)) }

// isBreak reports whether the line ends a field, as a blank line or the fence of a block of code does.
func isBreak(line string) bool {
	text := strings.TrimFunc(line, isPadding)
	fence := strings.HasPrefix(strings.TrimSpace(line), "```")
	return text == "" || fence && !holdsRow(text)
}

// isComment reports whether the line is a comment. Some people draw garbage and
// walls as #, and such a row must be read or refused.
func isComment(line string) bool {
	text := strings.TrimFunc(line, puyo.IsFiller)
	if !strings.HasPrefix(text, "#") {
		return false
	}

	words := splitWords(text)
	walled := strings.HasSuffix(text, "#") && holdsRow(text)
	_, err := puyo.ParseRow(strings.ReplaceAll(text, "#", "O"), 0)
	unevenRow := len(words) > 1 && err == nil
	return !walled && !unevenRow && !isTableRow(line) && !resemblesRow(words[0])
}

// isTitle reports whether a line that could not be read as a row is plainly words.
func isTitle(line string) bool {
	text := strings.TrimFunc(line, puyo.IsFiller)
	words := splitWords(text)
	if len(words) == 0 || queueLabel.MatchString(text) {
		return true
	}

	// Bytes that are not Unicode could be any cells, unless the line begins like a sentence.
	beginsWithWord := startOfText.MatchString(text) && !all(text[:3], isSymbol)
	if strings.ContainsRune(text, utf8.RuneError) && !beginsWithWord {
		return false
	}
	if isMostlyCells(text) || holdsRow(text) || isTableRow(line) {
		return false
	}

	// A remark does not make a title of a row with a mistake in it.
	return !isMistypedRow(words[0]) && !holdsQuotedRow(line)
}

// isMistypedRow reports whether a word is a row with one wrong cell, or with the wrong number of cells.
func isMistypedRow(text string) bool {
	length := utf8.RuneCountInString(text)
	cells := count(text, isCell)
	wrongCell := length == puyo.Width && cells >= puyo.Width-1
	wrongWidth := length >= 4 && cells == length && strings.Contains(text, "..")
	return wrongCell || wrongWidth
}

// holdsQuotedRow reports whether something like a row stands between quotes in the line.
func holdsQuotedRow(line string) bool {
	for _, found := range quotedRow.FindAllStringSubmatch(line, -1) {
		quoted := found[1]
		cells := count(quoted, isCell) + strings.Count(quoted, " ")
		if cells >= puyo.Width-1 && strings.ContainsFunc(quoted, isColour) && !word.MatchString(quoted) {
			return true
		}
	}
	return false
}

// isTableRow reports whether the line is a row of a table that has a puyo in it.
func isTableRow(line string) bool { return tableRow.MatchString(line) && count(line, isPuyo) > 0 }

// isMostlyCells reports whether three quarters of a line are cells. A line of
// six characters needs fewer, unless it looks like a word.
func isMostlyCells(text string) bool {
	length := count(text, func(c rune) bool { return !puyo.IsFiller(c) })
	cells := count(text, isCell)
	if cells*4 >= length*3 {
		return true
	}
	if length != puyo.Width {
		return false
	}

	words := len(strings.Fields(text))
	wordLike := strings.ContainsFunc(text, isProse) && !strings.ContainsFunc(text, isEmptyMark)
	return cells >= 4 || words == puyo.Width || words == 1 && !wordLike
}

// isProse reports whether c is a letter of running text, in English or Japanese.
func isProse(c rune) bool {
	return unicode.IsLower(c) || unicode.In(c, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

// holdsRow reports whether something like a row stands anywhere in the text.
func holdsRow(text string) bool { return slices.ContainsFunc(splitWords(text), resemblesRow) }

// resemblesRow reports whether one word of a line could be meant as a row.
func resemblesRow(text string) bool {
	if utf8.RuneCountInString(text) > puyo.Width { // a row may follow right after its number
		text = strings.TrimLeft(text, "0123456789")
	}
	length := utf8.RuneCountInString(text)
	if length < puyo.Width-1 {
		return false
	}
	if length == puyo.Width && text[0] == '0' && all(text, unicode.IsDigit) { // cells written as digits
		return true
	}

	dotted := count(text, isEmptyMark) >= 2
	if !strings.ContainsFunc(text, isColour) {
		// Garbage may be all that a row holds, but a line with no empty cells either is a banner.
		return strings.ContainsFunc(text, isGarbageMark) && dotted && length <= puyo.Width+1
	}
	if isWord(text) {
		return false
	}

	strange := strangeLetters(text)
	switch {
	case length == puyo.Width: // one letter that repeats may stand for the empty cell
		return len(strange) <= 2 || slices.Min(strange) == slices.Max(strange)
	case len(strange) == 0:
		return length <= puyo.Width+1 || count(text, isCell) >= puyo.Width
	default:
		return len(strange) == 1 && dotted && length <= puyo.Width+2
	}
}

// strangeLetters returns the letters and digits of a text that stand for no cell.
func strangeLetters(text string) []rune {
	var strange []rune
	for _, c := range text {
		alphanumeric := unicode.IsLetter(c) || unicode.IsDigit(c)
		if alphanumeric && !isColour(c) && !isSymbol(c) {
			strange = append(strange, c)
		}
	}
	return strange
}

// isWord reports whether the text is spelt like a word, a hashtag or a mention.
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
	separates := func(c rune) bool { return isPadding(c) || strings.ContainsRune("():;<>←→\ufe0f", c) }
	parts := strings.FieldsFunc(text, separates)

	var words []string
	for len(parts) > 0 {
		n := 0 // how many parts make the next word
		for n < len(parts) && utf8.RuneCountInString(parts[n]) == 1 {
			n++
		}
		if n < puyo.Width-1 { // too few single characters for a row
			n = 1
		}
		words = append(words, strings.Join(parts[:n], ""))
		parts = parts[n:]
	}
	return words
}

// doubt says in which kind of pasted field a line that looks like a title or a comment could be a row after all.
type doubt uint8

const (
	noDoubt       doubt = iota
	amongSpaced         // in a field whose rows have spaces for empty cells
	amongUnmarked       // in any field whose rows have no mark for empty cells
	doubtCount
)

// doubtAbout says in which fields a line that is passed over could be a row.
func doubtAbout(text string) doubt {
	words := splitWords(text)
	if len(words) == 0 {
		return noDoubt
	}
	first := words[0]

	onlyHashes := strings.Trim(first, "#") == ""
	if onlyHashes && len(words) > 1 && count(words[1], isCell) < len(words[1]) {
		return amongSpaced // a heading, or garbage and a remark
	}
	if shortRow.MatchString(strings.TrimFunc(text, isPadding)) {
		return amongUnmarked
	}

	startsWithPuyos := len(first) <= puyo.Width && count(first, isPuyo)*2 >= len(first)
	short := utf8.RuneCountInString(strings.TrimSpace(text)) <= puyo.Width
	if (startsWithPuyos || short && strings.ContainsFunc(text, isPuyo)) && !isWord(first) {
		return amongSpaced
	}
	return noDoubt
}
