package puyobot

import (
	"math/bits"

	"rensa/logic"
	"rensa/logic/puyo"
)

// dealtColours has a bit for each colour that has been dealt. The rules say how many
// colours there are, but not which.
type dealtColours uint8

func (p *dealtColours) watch(s *puyo.VisibleState) {
	var shown dealtColours
	for _, pair := range [...]puyo.Colours{s.Control.Pair.Colours, s.Next[0], s.Next[1]} {
		if pair[0].Coloured() { // there is no pair in the air before the first
			shown |= 1<<pair[0] | 1<<pair[1]
		}
	}
	*p |= shown
	if p.size() > int(s.Rules.Colours) {
		*p = shown // another round has begun
	}
}

func (p dealtColours) size() int { return bits.OnesCount8(uint8(p)) }

// colours lists so many colours, with any not yet seen guessed.
func (p dealtColours) colours(count int, list []puyo.Cell) []puyo.Cell {
	for c := puyo.Red; p.size() < count; c++ {
		p |= 1 << c
	}
	for c := puyo.Red; c <= puyo.Purple; c++ {
		if p>>c&1 != 0 {
			list = append(list, c)
		}
	}
	return list
}

// guess fills in a future by dealing from bags that hold each colour once.
// Successive futures open with each two colours in turn, so that a few of them
// stand for many random ones.
func (p dealtColours) guess(count, future int, random *logic.Rand, pairs []puyo.Colours) {
	var room [puyo.MaxColours]puyo.Cell
	bag := p.colours(count, room[:0])
	n := len(bag)
	opening := future % (n * (n - 1) / 2)
	a, b := opening%n, (opening+1+opening/n)%n
	bag[0], bag[min(a, b)] = bag[min(a, b)], bag[0]
	bag[1], bag[max(a, b)] = bag[max(a, b)], bag[1]
	logic.Shuffle(random, bag[2:])
	for i := range 2 * len(pairs) {
		if i > 0 && i%n == 0 {
			logic.Shuffle(random, bag)
		}
		pairs[i/2][i%2] = bag[i%n]
	}
}
