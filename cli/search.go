package cli

import (
	"context"
	"iter"
	"runtime"
	"slices"
	"sync/atomic"

	"rensa/logic/puyo"
	"rensa/logic/puzzle"
)

const (
	searchSlice    = 100_000 // placements between two looks at the limit
	solutionsAhead = 256     // that a part may find before its turn
)

// search solves a puzzle on every core, a part for each way to play its first two steps.
type search struct {
	parts  []*puzzle.Solver
	left   atomic.Int64 // placements
	gaveUp atomic.Bool
}

func newSearch(p *puzzle.Puzzle, limit int64) *search {
	s := &search{parts: puzzle.NewSolver(p, p.Start()).Split(2)}
	s.left.Store(limit)
	return s
}

// solutions yields them in the order that one core would, and calls partDone after each part.
func (s *search) solutions(asked context.Context, partDone func()) iter.Seq[[]puyo.Move] {
	return func(yield func([]puyo.Move) bool) {
		wanted, cancel := context.WithCancel(asked)
		defer cancel()
		queue := make(chan chan []puyo.Move, 4*runtime.GOMAXPROCS(0))
		cores := make(chan struct{}, runtime.GOMAXPROCS(0))
		go func() {
			defer close(queue)
			for _, part := range s.parts {
				found := make(chan []puyo.Move, solutionsAhead)
				select {
				case queue <- found:
				case <-wanted.Done():
					return
				}
				cores <- struct{}{}
				go func() {
					s.run(wanted, part, found)
					<-cores
				}()
			}
		}()
		for found := range queue {
			for moves := range found {
				if !yield(moves) {
					return
				}
			}
			partDone()
		}
	}
}

func (s *search) run(wanted context.Context, part *puzzle.Solver, found chan<- []puyo.Move) {
	defer close(found)
	for wanted.Err() == nil {
		before := part.Tried
		verdict := part.Next(min(searchSlice, s.left.Load()))
		s.left.Add(before - part.Tried)
		switch {
		case verdict == puzzle.Exhausted:
			return
		case verdict == puzzle.Found:
			select {
			case found <- slices.Clone(part.Solution()):
			case <-wanted.Done():
			}
		case part.Tried == before:
			s.gaveUp.Store(true)
			return
		}
	}
}
