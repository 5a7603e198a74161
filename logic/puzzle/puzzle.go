// Package puzzle holds Rensa's puzzles, each of which is a field, some pairs and a goal. Start reading at
// Puzzle.Play, which judges one move. The package also has the solver (solver.go), the URLs in which puzzles
// are shared (link.go), the game's own puzzles (catalogue.go), the code that composes them (compose.go) and
// the named sets in which the player finds them (sets.go).
package puzzle

import (
	"slices"

	"rensa/logic/puyo"
)

// Puzzle is a goal to reach from a field with given pairs. It is played under Tsu's rules, with no time limit.
type Puzzle struct {
	Field puyo.Field
	Steps []puyo.Step // the pairs and the falls of garbage, in order and without their moves
	Goal  Goal
	Form  puyo.Field // in a lesson, the cells that must be filled with these colours before anything pops
}

// State is a puzzle after some of its steps.
type State struct {
	Field  puyo.Field
	Chain  puyo.Chain // the chain that the last step fired
	Played int32      // how many steps have been played

	puyos   int32 // how many of the puyos that the goal counts have gone
	colours Cells // the colours that have popped
}

// Outcome is what a step comes to.
type Outcome uint8

// These are the outcomes. Those after Solved are ways to fail.
const (
	Open Outcome = iota // play goes on
	Solved
	ToppedOut
	OutOfPairs
	OffForm     // a puyo lies where the form wants another colour
	PoppedEarly // something popped before the form was full
)

// Start is the state before the first step.
func (p *Puzzle) Start() State { return State{Field: p.Field} }

// Pairs counts the steps from a given one on that are pairs.
func (p *Puzzle) Pairs(from int32) (count int) {
	for _, step := range p.Steps[from:] {
		if !step.IsGarbage() {
			count++
		}
	}
	return count
}

// Play makes the next step, with a move if it is a pair.
func (p *Puzzle) Play(s *State, move puyo.Move) Outcome {
	var h puyo.Heights
	h.Measure(&s.Field)
	return p.play(s, &h, move)
}

// play is Play for a field whose heights are known.
func (p *Puzzle) play(s *State, h *puyo.Heights, move puyo.Move) Outcome {
	step := &p.Steps[s.Played]
	if step.IsGarbage() {
		s.Field.Apply(*step)
	} else {
		h.Place(&s.Field, move, step.Pair)
	}
	s.Played++

	formed := !p.Form.Filled().Without(s.Field.Filled()).Any()
	if p.Form.Filled().Any() && p.strays(&s.Field).Any() {
		return OffForm
	}

	met := p.Goal.resolve(s)
	switch {
	case met && formed:
		return Solved
	case s.Chain.Links > 0 && !formed:
		return PoppedEarly
	case !s.Field.HasRoom():
		return ToppedOut
	case int(s.Played) == len(p.Steps):
		return OutOfPairs
	default:
		return Open
	}
}

// strays is the cells of the form that hold something else.
func (p *Puzzle) strays(f *puyo.Field) puyo.Mask {
	wrong := p.Form.Filled().And(f.Filled())
	for c := puyo.Red; c <= puyo.Purple; c++ {
		wrong = wrong.Without(p.Form.Holding(c).And(f.Holding(c)))
	}
	return wrong
}

// canForm reports whether the puyos still to come could fill the form.
func (p *Puzzle) canForm(s *State, coming *supply) bool {
	if !p.Form.Filled().Any() {
		return true
	}
	for c := puyo.Red; c <= puyo.Purple; c++ {
		missing := p.Form.Holding(c).Without(s.Field.Filled())
		if int32(missing.Count()) > coming[c] {
			return false
		}
	}
	return true
}

// Placed returns the puzzle's steps with a solution's moves made.
func (p *Puzzle) Placed(moves []puyo.Move) []puyo.Step {
	steps := slices.Clone(p.Steps)
	for i, move := range moves {
		if !steps[i].IsGarbage() {
			steps[i] = move.Step(steps[i].Pair)
		}
	}
	return steps
}
