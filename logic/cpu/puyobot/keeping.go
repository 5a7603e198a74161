package puyobot

import "rensa/logic/puyo"

// In training, a person may fill in a form, a textbook shape that is shown on the field as ghosts. This file
// keeps the hint from spoiling that form. No CPU player uses it; the characters' looser forms are in form.go.

const (
	// builtBonus is what a cell of the form adds to a field's rating. It outweighs the rest of
	// the rating, so the search finishes the form before it tries for a longer chain.
	builtBonus = 20_000
	// fitWork is the work of comparing a field with a form, as evaluator.work counts it.
	fitWork = 8
)

// keep makes the searches, which must not have begun, build a form. It does nothing if there is
// no form, in fever, if the field has spoilt it already, or if every move would.
func (p *planner) keep(form *puyo.Form) {
	if form == nil || p.seed.active() || !form.Cells().Any() {
		return
	}
	before, sound := builtOf(form, &p.field)
	if !sound {
		return
	}

	var keeping puyo.Moves
	for m := range p.moves.All {
		after := p.field
		after.Place(m.Of(p.pieces[0]))
		chain := after.Resolve(&p.rules.Scoring)
		outcome, _ := formOutcomeOf(form, before, &after, chain)
		if outcome != formSpoilt && p.rules.HasRoom(&after) {
			keeping |= 1 << m
		}
	}
	if keeping != 0 {
		p.keeps = form
		p.moves = keeping
	}
}

// builtOf counts the cells of a form that a field has filled, and reports whether the form can still be finished.
func builtOf(form *puyo.Form, field *puyo.Field) (built int32, sound bool) {
	fit := form.Fit(field)
	return int32(fit.Built.Count()), !fit.Broken.Any()
}

// formOutcome is what a move does to the form.
type formOutcome uint8

const (
	formKept formOutcome = iota
	formFired
	formSpoilt
)

// formOutcomeOf says what a move did to a form, of which so many cells were built before the move.
// The field is the one after the move's chain.
func formOutcomeOf(form *puyo.Form, before int32, field *puyo.Field, chain puyo.Chain) (outcome formOutcome, built int32) {
	size := int32(form.Cells().Count())
	if before == size && chain.Links >= form.Links() {
		return formFired, 0
	}
	built, sound := builtOf(form, field)
	if !sound || built < before {
		return formSpoilt, built
	}
	return formKept, built
}

// playKeeping stands in for play in a search that keeps a form. A line ends where it spoils the form, or fires it.
func (s *search) playKeeping(n *node) bool {
	s.work += fitWork
	after := n.field
	chain := s.resolve(&after)
	outcome, built := formOutcomeOf(s.keeps, n.built, &after, chain)
	switch outcome {
	case formSpoilt:
		return false
	case formFired:
		s.play(n) // This credits the chain to the line's first moves.
		return false
	default:
		n.cost += builtBonus * (built - n.built)
		n.cost += s.weights[spent] * chain.Cleared
		n.built = built
		n.field = after
		return s.valuation.rules.HasRoom(&after)
	}
}
