package puyo

import "rensa/logic"

// Sequence says how colours are dealt.
type Sequence uint8

// The sequences.
const (
	RandomSequence Sequence = iota // each puyo is drawn at random
	PoolSequence                   // a shuffled pool, with nearly as many of each colour, is dealt over and over
)

// Colours are the two colours that a piece is dealt. In a pair they are the pivot's, then its partner's.
type Colours [2]Cell

const poolSize = 256

// dealer hands out a pair of colours for each piece. Only the seed, the rules and the starting field reach it, so
// all seats get the same colours whatever happens on their boards.
type dealer struct {
	seed    uint64
	random  logic.Rand
	colours [MaxColours]Cell // only the first are dealt, as many as the rules have
	pool    [poolSize]uint8  // each puyo is an index into colours
	cursor  uint8            // the next puyo of the pool; it wraps around by overflowing
}

func newDealer(rules *Rules, seed uint64) dealer {
	d := dealer{
		seed:    seed,
		random:  logic.NewRand(seed, logic.PieceStream),
		colours: [MaxColours]Cell{Red, Green, Blue, Yellow, Purple},
	}
	if rules.Sequence != PoolSequence {
		return d
	}

	logic.Shuffle(&d.random, d.colours[:])
	// A pool of puyos is shuffled for three colours, then four, then five, and each pool copies its first pairs from
	// the one before. So the first two pairs have at most three colours, and the first four at most four.
	for colours := 3; colours <= int(rules.Colours); colours++ {
		smaller := d.pool
		for i := range d.pool {
			d.pool[i] = uint8(i % colours)
		}
		logic.Shuffle(&d.random, d.pool[:])
		copy(d.pool[:], smaller[:4*(colours-3)])
	}
	return d
}

// deal returns the colours of the next piece.
func (d *dealer) deal(rules *Rules) Colours {
	var pair Colours
	for i := range pair {
		if rules.Sequence == PoolSequence {
			pair[i] = d.colours[d.pool[d.cursor]]
			d.cursor++
		} else {
			pair[i] = d.colours[d.random.Intn(int(rules.Colours))]
		}
	}
	return pair
}

// inPlay is the colours that are dealt.
func (d *dealer) inPlay(rules *Rules) ColourSet {
	var set ColourSet
	for _, colour := range d.colours[:rules.Colours] {
		set = set.with(colour)
	}
	return set
}
