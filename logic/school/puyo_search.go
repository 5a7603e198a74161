package school

import (
	"slices"

	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/puzzle"
)

// This file finds what to do with a piece of puyos: the move, and then the presses that make it.

// solver searches for the moves that pass a lesson with pairs. Its methods are those of puzzle.Solver.
type solver interface {
	Think(deadline logic.Deadline) puzzle.Verdict
	Tired() bool
	Solution() []puyo.Move
}

// solverFrom returns a search from a state of the lesson's puzzle.
func (l *Lesson) solverFrom(state puzzle.State) solver {
	switch {
	case l.followsAnswer(&state):
		return knownAnswer(l.answer)
	case l.building:
		return newBuilder(l.Puzzle, state)
	}
	return puzzle.NewSolver(l.Puzzle, state)
}

// followsAnswer reports whether a state is one that the teacher's own answer passes through.
func (l *Lesson) followsAnswer(state *puzzle.State) bool {
	if l.answer == nil {
		return false
	}
	own := l.Puzzle.Start()
	for _, move := range l.answer[:state.Played] {
		l.Puzzle.Play(&own, move)
	}
	return own.Field == state.Field
}

// knownAnswer is a solver that has its solution from the start.
type knownAnswer []puyo.Move

func (knownAnswer) Think(logic.Deadline) puzzle.Verdict { return puzzle.Found }
func (knownAnswer) Tired() bool                         { return false }
func (a knownAnswer) Solution() []puyo.Move             { return a }

// routePuyos finds the fewest turns and steps that bring a board's piece over some marks, by trying them on copies of
// the board.
func routePuyos(board *puyo.Board, marks []Mark) (presses []logic.Buttons, found bool) {
	type way struct {
		board   puyo.Board
		presses []logic.Buttons
	}
	reached := map[puyo.Piece]bool{board.Visible().Control.Piece: true}
	for ways := []way{{board: *board}}; len(ways) > 0; ways = ways[1:] {
		seen := ways[0].board.Visible()
		if sameMarks(marksOf(seen.Control.Piece, &seen.Field), marks) {
			return ways[0].presses, true
		}

		for _, button := range [...]logic.Buttons{logic.Clockwise, logic.Anticlockwise, logic.Left, logic.Right} {
			next := ways[0]
			next.board.Step(logic.Tap(button), 0, nil)
			if piece := next.board.Visible().Control.Piece; !reached[piece] {
				reached[piece] = true
				next.presses = append(slices.Clone(next.presses), button)
				ways = append(ways, next)
			}
		}
	}
	return nil, false
}

// sameMarks reports whether two lists have the same marks, in any order.
func sameMarks(a, b []Mark) bool {
	lacking := func(mark Mark) bool { return !slices.Contains(b, mark) }
	return len(a) == len(b) && !slices.ContainsFunc(a, lacking)
}
