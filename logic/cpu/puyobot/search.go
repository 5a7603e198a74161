package puyobot

import "rensa/logic/puyo"

// seenSize is several times the children of the widest beam, so that few collide.
const seenSize = 1 << 13

// search is a beam search along one sequence of pairs. It can stop after any
// node's children and go on in a later tick.
type search struct {
	evaluator
	*problem
	moves puyo.Moves // open to the first pair
	line  []puyo.Colours

	parents, children beam
	depth, next       int // the parent to expand is parents.nodes[next]
	seen              [seenSize]tableEntry
	layer             uint64 // counts the depths ever searched, so that seen needs no clearing

	found *searchResult
}

// tableEntry remembers a field of the current depth, and where the beam put it.
type tableEntry struct {
	hash  uint32
	index int16
}

func (s *search) init(width int, weights Weights) {
	s.weights, s.parents, s.children = weights, newBeam(width), newBeam(width)
}

func (s *search) start(pr *problem, moves puyo.Moves, line []puyo.Colours, found *searchResult) {
	s.problem = pr
	s.moves = moves
	s.line = line
	s.found = found
	s.scoring = &pr.valuation.rules.Scoring
	found.clear()
	s.stop()
	s.depth = 0
	s.next = 0
	s.layer++
	root := node{field: pr.field}
	if pr.keeps != nil {
		root.built, _ = builtOf(pr.keeps, &pr.field)
	}
	s.parents.add(&root)
}

func (s *search) stop() {
	s.parents.clear()
	s.children.clear()
}

func (s *search) done() bool { return len(s.parents.nodes) == 0 }

// step expands one node.
func (s *search) step() {
	s.expand(&s.parents.nodes[s.next])
	s.next++
	if s.next == len(s.parents.nodes) {
		s.descend()
	}
}

// descend goes on to the next depth, unless the goal has been met.
func (s *search) descend() {
	s.parents, s.children = s.children, s.parents
	s.children.clear()
	var alive puyo.Moves
	for i := range s.parents.nodes {
		alive |= s.parents.nodes[i].roots
	}
	for root := range alive.All {
		s.found.survival[root]++
	}
	if s.depth+1 == len(s.line) && s.patient {
		s.noteStanding()
	}
	s.depth = s.depth + 1
	s.next = 0
	s.layer++
	if s.depth == len(s.line) || s.found.best >= s.goal && s.depth >= visiblePairs {
		s.parents.clear()
	}
}

// noteStanding credits the lines that reach the horizon with the chains that stand ready there. Without
// this, a line would count for nothing unless the guessed pairs happened to hold its trigger.
func (s *search) noteStanding() {
	for i := range s.parents.nodes {
		n := &s.parents.nodes[i]
		room := int32(puyo.Width*puyo.Height - n.field.Filled().Count())
		if s.threat.total()-n.buried-n.cancelled >= puyo.Width {
			room = min(room, 3*(s.threat.grace+1-n.turns))
		}
		if room > 0 {
			p := prospectsOf(&n.field, &s.valuation, &s.triggers)
			ready := (15*p.byKeys[0] + 15*p.byKeys[1] + 70*p.byKeys[2]) * s.valuation.unit / 100
			// With room, the chain can grow. Without, it cannot even wait for its trigger.
			worth := ready*min(60+3*room, 130)/100 + n.cancelled*s.valuation.unit
			s.found.note(n.roots, s.depth, firedChain{puyo.Chain{Links: p.links}, s.discounted(worth, n)})
		}
	}
}

// discounted is what a chain is worth at the end of a line.
func (s *search) discounted(worth int32, n *node) int32 {
	// Garbage may not fall as foreseen, so each takes a hundredth off what follows.
	worth -= worth / 100 * min(n.buried, 60)
	// The time of a pair would have built a twentieth more.
	return worth - worth/100*min(5*n.delay/s.turnTicks, 30)
}

func (s *search) expand(parent *node) {
	var h puyo.Heights
	h.Measure(&parent.field)
	colours := s.line[s.depth]
	moves := s.moves
	if s.depth > 0 {
		moves = h.Moves(colours)
	}
	var child node
	for m := range moves.All {
		child = *parent
		if s.depth == 0 {
			child.roots = 1 << m
		}
		if split := h.Place(&child.field, m, colours); split > 0 && s.valuation.versus {
			wait := settleTicks(s.valuation.rules, split) - settleTicks(s.valuation.rules, 0)
			child.cost += s.weights[delay] * wait
			child.delay += wait
		}
		var lives bool
		if s.keeps == nil {
			lives = s.play(&child)
		} else {
			lives = s.playKeeping(&child)
		}
		if lives {
			s.consider(&child)
		}
	}
}

// play runs the rest of a turn, from the lock on. It reports whether the line lives.
func (s *search) play(n *node) bool {
	var garbage int
	if s.liking.digging > 0 {
		garbage = n.field.Holding(puyo.Garbage).Count()
	}
	chain := s.resolve(&n.field)
	s.work++
	n.turns++
	var worth int32
	if chain.Links > 0 {
		worth = s.valuation.worth(chain) + n.cancelled*s.valuation.unit
		n.cancelled = min(worth/s.valuation.unit, s.threat.total()-n.buried)
		n.cost += s.weights[spent] * chain.Cleared
		n.turns += chain.Links * linkTicks(s.valuation.rules) / s.turnTicks
		worth = s.liked(s.discounted(worth, n), garbage, &n.field)
	}
	if falling := s.threat.by(n.turns) - n.cancelled - n.buried; falling > 0 {
		falling = min(falling, s.valuation.rules.MaxGarbage)
		bury(&n.field, falling)
		n.buried += falling
	}
	if n.field.Filled().Has(puyo.SpawnX, puyo.SpawnY) {
		return false
	}
	if worth > 0 {
		s.found.note(n.roots, s.depth, firedChain{chain, worth})
	}
	return true
}

// consider rates a node and offers it to the beam. A field that another line has
// reached is not rated again; that line's node only gains the first moves.
func (s *search) consider(n *node) {
	hash := n.field.Hash() + s.layer*0x9e3779b97f4a7c15
	seen := &s.seen[hash%seenSize]
	if seen.hash == uint32(hash>>32) {
		if int(seen.index) < len(s.children.nodes) && s.children.nodes[seen.index].field == n.field {
			s.children.nodes[seen.index].roots |= n.roots
		}
		return
	}
	seen.hash = uint32(hash >> 32)

	n.rating = n.cost + s.rate(&n.field)
	if s.depth == 0 {
		for root := range n.roots.All {
			s.found.rating[root] = n.rating
		}
	}
	if s.children.admits(n.rating) {
		seen.index = s.children.add(n)
	}
}
