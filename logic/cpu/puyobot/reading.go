package puyobot

import (
	"math"

	"rensa/logic/puyo"
)

// This file describes a fight to the judge. Any change here needs the judge trained anew.

// Inputs describes a fight from one side, in numbers that are mostly within two of Unit.
type Inputs [2*(fieldInputs+dangerInputs) + clashInputs]int16

const fieldInputs, dangerInputs, clashInputs = 21, 11, 18

// ratio is an input that is Unit when n is whole.
func ratio(n, whole int32) int16 { return int16(min(max(n*Unit/whole, -3*Unit), 3*Unit)) }

// power is an input for garbage of any amount. Its root grows evenly with the links that make it.
func power(garbage int32) int16 { return ratio(int32(math.Sqrt(float64(64*garbage))), 128) }

// small is an input for amounts of garbage that a field could take.
func small(garbage int32) int16 { return ratio(min(garbage, 36), 18) }

// margin is an input that tells near things apart, and no others.
func margin(n, near int32) int16 { return ratio(min(max(n, -near), near), near) }

// prospects is the garbage that a field's triggers would make.
type prospects struct {
	byKeys          [3]int32 // with at most one, two and three puyos
	quick, middling int32    // with two puyos, and at most two and four links
	height, links   int32    // of the best trigger
}

func prospectsOf(f *puyo.Field, t *valuation, room *puyo.Triggers) (p prospects) {
	var h puyo.Heights
	h.Measure(f)
	first, last := h.Span()
	for _, trigger := range f.LikelyTriggers(first, last, room) {
		trial := *f
		trial.Fill(trigger.Cells, trigger.Colour)
		chain := trial.Resolve(&t.rules.Scoring)
		garbage := t.garbage(chain)
		if garbage > p.byKeys[2] {
			p.height = h[trigger.X]
			p.links = chain.Links
		}
		for keys := trigger.Keys - 1; keys < 3; keys++ {
			p.byKeys[keys] = max(p.byKeys[keys], garbage)
		}
		if trigger.Keys < 3 && chain.Links <= 4 {
			p.middling = max(p.middling, garbage)
			if chain.Links <= 2 {
				p.quick = max(p.quick, garbage)
			}
		}
	}
	return p
}

// reading is what does not change while a field does not.
type reading struct {
	field     puyo.Field
	valuation valuation
	prospects
	puyos, latent int32
	inputs        [fieldInputs]int16
}

func (r *reading) update(side *front, e *evaluator) {
	if r.field == side.field && r.valuation == side.valuation {
		return
	}
	r.field = side.field
	r.valuation = side.valuation
	f, t := &r.field, &r.valuation
	var h puyo.Heights
	h.Measure(f)
	var steps, cover int32
	for x := 1; x < puyo.Width; x++ {
		steps += abs(h[x] - h[x-1])
	}
	first, last := h.Span()
	garbage := int32(f.Holding(puyo.Garbage).Count())
	joined := f.Connections()
	r.puyos = int32(f.Filled().Count()) - garbage
	r.latent, cover = f.Latent(&t.rules.Scoring)
	r.prospects = prospectsOf(f, t, &e.triggers)
	r.inputs = [...]int16{
		ratio(r.puyos, 36), ratio(garbage, 18), margin(garbage, 6),
		ratio(h[puyo.SpawnX], 6), ratio(max(h[puyo.SpawnX]-8, 0), 2), ratio(steps, 10), ratio(int32(puyo.Width-1-last+first), 2),
		ratio(joined.Twos, 6), ratio(joined.Threes, 5), ratio(e.rate(f)-e.weights[garbageCells]*garbage, 20_000),
		power(r.byKeys[0]), power(r.byKeys[1]), power(r.byKeys[2]), ratio(r.links, 6), ratio(r.height, 6),
		small(r.quick), ratio(r.middling, 36), ratio(r.latent, 6), margin(cover, 4),
		small(t.bonus), ratio(t.carried, 3*t.unit),
	}
}

// danger describes the garbage that comes to a front.
func (r *reading) danger(side *front, e *evaluator) [dangerInputs]int16 {
	incoming := side.incoming()
	// With nothing on its way, a row shows how well the field would bear a first blow.
	buried := side.field
	bury(&buried, puyo.Width*min(max((incoming+3)/puyo.Width, 1), 5))
	left := prospectsOf(&buried, &side.valuation, &e.triggers)
	room := puyo.Width * int32(puyo.VisibleRows-side.field.Top(puyo.SpawnX))
	var threatened int32
	if incoming > 0 {
		threatened = 1
	}
	return [...]int16{
		power(incoming), small(incoming), margin(incoming, 6), small(side.due), ratio(min(max(incoming-room, -30), 60), 30),
		ratio(side.window, 12), margin(side.window, 4), ratio(threatened*min(r.puyos+2*side.window, 76), 36),
		power(left.byKeys[2]), margin(threatened*(r.byKeys[2]-incoming), 300), ratio(side.free, 8*side.turnTicks),
	}
}

// describe fills in the inputs for the fight as it stands after a shot.
func (t *tactician) describe(s *shot, own, rival *front, in *Inputs) {
	rest := in[:0]
	for i, side := range [...]*front{own, rival} {
		r := &t.readings[i]
		r.update(side, t.evaluator)
		danger := r.danger(side, t.evaluator)
		rest = append(append(rest, r.inputs[:]...), danger[:]...)
	}

	var followUp, spare int32
	if s.chain.Links == 0 {
		followUp = t.own.through[s.first]
	}
	if own.incoming() > 0 {
		spare = followUp - own.incoming()
	}
	var reply, excess, answered, cost, left int32
	if need := rival.incoming(); need > 0 {
		reply = t.theirs.most(rival.window, lengths)
		excess = reply - need
		if answer := t.theirs.cheapest(rival.window, need-2); answer != nil {
			answered = 1
			cost = answer.chain.Cleared
			left = prospectsOf(&answer.field, &rival.valuation, &t.evaluator.triggers).links
		}
	}
	clash := [clashInputs]int16{
		ratio(s.pairs-1, 2), margin(s.chain.Links, 1), power(followUp), margin(spare, 30),
		margin(own.free-rival.free, 4*own.turnTicks), ratio(rival.turnTicks-own.turnTicks, rival.turnTicks+own.turnTicks),
		power(reply), margin(excess, 30), margin(excess, 300), ratio(answered, 1), ratio(cost, 24), ratio(left, 6),
		small(t.theirs.most(1, 2)), small(t.theirs.most(visiblePairs, 2)), ratio(t.theirs.most(visiblePairs, 4), 36),
		power(t.theirs.most(visiblePairs, lengths)), ratio(max(rival.window-int32(len(t.theirs.pairs)), 0), 12),
		margin(t.readings[0].puyos-t.readings[1].puyos, 12),
	}
	copy(in[len(rest):], clash[:])
}
