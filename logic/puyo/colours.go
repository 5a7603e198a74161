package puyo

import (
	"math/bits"
	"slices"
)

// This file lets a board deal the colours of a field that was made elsewhere, such as a pasted one.

// ColourSet has a bit for each colour in it.
type ColourSet uint8

// FirstColours is the set of so many colours, from Red on.
func FirstColours(count int) ColourSet { return (1<<count - 1) << Red }

// Has reports whether the colour is in the set.
func (s ColourSet) Has(c Cell) bool { return s&(1<<c) != 0 }

// Count is the number of colours in the set.
func (s ColourSet) Count() int32 { return int32(bits.OnesCount8(uint8(s))) }

func (s ColourSet) with(c Cell) ColourSet { return s | 1<<c }

// after returns the colour of the set that comes so many steps after c. The first follows the last.
func (s ColourSet) after(c Cell, steps int) Cell {
	for steps > 0 {
		c = Red + (c-Red+1)%MaxColours
		if s.Has(c) {
			steps--
		}
	}
	return c
}

// Colours returns the colours of the field's puyos. Garbage has none.
func (f *Field) Colours() ColourSet {
	var set ColourSet
	for c := Red; c <= Purple; c++ {
		if f.Holding(c).Any() {
			set = set.with(c)
		}
	}
	return set
}

// Colours returns the colours of the position's field and of all its pairs.
func (p Position) Colours() ColourSet {
	set := p.Field.Colours()
	for _, step := range p.Steps {
		if !step.IsGarbage() {
			set = set.with(step.Pair[0]).with(step.Pair[1])
		}
	}
	return set
}

// DealColours makes the board deal the wanted colours. Each that it does not deal yet replaces one
// that is not wanted, as long as there is such a colour. The pieces in sight change too.
func (b *Board) DealColours(wanted ColourSet) {
	dealt := b.dealer.colours[:b.rules.Colours]
	undealt := b.dealer.colours[b.rules.Colours:]
	for i, missing := range undealt {
		spare := slices.IndexFunc(dealt, func(c Cell) bool { return !wanted.Has(c) })
		if wanted.Has(missing) && spare >= 0 {
			b.repaint(dealt[spare], missing)
			dealt[spare], undealt[i] = missing, dealt[spare]
		}
	}
}

// repaint changes one colour into another in the pieces in sight.
func (b *Board) repaint(from, to Cell) {
	for _, pair := range b.pairsInSight() {
		for i := range pair {
			if pair[i] == from {
				pair[i] = to
			}
		}
	}
}

// pairsInSight points to the two colours of the piece in the air, and to those of each coming piece.
func (b *Board) pairsInSight() [3]*Colours {
	return [3]*Colours{&b.control.Piece.Colours, &b.next[0], &b.next[1]}
}

// SetColourCount changes how many colours are dealt. If that is a change, the
// sequence starts again from the piece in the air.
func (b *Board) SetColourCount(count int32) {
	if count == b.rules.Colours {
		return
	}
	b.rules.Colours = count
	b.dealer = newDealer(&b.rules, b.dealer.seed)
	b.Redeal()
}

// Redeal replaces the colours of the piece in the air and of the coming ones with the next of the sequence.
func (b *Board) Redeal() {
	for _, pair := range b.pairsInSight() {
		*pair = b.dealer.deal(&b.rules)
	}
}
