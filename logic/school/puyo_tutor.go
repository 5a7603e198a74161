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

	solver solver         // searches from the state; nil until it is needed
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
	if t.outcome == puzzle.Solved && !t.keepsChain(&t.state.Field) {
		t.outcome = puzzle.OutOfPairs
	}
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
		t.solver = t.solverFrom(t.state)
		t.search = puzzle.Paused
	}
	if t.search == puzzle.Paused && !t.solver.Tired() {
		t.search = t.solver.Think(deadline)
	}

	// The solver knows nothing of a chain that must be kept, so a solution that spends it is passed over.
	for t.search == puzzle.Found && t.Keep > 0 && !t.keepsChain(t.fieldAfter(t.solver.Solution())) {
		t.search = t.solver.Think(deadline)
	}
	return t.search
}

// fieldAfter returns the field that a solution leaves.
func (t *puyoTutor) fieldAfter(solution []puyo.Move) *puyo.Field {
	state := t.state
	for _, move := range solution[state.Played:] {
		t.Puzzle.Play(&state, move)
	}
	return &state.Field
}

func (t *puyoTutor) advise(deadline logic.Deadline) advice {
	search := t.solve(deadline)
	switch {
	case search == puzzle.Exhausted:
		return advice{deadEnd: true}
	case search == puzzle.Paused && t.solver.Tired():
		return advice{words: remark(text.TooDeep)}
	case search == puzzle.Paused:
		return advice{words: remark(text.Thinking)}
	}

	moves := t.solver.Solution()[t.state.Played:]
	pair := moves[0].Pair(t.Puzzle.Steps[t.state.Played].Pair)
	found := advice{marks: marksOf(pair, &t.state.Field)}
	switch {
	case !t.Guided():
		found.words = t.firstPop(moves)
	case t.building && t.Puzzle.Form.Filled().Any():
		found.words = t.ghostsFor(found.marks, len(moves) == 1)
	}
	return found
}

func (t *puyoTutor) route(marks []Mark) ([]logic.Buttons, bool) { return routePuyos(t.board, marks) }

// ghostsFor says how many of a pair's puyos belong on ghosts. One hint cannot serve for all the pairs of a long lesson.
func (t *puyoTutor) ghostsFor(marks []Mark, fires bool) Remark {
	if fires {
		return remark(text.HintFire)
	}
	onGhosts := 0
	for _, mark := range marks {
		if t.Puzzle.Form.At(mark.X, mark.Y) != puyo.Empty {
			onGhosts++
		}
	}
	return remark(text.HintOnGhosts[onGhosts])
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
