package tetro

// This file judges finesse, which is the skill of placing each piece with the fewest presses.

// Key is one press that steers a piece.
type Key uint8

// The keys. A slide is a direction held until the piece is at the wall.
const (
	SlideLeft Key = iota
	SlideRight
	TapLeft
	TapRight
	TurnClockwise
	TurnAnticlockwise
	TurnHalf
)

// Route is some keys in order.
type Route struct {
	keys  [Width]Key
	count int8
}

// Keys lists the route's keys in order.
func (r *Route) Keys() []Key { return r.keys[:r.count] }

// add appends a key to the route.
func (r *Route) add(key Key) {
	r.keys[r.count] = key
	r.count++
}

// keyDirections says which way each key shifts or turns a piece, as in a Move.
var keyDirections = [...]int8{
	SlideLeft:         -1,
	SlideRight:        1,
	TapLeft:           -1,
	TapRight:          1,
	TurnClockwise:     1,
	TurnAnticlockwise: -1,
	TurnHalf:          halfTurn,
}

// press returns where a key takes a piece.
func (m Motion) press(p Piece, key Key) Piece {
	direction := keyDirections[key]
	if key >= TurnClockwise {
		after, _ := m.turned(p, direction)
		return after
	}

	step := offset{x: direction}
	for m.fits(p.moved(step)) {
		p = p.moved(step)
		if key == TapLeft || key == TapRight {
			break
		}
	}
	return p
}

// Finesse finds the fewest keys that take a new piece, over an empty field, to the
// columns of a target and turn it to the same shape. It is a breadth-first search.
func (r *Rules) Finesse(target Piece) Route {
	type node struct {
		piece Piece
		route Route
	}
	m := Motion{rules: r, grid: new(Grid)}
	wanted := m.shape(target)
	lastKey := TurnAnticlockwise
	if r.HalfTurn {
		lastKey = TurnHalf
	}

	start, _ := m.Spawn(target.Kind)
	start.Y = VisibleRows / 2 // clear of any ceiling
	var room [States * Width]node
	nodes := append(room[:0], node{piece: start.Piece})
	var seen [States]uint16 // for each state, a bit for each column that has been reached
	seen[0] = 1 << (start.X + MaxBox)

	for i := 0; i < len(nodes); i++ {
		from := nodes[i]
		shape := m.shape(from.piece)
		if shape.Matches(wanted) && from.piece.X+shape.Left == target.X+wanted.Left {
			return from.route
		}
		for key := range lastKey + 1 {
			next := m.press(from.piece, key)
			column := uint16(1) << (next.X + MaxBox)
			if seen[next.State]&column == 0 {
				seen[next.State] |= column
				nodes = append(nodes, node{next, from.route})
				nodes[len(nodes)-1].route.add(key)
			}
		}
	}
	return Route{}
}

// judgeFinesse counts a fault if the piece about to lock took more keys than it needed. A piece that was slid or turned
// under an overhang is not judged.
func (b *Board) judgeFinesse() {
	presses := b.controls.steerPresses
	b.controls.steerPresses = 0
	if b.versus || presses == 0 || b.motion().isCovered(b.fall.Piece) {
		return
	}
	shortest := b.rules.Finesse(b.fall.Piece)
	if presses > int32(shortest.count) {
		b.faults++
	}
}

// isCovered reports whether something lies over a piece, so that it cannot have fallen straight there.
func (m Motion) isCovered(p Piece) bool {
	for m.bottom(p) < m.grid.top {
		if !m.fits(p) {
			return true
		}
		p.Y++
	}
	return false
}
