package tetro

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

// Keys lists them.
func (r *Route) Keys() []Key { return r.keys[:r.count] }

// press returns where a key takes a piece in the open.
func (m Motion) press(p Piece, key Key) Piece {
	if key >= TurnClockwise {
		after, _ := m.turned(p, [...]int8{1, -1, halfTurn}[key-TurnClockwise])
		return after
	}
	step := offset{x: 2*int8(key%2) - 1}
	for moved := false; m.fits(p.moved(step)) && (key < TapLeft || !moved); moved = true {
		p = p.moved(step)
	}
	return p
}

// Finesse finds the fewest keys that take a new piece over an empty field to the columns and the look of a target.
func (r *Rules) Finesse(target Piece) Route {
	type stop struct {
		Piece
		Route
	}
	m, lastKey := Motion{rules: r, grid: new(Grid)}, TurnAnticlockwise
	if r.HalfTurn {
		lastKey = TurnHalf
	}
	start, _ := m.Spawn(target.Kind)
	start.Y = VisibleRows / 2 // clear of any ceiling
	var room [States * Width]stop
	var seen [States]uint16
	stops, wanted := append(room[:0], stop{Piece: start.Piece}), m.shape(target)
	seen[0] = 1 << (start.X + MaxBox)
	for i := 0; i < len(stops); i++ {
		from := stops[i]
		if s := m.shape(from.Piece); s.Matches(wanted) && from.X+s.Left == target.X+wanted.Left {
			return from.Route
		}
		for key := range lastKey + 1 {
			next := stop{m.press(from.Piece, key), from.Route}
			if column := uint16(1) << (next.X + MaxBox); seen[next.State]&column == 0 {
				seen[next.State] |= column
				next.keys[next.count], next.count = key, next.count+1
				stops = append(stops, next)
			}
		}
	}
	return Route{}
}

// judgeFinesse counts a fault if the piece about to lock took more keys than it needed. One that
// was tucked or spun under something is not judged.
func (b *Board) judgeFinesse() {
	steers := b.controls.steers
	b.controls.steers = 0
	if b.versus || steers == 0 {
		return
	}
	above := b.fall.Piece
	for m := b.motion(); m.bottom(above) < b.grid.top; above.Y++ {
		if !m.fits(above) {
			return
		}
	}
	if shortest := b.rules.Finesse(b.fall.Piece); steers > int32(shortest.count) {
		b.faults++
	}
}
