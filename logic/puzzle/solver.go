package puzzle

import (
	"slices"

	"rensa/logic"
	"rensa/logic/puyo"
)

// Solver searches a puzzle depth first. It stops after any amount of work and goes on
// later, so that the window can give it a little of each tick.
type Solver struct {
	Tried int64 // the placements that have been tried so far

	puzzle  *Puzzle
	coming  []supply // the puyos that are still to come, from each step on
	mustPop int      // the step whose moves are only worth trying if they pop, or -1
	stack   []frame
	moves   []puyo.Move // the move of each step of the current line; a fall of garbage has a dummy
}

// frame is a state, and the moves from it that have not been tried.
type frame struct {
	state   State
	heights puyo.Heights
	untried puyo.Moves
}

// Verdict is why a solver stopped.
type Verdict uint8

// These are the verdicts.
const (
	// Paused means that the solver's budget is spent.
	Paused    Verdict = iota
	Found             // Solution has a new solution
	Exhausted         // there is no other solution
)

// NewSolver returns a search for the ways to go on from a state, which must be neither solved nor failed.
func NewSolver(p *Puzzle, from State) *Solver {
	steps := len(p.Steps)
	s := &Solver{
		puzzle:  p,
		coming:  p.supplies(),
		mustPop: p.stepThatMustPop(),
		stack:   make([]frame, 0, steps),
		moves:   make([]puyo.Move, from.Played, steps),
	}
	s.push(&from)
	return s
}

// supplies counts the puyos that are still to come before each step, and after the last.
func (p *Puzzle) supplies() []supply {
	coming := make([]supply, len(p.Steps)+1)
	for i, step := range slices.Backward(p.Steps) {
		coming[i] = coming[i+1]
		coming[i][step.Pair[0]]++
		coming[i][step.Pair[1]]++
		for _, count := range step.Garbage {
			coming[i][puyo.Garbage] += int32(count)
		}
	}
	return coming
}

// stepThatMustPop is the last step, because a goal that the step before did not meet can only be met by a pop.
// It is -1 if the goal needs no pop, or if there is only one step, before which the field may pop as it stands.
func (p *Puzzle) stepThatMustPop() int {
	onlyToClear := p.Goal.Kind == Nothing && p.Goal.Clear != 0
	needsPop := p.Goal.N != 0 || onlyToClear
	if len(p.Steps) == 1 || !needsPop {
		return -1
	}
	return len(p.Steps) - 1
}

// push puts a state on the stack, unless it cannot lead to a solution.
func (s *Solver) push(state *State) {
	p := s.puzzle
	coming := &s.coming[state.Played]
	// Only a pop takes puyos away, so they need counting only at the start and after a chain.
	recount := state.Chain.Links > 0 || len(s.stack) == 0
	if recount && !p.Goal.possible(state, coming) {
		return
	}
	if !p.canForm(state, coming) {
		return
	}
	step := &p.Steps[state.Played]
	moves := ^puyo.Moves(0)
	if step.IsGarbage() {
		moves = 1 // Garbage falls in only one way.
	} else if int(state.Played) == s.mustPop {
		moves = state.Field.Popping(step.Pair)
	}
	if moves == 0 {
		return
	}

	s.stack = s.stack[:len(s.stack)+1]
	f := &s.stack[len(s.stack)-1]
	f.state = *state
	f.untried = moves
	f.heights.Measure(&state.Field)
	if !step.IsGarbage() {
		f.untried &= f.heights.Reach(step.Pair)
	}
}

// Next searches until it has found another solution, or tried so many placements.
func (s *Solver) Next(budget int64) Verdict {
	limit := s.Tried + budget
	for len(s.stack) > 0 {
		f := &s.stack[len(s.stack)-1]
		if f.untried == 0 {
			s.stack = s.stack[:len(s.stack)-1]
			continue
		}
		if s.Tried >= limit {
			return Paused
		}

		state := f.state
		move := f.untried.First()
		f.untried &= f.untried - 1 // This removes the first move.
		s.Tried++
		s.moves = append(s.moves[:state.Played], move)
		switch s.puzzle.play(&state, &f.heights, move) {
		case Solved:
			return Found
		case Open:
			s.push(&state)
		default:
		}
	}
	return Exhausted
}

// These limits are numbers of moves that the solver tries.
const (
	thinkSlice  = 2000        // between two looks at the deadline
	thinkBudget = 200_000     // in one call of Think
	tiredAfter  = 300_000_000 // in a whole search that a player waits for
)

// Think is Next for as long as a frame can spare.
func (s *Solver) Think(deadline logic.Deadline) Verdict {
	verdict := s.Next(thinkSlice)
	for spent := thinkSlice; verdict == Paused && spent < thinkBudget && !logic.Late(deadline); spent += thinkSlice {
		verdict = s.Next(thinkSlice)
	}
	return verdict
}

// Tired reports whether the search has gone on for as long as a player would wait.
func (s *Solver) Tired() bool { return s.Tried >= tiredAfter }

// Solution is the move of each step up to the one that meets the goal. It is valid until the next call of Next,
// and says nothing of steps before the state that the search began from.
func (s *Solver) Solution() []puyo.Move { return s.moves }

// Split divides a search that has not begun into one for each way through its next steps, so that they
// can run side by side. The parts come in the order in which the whole search would have taken them.
func (s *Solver) Split(steps int) (parts []*Solver) {
	if steps == 0 || len(s.stack) == 0 {
		return []*Solver{s}
	}

	root := s.stack[0]
	for move := range root.untried.All {
		state := root.state
		outcome := s.puzzle.play(&state, &root.heights, move)
		part := s.after(move)
		switch outcome {
		case Open:
			part.push(&state)
			parts = append(parts, part.Split(steps-1)...)
		case Solved:
			// The move solves the puzzle, so this part of the search gets only that move to try.
			part.stack = append(part.stack, frame{state: root.state, heights: root.heights, untried: 1 << move})
			parts = append(parts, part)
		default:
		}
	}
	return parts
}

// after returns a solver with an empty stack, whose solutions begin with the moves of s and the given one.
func (s *Solver) after(move puyo.Move) *Solver {
	moves := slices.Grow(slices.Clone(s.moves), cap(s.stack))
	return &Solver{
		puzzle:  s.puzzle,
		coming:  s.coming,
		mustPop: s.mustPop,
		stack:   make([]frame, 0, cap(s.stack)),
		moves:   append(moves, move),
	}
}
