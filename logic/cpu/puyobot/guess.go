package puyobot

import (
	"math/bits"

	"rensa/logic"
	"rensa/logic/puyo"
)

// dealtColours has a bit for each colour that has been dealt. The rules say how many
// colours there are, but not which.
type dealtColours uint8

// watch adds the colours of the pairs in sight.
func (d *dealtColours) watch(s *puyo.VisibleState) {
	var shown dealtColours
	for _, pair := range [...]puyo.Colours{s.Control.Piece.Colours, s.Next[0], s.Next[1]} {
		if pair[0].Coloured() { // Before the first pair appears, the one in the air has no colours.
			shown |= 1<<pair[0] | 1<<pair[1]
		}
	}
	if s.Fever.Active { // A seed shows the colours too.
		shown |= dealtColours(s.Field.Colours())
	}
	*d |= shown
	if d.size() > int(s.Rules.Colours) {
		*d = shown // There are too many colours, so another round has begun.
	}
}

func (d dealtColours) size() int { return bits.OnesCount8(uint8(d)) }

// colours appends the round's colours to a list. If fewer than count have been seen, it guesses the rest.
func (d dealtColours) colours(count int, list []puyo.Cell) []puyo.Cell {
	for c := puyo.Red; d.size() < count; c++ {
		d |= 1 << c
	}
	for c := puyo.Red; c <= puyo.Purple; c++ {
		if d>>c&1 != 0 {
			list = append(list, c)
		}
	}
	return list
}

// guess fills in the pairs that cannot be seen yet, in a round of count colours. Each such guess is called a future,
// and has a number. The pairs come from shuffled bags that hold each colour once. The futures take turns to open with
// each choice of two colours, so that a few of them stand for many random ones.
func (d dealtColours) guess(count, future int, random *logic.Rand, pairs []puyo.Colours) {
	var buffer [puyo.MaxColours]puyo.Cell
	bag := d.colours(count, buffer[:0])
	n := len(bag)

	// Bring the two colours with which this guess opens to the front of the first bag.
	opening := future % (n * (n - 1) / 2)
	a := opening % n
	b := (opening + 1 + opening/n) % n
	first := min(a, b)
	second := max(a, b)
	bag[0], bag[first] = bag[first], bag[0]
	bag[1], bag[second] = bag[second], bag[1]
	logic.Shuffle(random, bag[2:])

	for i := range 2 * len(pairs) {
		if i > 0 && i%n == 0 {
			logic.Shuffle(random, bag)
		}
		pairs[i/2][i%2] = bag[i%n]
	}
}
