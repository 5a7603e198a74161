package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// hintPressTicks is the time between presses that a hint expects of a person.
const hintPressTicks = 8

// Suggestion is a place for the piece in the air, and the chain that it leads to.
type Suggestion struct {
	Piece   puyo.Piece // the piece as it lands, before an overhanging half falls
	Chain   puyo.Chain // has no links if no chain was found
	Pieces  int        // the pieces until the chain fires, this one included
	Certain bool       // the pieces in sight are enough; otherwise later ones were guessed
}

// Hint suggests moves towards a long chain. It runs the CPU's planner, but ignores any rival and presses nothing.
type Hint struct {
	level   level
	planner planner
	form    *puyo.Form
}

// NewHint returns a hint. It allocates nothing afterwards.
func NewHint() *Hint {
	size := searchSize{width: 40, depth: 12, fresh: 8, work: usualWork}
	h := &Hint{level: level{searchSize: size, links: 14, seeds: seedPlay{haste: 8}}}
	h.planner.init(size, hintPressTicks, logic.Rand{})
	return h
}

// Keep has the hint build a form, and fire it only once it is whole. If the field has spoilt
// the form, or every move would, the hint is the same as without one. A nil form ends this.
func (h *Hint) Keep(form *puyo.Form) {
	if form != h.form {
		h.form = form
		h.planner.problem = problem{} // The next Step starts afresh.
	}
}

// Step thinks for one tick. It reports false while no piece is in the air, and for
// a few ticks after any change to the field, the pieces or the rules. Steering the
// piece does not change the suggestion.
func (h *Hint) Step(s *puyo.VisibleState, deadline logic.Deadline) (Suggestion, bool) {
	p := &h.planner
	p.dealt.watch(s)
	if s.Phase != puyo.Steering {
		return Suggestion{}, false
	}

	pr := problemOf(s, false)
	pr.fallTicks = 0
	pr.horizon = p.depth
	wanted := pr.valuation.plainChain(h.level.chainLinks(s.Rules))
	pr.goal = pr.valuation.worth(wanted)
	if s.Fever.Active {
		pr.aimAtSeed(s, h.level.seeds)
	}
	restarted := p.setProblem(&pr)
	if restarted {
		p.random = logic.Rand{} // With the same guesses, an undo brings the same suggestion back.
		p.keep(h.form)
	}
	if !p.think(deadline, false) {
		return Suggestion{}, false
	}
	return p.suggestion(s), true
}

// suggestion is the best move, with the best chain that any search found after it.
func (p *planner) suggestion(s *puyo.VisibleState) Suggestion {
	m := p.choose(p.moves)
	best := p.bestChain(&p.certain, m)
	for i := range p.guessed {
		if guess := p.bestChain(&p.guessed[i], m); guess.value > best.value {
			best = guess
		}
	}
	return Suggestion{
		Piece:   p.router.end(m).Dropped(&s.Field, s.Rules),
		Chain:   best.chain,
		Pieces:  best.depth + 1,
		Certain: best.certain,
	}
}
