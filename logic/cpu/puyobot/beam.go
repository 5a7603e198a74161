package puyobot

import "rensa/logic/puyo"

// node is a field that some line of moves leads to.
type node struct {
	field     puyo.Field
	roots     puyo.Moves // the first moves of the lines that lead here
	cost      int32      // of the splits and pops on the way
	rating    int32
	turns     int32 // that the line takes, with the time of its chains
	delay     int32 // ticks that its splits take
	cancelled int32 // waiting garbage that the line has cancelled
	buried    int32 // garbage that has fallen on it
	built     int32 // cells of the form that the search keeps
}

// beam keeps the best nodes of one depth.
type beam struct {
	nodes []node
	worst []int16 // a heap of indexes into nodes, with the lowest rating first
}

func newBeam(width int) beam { return beam{make([]node, 0, width), make([]int16, 0, width)} }

func (b *beam) clear() {
	b.nodes = b.nodes[:0]
	b.worst = b.worst[:0]
}

// admits reports whether a node with the rating would be kept.
func (b *beam) admits(rating int32) bool {
	return len(b.nodes) < cap(b.nodes) || rating > b.ratingAt(0)
}

func (b *beam) ratingAt(place int) int32 { return b.nodes[b.worst[place]].rating }

// add keeps a node that the beam admits, and returns its index.
func (b *beam) add(n *node) int16 {
	if len(b.nodes) == cap(b.nodes) {
		index := b.worst[0]
		b.nodes[index] = *n
		b.sink()
		return index
	}
	index := int16(len(b.nodes))
	b.nodes = append(b.nodes, *n)
	b.worst = append(b.worst, index)
	for place := int(index); place > 0 && b.ratingAt(place) < b.ratingAt((place-1)/2); place = (place - 1) / 2 {
		b.swap(place, (place-1)/2)
	}
	return index
}

// sink moves the heap's first node down to its place.
func (b *beam) sink() {
	for place, child := 0, 1; child < len(b.worst); place, child = child, 2*child+1 {
		if child+1 < len(b.worst) && b.ratingAt(child+1) < b.ratingAt(child) {
			child++
		}
		if b.ratingAt(place) <= b.ratingAt(child) {
			return
		}
		b.swap(place, child)
	}
}

func (b *beam) swap(i, j int) { b.worst[i], b.worst[j] = b.worst[j], b.worst[i] }
