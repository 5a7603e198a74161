package fumen

import (
	"fmt"
	"slices"
	"strings"

	"rensa/logic/tetro"
)

// Encode writes pages as a fumen of version 115. Their pieces lock, and their queues become quizzes.
func Encode(pages ...tetro.Page) string {
	var w fumenWriter
	for i := range pages {
		w.page(&pages[i], i == 0)
	}
	// Editors break the text with question marks, so that a forum can wrap it.
	var lines []string
	for line := range slices.Chunk(append([]byte(fumenPrefix), w.text...), 47) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, "?")
}

type fumenWriter struct {
	text    []byte
	sheet   sheet
	counter int // where the count of unchanged pages stands in the text, or 0
	quiz    quiz
}

func (w *fumenWriter) number(n, digits int) {
	for i := range digits {
		w.text = append(w.text, fumenDigits[n>>(6*i)%64])
	}
}

func (w *fumenWriter) page(page *tetro.Page, first bool) {
	w.field(sheetOf(&page.Cells))
	move, flags, n := page.Move, 0, 0
	if move.Kind == tetro.Empty || move.Kind > tetro.L || !inside(move) {
		move = tetro.Piece{}
	} else {
		at := anchor(move.Kind, move.State)
		n = slices.Index(fumenKinds[:], move.Kind) + 8*slices.Index(fumenStates[:], move.State) + 32*sheetIndex(int(move.X+at.x), int(move.Y+at.y))
	}
	pieces := quiz{held: page.Held, queue: page.Queue}
	if first {
		flags |= coloured
	}
	if pieces != w.quiz {
		flags |= commented
	}
	w.number(n+32*fumenCells*flags, 3)
	if flags&commented != 0 {
		w.comment(pieces.escaped())
	}
	if w.quiz = pieces; move.Kind != tetro.Empty {
		w.quiz.play(move.Kind)
	}
	w.sheet.turnPage(move, 0)
}

func (w *fumenWriter) field(next sheet) {
	if next == w.sheet && w.counter > 0 && w.text[w.counter] != '/' {
		w.text[w.counter] = fumenDigits[strings.IndexByte(fumenDigits, w.text[w.counter])+1]
		return
	}
	for at := 0; at < fumenCells; {
		change, run := next[at]-w.sheet[at], 1
		for at+run < fumenCells && next[at+run]-w.sheet[at+run] == change {
			run++
		}
		w.number((int(change)+noChange)*fumenCells+run-1, 2)
		at += run
	}
	if w.counter = 0; next == w.sheet {
		w.counter = len(w.text)
		w.number(0, 1)
	}
	w.sheet = next
}

func (w *fumenWriter) comment(text string) {
	w.number(len(text), 2)
	for four := range slices.Chunk([]byte(text), 4) {
		n := 0
		for _, letter := range slices.Backward(four) {
			n = n*commentBase + int(letter-' ')
		}
		w.number(n, 5)
	}
}

func (q quiz) escaped() string {
	if q == (quiz{}) {
		return ""
	}
	first := min(len(q.queue), 1)
	return fmt.Sprintf("%%23Q%%3D%%5B%s%%5D%%28%s%%29%s", strings.Trim(q.held.Letter(), "."), q.queue[:first], q.queue[first:])
}
