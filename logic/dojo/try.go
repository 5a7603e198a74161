package dojo

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/school"
)

// Try is a kata being played on a board. Nothing in it can be taken back.
type Try struct {
	*Play
	Verdict Verdict
	Says    school.Remark // what happened, once there is a verdict
	// Count is the answer that the pupil points at in the kata of counting, and Counted says that they have given it.
	Count   int32
	Counted bool

	runner match.Runner
	board  *puyo.Board
}

// Begin starts a try. The runner's round must be a new one, with the deal's seed and under Rules.
func Begin(kata *Kata, deal *Deal, runner match.Runner) *Try {
	t := &Try{Play: NewPlay(kata, deal), Count: (LeastCount + MostCount) / 2, runner: runner}
	t.board, _ = runner.Round.Board[0].(*puyo.Board)
	if kata.Kind == Counting {
		t.board.SetField(deal.Rival)
	} else {
		t.board.SetField(deal.Start)
	}
	return t
}

// Begun reports whether the pupil has placed a pair or given an answer. From then on the try counts.
func (t *Try) Begun() bool { return t.board.Status().Pieces > 0 }

// AwaitsCount reports whether the board stands still until the pupil has counted the rival's chain.
func (t *Try) AwaitsCount() bool { return t.Kata.Kind == Counting && !t.Counted }

// MoveCount points at a higher or a lower answer, and reports whether there is one.
func (t *Try) MoveCount(step int32) bool {
	before := t.Count
	t.Count = min(max(t.Count+step, LeastCount), MostCount)
	return t.Count != before
}

// GiveCount gives the answer that is pointed at, and sets the rival's chain off to show whether it is right.
func (t *Try) GiveCount() {
	t.Counted = true
	t.board.SetField(t.Deal.RivalsChain())
	t.board.Play(puyo.Step{})
}

// Step plays one tick.
func (t *Try) Step(out *logic.Events) {
	if t.Verdict != Open || t.AwaitsCount() {
		return
	}
	if t.resting() {
		t.judge()
	}
	if t.Verdict == Open {
		t.runner.Step(out)
	}
}

// resting reports whether the last pair has had all its effects, and the next has not appeared.
func (t *Try) resting() bool {
	seen := t.board.Visible()
	return seen.Phase == puyo.Over || seen.Phase == puyo.Waiting && seen.Timer == 1
}

func (t *Try) judge() {
	seen := t.board.Visible()
	switch {
	case t.Kata.Kind == Counting:
		t.Verdict, t.Says = judgeCount(&t.Deal.Rival, t.Count)
		// The whole chain is put back, so that the pupil can follow it.
		seen.Field = t.Deal.RivalsChain()
	case int(seen.Pieces) > len(t.Turns):
		t.Add(seen.Control.Piece.Move())
		t.Verdict, t.Says = t.Judge()
	}
	if t.Verdict != Open {
		// Any puyos that are still falling would otherwise hang in the air while the board stands still.
		t.board.SetField(seen.Field)
	}
}
