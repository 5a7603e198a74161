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
	// searchSlice is how many placements one part of a search tries before it checks the search's overall limit again.
	searchSlice = 100_000
	// solutionsAhead is how many solutions one part of a search may find while an earlier part's are still being
	// printed.
	solutionsAhead = 256
)

// search solves a puzzle on every core. It is split into a part for each way to play the first two steps.
type search struct {
	parts  []*puzzle.Solver
	left   atomic.Int64 // how many more placements the whole search may try
	gaveUp atomic.Bool  // a part of the search has run out of placements
}

func newSearch(p *puzzle.Puzzle, limit int64) *search {
	s := &search{parts: puzzle.NewSolver(p, p.Start()).Split(2)}
	s.left.Store(limit)
	return s
}

// solutions yields the solutions in the order that one core would find them, and calls partDone as each part of the
// search ends.
func (s *search) solutions(ctx context.Context, partDone func()) iter.Seq[[]puyo.Move] {
	return func(yield func([]puyo.Move) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		queue := make(chan chan []puyo.Move, 4*runtime.GOMAXPROCS(0))
		go s.startParts(ctx, queue)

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

// startParts starts the parts of the search in order, each as soon as a core is free. For each, it puts in the queue
// the channel on which that part sends its solutions.
func (s *search) startParts(ctx context.Context, queue chan<- chan []puyo.Move) {
	defer close(queue)
	busyCores := make(chan struct{}, runtime.GOMAXPROCS(0))
	for _, part := range s.parts {
		found := make(chan []puyo.Move, solutionsAhead)
		select {
		case queue <- found:
		case <-ctx.Done():
			return
		}

		busyCores <- struct{}{}
		go func() {
			s.runPart(ctx, part, found)
			<-busyCores
		}()
	}
}

func (s *search) runPart(ctx context.Context, part *puzzle.Solver, found chan<- []puyo.Move) {
	defer close(found)
	for ctx.Err() == nil {
		before := part.Tried
		verdict := part.Next(min(searchSlice, s.left.Load()))
		tried := part.Tried - before
		s.left.Add(-tried)

		switch {
		case verdict == puzzle.Exhausted:
			return
		case verdict == puzzle.Found:
			select {
			case found <- slices.Clone(part.Solution()):
			case <-ctx.Done():
			}
		case tried == 0:
			s.gaveUp.Store(true)
			return
		}
	}
}
