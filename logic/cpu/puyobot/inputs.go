package puyobot

import (
	"math"

	"rensa/logic/puyo"
)

// This file turns the state of a round into the judge's inputs. After any change here, the judges must be trained anew.

// Inputs describes a round from one side, in numbers that mostly lie between -2 and 2 times Unit. First come
// the own field and its danger, then the rival's field and its danger, and last how the two sides compare.
type Inputs [2*(fieldInputs+dangerInputs) + exchangeInputs]int16

// These are the sizes of the parts of Inputs.
const (
	fieldInputs    = 21
	dangerInputs   = 11
	exchangeInputs = 18
)

// ratio is the input n/whole, kept between -3 and 3.
func ratio(n, whole int32) int16 { return int16(min(max(n*Unit/whole, -3*Unit), 3*Unit)) }

// clamped is the input n/limit, kept between -1 and 1. It tells small numbers apart, and no others.
func clamped(n, limit int32) int16 { return ratio(min(max(n, -limit), limit), limit) }

// anyGarbage is an input for garbage of any amount. It takes the square root, which grows about evenly with the links.
func anyGarbage(garbage int32) int16 { return ratio(int32(math.Sqrt(float64(64*garbage))), 128) }

// smallGarbage is an input that tells apart the amounts of garbage that a field could survive.
func smallGarbage(garbage int32) int16 { return ratio(min(garbage, 36), 18) }

// prospects is the garbage that a field would send if one of its triggers got its keys.
type prospects struct {
	byKeys   [3]int32 // the most garbage with up to one, two and three keys
	quick    int32    // the most garbage with up to two keys and two links
	middling int32    // the most garbage with up to two keys and four links
	height   int32    // the height of the trigger that sends the most
	links    int32    // the length of that trigger's chain
}

