// Package builder is a CPU that builds as a good person does: a textbook first floor, and then a flat and tidy second
// one. It sees the field and three pairs, and nothing else. The game does not run it: the command generate does, and
// stores its moves with each deal.
//
// Start reading at Builder.Choose, and go on to rating.go.
package builder

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/dojo/textbook"
	"rensa/logic/puyo"
)

// InSight is how many pairs a player sees: the one in the air, and two previews.
const InSight = 3

// These are the sizes of the search.
const (
	sightWidth   = 20 // the fields that are kept after each pair in sight
	futureWidth  = 6  // the fields that are kept after each guessed pair
	futures      = 6  // how many guesses are made at the pairs that cannot be seen
	guessedPairs = 3  // the length of each guess
)

// These are what a line of moves gains or loses by popping, on the scale of a field's rating.
const (
	firedBonus = 20_000 // for reaching the goal
	pairCost   = 700    // for each pair that is placed before then
	poppedCost = 250    // for each puyo that is popped on the way
)

// Builder builds towards a chain of some length.
type Builder struct {
	// Hasty makes the builder guess nothing about the pairs that it cannot see. It is then quicker, and weaker.
	Hasty bool

	rater
	reached map[uint64]bool // the hashes of the fields that the present pair has led to
	endsAt  int32           // a chain of so many links that misses the goal must not be fired
	random  logic.Rand
	seen    puyo.ColourSet // the colours that have been in sight
}

// New returns a builder for one field. It follows any of the shapes, and fires once it can reach the goal. On the way
// it pops only chains of fewer links than endsAt.
func New(shapes []textbook.Shape, goal, endsAt int32) *Builder {
	return &Builder{rater: newRater(shapes, goal), reached: map[uint64]bool{}, endsAt: endsAt}
}

// node is a field that a line of moves leads to.
type node struct {
	field  puyo.Field
	first  puyo.Move // the line's first move
	cost   int32     // of the puyos that the line has popped
	rating int32
	fired  bool // the line has reached the goal, and ends here
}

// Choose returns the move for the first of the pairs. It searches the pairs in sight, and from there several guesses
// at the next ones. Each guess votes for the move that served it best. It reports false if every move loses.
func (b *Builder) Choose(field puyo.Field, pairs [InSight]puyo.Colours) (puyo.Move, bool) {
	b.seen |= field.Colours()
	for _, pair := range pairs {
		b.seen |= 1<<pair[0] | 1<<pair[1]
	}

	lines := []node{{field: field, rating: b.rate(&field)}}
	for depth, pair := range pairs {
		longer := b.extend(lines, pair, depth, sightWidth)
		if len(longer) == 0 {
			return lines[0].first, depth > 0
		}
		lines = longer
	}
	if lines[0].fired || b.Hasty {
		return lines[0].first, true
	}

	var votes [puyo.MoveCount]int
	for range futures {
		votes[b.bestInFuture(lines)]++
	}
	// Of moves with equally many votes, the one that did best with the pairs in sight comes first.
	mostVoted := slices.MaxFunc(lines, func(x, y node) int { return cmp.Compare(votes[x.first], votes[y.first]) })
	return mostVoted.first, true
}

// bestInFuture guesses some more pairs, and returns the first move of the line that does best with them.
func (b *Builder) bestInFuture(lines []node) puyo.Move {
	for i, pair := range b.guess() {
		longer := b.extend(lines, pair, InSight+i, futureWidth)
		if len(longer) == 0 {
			break
		}
		lines = longer
	}
	return lines[0].first
}

// guess makes up pairs from shuffled bags, each of which has every colour that has been seen once.
func (b *Builder) guess() (pairs [guessedPairs]puyo.Colours) {
	var bag []puyo.Cell
	for colour := puyo.Red; colour <= puyo.Purple; colour++ {
		if b.seen.Has(colour) {
			bag = append(bag, colour)
		}
	}
	for i := range 2 * guessedPairs {
		if i%len(bag) == 0 {
			logic.Shuffle(&b.random, bag)
		}
		pairs[i/2][i%2] = bag[i%len(bag)]
	}
	return pairs
}

// extend places a pair in every way at the end of each line, and returns the best of the longer lines, best first.
func (b *Builder) extend(lines []node, pair puyo.Colours, depth, width int) (longer []node) {
	clear(b.reached)
	longer = make([]node, 0, width+1)
	for _, parent := range lines {
		if parent.fired {
			longer = keep(longer, &parent, width)
			continue
		}

		var heights puyo.Heights
		heights.Measure(&parent.field)
		for move := range heights.Moves(pair).All {
			child := parent
			if depth == 0 {
				child.first = move
			}
			heights.Place(&child.field, move, pair)
			hash := child.field.Hash()
			if b.reached[hash] {
				continue
			}
			b.reached[hash] = true
			if lives := b.play(&child, depth); lives {
				longer = keep(longer, &child, width)
			}
		}
	}
	return longer
}

// keep adds a node to a list that is sorted from the best on, and cuts the list to a width.
func keep(best []node, n *node, width int) []node {
	at := len(best)
	for at > 0 && best[at-1].rating < n.rating {
		at--
	}
	if at == width {
		return best
	}
	best = slices.Insert(best, at, *n)
	return best[:min(len(best), width)]
}

// play pops what a node's last pair has set off and rates the rest. It reports whether the line is of any use.
func (b *Builder) play(n *node, depth int) bool {
	placed := n.field
	chain := n.field.Resolve(&b.scoring)
	if chain.Links >= b.goal {
		n.fired = true
		n.rating = b.rateFired(&placed) + firedBonus - pairCost*int32(depth) - n.cost
		return true
	}
	if chain.Links >= b.endsAt || !n.field.HasRoom() {
		return false
	}
	n.cost += poppedCost * chain.Cleared
	n.rating = b.rate(&n.field) - n.cost
	return true
}
