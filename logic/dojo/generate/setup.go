package main

import (
	"rensa/logic"
	"rensa/logic/dojo"
	"rensa/logic/dojo/builder"
	"rensa/logic/dojo/textbook"
	"rensa/logic/puyo"
)

// This file makes the fields that a deal begins with. The builder makes them too, from other pairs than the deal's.

// maker makes the fields of one deal.
type maker struct {
	random  logic.Rand
	colours []puyo.Cell // those that the deal's board has in play
}

// setUp makes the deal of a seed, and reports whether it suits the kata. The number of deals that have been kept decides
// what the rival holds, so that each answer is right equally often.
func setUp(kata *dojo.Kata, seed uint64, kept int) (deal *dojo.Deal, suits bool) {
	deal = &dojo.Deal{Seed: seed}
	m := newMaker(seed)
	switch kata.Kind {
	case dojo.Opening:
		suits = opensWith(deal, kata.Pattern)
	case dojo.SecondFloor:
		deal.Start, suits = m.firstFloor()
	case dojo.Digging:
		deal.Start, suits = m.buried(kata.Links)
	case dojo.Counting:
		answers := dojo.MostCount - dojo.LeastCount + 1
		deal.Rival, suits = m.unfinished(dojo.LeastCount + int32(shuffledPlace(kept, answers)))
	case dojo.Answering:
		suits = m.duel(deal, shuffledPlace(kept, 2*kata.Boards())%2 == 0)
	default:
		suits = true
	}
	return deal, suits
}

// shuffledPlace returns the item at an index of an endless list. The list has the numbers below count equally often, in
// an order that tells nothing of what comes next.
func shuffledPlace(index, count int) int {
	const timesInBag = 8
	bag := make([]int, timesInBag*count)
	for i := range bag {
		bag[i] = i % count
	}
	random := logic.NewRand(uint64(index/len(bag)), logic.TerrainStream)
	logic.Shuffle(&random, bag)
	return bag[index%len(bag)]
}

func newMaker(seed uint64) *maker {
	m := &maker{random: logic.NewRand(seed, logic.TerrainStream)}
	inPlay := puyo.New(dojo.Rules().Puyo, logic.Start{Seed: seed}).Visible().InPlay
	for colour := puyo.Red; colour <= puyo.Purple; colour++ {
		if inPlay.Has(colour) {
			m.colours = append(m.colours, colour)
		}
	}
	return m
}

// opensWith reports whether a deal's first two pairs have a pattern such as ABAC, whichever way up each of them is.
func opensWith(deal *dojo.Deal, pattern string) bool {
	pairs := deal.Pairs(2)
	for flips := range 4 {
		first := flips % 2
		second := flips / 2
		if patternOf(pairs[0][first], pairs[0][1-first], pairs[1][second], pairs[1][1-second]) == pattern {
			return true
		}
	}
	return false
}

// patternOf spells colours with the letters from A on, in the order in which they first come.
func patternOf(colours ...puyo.Cell) string {
	letters := map[puyo.Cell]byte{}
	var pattern []byte
	for _, colour := range colours {
		if letters[colour] == 0 {
			letters[colour] = 'A' + byte(len(letters))
		}
		pattern = append(pattern, letters[colour])
	}
	return string(pattern)
}

func (m *maker) pair() puyo.Colours {
	return puyo.Colours{m.colours[m.random.Intn(len(m.colours))], m.colours[m.random.Intn(len(m.colours))]}
}

// grow has the builder place random pairs until the field holds exactly so many links.
// It fails if the field comes to hold more, has a tower, or takes many more pairs than such a chain needs.
func (m *maker) grow(shapes []textbook.Shape, links int32) (field puyo.Field, grown bool) {
	const sparePairs = 5
	cpu := builder.New(shapes, puyo.MaxLinks, 1)
	cpu.Hasty = true
	pairs := [builder.InSight]puyo.Colours{m.pair(), m.pair(), m.pair()}
	for range 2*links + sparePairs {
		move, found := cpu.Choose(field, pairs)
		if !found {
			break
		}
		field.Apply(move.Step(pairs[0]))
		pairs = [...]puyo.Colours{pairs[1], pairs[2], m.pair()}

		held, _ := dojo.Held(&field)
		if held > links {
			break
		}
		if held == links {
			return field, largestStep(&field) < mostStep
		}
	}
	return field, false
}

