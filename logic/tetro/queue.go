package tetro

import "rensa/logic"

// MaxQueue is the most pieces that a Position can set to come. It is about all that a fumen's comment holds.
const MaxQueue = 4000

// queue deals pieces. What it deals depends on the seed and the rules alone.
type queue struct {
	next   [MaxPreviews]Cell // the coming pieces, the nearest first
	bag    [maxPieces]Cell
	inBag  uint8 // pieces left in the bag
	random logic.Rand

	script   [MaxQueue]Cell // pieces to deal before any random one, stored in reverse order
	inScript uint16         // pieces left in the script
}

func newQueue(r *Rules, seed uint64) queue {
	q := queue{random: logic.NewRand(seed, logic.PieceStream)}
	for i := range q.next {
		q.next[i] = q.draw(r)
	}
	return q
}

// take removes the nearest piece from the queue, and returns it.
func (q *queue) take(r *Rules) Cell {
	kind := q.next[0]
	copy(q.next[:], q.next[1:])
	q.next[MaxPreviews-1] = q.draw(r)
	return kind
}

// draw picks the piece that joins the far end of the queue.
func (q *queue) draw(r *Rules) Cell {
	if q.inScript > 0 {
		q.inScript--
		return q.script[q.inScript]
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

// setComing makes the pieces that the letters spell come next, with a new bag after them.
func (q *queue) setComing(letters string, r *Rules) {
	q.inScript = uint16(min(len(letters), MaxQueue))
	q.inBag = 0
	for i := range q.inScript {
		q.script[q.inScript-1-i] = CellOf(letters[i])
	}
	for i := range q.next {
		q.next[i] = q.draw(r)
	}
}
