package puyobot

import (
	"math"

	"rensa/logic"
	"rensa/logic/puyo"
)

// tactician decides when to stop building. Its options are the planner's best moves, and the chains that the
// pairs in sight can fire. For each it works out how both sides would then stand, and asks the judge who is winning.
type tactician struct {
	evaluator  *evaluator
	own, rival sideView
	crossfire  crossfire
	options    []option // the options for the pair in the air
}

// sideView is all that the tactician knows of one player.
type sideView struct {
	state    sideState // the player as it stands, before any option is played
	pairs    [visiblePieces]puyo.Colours
	chains   chainFinder
	measures fieldMeasures
}

// option is a line that the bot could play, with the judge's verdict on it.
type option struct {
	move    puyo.Move // the line's first move
	links   int32     // the length of its chain, or 0 if it only builds
	verdict int32
	inputs  Inputs // what the judge was told
}

// Lost is the verdict on an option that loses the round at once.
const Lost = -100 * Unit

// maxOptions has room for all lines that a chainFinder keeps, and for every move.
const maxOptions = 2*visiblePieces*lengths + puyo.MoveCount

func (t *tactician) init(e *evaluator, p *pace) {
	t.evaluator = e
	t.options = make([]option, 0, maxOptions)
	t.own.chains = chainFinder{evaluator: e, pace: p, valuation: &t.own.state.valuation}
	t.rival.chains = chainFinder{pace: p, valuation: &t.rival.state.valuation, safeTicks: math.MaxInt32}
}

// survey reads both boards while the bot's pair is in the air, and finds the chains that each side can fire.
func (t *tactician) survey(s *puyo.VisibleState, turnTicks int32, r *rival, view logic.View, moves puyo.Moves) {
	own := &t.own.state
	*own = sideState{field: s.Field, valuation: valuationOf(s, true), midTurn: true, turnTicks: turnTicks}
	own.due = min(view.OwnTray.Due, garbageLimit)
	own.pending = min(view.OwnTray.Pending+t.crossfire.onOwn, garbageLimit)

	rival := &t.rival.state
	*rival = r.side()
	// The bot's own attacks count in full, since they hit every rival. A judge that is told of one rival's share
	// alone fires too late.
	rival.share = view.RivalShare
	rival.due = min(view.RivalTray.Total(), garbageLimit)
	if view.BystanderCount > 0 {
		// The rival has until the end of a bystander's chain to answer it.
		rival.due = min(view.RivalTray.Due, garbageLimit)
		rival.pending = min(view.RivalTray.Pending+t.crossfire.onRival, garbageLimit)
	}
	rival.attack(min(r.unsent, garbageLimit), own)

	const twoRows = 2 * puyo.Width
	ownChains := &t.own.chains
	switch {
	case own.due > 0:
		ownChains.safeTicks = 0
	case own.pending > 0:
		ownChains.safeTicks = rival.turnEnds
	default:
		ownChains.safeTicks = math.MaxInt32
	}
	ownChains.wanted = max(own.incoming(), twoRows)
	ownChains.pairs = inSight(s, &t.own.pairs)
	ownChains.find(&own.field, moves)

	var h puyo.Heights
	h.Measure(&rival.field)
	rivalChains := &t.rival.chains
	rivalChains.pairs = inSight(&r.state, &t.rival.pairs)
	rivalChains.find(&rival.field, h.Moves(rivalChains.pairs[0]))
}

// inSight lists the visible pairs that a board has yet to place. The result is a slice of buffer.
func inSight(s *puyo.VisibleState, buffer *[visiblePieces]puyo.Colours) []puyo.Colours {
	*buffer = [...]puyo.Colours{s.Control.Piece.Colours, s.Next[0], s.Next[1]}
	if s.Phase != puyo.Steering {
		return buffer[1:]
	}
	return buffer[:]
}

// weigh lists the options with their verdicts: the planner's favourite move, its other moves, and then the chains.
func (t *tactician) weigh(judge *Judge, favourite puyo.Move, others puyo.Moves) []option {
	t.options = t.options[:0]
	t.addMove(judge, favourite)

	// Only the bot's largest chain can answer the rival's largest. The planner looks further and knows best how to
	// reach one, so its favourite competes only with chains that are nearly large enough.
	var leastGarbage int32
	incoming := t.own.state.incoming()
	oneFall := t.own.state.valuation.rules.MaxGarbage
	if incoming > 3*oneFall {
		leastGarbage = incoming - 2*oneFall
		others = 0
	}

	others &^= 1 << favourite
	for m := range others.All {
		t.addMove(judge, m)
	}
	for l := range t.own.chains.all {
		if l.garbage >= leastGarbage {
			t.addLine(judge, l)
		}
	}
	return t.options
}

// addMove adds one of the planner's moves to the options.
func (t *tactician) addMove(judge *Judge, m puyo.Move) {
	l := t.own.chains.single(&t.own.state.field, m)
	t.addLine(judge, &l)
}

// addLine plays a line on copies of both sides, and adds it to the options with the judge's verdict.
func (t *tactician) addLine(judge *Judge, l *line) {
	own := t.own.state
	rival := t.rival.state
	own.field = l.field
	own.turnEnds = l.ticks
	if l.chain.Links > 0 {
		own.attack(l.garbage, &rival)
		own.finishChain()
	}
	own.takeGarbage(rival.turnEnds)
	rival.takeGarbage(max(l.ticks, t.crossfire.rivalDueIn))

	t.options = append(t.options, option{move: l.first, links: l.chain.Links, verdict: Lost})
	o := &t.options[len(t.options)-1]
	t.describe(l, &own, &rival, &o.inputs)
	if own.valuation.rules.HasRoom(&own.field) {
		o.verdict = judge.Verdict(&o.inputs)
	}
}

// bestOption is the first option with the highest verdict, once the bonus is added to those that fire.
func bestOption(options []option, fireBonus int32) *option {
	best := &options[0]
	for i := range options {
		if options[i].verdictWith(fireBonus) > best.verdictWith(fireBonus) {
			best = &options[i]
		}
	}
	return best
}

func (o *option) verdictWith(fireBonus int32) int32 {
	if o.links > 0 {
		return o.verdict + fireBonus
	}
	return o.verdict
}
