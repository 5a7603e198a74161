package tetro

import "rensa/logic"

// queue deals pieces. What it deals depends on the seed and the rules alone.
type queue struct {
	next   [MaxPreviews]Cell
	bag    [maxPieces]Cell
	inBag  uint8
	random logic.Rand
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
