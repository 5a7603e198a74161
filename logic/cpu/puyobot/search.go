package puyobot

import "rensa/logic/puyo"

// seenSize is the size of the table of fields that have been rated. It is several times the fields that the widest
// search rates for one piece, so that few of them collide.
const seenSize = 1 << 13

// search is a beam search along one sequence of pieces. At each depth it places one piece in every way on each field
// that it has kept, called a parent. The best of the resulting fields, called children, become the next parents. Every
// chain that fires on the way is credited to the first move of its line. The search can stop after any parent and go on
// in a later tick.
type search struct {
	evaluator
	*problem
	moves    puyo.Moves // the moves that the first piece can reach
	sequence []puyo.Piece
	found    *searchResult

	parents, children beam
	depth             int // the index in the sequence of the piece that is being placed
	next              int // the index of the parent to expand next

	seen [seenSize]seenField
	// layer counts all depths ever searched. It is mixed into each hash, so that seen needs no clearing.
	layer uint64
}

// seenField remembers a field that was rated at the current depth, and its index among the children.
type seenField struct {
	hash  uint32
	index int16
}

func (s *search) init(width int, weights Weights) {
	s.weights = weights
	s.parents = newBeam(width)
	s.children = newBeam(width)
}

// narrow keeps at most so many fields after each piece from now on.
func (s *search) narrow(width int) {
	s.parents.width = min(s.parents.width, width)
	s.children.width = min(s.children.width, width)
}

