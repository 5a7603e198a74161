package school

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// feverTutor teaches a lesson of Fever that has pieces of its own. It repeats each move in the task, which judges it.
type feverTutor struct {
	*FeverTask
	board *puyo.Board

	now     turn
	history []turn // the turn as it stood when each piece appeared
}

func newFeverTutor(lesson *Lesson, round *match.Round) *feverTutor {
	task := lesson.Fever
	board, _ := round.Board[0].(*puyo.Board)
	if task.SeedLinks > 0 {
		board.SetSeed(task.Start, task.SeedLinks)
	} else {
		board.SetField(task.Start.Field)
	}
	round.AddGarbage(0, lesson.Incoming)
	return &feverTutor{FeverTask: task, board: board, now: task.firstTurn()}
}

func (t *feverTutor) resting() bool { return awaitsPiece(t.board) }

func (t *feverTutor) judge(logic.Deadline, *logic.Events) (Verdict, Remark, bool) {
	seen := t.board.Visible()
	if int(seen.Pieces) > t.now.played {
		t.now = t.play(&t.now, seen.Control.Piece)
	}

	verdict := t.now.verdict
	if verdict == Working {
		if _, solvable := t.solve(seen.Rules, &t.now); solvable {
			return Working, Remark{}, true
		}
		verdict = Slipped
	}
	landPuyos(t.board)
	return verdict, t.reason(&t.now), false
}

func (t *feverTutor) spawned() {
	t.history = append(t.history, t.now)
	t.board.SetPairs(t.colours[t.now.played:])
}

func (t *feverTutor) rewind(piece int) {
	t.now = t.history[piece]
	t.history = t.history[:piece+1]
}

func (t *feverTutor) dealt() int { return len(t.history) }

// advise always finds a place, because the tutor stops any move after which there would be none.
func (t *feverTutor) advise(logic.Deadline) advice {
	piece, _ := t.solve(t.board.Visible().Rules, &t.now)
	return advice{marks: marksOf(piece, &t.now.field)}
}

func (t *feverTutor) route(marks []Mark) ([]logic.Buttons, bool) { return routePuyos(t.board, marks) }

func (t *feverTutor) watch(out *logic.Events) {
	if out.Has(logic.EventSeed) {
		dropClassSeed(t.board, out)
	}
}

// comment introduces a square or a big puyo, in the lesson that is about shapes.
func (t *feverTutor) comment() Remark {
	if t.Aim != PopEach || t.dealt() == 0 {
		return Remark{}
	}
	switch t.board.Visible().Control.Piece.Shape {
	case puyo.Square:
		return remark(text.AboutSquare)
	case puyo.Big:
		return remark(text.AboutBig)
	default:
		return Remark{}
	}
}

// dropClassSeed exchanges the seed that has begun to fall for one of the school's own, which the next piece can fire.
func dropClassSeed(board *puyo.Board, out *logic.Events) {
	seen := board.Visible()
	seed, links := classSeed(seen.Fever.SeedLinks, seen.Next[0][0])
	board.ExchangeSeed(seed, links, out)
}
