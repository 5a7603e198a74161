package puzzle

import (
	"slices"

	"rensa/logic"
	"rensa/logic/puyo"
)

// Solver searches a puzzle depth first. It stops after any amount of work and goes on
// later, so that the window can give it a little of each tick.
type Solver struct {
	Tried int64 // placements so far

	puzzle  *Puzzle
	coming  []supply // from each step on
	mustPop int      // the step whose moves are only worth trying if they pop, or -1
	stack   []frame
	moves   []puyo.Move // by step; that of garbage means nothing
}

// frame is a state, and the moves from it that have not been tried.
type frame struct {
	state   State
	heights puyo.Heights
	untried puyo.Moves
}

// Verdict is why a solver stopped.
type Verdict uint8

// The verdicts.
const (
	Paused    Verdict = iota // its budget is spent
	Found                    // see Solution
	Exhausted                // there is no other solution
)

// NewSolver searches on from a state that is open.
func NewSolver(p *Puzzle, from State) *Solver {
	steps := len(p.Steps)
	s := &Solver{puzzle: p, coming: make([]supply, steps+1), stack: make([]frame, 0, steps), moves: make([]puyo.Move, from.Played, steps)}
	for i, step := range slices.Backward(p.Steps) {
		s.coming[i] = s.coming[i+1]
		s.coming[i][step.Pair[0]]++
		s.coming[i][step.Pair[1]]++
		for _, count := range step.Garbage {
			s.coming[i][puyo.Garbage] += int32(count)
		}
	}
	// The last pair meets a goal that the one before did not only by a pop. The first field may pop as it stands.
	s.mustPop = steps - 1
	if steps == 1 || p.Goal.N == 0 && (p.Goal.Kind != Nothing || p.Goal.Clear == 0) {
		s.mustPop = -1
	}
	s.push(&from)
	return s
}

func (s *Solver) push(state *State) {
	p := s.puzzle
	coming := &s.coming[state.Played]
	// Until something pops, all the puyos that were enough are still there.
	if (state.Chain.Links > 0 || len(s.stack) == 0) && !p.Goal.possible(state, coming) || !p.canForm(state, coming) {
		return
	}
	step := &p.Steps[state.Played]
	moves := ^puyo.Moves(0)
	if step.IsGarbage() {
		moves = 1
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
	for limit := s.Tried + budget; len(s.stack) > 0; {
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
		f.untried = f.untried & (f.untried - 1)
		s.Tried = s.Tried + 1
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

// The placements of a thought between two looks at the clock, and in all.
const thinkSlice, thinkBudget = 2000, 200_000

// Think is Next for as long as a frame can spare.
func (s *Solver) Think(deadline logic.Deadline) Verdict {
	verdict := s.Next(thinkSlice)
	for spent := thinkSlice; verdict == Paused && spent < thinkBudget && !logic.Late(deadline); spent += thinkSlice {
		verdict = s.Next(thinkSlice)
	}
	return verdict
}

// Tired reports whether a search in the window has gone on for as long as anyone would wait.
func (s *Solver) Tired() bool { return s.Tried >= 300_000_000 }

// Solution is the move of each step up to the one that meets the goal. It is good until Next,
// and says nothing of steps before the state that the search began from.
func (s *Solver) Solution() []puyo.Move { return s.moves }

// Split parts a new search into one for each way through its next steps, in the order in which it would take them.
func (s *Solver) Split(steps int) (parts []*Solver) {
	if steps == 0 || len(s.stack) == 0 {
		return []*Solver{s}
	}
	root := s.stack[0]
	for move := range root.untried.All {
		state := root.state
		outcome := s.puzzle.play(&state, &root.heights, move)
		part := &Solver{puzzle: s.puzzle, coming: s.coming, mustPop: s.mustPop, stack: make([]frame, 0, cap(s.stack)), moves: append(slices.Grow(slices.Clone(s.moves), cap(s.stack)), move)}
		switch outcome {
		case Open:
			part.push(&state)
			parts = append(parts, part.Split(steps-1)...)
		case Solved:
			part.stack = append(part.stack, frame{root.state, root.heights, 1 << move})
			parts = append(parts, part)
		default:
		}
	}
	return parts
}
