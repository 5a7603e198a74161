package tetro

import "rensa/logic"

// Fall is a piece in play, with its timers.
type Fall struct {
	Piece
	progress int32 // how far the piece has fallen towards the next row, out of Unit
	rested   int32 // ticks gone by of the lock delay, for which a landed piece can still move
	resets   int32 // moves left that restart the lock delay
	lowest   int8  // the lowest row that a cell of the piece has reached
	kick     int8  // if the last action was a turn, the kick that Motion.turned gave; or else 0
}

// Move is what a player does to the piece in one tick.
type Move struct {
	Turn     int8 // 1 clockwise, -1 anticlockwise, 2 by half
	Shift    int8 // -1 left, 1 right
	Slide    bool // the shift goes as far as it can
	SoftDrop bool
	StepDown bool // soft drop has just been pressed, so its first row is due now
	HardDrop bool
}

// Step plays one tick of a piece: turn, shift, then hard drop or else gravity. It
// reports the points earned by dropping, and whether the piece now locks.
func (m Motion) Step(f *Fall, move Move, out *logic.Events) (points int32, locks bool) {
	f.rested++
	if move.Turn != 0 && m.turn(f, move.Turn) {
		out.Add(logic.EventRotate, int32(move.Turn))
	}
	if move.Shift != 0 && m.shift(f, move.Shift) {
		for move.Slide && m.fits(f.moved(offset{move.Shift, 0})) {
			f.X += move.Shift
		}
		out.Add(logic.EventMove, int32(move.Shift))
	}

	if move.HardDrop {
		rows := m.descend(f, Height)
		out.Put(m.event(logic.EventHardDrop, f.Piece, rows))
		return rows * m.rules.Scoring.Points.HardDrop, true
	}

	due := m.rowsDue(f, move)
	rows := m.descend(f, due)
	if move.SoftDrop && rows > 0 {
		points = rows * m.rules.Scoring.Points.SoftDrop
		out.Add(logic.EventSoftDrop, rows)
	}

	switch {
	case m.rules.LockDelay == 0: // the piece locks at the first step down that fails
		return points, rows < due
	case !m.Grounded(f.Piece):
		f.rested = 0
		return points, false
	default:
		f.progress = 0
		return points, f.resets == 0 || f.rested >= m.rules.LockDelay
	}
}

// turn turns the piece, and reports whether it could.
func (m Motion) turn(f *Fall, direction int8) bool {
	after, kick := m.turned(f.Piece, direction)
	// Once moves no longer restart the lock delay, a turn may not lift the piece, or it could stay in the air for ever.
	if kick == 0 || f.resets == 0 && after.Y > f.Y {
		return false
	}
	f.resets = max(0, f.resets-1)
	m.arrive(f, after, kick)
	return true
}

// shift moves the piece a column, and reports whether it could.
func (m Motion) shift(f *Fall, direction int8) bool {
	after := f.moved(offset{direction, 0})
	if !m.fits(after) {
		return false
	}
	f.resets = max(0, f.resets-1)
	m.arrive(f, after, 0)
	return true
}

// rowsDue runs gravity for a tick and returns the whole rows that it asks for.
func (m Motion) rowsDue(f *Fall, move Move) int32 {
	if move.SoftDrop && m.rules.SoftDrop == 0 {
		// This soft drop goes straight down. It asks for no more rows than the piece
		// can fall, since one more would lock a piece that has no lock delay.
		toLanding := int32(f.Y - m.Landing(f.Piece).Y)
		byGravity := m.rowsDue(f, Move{})
		return max(toLanding, byGravity)
	}

	speed := m.gravity
	if move.SoftDrop {
		softSpeed := (Unit + m.rules.SoftDrop - 1) / m.rules.SoftDrop
		speed = max(speed, softSpeed)
	}
	f.progress += speed
	if move.StepDown {
		f.progress = max(f.progress, Unit)
	}

	rows := f.progress / Unit
	f.progress %= Unit
	return rows
}

// descend lowers the piece by up to the given rows, and returns how far it got.
func (m Motion) descend(f *Fall, most int32) int32 {
	var rows int32
	for rows < most && !m.Grounded(f.Piece) {
		m.arrive(f, f.moved(offset{0, -1}), 0)
		rows++
	}
	return rows
}

// arrive puts the piece in a new place and restarts its lock delay. A new lowest row also renews the number of moves
// that may restart that delay.
func (m Motion) arrive(f *Fall, p Piece, kick int8) {
	f.Piece = p
	f.kick = kick
	f.rested = 0
	if bottom := m.bottom(p); bottom < f.lowest {
		f.lowest = bottom
		f.resets = m.rules.LockResets
	}
}

// event places an event on the middle column and the lowest row of a piece.
func (m Motion) event(kind logic.Kind, p Piece, n int32) logic.Event {
	s := m.shape(p)
	return logic.Event{
		Kind: kind, N: n, Colour: uint8(p.Kind),
		X: int16(p.X + s.Left + s.Width/2), Y: int16(p.Y + s.Bottom),
	}
}
