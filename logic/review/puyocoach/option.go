package puyocoach

import (
	"math"

	"rensa/logic/puyo"
)

// heldLinks is the length of the chain that a field holds.
func heldLinks(field *puyo.Field, rules *puyo.Rules) int32 {
	chain, _ := field.Held(&rules.Scoring)
	return chain.Links
}

// option is a move, and the field after it before any garbage falls.
type option struct {
	move   puyo.Move
	after  puyo.Field
	chain  puyo.Chain // the chain that it fires
	attack int32      // the garbage that the chain is worth
	held   int32      // the length of the chain that is held afterwards
	height int32      // of the tallest column under a cross, which marks a cell that loses the round
}

func (o *option) quiet() bool { return o.chain.Links == 0 }

// try makes a move with the turn's pair on a copy of its field.
func (t *turn) try(move puyo.Move) option {
	rules := t.seen.Rules
	o := option{move: move, after: t.seen.Field}
	o.after.Place(move.Pair(t.piece.Colours))
	o.chain = o.after.Resolve(&rules.Scoring)
	o.attack = t.attackOf(o.chain)
	o.held = heldLinks(&o.after, rules)
	o.height = rules.RiskyHeight(&o.after)
	return o
}

// placed is the turn's field with an option's pair in place, before anything pops.
func (t *turn) placed(o *option) puyo.Field {
	field := t.seen.Field
	field.Place(o.move.Pair(t.piece.Colours))
	return field
}

// attackOf is the garbage that a chain would be worth in this turn.
func (t *turn) attackOf(chain puyo.Chain) int32 {
	return t.seen.Worth(chain, t.seen.Bonus(), t.dial.Attack)
}

// options yields the moves that need no climbing over a tall column, and do not end the round.
func (t *turn) options(yield func(option) bool) {
	var heights puyo.Heights
	heights.Measure(&t.seen.Field)
	for move := range heights.Moves(t.piece.Colours).All {
		o := t.try(move)
		if t.seen.Rules.HasRoom(&o.after) && !yield(o) {
			return
		}
	}
}

// roomAfter is the rows that are left free under the crosses, once an option has been played and the threat that it does
// not cancel has fallen.
func (t *turn) roomAfter(o *option) int32 {
	falling := t.threat - o.attack
	if t.seen.Rules.ContinuousOffset && !o.quiet() {
		falling = 0
	}
	return t.seen.Rules.RoomUnder(&o.after, falling)
}

// roomiest is the option that leaves the most room. It reports false if every option may lose the round.
func (t *turn) roomiest() (best option, found bool) {
	var most int32
	for o := range t.options {
		room := t.roomAfter(&o)
		if room > most || room == most && o.promise() > best.promise() {
			best = o
			most = room
		}
	}
	return best, most > 0
}

// These weigh the features of a field in option.promise.
const (
	linkPromise  = 100
	threePromise = 5 // for a group of three
	twoPromise   = 2 // for a group of two
	stepPenalty  = 1 // for each row by which a column differs from the next
	tallPenalty  = 60
	// safeRows is the height up to which a column under a cross is no danger.
	safeRows = 8
)

// promise rates the field after a move. A longer chain is better, and then more puyos joined and a smoother outline.
func (o *option) promise() int32 {
	var heights puyo.Heights
	heights.Measure(&o.after)
	joined := o.after.Connections()

	promise := linkPromise*o.held + threePromise*joined.Threes + twoPromise*joined.Twos
	for x := 1; x < puyo.Width; x++ {
		step := heights[x] - heights[x-1]
		promise -= stepPenalty * max(step, -step)
	}
	return promise - tallPenalty*max(o.height-safeRows, 0)
}

// weighOptions finds the turn's most promising quiet move, and the move that sends most at once.
func (t *turn) weighOptions() {
	mostPromise := int32(math.MinInt32)
	for o := range t.options {
		switch {
		case o.quiet() && o.promise() > mostPromise:
			t.building = &o
			mostPromise = o.promise()
		case o.chain.Links > 1 && (t.firing == nil || o.chain.Score > t.firing.chain.Score):
			t.firing = &o
		}
	}
}

// reach is the longest chain that the given pairs can fire, or leave ready to be fired.
func reach(field *puyo.Field, rules *puyo.Rules, pairs []puyo.Colours) int32 {
	best := heldLinks(field, rules)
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
