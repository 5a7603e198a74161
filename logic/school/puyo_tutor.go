package school

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/puzzle"
	"rensa/logic/text"
)

// unhurried returns a preset of Rensa without gravity or bonuses, and at about the quicker pace of the classic rules.
func unhurried(preset string) match.Rules {
	rules, _ := match.Preset(match.Puyo, preset) // a test plays every lesson, and would fail without the preset
	r := &rules.Puyo
	r.FallTicks = 0
	r.HardDrop = true
	r.MarginSeconds = 0
	r.DropBonusCap = 0
	r.AllClearGarbage = 0

	classic := puyo.Classic()
	r.Repeat = classic.Repeat
	r.SplitTicks = classic.SplitTicks
	r.PopTicks = 40
	r.BounceTicks = 10
	return rules
}

// puyoTutor repeats each move of a puyo board in the lesson's puzzle, which judges it.
type puyoTutor struct {
	*Lesson
	round *match.Round
	board *puyo.Board

	state   puzzle.State
	history []puzzle.State // the state as it was when each pair appeared
	outcome puzzle.Outcome
	judged  int32 // how many of the board's pairs have been repeated in the puzzle

	solver *puzzle.Solver // searches from the state; nil until it is needed
	search puzzle.Verdict // how far the solver has come
}

func newPuyoTutor(lesson *Lesson, round *match.Round) *puyoTutor {
	board, _ := round.Board[0].(*puyo.Board)
	board.SetField(lesson.Puzzle.Field)
	round.SetTray(0, logic.Tray{Pending: lesson.Incoming})
	return &puyoTutor{Lesson: lesson, round: round, board: board, state: lesson.Puzzle.Start()}
}

func (t *puyoTutor) resting() bool { return awaitsPiece(t.board) }

// awaitsPiece reports whether a board's next piece would appear in the coming tick.
func awaitsPiece(board *puyo.Board) bool {
	seen := board.Visible()
	return seen.Phase == puyo.Waiting && seen.Timer == 1
}

func (t *puyoTutor) judge(deadline logic.Deadline, out *logic.Events) (Verdict, Remark, bool) {
	if seen := t.board.Visible(); seen.Pieces > t.judged {
		t.judged++
		t.play(seen.Control.Piece.Move())
	}

	// A guided lesson goes on only once the solver has found that it can still be passed, or has given up.
	deadEnd := false
	if t.outcome == puzzle.Open && t.Guided() {
		search := t.solve(deadline)
		if search == puzzle.Paused && !t.solver.Tired() {
			return Working, Remark{}, false
		}
		deadEnd = search == puzzle.Exhausted
	}

	if t.outcome == puzzle.Solved {
		landPuyos(t.board)
		return Passed, Remark{}, false
	}
	if t.outcome != puzzle.Open || deadEnd {
		landPuyos(t.board)
		return Slipped, t.reason(), false
	}

	if step := t.Puzzle.Steps[t.state.Played]; step.IsGarbage() {
		t.play(0)
		t.board.Rain(step, out.From(1))
	}
	return Working, Remark{}, true
}

// landPuyos lands any falling puyos, which would otherwise hang in the air while the board stands still.
func landPuyos(board *puyo.Board) { board.SetField(board.Visible().Field) }

// play takes the puzzle's next step. A step that is a fall of garbage ignores the move.
func (t *puyoTutor) play(move puyo.Move) {
	t.outcome = t.Puzzle.Play(&t.state, move)
	t.solver = nil
}

func (t *puyoTutor) spawned() {
	t.history = append(t.history, t.state)
	t.board.SetPairs(t.Puzzle.Steps[t.state.Played:])

	// Incoming garbage falls only after the last pair.
	if t.Puzzle.Pairs(t.state.Played) == 1 {
		t.round.SetTray(0, logic.Tray{Due: t.round.Tray(0).Total()})
	}
}

func (t *puyoTutor) rewind(piece int) {
	t.state = t.history[piece]
	t.history = t.history[:piece+1]
	t.judged = int32(piece)
	t.outcome = puzzle.Open
	t.solver = nil
}

func (t *puyoTutor) dealt() int {
	if len(t.history) == 0 {
		return int(t.state.Played)
	}
	atSpawn := &t.history[len(t.history)-1]
	return int(max(t.state.Played, atSpawn.Played+1))
}

