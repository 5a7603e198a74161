package puyo

import "rensa/logic"

// Sequence says how pairs are dealt.
type Sequence uint8

// The sequences.
const (
	RandomSequence Sequence = iota // every puyo by itself
	PoolSequence                   // a shuffled, nearly even pool that repeats
)

// Colours are a pair's two puyos: the pivot, then its partner.
type Colours [2]Cell

const poolSize = 256

// dealer hands out pairs. Only the seed and the rules reach it, so both seats get
// the same pairs whatever happens on their boards.
type dealer struct {
	random logic.Rand
	pool   [poolSize]Cell
	cursor uint8 // wraps with the pool
}

func newDealer(rules *Rules, seed uint64) dealer {
	d := dealer{random: logic.NewRand(seed, logic.PieceStream)}
	if rules.Sequence != PoolSequence {
		return d
	}
	order := []Cell{Red, Green, Blue, Yellow, Purple}
	logic.Shuffle(&d.random, order)
	// Each pool opens as the one with a colour less does, so that the first two
	// pairs have at most three colours and the first four at most four.
	for colours := 3; colours <= int(rules.Colours); colours++ {
		smaller := d.pool
		for i := range d.pool {
			d.pool[i] = order[i%colours]
		}
		logic.Shuffle(&d.random, d.pool[:])
		copy(d.pool[:], smaller[:4*(colours-3)])
	}
	return d
}

func (d *dealer) deal(rules *Rules) Colours {
	var pair Colours
	for i := range pair {
		if rules.Sequence == PoolSequence {
			pair[i] = d.pool[d.cursor]
			d.cursor++
		} else {
			pair[i] = Red + Cell(d.random.Intn(int(rules.Colours)))
		}
	}
	return pair
}
