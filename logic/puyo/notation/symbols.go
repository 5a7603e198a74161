package notation

import (
	"strings"
	"unicode"

	"rensa/logic"
	"rensa/logic/puyo"
)

// This file says what each character of a pasted row can stand for.

// garbageMarks are what some people write for garbage, in place of O.
const garbageMarks = "#@"

// otherMarks stand for an empty cell with some people, and for garbage with others.
const otherMarks = "-X×*0E+=~□ー−"

// brackets are the brackets, quotes and walls that may stand around a row.
const brackets = "[]{}`“”‘’「」│┃║"

func isGarbageMark(c rune) bool { return strings.ContainsRune(garbageMarks, c) }

func isOtherMark(c rune) bool { return strings.ContainsRune(otherMarks, unicode.ToUpper(c)) }

// isSymbol reports whether c could stand for a cell of a row that is read.
func isSymbol(c rune) bool { return isCell(c) || isGarbageMark(c) || isOtherMark(c) }

// isCell reports whether c is one of the usual letters and dots, which always mean the same cell.
func isCell(c rune) bool {
	_, ok := puyo.ParseCell(c)
	return ok
}

// isPadding reports whether c may stand around and between the cells of a row.
func isPadding(c rune) bool { return puyo.IsFiller(c) || strings.ContainsRune(brackets, c) }

// plainForm is a mapping for strings.Map. It narrows full-width characters, drops invisible ones, and
// turns every space outside ASCII into a plain one.
func plainForm(c rune) rune {
	if c > unicode.MaxASCII && unicode.IsSpace(c) {
		return ' '
	}
	return logic.DropInvisible(logic.Narrow(c))
}

// colourSigns are how people draw puyos without letters. They mean different things
// to different writers, so they are only recognised, never read.
const colourSigns = "赤青緑黄紫邪🔴🟢🔵🟡🟣🟥🟩🟦🟨🟪💚💙💛💜❤●○◎■▲△◆◇"

// isEmptyMark reports whether c is a dot, or another of the usual marks for an empty cell.
func isEmptyMark(c rune) bool {
	cell, ok := puyo.ParseCell(c)
	return ok && cell == puyo.Empty
}

// isColour reports whether c is the letter of a puyo, or one of the colourSigns.
func isColour(c rune) bool {
	return isCell(c) && !isEmptyMark(c) || strings.ContainsRune(colourSigns, c)
}

// isPuyo reports whether c stands for any kind of puyo.
func isPuyo(c rune) bool { return isColour(c) || isGarbageMark(c) }

// isCellOrSpace reports whether c may be a cell of a row that has blanks for empty cells.
func isCellOrSpace(c rune) bool { return c == ' ' || isCell(c) || isGarbageMark(c) }

// count counts the characters of a text that pass the test.
func count(text string, is func(rune) bool) (n int) {
	for _, c := range text {
		if is(c) {
			n++
		}
	}
	return n
}

// all reports whether every character of a text passes the test.
func all(text string, is func(rune) bool) bool {
	return !strings.ContainsFunc(text, func(c rune) bool { return !is(c) })
}
