package puyobot

import (
	"math"

	"rensa/logic"
	"rensa/logic/puyo"
)

// tactician decides when to stop building. It plays out each chain that the pairs in sight
// can fire, and the planner's own moves, and asks the judge about the fight that each leaves.
type tactician struct {
	evaluator   *evaluator
	own, theirs armoury
	pairs       [2][visiblePairs]puyo.Colours
	fronts      [2]front // as they stand: its own, then the rival's
	readings    [2]reading
	options     []option // weighed for the pair in the air
}

// option is a shot with the judge's verdict.
type option struct {
	move    puyo.Move
	links   int32
	verdict int32
	inputs  Inputs
}

// Lost is the verdict on a shot that ends the round.
const Lost = -100 * Unit

// maxOptions is the armoury's shots and the planner's moves.
const maxOptions = 2*visiblePairs*lengths + puyo.MoveCount

func (t *tactician) init(e *evaluator, hands *pace) {
	t.evaluator = e
	t.options = make([]option, 0, maxOptions)
	t.own = armoury{evaluator: e, pace: hands, valuation: &t.fronts[0].valuation}
	t.theirs = armoury{pace: hands, valuation: &t.fronts[1].valuation, safe: math.MaxInt32}
}

// survey reads both boards while its own pair is in the air.
func (t *tactician) survey(s *puyo.VisibleState, turnTicks int32, r *rival, view logic.View, moves puyo.Moves) {
	own := &t.fronts[0]
	rival := &t.fronts[1]
	*own = front{field: s.Field, valuation: valuationOf(s, true), midTurn: true, turnTicks: turnTicks}
	*rival = r.front()
	own.due = min(view.OwnTray.Due, hopeless)
	own.pending = min(view.OwnTray.Pending, hopeless)
	rival.due = min(view.RivalTray.Total(), hopeless)
	rival.attack(min(r.unsent, hopeless), own)

	switch {
	case own.due > 0:
		t.own.safe = 0
	case own.pending > 0:
		t.own.safe = rival.free
	default:
		t.own.safe = math.MaxInt32
	}
	const twoRows = 2 * puyo.Width
	t.own.wanted, t.own.pairs = max(own.incoming(), twoRows), inSight(s, &t.pairs[0])
	t.own.stock(&own.field, moves)

	var h puyo.Heights
	h.Measure(&rival.field)
	t.theirs.pairs = inSight(&r.state, &t.pairs[1])
	t.theirs.stock(&rival.field, h.Moves(t.theirs.pairs[0]))
}

// inSight lists the pairs that a board has yet to place.
func inSight(s *puyo.VisibleState, room *[visiblePairs]puyo.Colours) []puyo.Colours {
	*room = [...]puyo.Colours{s.Control.Pair.Colours, s.Next[0], s.Next[1]}
	if s.Phase != puyo.Steering {
		return room[1:]
	}
	return room[:]
}

// weigh lists the options: the planner's moves, its favourite first, and then the shots.
func (t *tactician) weigh(judge *Judge, favourite puyo.Move, others puyo.Moves) []option {
	t.options = t.options[:0]
	planned := func(m puyo.Move) {
		s := t.own.single(&t.fronts[0].field, m)
		t.add(judge, &s)
	}
	planned(favourite)
	// Only a main chain answers one. The planner, which looks further, knows best how to reach that.
	var least int32
	if own := &t.fronts[0]; own.incoming() > 3*own.valuation.rules.MaxGarbage {
		least = own.incoming() - 2*own.valuation.rules.MaxGarbage
		others = 0
	}
	for m := range (others &^ (1 << favourite)).All {
		planned(m)
	}
	for s := range t.own.all {
		if s.garbage >= least {
			t.add(judge, s)
		}
	}
	return t.options
}

func (t *tactician) add(judge *Judge, s *shot) {
	own := t.fronts[0]
	rival := t.fronts[1]
	own.field = s.field
	own.free = s.ticks
	if s.chain.Links > 0 {
		own.attack(s.garbage, &rival)
		own.finishChain()
	}
	own.brace(rival.free)
	rival.brace(s.ticks)

	t.options = append(t.options, option{move: s.first, links: s.chain.Links, verdict: Lost})
	o := &t.options[len(t.options)-1]
	t.describe(s, &own, &rival, &o.inputs)
	if own.field.HasRoom() {
		o.verdict = judge.Verdict(&o.inputs)
	}
}

// bestOption is the first with the highest verdict, once those that fire have had daring added.
func bestOption(options []option, daring int32) *option {
	liking := func(o *option) int32 { return o.verdict + daring*min(o.links, 1) }
	best := &options[0]
	for i := range options {
		if liking(&options[i]) > liking(best) {
			best = &options[i]
		}
	}
	return best
}
