package tetro

import "rensa/logic"

// Unit is the whole in every fraction: one row of fall, or all of a delay.
const Unit = 1 << 20

// halfTurn is two quarter turns.
const halfTurn = 2

// offset is a distance in columns and rows.
type offset struct{ x, y int8 }

// Motion moves pieces over one grid. It is the only code that does, so a CPU that
// plans with it foresees exactly what the board will do.
type Motion struct {
	rules   *Rules
	grid    *Grid
	gravity int32 // the fall in one tick, of which Unit is a row
}

// Motion returns how pieces move over the grid at the given level.
func (r *Rules) Motion(grid *Grid, level int32) Motion {
	const microsecondsPerSecond = 1_000_000
	microseconds := entry(r.Gravity[:], level-1)
	if r.Hurried {
		microseconds = min(microseconds, hurriedRowTime)
	}
	if microseconds == 0 {
		return Motion{rules: r, grid: grid}
	}

	rowTime := int64(microseconds) * logic.TicksPerSecond // in millionths of a tick
	// Rounding up ensures that a row which should take a whole number of ticks takes no more.
	gravity := (Unit*microsecondsPerSecond + rowTime - 1) / rowTime
	return Motion{rules: r, grid: grid, gravity: int32(gravity)}
}

func (m Motion) shape(p Piece) *Shape { return m.rules.Pieces.Shape(p.Kind, p.State) }

func (m Motion) fits(p Piece) bool {
	return m.grid.fits(m.shape(p), int(p.X), int(p.Y), m.rules.Ceiling())
}

// bottom is the row of the piece's lowest cell.
func (m Motion) bottom(p Piece) int8 { return p.Y + m.shape(p).Bottom }

func (p Piece) moved(by offset) Piece {
	p.X += by.x
	p.Y += by.y
	return p
}

// Grounded reports whether the piece rests on something.
func (m Motion) Grounded(p Piece) bool { return !m.fits(p.moved(offset{0, -1})) }

// Landing is where the piece would come to rest if it fell straight down.
func (m Motion) Landing(p Piece) Piece {
	p.Y -= max(0, m.bottom(p)-m.grid.top) // nothing above the stack can stop it
	for !m.Grounded(p) {
		p.Y--
	}
	return p
}

// Spawn starts a piece on the top visible row, or as near as the ceiling lets it.
// If that is blocked it tries one row higher, and then reports false.
func (m Motion) Spawn(kind Cell) (Fall, bool) {
	design := &m.rules.Pieces.kinds[kind-I]
	shape := &design.shapes[0]
	bottom := min(VisibleRows-1, int8(m.rules.Ceiling())-shape.Height)
	p := Piece{Kind: kind, X: (Width - design.box.side) / 2, Y: bottom - shape.Bottom}
	if !m.fits(p) {
		p.Y++
	}
	return m.start(p), m.fits(p)
}

// spawnAbove starts a blocked piece in the lowest free place above it. It reports false if there is none.
func (m Motion) spawnAbove(p Piece) (Fall, bool) {
	for !m.fits(p) && int(p.Y) < m.rules.Ceiling() {
		p.Y++
	}
	return m.start(p), m.fits(p)
}

func (m Motion) start(p Piece) Fall {
	return Fall{Piece: p, lowest: m.bottom(p), resets: m.rules.LockResets}
}

// turned returns the piece after so many quarter turns clockwise, and the number of the kick
// that fitted. Kick 1 is the piece's own place, and 0 means that the turn is refused.
func (m Motion) turned(p Piece, direction int8) (after Piece, kick int8) {
	after = p
	after.State = (p.State + State(direction)) % States
	if m.fits(after) {
		return after, 1
	}
	if !m.rules.Kicks || m.rules.Pieces.custom {
		return p, 0
	}

	if direction == halfTurn {
		for _, by := range halfTurnKicks[p.State] {
			if kicked := after.moved(by); m.fits(kicked) {
				return kicked, 2 // a half turn never counts as the last kick, which would make a mini spin a full one
			}
		}
		return p, 0
	}

	// An anticlockwise turn undoes the kicks of the clockwise turn that it reverses.
	from := p.State
	if direction < 0 {
		from = after.State
	}
	kicks := &clockwiseKicks[from]
	if p.Kind == I {
		kicks = &clockwiseKicksOfI[from]
	}
	for i, by := range kicks {
		kicked := after.moved(offset{by.x * direction, by.y * direction})
		if m.fits(kicked) {
			return kicked, int8(i + 2)
		}
	}
	return p, 0
}

// Spin says what kind of spin it would be if the piece locked where it is. A spin is a T that was
// turned into a place where three corners of its box are solid. It is a full spin if both corners
// that the T points between are solid, or if it took the last kick, and otherwise a mini spin.
func (m Motion) Spin(f *Fall) Spin {
	if f.kick == 0 || f.Kind != T || !m.rules.Spins || m.rules.Pieces.custom {
		return NoSpin
	}

	// The corners run clockwise from the top left, so a T in state s points between s and s+1.
	corners := [States]offset{{0, 2}, {2, 2}, {2, 0}, {0, 0}}
	var filled, inFront int
	for i := range State(States) {
		corner := f.moved(corners[(f.State+i)%States])
		if m.grid.solid(int(corner.X), int(corner.Y)) {
			filled++
			if i < 2 {
				inFront++
			}
		}
	}

	switch {
	case filled < 3:
		return NoSpin
	case inFront == 2 || f.kick == kickCount:
		return FullSpin
	default:
		return MiniSpin
	}
}
