package puyocoach

import (
	"math"

	"rensa/logic/puyo"
)

// This file weighs a turn's moves by only what the player could see: the field, the waiting garbage,
// the pair in the air and the next two.

// HeldLinks is the length of the longest chain that up to three puyos of one colour would fire.
func HeldLinks(field *puyo.Field, rules *puyo.Rules) int32 {
	chain, _ := field.Potential(&rules.Scoring, 3)
	return chain.Links
}

// reach is the longest chain that the given pairs can fire, or leave ready to be fired.
func reach(field *puyo.Field, rules *puyo.Rules, pairs []puyo.Colours) int32 {
	best := HeldLinks(field, rules)
	if len(pairs) == 0 {
		return best
	}

	var heights puyo.Heights
	heights.Measure(field)
	for move := range heights.Moves(pairs[0]).All {
		next := *field
		heights.Place(&next, move, pairs[0])
		chain := next.Resolve(&rules.Scoring)
		if rules.HasRoom(&next) {
			best = max(best, chain.Links, reach(&next, rules, pairs[1:]))
		}
	}
	return best
}

// option is a move and what comes of it.
type option struct {
	move   puyo.Move
	after  puyo.Field
	chain  puyo.Chain
	attack int32 // in garbage
	// keepsOff says that no garbage falls after the move, because it pops under rules with continuous offset.
	keepsOff bool
}

// heightUnder is how high the column in which pairs appear may stand after the move, once as much of
// the garbage has fallen as the move does not cancel.
func (o *option) heightUnder(garbage int32) int32 {
	falling := max(garbage-o.attack, 0)
	if o.keepsOff {
		falling = 0
	}
	rows := (falling + puyo.Width - 1) / puyo.Width
	return int32(o.after.Top(puyo.SpawnX)) + rows
}

// try makes a move with the turn's pair on a copy of its field.
func (t *turn) try(move puyo.Move) option {
	rules := t.seen.Rules
	o := option{move: move, after: t.seen.Field}
	o.after.Place(move.Pair(t.played.Colours))
	o.chain = o.after.Resolve(&rules.Scoring)
	o.keepsOff = rules.ContinuousOffset && o.chain.Links > 0
	if rules.Attack == puyo.AttackPoints {
		o.attack = o.chain.Score / rules.Target(t.seen.Ticks)
	} else {
		o.attack = rules.Garbage(o.chain)
	}
	return o
}

// options are the moves that need no climbing over a tall column, and do not end the round.
func (t *turn) options() []option {
	var heights puyo.Heights
	heights.Measure(&t.seen.Field)

	var options []option
	for move := range heights.Moves(t.played.Colours).All {
		if o := t.try(move); t.seen.Rules.HasRoom(&o.after) {
			options = append(options, o)
		}
	}
	return options
}

// strongest is the move that scores most at once.
func (t *turn) strongest() (best option) {
	for _, o := range t.options() {
		if o.chain.Score > best.chain.Score {
			best = o
		}
	}
	return best
}

// bestAnswer is the strongest move against the waiting garbage, and how much more it cancels than the
// move that was played. A small attack needs no answer.
func (t *turn) bestAnswer() (best option, saved int32) {
	if t.tray.Total() < leastGarbage {
		return option{}, 0
	}
	best = t.strongest()
	return best, min(best.attack, t.tray.Total()) - t.cancelled
}

// bestKeeping is the move that fires or leaves the longest chain. Among those it prefers one that joins
// more puyos of a colour, and keeps low the column in which pairs appear.
func (t *turn) bestKeeping() (best option, links int32) {
	bestWorth := int32(math.MinInt32)
	for _, o := range t.options() {
		kept := max(HeldLinks(&o.after, t.seen.Rules), o.chain.Links)
		joined := o.after.Connections()
		tooHigh := int32(max(o.after.Top(puyo.SpawnX)-6, 0))
		worth := 100*kept + 2*joined.Twos + 5*joined.Threes - 3*tooHigh
		if worth > bestWorth {
			best = o
			links = kept
			bestWorth = worth
		}
	}
	return best, links
}

// roomiest is the move that leaves the most free rows once all the waiting garbage has fallen, wherever
// that may land.
func (t *turn) roomiest() (best option, room int32) {
	for _, o := range t.options() {
		free := puyo.VisibleRows - o.heightUnder(t.tray.Total())
		if free > room || free == room && o.chain.Score > best.chain.Score {
			best = o
			room = free
		}
	}
	return best, room
}