// solve searches for one more tick for the first solution from the state.
func (t *puyoTutor) solve(deadline logic.Deadline) puzzle.Verdict {
	if t.solver == nil {
		t.solver = puzzle.NewSolver(t.Puzzle, t.state)
		t.search = puzzle.Paused
	}
	if t.search == puzzle.Paused && !t.solver.Tired() {
		t.search = t.solver.Think(deadline)
	}
	return t.search
}

func (t *puyoTutor) advise(deadline logic.Deadline) ([]Mark, Remark) {
	search := t.solve(deadline)
	switch {
	case search == puzzle.Exhausted && t.judged == 0:
		return nil, remark(text.NoAnswer)
	case search == puzzle.Exhausted:
		return nil, remark(text.TakeBack)
	case search == puzzle.Paused && t.solver.Tired():
		return nil, remark(text.TooDeep)
	case search == puzzle.Paused:
		return nil, remark(text.Thinking)
	}

	moves := t.solver.Solution()[t.state.Played:]
	pair := moves[0].Pair(t.Puzzle.Steps[t.state.Played].Pair)
	return marksOf(pair, &t.state.Field), t.firstPop(moves)
}

// marksOf lists the cells in which a piece would land.
func marksOf(piece puyo.Piece, field *puyo.Field) (marks []Mark) {
	for _, spot := range piece.Landing(field).All {
		marks = append(marks, Mark{spot.X, spot.Y, uint8(spot.Colour)})
	}
	return marks
}

// firstPop says which colour pops first in a solution, and with which pair.
func (t *puyoTutor) firstPop(moves []puyo.Move) Remark {
	field := t.state.Field
	var pairs int32
	for i, move := range moves {
		step := t.Puzzle.Steps[int(t.state.Played)+i]
		if !step.IsGarbage() {
			step = move.Step(step.Pair)
			pairs++
		}
		field.Apply(step)

		link, _ := field.NextLink(&puyo.Scoring{}, 0)
		for colour := puyo.Red; colour <= puyo.Purple; colour++ {
			if field.Holding(colour).And(link.Popped).Any() {
				return popsFirst(colour, pairs)
			}
		}
	}
	return remark(text.NothingNeedPop)
}

func popsFirst(colour puyo.Cell, pairs int32) Remark {
	name := text.Targets[targetIndex(puzzle.Only(colour))]
	if pairs == 1 {
		return Remark{Phrase: text.PopsNow, Word: name}
	}
	return Remark{Phrase: text.PopsLater, Word: name, Numbers: []int32{pairs}}
}

// reason says kindly why the last move will not do.
func (t *puyoTutor) reason() Remark {
	popped := t.state.Chain.Links > 0
	pairsLeft := t.outcome == puzzle.Open
	ghostsLeft := t.Puzzle.Form.Filled().Without(t.state.Field.Filled()).Any()
	switch {
	case t.outcome == puzzle.ToppedOut:
		return remark(text.SlipTopOut)
	case t.outcome == puzzle.OffForm:
		return remark(text.SlipOffForm)
	case t.outcome == puzzle.PoppedEarly, popped && pairsLeft:
		return remark(text.SlipEarly)
	case popped:
		return t.shortfall()
	case ghostsLeft:
		return remark(text.SlipGhostLeft)
	case pairsLeft:
		return remark(text.SlipDeadEnd)
	}
	return remark(text.SlipNoPop)
}

// shortfall says how the last pair's chain has missed the goal.
func (t *puyoTutor) shortfall() Remark {
	goal := &t.Puzzle.Goal
	links := t.state.Chain.Links
	wrongLength := links < goal.N || links > goal.N && !goal.AtLeast
	left := goal.Left(&t.state.Field)
	switch {
	case goal.Kind == puzzle.Attack:
		scoring := puyo.TsuScoring()
		return remark(text.SlipWeak, scoring.Garbage(t.state.Chain), goal.N)
	case goal.Kind == puzzle.Links && links == 1 && goal.N > 1:
		return remark(text.SlipOnePop)
	case goal.Kind == puzzle.Links && wrongLength:
		return remark(text.SlipLinks, links, goal.N)
	case goal.Kind == puzzle.ColoursAtOnce:
		return remark(text.SlipColours, goal.N)
	case left > 0:
		return remark(text.SlipLeft, left)
	}
	return remark(text.SlipGoal)
}
