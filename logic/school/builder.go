package school

import (
	"slices"

	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/puzzle"
	"rensa/logic/text"
)

const (
	// builderBudget is the most moves that a builder tries with spare puyos in the field. If it has found no solution
	// by then, the position counts as a dead end.
	builderBudget = 10_000
	// progressATick is the most stages of a form that a builder looks into in one tick.
	progressATick = 400
)

// builder is the solver of lessons with too many pairs to try every move. It goes on only from a field whose chain would
// work once its ghosts were filled, and whose ghosts the coming pairs can fill.
type builder struct {
	puzzle   *puzzle.Puzzle
	from     puzzle.State
	moves    []puyo.Move
	tried    int
	fillable map[progress]bool
	looked   int // the stages of the form that this tick has looked into
}

// progress is how far a form has been built, whatever lies around it.
type progress struct {
	filled puyo.Mask
	played int32
}

func newBuilder(p *puzzle.Puzzle, from puzzle.State) *builder {
	return &builder{puzzle: p, from: from, moves: make([]puyo.Move, from.Played), fillable: map[progress]bool{}}
}

// Think implements solver. Each call begins the search again, but keeps what the earlier ones found to be fillable.
func (b *builder) Think(logic.Deadline) puzzle.Verdict {
	b.tried = 0
	b.looked = 0
	switch {
	case b.finish(&b.from):
		return puzzle.Found
	case b.paused():
		return puzzle.Paused
	}
	return puzzle.Exhausted
}

func (b *builder) paused() bool { return b.looked > progressATick }

// Tired implements solver.
func (*builder) Tired() bool { return false }

// Solution implements solver.
func (b *builder) Solution() []puyo.Move { return b.moves }

// finish searches depth first for the moves that pass the lesson from a state.
func (b *builder) finish(state *puzzle.State) bool {
	if flawOf(b.puzzle, &state.Field) != nil || !b.canFill(*state) {
		return false
	}
	for _, move := range b.rankedMoves(state) {
		if b.tried == builderBudget || b.paused() {
			return false
		}
		b.tried++
		b.moves = append(b.moves[:state.Played], move)

		next := *state
		outcome := b.puzzle.Play(&next, move)
		if outcome == puzzle.Solved || outcome == puzzle.Open && b.finish(&next) {
			return true
		}
	}
	return false
}

// rankedMoves lists the next pair's moves as a tidy player would try them: on ghosts, or else low and to the right.
func (b *builder) rankedMoves(state *puzzle.State) []puyo.Move {
	const ghostWorth = 100
	colours := b.puzzle.Steps[state.Played].Pair
	moves := slices.Collect(movesOf(&state.Field, colours).All)

	var worth [puyo.MoveCount]int
	for _, move := range moves {
		for _, spot := range move.Pair(colours).Landing(&state.Field).All {
			if b.puzzle.Form.Filled().Has(spot.X, spot.Y) {
				worth[move] += ghostWorth
			} else {
				worth[move] += spot.X - spot.Y
			}
		}
	}
	slices.SortStableFunc(moves, func(a, b puyo.Move) int { return worth[b] - worth[a] })
	return moves
}

func movesOf(field *puyo.Field, colours puyo.Colours) puyo.Moves {
	var heights puyo.Heights
	heights.Measure(field)
	return heights.Moves(colours)
}

// canFill reports whether the coming pairs could fill the ghosts, if every spare puyo vanished as it landed.
func (b *builder) canFill(state puzzle.State) bool {
	form := b.puzzle.Form.Filled()
	if !form.Without(state.Field.Filled()).Any() {
		return true
	}

	spares := state.Field.Filled().Without(form).Without(b.puzzle.Field.Filled())
	state.Field.Remove(spares)
	now := progress{state.Field.Filled(), state.Played}
	if can, known := b.fillable[now]; known {
		return can
	}
	if b.paused() || !b.hasColoursFor(&state) {
		return false
	}

	b.looked++
	can := b.someMoveFills(&state)
	if can || !b.paused() {
		b.fillable[now] = can
	}
	return can
}

func (b *builder) someMoveFills(state *puzzle.State) bool {
	for move := range movesOf(&state.Field, b.puzzle.Steps[state.Played].Pair).All {
		next := *state
		outcome := b.puzzle.Play(&next, move)
		unspoilt := outcome == puzzle.Open || outcome == puzzle.OutOfPairs
		if outcome == puzzle.Solved || unspoilt && b.canFill(next) {
			return true
		}
	}
	return false
}

// hasColoursFor reports whether the coming pairs have as many puyos of each colour as the ghosts want.
func (b *builder) hasColoursFor(state *puzzle.State) bool {
	var coming [puyo.Purple + 1]int
	for _, step := range b.puzzle.Steps[state.Played:] {
		coming[step.Pair[0]]++
		coming[step.Pair[1]]++
	}
	for colour := puyo.Red; colour <= puyo.Purple; colour++ {
		if b.puzzle.Form.Holding(colour).Without(state.Field.Filled()).Count() > coming[colour] {
			return false
		}
	}
	return true
}

// flawOf says why a field's chain would not meet the goal once its ghosts were filled. It is nil if the chain would.
func flawOf(p *puzzle.Puzzle, field *puyo.Field) *text.Phrase {
	finished := withGhosts(p, *field)
	fired := finished
	switch links := fired.Resolve(&scoring).Links; {
	case links >= p.Goal.N:
		return nil // A spare puyo has become part of the trigger, so the last ghost will fire the chain.
	case links > 0:
		return text.SlipJoins
	case triggersOf(p, finished).Any():
		return nil
	}

	planned := triggersOf(p, withGhosts(p, p.Field))
	if !planned.Without(field.Filled()).Any() {
		return text.SlipBuried
	}
	return text.SlipCut
}

func withGhosts(p *puzzle.Puzzle, field puyo.Field) puyo.Field {
	empty := p.Form.Filled().Without(field.Filled())
	for colour := puyo.Red; colour <= puyo.Purple; colour++ {
		field.Fill(p.Form.Holding(colour).And(empty), colour)
	}
	return field
}

// triggersOf returns the cells in which the first puyo of the last pair would fire a chain that meets the goal.
func triggersOf(p *puzzle.Puzzle, field puyo.Field) (cells puyo.Mask) {
	colour := p.Steps[len(p.Steps)-1].Pair[0]
	for x := range puyo.Width {
		fired := field
		if fired.Drop(x, colour) && fired.Resolve(&scoring).Links >= p.Goal.N {
			cells = cells.Or(puyo.MaskAt(x, field.Top(x)))
		}
	}
	return cells
}
