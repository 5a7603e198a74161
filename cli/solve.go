package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"rensa/logic/puyo"
	"rensa/logic/puzzle"
	"rensa/platform/shutdown"
)

// defaultLimit is about a minute's work on two cores, and lets every puzzle of six pairs end.
const defaultLimit = 2000

func solveCommand(c *call) func() error {
	s := solving{call: c, limit: defaultLimit}
	c.switchFlag(&s.all, "all", "print every solution, not only the first")
	c.switchFlag(&s.asJSON, "json", "print a line of JSON for each solution")
	c.numberFlag(&s.limit, "limit", 1, math.MaxInt32, fmt.Sprintf("give up on a puzzle after `N` million placements (default %d)", defaultLimit))
	return func() error {
		s.out = bufio.NewWriter(c.Stdout)
		err := c.eachField(c.operand, s.visit)
		if err == nil && s.failure != nil {
			return reportedError{s.failure}
		}
		return err
	}
}

var errNoSolution = errors.New("the puzzle has no solution")

// gaveUpError is a search that reached its limit, and so proves nothing.
type gaveUpError struct{ error }

type solving struct {
	*call
	all, asJSON bool
	limit       int // in millions
	number      int // of the puzzle
	out         *bufio.Writer
	failure     error // that decides the exit status, of the puzzles that have failed so far
}

// visit solves the next puzzle. One that fails gets a line on stderr at once, and the rest are still solved.
func (s *solving) visit(position puyo.Position) error {
	s.number++
	p, err := puzzle.From(position)
	if err != nil {
		s.fail(err)
		return nil
	}
	err = s.solve(p)
	flushErr := s.out.Flush()
	switch {
	case flushErr != nil:
		return flushErr
	case errors.Is(err, errNoSolution), errors.As(err, new(gaveUpError)):
		s.fail(err)
	case err != nil:
		return s.numbered(err)
	}
	return nil
}

// fail reports the present puzzle. A search that gave up outranks other failures in the
// exit status, as it is the one that a script may want to run again.
func (s *solving) fail(err error) {
	printError(s.Stderr, s.numbered(err).Error())
	if s.failure == nil || errors.As(err, new(gaveUpError)) {
		s.failure = err
	}
}

func (s *solving) numbered(err error) error { return fmt.Errorf("puzzle %d: %w", s.number, err) }

func (s *solving) solve(p *puzzle.Puzzle) error {
	asked, stop := shutdown.Watch()
	defer stop()
	search := newSearch(p, int64(s.limit)*1_000_000)
	progress := s.Stderr
	if s.all && isTerminal(s.Stdout) {
		progress = io.Discard // it would write over the solutions
	}
	count, erase := showProgress(progress, len(search.parts), "openings")
	defer erase()
	found := 0
	for moves := range search.solutions(asked, count) {
		found++
		if !s.all {
			erase()
		}
		if err := s.printSolution(p, moves, found); err != nil || !s.all {
			return err
		}
	}
	switch {
	case asked.Err() != nil:
		return fmt.Errorf("the search was interrupted after %s", plural(found, "solution"))
	case search.gaveUp.Load():
		return gaveUpError{fmt.Errorf("gave up at the limit of %d million placements, after %s: raise --limit to go on", s.limit, plural(found, "solution"))}
	case found == 0:
		return errNoSolution
	}
	return nil
}

// solution is a line of solve --json.
type solution struct {
	Moves  []puyo.Placement `json:"moves"`
	Chains int32            `json:"chains"`
	Score  int32            `json:"score"`
	Link   string           `json:"link"`
}

func (s *solving) printSolution(p *puzzle.Puzzle, moves []puyo.Move, number int) error {
	state := p.Start()
	line := solution{Moves: []puyo.Placement{}, Link: p.URL(moves)}
	words := ""
	for i, move := range moves {
		p.Play(&state, move)
		if !p.Steps[i].IsGarbage() {
			place := move.Pair(p.Steps[i].Pair).Placement()
			line.Moves = append(line.Moves, place)
			words += fmt.Sprintf("  %s in %s\n", p.Steps[i].Pair, place)
		}
	}
	line.Chains = state.Chain.Links
	line.Score = state.Chain.Score
	if s.asJSON {
		encoder := json.NewEncoder(s.out)
		encoder.SetEscapeHTML(false) // a link has &
		return encoder.Encode(line)
	}
	_, err := fmt.Fprintf(s.out, "Puzzle %d, solution %d\n%s  %d-chain, score %d\n  %s\n", s.number, number, words, line.Chains, line.Score, line.Link)
	return err
}
