package school

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// tetroTutor judges a tetro board against the aim of a stack. All that it needs to know is on the
// board, so it has nothing to note or to rewind.
type tetroTutor struct {
	*Stack
	board *tetro.Board
}

func newTetroTutor(stack *Stack, round *match.Round) *tetroTutor {
	board, _ := round.Board[0].(*tetro.Board)
	for y, row := range stack.rows {
		for x, letter := range row {
			if letter == '#' {
				board.Put(x, y, tetro.Garbage)
			}
		}
	}
	board.SetNext(stack.Pieces)
	return &tetroTutor{stack, board}
}

func (t *tetroTutor) resting() bool { return t.board.Phase() == tetro.Entering }
func (*tetroTutor) spawned()        {}
func (*tetroTutor) rewind(int)      {}

func (t *tetroTutor) dealt() int {
	seen := t.board.Visible()
	dealt := int(seen.Pieces)
	if seen.Held != 0 {
		dealt++
	}
	if seen.Phase == tetro.Falling {
		dealt++
	}
	return dealt
}

func (t *tetroTutor) judge(logic.Deadline, *logic.Events) (Verdict, Remark, bool) {
	aim := &t.Aim
	seen := t.board.Visible()
	if aim.Flat && seen.Grid.Holes() > 0 {
		return Slipped, remark(text.SlipHole), false
	}
	if aim.Combo > 0 && seen.Streak.Clears == 0 {
		return Slipped, remark(text.SlipCombo), false
	}

	last := t.board.LastClear()
	lines := t.board.Lines()
	if aim.AtOnce || aim.Spin {
		lines = last.Lines
	}
	spinMissing := aim.Spin && last.Spin != tetro.FullSpin
	cleared := lines >= aim.Lines && last.Combo >= aim.Combo && !spinMissing
	allPlaced := int(seen.Pieces) == len(t.Plan)

	switch {
	case cleared && (allPlaced || !aim.Flat):
		return Passed, Remark{}, false
	case !allPlaced:
		return Working, Remark{}, true
	case spinMissing:
		return Slipped, remark(text.SlipNoSpin), false
	}
	return Slipped, remark(text.SlipLines, lines, aim.Lines), false
}

// advise knows only the lesson's planned answer, so it has no hint once the player has strayed from it.
func (t *tetroTutor) advise(logic.Deadline) ([]Mark, Remark) {
	seen := t.board.Visible()
	next := &t.Plan[seen.Pieces]
	if seen.Grid != next.Before {
		return nil, remark(text.OtherWay)
	}
	return next.Marks, Remark{}
}
