package puyobot

import "rensa/logic/puyo"

// node is a field that the search has reached by some line of play.
type node struct {
	field      puyo.Field
	firstMoves puyo.Moves // the first move of each line that leads here
	cost       int32      // what split pieces and pops on the way add to the rating
	rating     int32      // the cost plus the evaluator's rating of the field
	turns      int32      // how long the line takes, with its chains counted as turns
	delay      int32      // the ticks spent waiting for half of a split piece to fall
	cancelled  int32      // the waiting garbage that the line has cancelled
	buried     int32      // the garbage that has fallen during the line
	lamps      int32      // the lamps of the fever gauge that the line has lit
	built      int32      // how many cells are filled of the form that a hint is building
}

// beam holds the best fields that the search has found after the same number of pieces.
type beam struct {
	width int // the most nodes that it takes in
	nodes []node
	worst []int16 // a heap of indexes into nodes, with the lowest rating first
}

func newBeam(width int) beam {
	return beam{width: width, nodes: make([]node, 0, width), worst: make([]int16, 0, width)}
}

func (b *beam) clear() {
	b.nodes = b.nodes[:0]
	b.worst = b.worst[:0]
}

// admits reports whether a node with the rating would be kept.
func (b *beam) admits(rating int32) bool {
	return len(b.nodes) < b.width || rating > b.ratingAt(0)
}

// ratingAt is the rating of the node at a place in the heap.
func (b *beam) ratingAt(place int) int32 { return b.nodes[b.worst[place]].rating }

// add keeps a node that the beam admits, and returns its index. In a full beam it replaces the worst node.
func (b *beam) add(n *node) int16 {
	if len(b.nodes) >= b.width {
		index := b.worst[0]
		b.nodes[index] = *n
		b.sink()
		return index
	}

	index := int16(len(b.nodes))
	b.nodes = append(b.nodes, *n)
	b.worst = append(b.worst, index)
	b.rise()
	return index
}

// rise moves the heap's last node up to its place.
func (b *beam) rise() {
	place := len(b.worst) - 1
	for place > 0 {
		parent := (place - 1) / 2
		if b.ratingAt(place) >= b.ratingAt(parent) {
			return
		}
		b.swap(place, parent)
		place = parent
	}
}

// sink moves the heap's first node down to its place.
func (b *beam) sink() {
	place := 0
	for 2*place+1 < len(b.worst) {
		child := 2*place + 1
		if child+1 < len(b.worst) && b.ratingAt(child+1) < b.ratingAt(child) {
			child++
		}
		if b.ratingAt(place) <= b.ratingAt(child) {
			return
		}
		b.swap(place, child)
		place = child
	}
}

func (b *beam) swap(i, j int) { b.worst[i], b.worst[j] = b.worst[j], b.worst[i] }