// start begins a search from the problem's field. What it finds goes into found.
func (s *search) start(pr *problem, moves puyo.Moves, sequence []puyo.Piece, found *searchResult) {
	s.problem = pr
	s.moves = moves
	s.sequence = sequence
	s.found = found
	s.scoring = &pr.valuation.rules.Scoring
	s.nearDeath = nearOtherDeathCells(pr.valuation.rules)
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

// step tries the current piece on one parent field. After the last parent, it goes on to the next piece.
func (s *search) step() {
	s.expand(&s.parents.nodes[s.next])
	s.next++
	if s.next == len(s.parents.nodes) {
		s.descend()
	}
}

// descend makes the children the parents of the next depth. The search ends with the sequence,
// or once it has placed the pieces in sight and found a chain that meets the goal.
func (s *search) descend() {
	s.parents, s.children = s.children, s.parents
	s.children.clear()

	var alive puyo.Moves
	for i := range s.parents.nodes {
		alive |= s.parents.nodes[i].firstMoves
	}
	for first := range alive.All {
		s.found.survival[first]++
	}
	if s.depth+1 == len(s.sequence) && s.patient {
		s.noteStanding()
	}

	s.depth++
	s.next = 0
	s.layer++
	goalMet := s.found.best >= s.goal && s.depth >= visiblePieces
	if s.depth == len(s.sequence) || goalMet {
		s.parents.clear()
	}
}

// noteStanding credits the lines that reach the end of the sequence with the chains that stand ready there.
// Without this, a line would count for nothing unless the guessed pieces happened to fire its chain.
func (s *search) noteStanding() {
	perGarbage := s.valuation.perGarbage
	for i := range s.parents.nodes {
		n := &s.parents.nodes[i]
		room := s.roomToBuild(n)
		if room <= 0 {
			continue
		}

		p := prospectsOf(&n.field, &s.valuation, &s.triggers)
		ready := (15*p.byKeys[0] + 15*p.byKeys[1] + 70*p.byKeys[2]) * perGarbage / 100
		// With room in the field, the chain can still grow. With little, the pieces that would fire it may not fit.
		percent := min(60+3*room, 130)
		worth := ready*percent/100 + n.cancelled*perGarbage + n.lamps*s.gauge.lamp
		s.found.note(n.firstMoves, s.depth, firedChain{puyo.Chain{Links: p.links}, s.discounted(worth, n)})
	}
}

// roomToBuild is the empty cells of a node's field. If a row or more of garbage
// is still to fall, it is at most three cells for each turn that is left before then.
func (s *search) roomToBuild(n *node) int32 {
	room := int32(puyo.Width*puyo.Height - n.field.Filled().Count())
	waiting := s.threat.total() - n.buried - n.cancelled
	if waiting >= puyo.Width {
		turnsLeft := s.threat.grace + 1 - n.turns
		room = min(room, 3*turnsLeft)
	}
	return room
}

// discounted lowers the worth of a chain for the risk and the time of the line that leads to it.
func (s *search) discounted(worth int32, n *node) int32 {
	// Garbage may not fall where it was expected, so each garbage puyo that has fallen costs 1%.
	worth -= worth / 100 * min(n.buried, 60)
	// A turn's time that is lost to split pieces costs 5%, which is what one more piece would have added.
	return worth - worth/100*min(5*n.delay/s.turnTicks, 30)
}

// expand places the current piece on a parent in every way, and offers each child that survives to the beam.
func (s *search) expand(parent *node) {
	var h puyo.Heights
	h.Measure(&parent.field)
	piece := s.sequence[s.depth]
	moves := s.moves
	if s.depth > 0 {
		moves = h.MovesOf(piece)
	}

	var child node
	for m := range moves.All {
		child = *parent
		if s.depth == 0 {
			child.firstMoves = 1 << m
		}

		// A piece that lies across columns of different heights splits, and the player waits while one half falls.
		split := h.PlacePiece(&child.field, m, piece)
		if split > 0 && (s.valuation.versus || s.seed.active()) {
			wait := settleTicks(s.valuation.rules, split) - settleTicks(s.valuation.rules, 0)
			child.cost += s.weights[delay] * wait
			child.delay += wait
		}

		var lives bool
		switch {
		case s.keeps != nil:
			lives = s.playKeeping(&child)
		case s.seed.active():
			lives = s.playSeed(&child)
		default:
			lives = s.play(&child)
		}
		if lives {
			s.consider(&child)
		}
	}
}

// play runs the rest of a turn after the piece has landed: its chain, and then the garbage that falls due.
// It credits the chain to the line's first moves, and reports whether the line can go on.
func (s *search) play(n *node) bool {
	var garbage int
	if s.preferences.digging > 0 {
		garbage = n.field.Holding(puyo.Garbage).Count()
	}
	before := n.field
	chain := s.resolve(&n.field)
	s.work++
	n.turns++

	var worth int32
	if chain.Links > 0 {
		doesTask := s.task.isDoneBy(chain, n.turns, &before, &n.field)
		worth = s.valuation.worth(chain) + n.cancelled*s.valuation.perGarbage
		waiting := s.threat.total() - n.buried - n.cancelled
		n.cancelled = min(worth/s.valuation.perGarbage, s.threat.total()-n.buried)
		if s.gauge.unlit > 0 {
			worth += s.lightLamps(n, chain.Links, waiting)
		}
		n.cost += s.weights[spent] * chain.Cleared
		n.turns += chain.Links * linkTicks(s.valuation.rules) / s.turnTicks
		worth = s.preferred(s.discounted(worth, n), garbage, &n.field)
		if doesTask {
			worth += s.goal
		}
	}

	rules := s.valuation.rules
	if s.threat.total() > 0 && (chain.Links == 0 || !rules.ContinuousOffset) {
		s.letGarbageFall(n)
	}
	if !rules.HasRoom(&n.field) {
		return false
	}

	if worth > 0 {
		s.found.note(n.firstMoves, s.depth, firedChain{chain, worth})
	}
	return !s.entersFever(n)
}

// letGarbageFall drops the garbage that is due at the end of a node's turn.
func (s *search) letGarbageFall(n *node) {
	falling := s.threat.by(n.turns) - n.cancelled - n.buried
	if falling > 0 {
		falling = min(falling, s.valuation.rules.MaxGarbage)
		dropGarbage(&n.field, falling)
		n.buried += falling
	}
}

// consider rates a node and offers it to the beam. A field that another line has reached
// at this depth is not rated again; the node of that line only gains this one's first moves.
func (s *search) consider(n *node) {
	const scatter = 0x9e3779b97f4a7c15 // This odd multiplier spreads s.layer over all bits of the hash.
	hash := n.field.Hash() + s.layer*scatter
	seen := &s.seen[hash%seenSize]
	if seen.hash == uint32(hash>>32) {
		// The beam may have refused the earlier node, or replaced it since.
		kept := s.children.nodes
		if int(seen.index) < len(kept) && kept[seen.index].field == n.field {
			kept[seen.index].firstMoves |= n.firstMoves
		}
		return
	}
	seen.hash = uint32(hash >> 32)

	n.rating = n.cost + s.rate(&n.field)
	if s.depth == 0 {
		for first := range n.firstMoves.All {
			s.found.rating[first] = n.rating
		}
	}
	if s.children.admits(n.rating) {
		seen.index = s.children.add(n)
	}
}