// anyShapes picks the GTR, stairs or no textbook shape, as different players would.
func (m *maker) anyShapes() []textbook.Shape {
	styles := [...][]textbook.Shape{textbook.GTR, textbook.GTR, textbook.Stairs, nil}
	return styles[m.random.Intn(len(styles))]
}

// firstFloor makes a GTR with its tail, whose trigger is still in the corner.
func (m *maker) firstFloor() (puyo.Field, bool) {
	const links = 5
	field, grown := m.grow(textbook.GTR, links)
	inShape, first := runThrough(textbook.GTR, dojo.Fired(field))
	return field, grown && first == 1 && inShape >= leastShapeLinks
}

// buried makes a chain on which between one and two rows of garbage have fallen, so that it cannot be fired.
func (m *maker) buried(links int32) (puyo.Field, bool) {
	field, grown := m.grow(m.anyShapes(), links)
	columns := []int{0, 1, 2, 3, 4, 5}
	logic.Shuffle(&m.random, columns)
	for i := range puyo.Width + m.random.Intn(puyo.Width+1) {
		field.Drop(columns[i%puyo.Width], puyo.Garbage)
	}
	held, _ := dojo.Held(&field)
	return field, grown && held < links
}

// unfinished makes a field that holds so many links. It has some puyos that belong to no link, and may be cut off from a
// longer chain, so that its size does not give the answer away.
func (m *maker) unfinished(links int32) (puyo.Field, bool) {
	const longer, tries, mostLoose, mostRows = 3, 20, 4, 9
	built, grown := m.grow(m.anyShapes(), min(links+int32(m.random.Intn(longer)), dojo.MostCount))
	if !grown {
		return built, false
	}
	for range tries {
		field := built
		for range 1 + m.random.Intn(mostLoose) {
			field.Drop(m.random.Intn(puyo.Width), m.pair()[0])
		}
		held, _ := dojo.Held(&field)
		if held == links && dojo.LinksOf(field) == 0 && len(field.Rows()) <= mostRows {
			return field, true
		}
	}
	return built, false
}

// duel gives both sides a chain, and has the rival set off either a real threat or a small part of their field. In
// either case the pupil could fire their own chain with the pairs in sight, so the pairs tell nothing.
func (m *maker) duel(deal *dojo.Deal, threat bool) bool {
	const links = 5
	var grown bool
	deal.Start, grown = m.grow(textbook.GTR, links)
	if !grown || !canFire(deal.Start, deal.Pairs(builder.InSight), links) {
		return false
	}
	rival, grown := m.grow(m.anyShapes(), links)
	if !grown {
		return false
	}

	// A chain of two is more of a puzzle than a single pop, so it is taken if there is one.
	wanted := [][2]int32{{2, 2}, {1, 1}}
	if threat {
		wanted = [][2]int32{{dojo.LeastThreat, links}}
	}
	for _, lengths := range wanted {
		if fired := m.firings(rival, lengths[0], lengths[1]); len(fired) > 0 {
			deal.Rival = fired[m.random.Intn(len(fired))]
			return true
		}
	}
	return false
}

// firings returns a field with each pair and move that sets off a chain of a length from least to most.
func (m *maker) firings(field puyo.Field, least, most int32) (fired []puyo.Field) {
	var heights puyo.Heights
	heights.Measure(&field)
	for i, pivot := range m.colours {
		for _, partner := range m.colours[i:] {
			pair := puyo.Colours{pivot, partner}
			for move := range heights.Moves(pair).All {
				placed := field
				heights.Place(&placed, move, pair)
				if links := dojo.LinksOf(placed); links >= least && links <= most {
					fired = append(fired, placed)
				}
			}
		}
	}
	return fired
}

// canFire reports whether some of the pairs, placed in their order, set off a chain of so many links.
func canFire(field puyo.Field, pairs []puyo.Colours, links int32) bool {
	if len(pairs) == 0 {
		return false
	}
	var heights puyo.Heights
	heights.Measure(&field)
	for move := range heights.Moves(pairs[0]).All {
		placed := field
		heights.Place(&placed, move, pairs[0])
		fired := dojo.LinksOf(placed)
		if fired >= links || fired == 0 && canFire(placed, pairs[1:], links) {
			return true
		}
	}
	return false
}