// prospectsOf tries each likely trigger of a field.
func prospectsOf(f *puyo.Field, v *valuation, scratch *puyo.Triggers) (p prospects) {
	var h puyo.Heights
	h.Measure(f)
	first, last := h.Span()
	for _, trigger := range f.LikelyTriggers(first, last, scratch) {
		trial := *f
		trial.Fill(trigger.Cells, trigger.Colour)
		chain := trial.Resolve(&v.rules.Scoring)
		garbage := v.garbage(chain)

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

// fieldMeasures describes one side's field. It is kept from one option to
// the next, because most options leave the rival's field as it is.
type fieldMeasures struct {
	field     puyo.Field
	valuation valuation
	prospects
	puyos  int32 // the coloured puyos in the field
	inputs [fieldInputs]int16
}

// update measures a side's field, unless it is the one that was measured last.
func (m *fieldMeasures) update(side *sideState, e *evaluator) {
	if m.field == side.field && m.valuation == side.valuation {
		return
	}
	m.field = side.field
	m.valuation = side.valuation
	f := &m.field
	v := &m.valuation

	var h puyo.Heights
	h.Measure(f)
	var roughness int32
	for x := 1; x < puyo.Width; x++ {
		roughness += abs(h[x] - h[x-1])
	}
	first, last := h.Span()
	shutColumns := int32(puyo.Width - 1 - last + first)

	garbage := int32(f.Holding(puyo.Garbage).Count())
	joined := f.Connections()
	latentLinks, cover := f.Latent(&v.rules.Scoring)
	m.puyos = int32(f.Filled().Count()) - garbage
	m.prospects = prospectsOf(f, v, &e.triggers)
	rating := e.rate(f) - e.weights[garbageCells]*garbage

	m.inputs = [...]int16{
		// These inputs say what is in the field.
		ratio(m.puyos, 36), ratio(garbage, 18), clamped(garbage, 6),
		// These inputs describe the heights of the field's columns.
		ratio(h[puyo.SpawnX], 6), ratio(max(h[puyo.SpawnX]-8, 0), 2), ratio(roughness, 10), ratio(shutColumns, 2),
		// These inputs say how well the field is built.
		ratio(joined.Twos, 6), ratio(joined.Threes, 5), ratio(rating, 20_000),
		// These inputs describe the field's largest chain.
		anyGarbage(m.byKeys[0]), anyGarbage(m.byKeys[1]), anyGarbage(m.byKeys[2]),
		ratio(m.links, 6), ratio(m.height, 6),
		// These inputs describe the field's small attacks, and any chain whose trigger is covered.
		smallGarbage(m.quick), ratio(m.middling, 36), ratio(latentLinks, 6), clamped(cover, 4),
		// These inputs are the all-clear bonus and the leftover points, which add to the next chain.
		smallGarbage(v.bonus), ratio(v.carried, 3*v.perGarbage),
	}
}

// danger describes the garbage that is on its way to a side, whose field has just been measured.
func (m *fieldMeasures) danger(side *sideState, e *evaluator) [dangerInputs]int16 {
	incoming := side.incoming()
	room := puyo.Width * int32(puyo.VisibleRows-side.field.Top(puyo.SpawnX))
	overflow := min(max(incoming-room, -30), 60)

	// At least one row falls, which shows how well the field would bear a first attack.
	rows := min(max((incoming+3)/puyo.Width, 1), 5)
	buried := side.field
	dropGarbage(&buried, puyo.Width*rows)
	afterFall := prospectsOf(&buried, &side.valuation, &e.triggers)

	var puyosToAnswer, surplus int32
	if incoming > 0 {
		puyosToAnswer = min(m.puyos+2*side.pairsToAnswer, 76)
		surplus = m.byKeys[2] - incoming
	}

	return [...]int16{
		// These inputs say how much garbage is coming.
		anyGarbage(incoming), smallGarbage(incoming), clamped(incoming, 6), smallGarbage(side.due), ratio(overflow, 30),
		// These inputs say how much the side can build before the garbage falls.
		ratio(side.pairsToAnswer, 12), clamped(side.pairsToAnswer, 4), ratio(puyosToAnswer, 36),
		// These inputs say whether the main chain survives the garbage or outweighs it, and when the side can act.
		anyGarbage(afterFall.byKeys[2]), clamped(surplus, 300), ratio(side.turnEnds, 8*side.turnTicks),
	}
}

// describe fills in the inputs for the two sides as they stand after the bot has played a line.
func (t *tactician) describe(l *line, own, rival *sideState, in *Inputs) {
	filled := t.own.measures.appendInputs(in[:0], own, t.evaluator)
	filled = t.rival.measures.appendInputs(filled, rival, t.evaluator)
	exchange := t.describeExchange(l, own, rival)
	copy(in[len(filled):], exchange[:])
}

// appendInputs appends the inputs for one side's field and danger.
func (m *fieldMeasures) appendInputs(inputs []int16, side *sideState, e *evaluator) []int16 {
	m.update(side, e)
	danger := m.danger(side, e)
	inputs = append(inputs, m.inputs[:]...)
	return append(inputs, danger[:]...)
}

// describeExchange describes the bot's line, what the bot can fire after it, and how the rival can answer.
func (t *tactician) describeExchange(l *line, own, rival *sideState) [exchangeInputs]int16 {
	var followUp, followUpSurplus int32
	if l.chain.Links == 0 {
		followUp = t.own.chains.followUp[l.first]
	}
	if own.incoming() > 0 {
		followUpSurplus = followUp - own.incoming()
	}

	a := t.rivalsAnswer(rival)
	chains := &t.rival.chains
	unseenPairs := max(rival.pairsToAnswer-int32(len(chains.pairs)), 0)

	return [...]int16{
		// These inputs describe the bot's line of play, and the chain that could follow it.
		ratio(l.pairs-1, 2), clamped(l.chain.Links, 1), anyGarbage(followUp), clamped(followUpSurplus, 30),
		// These inputs say which side can act first, and which is faster.
		clamped(own.turnEnds-rival.turnEnds, 4*own.turnTicks),
		ratio(rival.turnTicks-own.turnTicks, rival.turnTicks+own.turnTicks),
		// These inputs describe the chain with which the rival can answer an attack.
		anyGarbage(a.largest), clamped(a.surplus, 30), clamped(a.surplus, 300),
		ratio(a.found, 1), ratio(a.puyosSpent, 24), ratio(a.linksLeft, 6),
		// These inputs are the attacks that the rival has in sight, from the quickest to the largest.
		smallGarbage(chains.most(1, 2)), smallGarbage(chains.most(visiblePieces, 2)),
		ratio(chains.most(visiblePieces, 4), 36), anyGarbage(chains.most(visiblePieces, lengths)),
		// These inputs are the further pairs that the rival has time for, and the bot's lead in puyos.
		ratio(unseenPairs, 12), clamped(t.own.measures.puyos-t.rival.measures.puyos, 12),
	}
}

// answer is what the rival can do about the garbage on its way, with the pairs in sight.
type answer struct {
	largest    int32 // the most garbage that it can make in time
	surplus    int32 // by how much largest exceeds the garbage on its way
	found      int32 // 1 if some chain cancels all but two of the garbage, and otherwise 0
	puyosSpent int32 // the puyos popped by the cheapest chain that counts for found
	linksLeft  int32 // the length of the main chain that is left after that cheapest one
}

// rivalsAnswer returns the zero answer if no garbage is on its way to the rival.
func (t *tactician) rivalsAnswer(rival *sideState) (a answer) {
	incoming := rival.incoming()
	if incoming <= 0 {
		return a
	}

	a.largest = t.rival.chains.most(rival.pairsToAnswer, lengths)
	a.surplus = a.largest - incoming
	cheapest := t.rival.chains.cheapest(rival.pairsToAnswer, incoming-2)
	if cheapest != nil {
		a.found = 1
		a.puyosSpent = cheapest.chain.Cleared
		a.linksLeft = prospectsOf(&cheapest.field, &rival.valuation, &t.evaluator.triggers).links
	}
	return a
}
