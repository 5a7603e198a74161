package school

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// tetroTutor judges a tetro board against the aim of a stack.
type tetroTutor struct {
	*Stack
	round *match.Round
	board *tetro.Board

	history []pile // the pile as it was when each piece appeared
}

func newTetroTutor(lesson *Lesson, round *match.Round) *tetroTutor {
	board, _ := round.Board[0].(*tetro.Board)
	for y, row := range lesson.Stack.rows {
		for x, letter := range row {
			if letter == '#' {
				board.Put(x, y, tetro.Garbage)
			}
		}
	}
	board.SetNext(lesson.Stack.Pieces)
	if len(lesson.Stack.rows) >= tetro.VisibleRows-1 {
		// Pieces rest on so tall a stack as they appear, and would lock while the pupil is still reading.
		board.SetGravity(false)
	}
	round.SetTray(0, logic.Tray{Pending: lesson.Incoming})
	return &tetroTutor{Stack: lesson.Stack, round: round, board: board}
}

func (t *tetroTutor) resting() bool {
	phase := t.board.Phase()
	return phase == tetro.Entering || phase == tetro.Over
}

func (t *tetroTutor) spawned() {
	t.history = append(t.history, t.pile())
	t.board.SetNext(t.Pieces[t.dealt():]) // The board's queue is shorter than some lessons.
}

func (t *tetroTutor) rewind(piece int) { t.history = t.history[:piece+1] }

func (t *tetroTutor) dealt() int {
	seen := t.board.Visible()
	dealt := int(seen.Pieces)
	if seen.Held != 0 {
		dealt++
	}
	if seen.Phase == tetro.Falling {
		dealt++
	}
	return min(dealt, len(t.Pieces))
}

// pile reads from the board how the task stands.
func (t *tetroTutor) pile() pile {
	seen := t.board.Visible()
	return pile{
		grid:      seen.Grid,
		streak:    seen.Streak,
		last:      t.board.LastClear(),
		lines:     t.board.Lines(),
		cancelled: int32(t.round.Ledger(0).Cancelled),
		placed:    int(seen.Pieces),
	}
}

func (t *tetroTutor) judge(logic.Deadline, *logic.Events) (Verdict, Remark, bool) {
	verdict, reason := t.Stack.judge(new(t.pile()))
	if t.board.Phase() == tetro.Over || verdict == Working && t.entryBlocked() {
		return Slipped, remark(text.SlipBlocked), false
	}
	return verdict, reason, verdict == Working
}

// entryBlocked reports whether the next piece has no room. The lesson then stops before the board loses, so that the
// pupil can still see the stack.
func (t *tetroTutor) entryBlocked() bool {
	seen := t.board.Visible()
	rules := t.board.Rules()
	_, fits := rules.Motion(&seen.Grid, seen.Level).Spawn(seen.Next[0])
	return !fits
}

// advise searches from the moment at which the piece in the air appeared.
func (t *tetroTutor) advise(logic.Deadline) advice {
	rules := t.board.Rules()
	marks := t.solve(&rules, &t.history[len(t.history)-1])
	return advice{marks: marks, deadEnd: marks == nil}
}

func (t *tetroTutor) route(marks []Mark) (presses []logic.Buttons, found bool) {
	seen := t.board.Visible()
	if wanted := tetro.Cell(marks[0].Colour); seen.Fall.Kind != wanted {
		return []logic.Buttons{logic.Hold}, seen.CanHold
	}

	// Of two ways to the same cells, one that ends in a spin is worth more.
	rules := t.board.Rules()
	var spin tetro.Spin
	for _, place := range landingsOf(rules.Motion(&seen.Grid, seen.Level), seen.Fall) {
		if sameMarks(place.marks(), marks) && (!found || place.spin > spin) {
			presses = place.presses
			spin = place.spin
			found = true
		}
	}
	return presses, found
}

// landed reports whether the piece in the air rests on the stack.
func (t *tetroTutor) landed() bool {
	seen := t.board.Visible()
	rules := t.board.Rules()
	return rules.Motion(&seen.Grid, seen.Level).Grounded(seen.Fall.Piece)
}
