package school

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// timedTutor teaches the lesson that is one whole fever. It stops no move, and counts the seeds that are fired in full.
type timedTutor struct {
	*FeverTask
	board *puyo.Board

	now     tally
	history []tally // the tally as it stood when each piece appeared
}

// A tally is how far the pupil has come in a fever.
type tally struct {
	inFull   int32  // the seeds that have been fired in full
	lastSeed Remark // about the seed that was fired last
}

func newTimedTutor(task *FeverTask, round *match.Round) *timedTutor {
	board, _ := round.Board[0].(*puyo.Board)
	return &timedTutor{FeverTask: task, board: board}
}

func (t *timedTutor) resting() bool { return awaitsPiece(t.board) }

func (t *timedTutor) judge(_ logic.Deadline, out *logic.Events) (Verdict, Remark, bool) {
	if t.board.Status().Fevers == 0 {
		t.board.BeginFever(out.From(1))
	}

	seen := t.board.Visible()
	switch {
	case !seen.Rules.HasRoom(&seen.Field):
		landPuyos(t.board)
		return Slipped, remark(text.SlipCrosses), false
	case seen.Fever.Active:
		return Working, Remark{}, true
	case t.now.inFull < t.N:
		return Slipped, remark(text.SlipTooSlow, t.now.inFull, t.N), false
	}
	return Passed, Remark{}, false
}

func (t *timedTutor) spawned() { t.history = append(t.history, t.now) }

func (t *timedTutor) rewind(piece int) {
	t.now = t.history[piece]
	t.history = t.history[:piece+1]
}

func (t *timedTutor) dealt() int { return len(t.history) }

func (t *timedTutor) watch(out *logic.Events) {
	seen := t.board.Visible()
	if seen.Pieces == 0 {
		t.board.RewindTimer() // The pupil may read the teacher's words in peace.
	}

	seedFalls := out.Has(logic.EventSeed)
	if (seedFalls || out.Has(logic.EventFeverEnd)) && seen.Chain.Links > 0 {
		t.count(seen.Fever.LastSeed)
	}
	if seedFalls {
		dropClassSeed(t.board, out)
	}
}

// count adds a seed that has been fired to the tally.
func (t *timedTutor) count(seed puyo.SeedResult) {
	if seed.Fired < seed.Links {
		t.now.lastSeed = remark(text.SeedMissed)
		return
	}
	t.now.inFull++
	t.now.lastSeed = remark(text.SeedsFired, t.now.inFull)
}

func (t *timedTutor) comment() Remark {
	seen := t.board.Visible()
	if seen.Fever.TicksLeft == 0 && seen.Phase == puyo.Steering {
		return remark(text.LastPiece)
	}
	return t.now.lastSeed
}

func (t *timedTutor) advise(logic.Deadline) advice {
	seen := t.board.Visible()
	piece := seen.Control.Piece
	fresh := puyo.NewPiece(piece.Shape, piece.Colours, seen.InPlay)

	var best puyo.Piece
	bestWorth := int32(-1)
	for _, place := range placesOf(fresh, &seen.Field, seen.Rules) {
		if worth := worthOnSeed(place, &seen); worth > bestWorth {
			best = place
			bestWorth = worth
		}
	}
	return advice{marks: marksOf(best, &seen.Field)}
}

func (t *timedTutor) route(marks []Mark) ([]logic.Buttons, bool) { return routePuyos(t.board, marks) }

// copyOn returns a tutor that goes on from where this one stands, on a copy of its round.
func (t *timedTutor) copyOn(round *match.Round) *timedTutor {
	twin := newTimedTutor(t.FeverTask, round)
	twin.now = t.now
	return twin
}

// worthOnSeed rates a place for a piece. Firing the whole seed is best, and next comes parking the piece so that the
// seed stays whole. Failing both, any pop is better than none, because it brings a new seed.
func worthOnSeed(piece puyo.Piece, seen *puyo.VisibleState) int32 {
	const (
		fires   = 3 * puyo.MaxLinks
		parks   = 2 * puyo.MaxLinks
		lasting = 1
	)
	field := seen.Field
	field.Place(piece)
	links := field.Resolve(&seen.Rules.Scoring).Links
	left, _ := field.Potential(&seen.Rules.Scoring, 1)

	switch {
	case links >= seen.Fever.SeedLinks:
		return fires + links
	case links > 0:
		return lasting + links
	case !seen.Rules.HasRoom(&field):
		return 0
	case left.Links >= seen.Fever.SeedLinks:
		return parks + left.Links
	}
	return lasting
}
