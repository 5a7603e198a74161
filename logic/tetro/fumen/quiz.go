package fumen

import (
	"fmt"
	"regexp"
	"strings"

	"rensa/logic"
	"rensa/logic/tetro"
)

// quiz is a comment that lists pieces, such as #Q=[T](I)OSZ. There the T is held, the I is in
// play, and the others are to come.
type quiz struct {
	held  tetro.Cell
	queue string // letters, from the piece in play on
	later string // what follows a semicolon, and takes over when the pieces run out
}

var quizForm = regexp.MustCompile(`(?i)^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)(?:;(.*))?`)

// quizUnescaper undoes JavaScript's escape, which fumens apply to comments, for the signs that a quiz uses.
var quizUnescaper = strings.NewReplacer(
	"%23", "#", "%3D", "=", "%5B", "[", "%5D", "]", "%28", "(", "%29", ")", "%3B", ";", "%20", " ",
)

// parseQuiz reads a comment. One that is no quiz has no pieces.
func parseQuiz(comment string) (quiz, error) {
	if !strings.HasPrefix(comment, "#Q=") {
		return quiz{}, nil
	}
	unspaced := strings.Join(strings.Fields(comment), "")
	parts := quizForm.FindStringSubmatch(unspaced)
	if parts == nil {
		return quiz{}, logic.Errorf("fumen.bad_quiz",
			"its quiz is not written as #Q=[T](I)OSZ, with the letters IOTSZJL")
	}

	q := quiz{queue: strings.ToUpper(parts[2] + parts[3]), later: parts[4]}
	if len(parts[2])+len(parts[3]) > tetro.MaxQueue {
		return quiz{}, logic.Errorf("fumen.long_quiz", "its quiz has more than the limit of %d pieces", tetro.MaxQueue)
	}
	if held := strings.ToUpper(parts[1]); held != "" {
		q.held = tetro.CellOf(held[0])
	}
	return q, nil
}

// escaped writes the quiz as a fumen's comment. A quiz without pieces is no comment at all.
func (q *quiz) escaped() string {
	if *q == (quiz{}) {
		return ""
	}
	held := strings.Trim(q.held.Letter(), ".")
	first := min(len(q.queue), 1)
	return fmt.Sprintf("%%23Q%%3D%%5B%s%%5D%%28%s%%29%s", held, q.queue[:first], q.queue[first:])
}

// play uses a piece up, by way of the hold if need be.
func (q *quiz) play(kind tetro.Cell) {
	letter := kind.Letter()
	switch {
	case q.queue == "":
	case q.queue[:1] == letter:
		q.queue = q.queue[1:]
	case q.held == kind:
		q.held = tetro.CellOf(q.queue[0])
		q.queue = q.queue[1:]
	case q.held == tetro.Empty && strings.HasPrefix(q.queue[1:], letter):
		q.held = tetro.CellOf(q.queue[0])
		q.queue = q.queue[2:]
	}
	if q.queue != "" {
		return
	}

	// The queue is used up, so the held piece comes next, and then any later quiz. A malformed later quiz is ignored.
	if q.held != tetro.Empty {
		q.queue = q.held.Letter()
		q.held = tetro.Empty
		return
	}
	*q, _ = parseQuiz(q.later)
}
