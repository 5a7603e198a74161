package tetro

import "rensa/logic"

// MaxQueue is the most pieces that can be set to come, which is about all that a comment of a fumen holds.
const MaxQueue = 4000

// queue deals pieces. What it deals depends on the seed and the rules alone.
type queue struct {
	next   [MaxPreviews]Cell
	bag    [maxPieces]Cell
	inBag  uint8
	random logic.Rand
	set    [MaxQueue]Cell // to deal before any is drawn, the last one first
	inSet  uint16
}

func newQueue(r *Rules, seed uint64) queue {
	q := queue{random: logic.NewRand(seed, logic.PieceStream)}
	for i := range q.next {
		q.next[i] = q.draw(r)
	}
	return q
}

func (q *queue) take(r *Rules) Cell {
	kind := q.next[0]
	copy(q.next[:], q.next[1:])
	q.next[MaxPreviews-1] = q.draw(r)
	return kind
}

func (q *queue) draw(r *Rules) Cell {
	if q.inSet > 0 {
		q.inSet--
		return q.set[q.inSet]
	}
	if r.Deal == DealRandom {
		return I + Cell(q.random.Intn(int(r.Pieces.count)))
	}
	if q.inBag == 0 {
		q.inBag = r.Pieces.count
		for i := range q.inBag {
			q.bag[i] = I + Cell(i)
		}
		logic.Shuffle(&q.random, q.bag[:q.inBag])
	}
	q.inBag--
	return q.bag[q.inBag]
}

// lead has the pieces of some letters come next, and a new bag after them.
func (q *queue) lead(letters string, r *Rules) {
	q.inSet, q.inBag = uint16(min(len(letters), MaxQueue)), 0
	for i := range q.inSet {
		q.set[q.inSet-1-i] = CellOf(letters[i])
	}
	for i := range q.next {
		q.next[i] = q.draw(r)
	}
}
