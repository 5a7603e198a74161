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

// defaultLimit is how many millions of placements a search may try by default. That is about a minute's work on two
// cores, and enough for every puzzle of six pairs.
const defaultLimit = 2000

func solveCommand(c *invocation) func() error {
	s := solveRun{invocation: c, limit: defaultLimit}
	c.switchFlag(&s.all, "all", "print every solution, not only the first")
	c.switchFlag(&s.asJSON, "json", "print a line of JSON for each solution")
	c.numberFlag(&s.limit, "limit", 1, math.MaxInt32,
		fmt.Sprintf("give up on a puzzle after `N` million placements (default %d)", defaultLimit))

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

// solveRun is one run of the solve command, which may be given many puzzles.
type solveRun struct {
	*invocation
	all, asJSON bool
	limit       int // in millions of placements
	number      int // the present puzzle's number, counted from 1
	out         *bufio.Writer
	failure     error // the failure so far that decides the exit status, or nil
}

// visit solves the next puzzle. One that fails gets a line on stderr at once, and the rest are still solved.
func (s *solveRun) visit(position puyo.Position) error {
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
func (s *solveRun) fail(err error) {
	printError(s.Stderr, s.numbered(err).Error())
	if s.failure == nil || errors.As(err, new(gaveUpError)) {
		s.failure = err
	}
}

func (s *solveRun) numbered(err error) error { return fmt.Errorf("puzzle %d: %w", s.number, err) }

// solve prints the first solution of a puzzle, or all of them.
func (s *solveRun) solve(p *puzzle.Puzzle) error {
	ctx, stop := shutdown.Watch()
	defer stop()
	search := newSearch(p, int64(s.limit)*1_000_000)

	progress := s.Stderr
	if s.all && isTerminal(s.Stdout) {
		// The progress bar would write over the solutions.
		progress = io.Discard
	}
	count, erase := showProgress(progress, len(search.parts), "openings")
	defer erase()

	found := 0
	for moves := range search.solutions(ctx, count) {
		found++
		if !s.all {
			erase()
		}
		if err := s.printSolution(p, moves, found); err != nil || !s.all {
			return err
		}
	}

	switch {
	case ctx.Err() != nil:
		return fmt.Errorf("the search was interrupted after %s", plural(found, "solution"))
	case search.gaveUp.Load():
		return gaveUpError{fmt.Errorf("gave up at the limit of %d million placements, after %s: raise --limit to go on",
			s.limit, plural(found, "solution"))}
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

func (s *solveRun) printSolution(p *puzzle.Puzzle, moves []puyo.Move, number int) error {
	state := p.Start()
	line := solution{Moves: []puyo.Placement{}, Link: p.URL(moves)}
	placements := ""
	for i, move := range moves {
		p.Play(&state, move)
		if !p.Steps[i].IsGarbage() {
			place := move.Pair(p.Steps[i].Pair).Placement()
			line.Moves = append(line.Moves, place)
			placements += fmt.Sprintf("  %s in %s\n", p.Steps[i].Pair, place)
		}
	}
	line.Chains = state.Chain.Links
	line.Score = state.Chain.Score

	if s.asJSON {
		encoder := json.NewEncoder(s.out)
		encoder.SetEscapeHTML(false) // A link may have an ampersand.
		return encoder.Encode(line)
	}
	_, err := fmt.Fprintf(s.out, "Puzzle %d, solution %d\n%s  %d-chain, score %d\n  %s\n",
		s.number, number, placements, line.Chains, line.Score, line.Link)
	return err
}
