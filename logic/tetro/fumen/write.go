package fumen

import (
	"slices"
	"strings"

	"rensa/logic/tetro"
)

// Encode writes pages as a fumen of version 115. Their pieces lock, and their queues become comments that list the
// pieces.
func Encode(pages ...tetro.Page) string {
	var w writer
	for i := range pages {
		w.page(&pages[i], i == 0)
	}

	// Editors break the text with question marks, so that a forum can wrap it.
	const lineLength = 47
	whole := append([]byte(prefix), w.text...)
	var lines []string
	for line := range slices.Chunk(whole, lineLength) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, "?")
}

// writer writes pages as digits. It holds what each page passes on to the next.
type writer struct {
	text    []byte
	field   field
	counter int // the index in text of the digit that counts unchanged pages, or 0
	quiz    quiz
}

// number writes a number with so many digits, the lowest first.
func (w *writer) number(n, digits int) {
	for range digits {
		w.text = append(w.text, alphabet[n%len(alphabet)])
		n >>= bitsPerDigit
	}
}

func (w *writer) page(page *tetro.Page, first bool) {
	w.writeField(fieldOf(&page.Cells))

	var a action
	isStandard := page.Move.Kind >= tetro.I && page.Move.Kind <= tetro.L
	if isStandard && inside(page.Move) {
		a.piece = page.Move
	}
	if first {
		a.flags |= flagColours
	}
	pieces := quiz{held: page.Held, queue: page.Queue}
	if pieces != w.quiz {
		a.flags |= flagComment
	}

	w.number(a.pack(), actionDigits)
	if a.flags&flagComment != 0 {
		w.comment(pieces.escaped())
	}

	w.quiz = pieces
	if a.piece.Kind != tetro.Empty {
		w.quiz.play(a.piece.Kind)
	}
	w.field.turnPage(a.piece, 0)
}

// writeField writes how a page's field differs from the one that the page before leaves.
func (w *writer) writeField(next field) {
	const highestDigit = '/'
	unchanged := next == w.field
	if unchanged && w.counter > 0 && w.text[w.counter] != highestDigit {
		count := strings.IndexByte(alphabet, w.text[w.counter])
		w.text[w.counter] = alphabet[count+1]
		return
	}

	for at := 0; at < fieldCells; {
		change := next[at] - w.field[at]
		length := 1
		for at+length < fieldCells && next[at+length]-w.field[at+length] == change {
			length++
		}
		w.number((int(change)+noChange)*fieldCells+length-1, runDigits)
		at += length
	}

	w.counter = 0
	if unchanged {
		w.counter = len(w.text)
		w.number(0, repeatDigits)
	}
	w.field = next
}

func (w *writer) comment(text string) {
	w.number(len(text), lengthDigits)
	for group := range slices.Chunk([]byte(text), lettersPerGroup) {
		n := 0
		for _, letter := range slices.Backward(group) {
			n = n*commentBase + int(letter-' ')
		}
		w.number(n, lettersDigits)
	}
}
