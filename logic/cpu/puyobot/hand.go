package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// pace is how fast a level presses buttons, in ticks.
type pace struct {
	reaction      int32 // from the piece's appearance to the first press
	pressTicks    int32 // from one press to the next
	dropDelay     int32 // from the last press to the drop
	softDropTicks int32 // how long it soft drops before it hard drops, where the rules allow that
}

// hurries reports whether the player soft drops a piece while it still thinks or steers.
func (p *pace) hurries() bool { return p.reaction == 0 }

// heldMeanwhile is what the player holds while it thinks or steers. One who
// hurries holds down, for as long as every column stays in reach.
func (p *pace) heldMeanwhile(s *puyo.VisibleState) logic.Buttons {
	return logic.Down.If(p.hurries() && clearance(s) > 1)
}

// turnTicks estimates the time from a piece's appearance to the end of its turn, without any chain. The piece's pivot
// lands in the given row, and one half lands split rows below the other.
func (p *pace) turnTicks(r *puyo.Rules, row, split int32) int32 {
	ticks := p.reaction + 2*p.pressTicks + p.dropDelay
	drop := r.SoftDropTicks * max(puyo.SpawnY-row, 0)
	switch {
	case r.HardDrop && p.softDropTicks < drop+r.LockTicks:
		ticks = max(ticks+p.softDropTicks, puyo.HardDropGuard) + 1
	case r.SoftDropLocks:
		ticks += drop
	default:
		ticks += drop + r.LockTicks
	}
	return ticks + settleTicks(r, split)
}

// hand is the part of the CPU that presses the buttons for a chosen move.
type hand struct {
	pace
	move    puyo.Move
	presses []logic.Buttons // the presses still to make, in reverse order
	wait    int32           // ticks before the next press or the drop
	hastens bool            // it hard drops as soon as it can, where the rules allow that
	dropped int32           // ticks for which it has soft dropped the piece

	// These members record what the board should show while the hand steers. If it shows another field, count of pieces
	// or age of the piece, the move no longer applies.
	begun       bool
	field       puyo.Field
	pieces, age int32
}

func newHand(p pace) hand { return hand{pace: p, presses: make([]logic.Buttons, 0, maxWaypoints)} }

// begin starts to carry out a move. The router must just have explored from the same state.
func (h *hand) begin(s *puyo.VisibleState, r *router, m puyo.Move) {
	h.move = m
	h.presses = r.route(m, h.presses[:0])
	h.dropped = 0
	h.wait = 0
	if len(h.presses) == 0 {
		h.wait = h.dropDelay
	}

	h.begun = true
	h.field = s.Field
	h.pieces = s.Pieces
	h.age = s.Control.Age
}

// busy reports whether the piece in the air is the one that the hand is steering.
func (h *hand) busy(s *puyo.VisibleState) bool {
	return h.begun && s.Phase == puyo.Steering &&
		s.Control.Age == h.age && s.Pieces == h.pieces && s.Field == h.field
}

// step returns the buttons of one tick: first the presses of the route, and then the drop.
func (h *hand) step(s *puyo.VisibleState) logic.Pad {
	h.age++
	last := len(h.presses) - 1
	switch {
	case h.wait > 0:
		h.wait--
		return logic.Pad{Held: h.heldMeanwhile(s)}
	case last >= 0:
		press := h.presses[last]
		h.presses = h.presses[:last]
		h.wait = h.pressTicks - 1
		if last == 0 {
			h.wait = h.dropDelay
		}
		return logic.Pad{Pressed: press, Held: h.heldMeanwhile(s)}
	case (h.hastens || h.dropped >= h.softDropTicks) && s.Rules.HardDrop && s.Control.Age >= puyo.HardDropGuard:
		return logic.Tap(logic.HardDrop)
	default:
		h.dropped++
		return logic.Pad{Held: logic.Down}
	}
}

// clearance is the rows that the piece can fall and still pass over every column.
func clearance(s *puyo.VisibleState) int32 {
	var h puyo.Heights
	h.Measure(&s.Field)
	bottom := int32(puyo.Height)
	for _, cell := range s.Control.Piece.Cells().All {
		bottom = min(bottom, int32(cell.Y))
	}
	tallest := max(h[0], h[1], h[2], h[3], h[4], h[5])
	return max(bottom-tallest, 0)
}
