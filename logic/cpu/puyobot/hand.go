package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// pace is the speed of the hands, in ticks.
type pace struct {
	reaction int32 // from the spawn to the first press
	every    int32 // between presses
	linger   int32 // from the last press to the drop
	soft     int32 // of soft drop, before it uses hard drop where the rules have it
}

// hurries reports whether the hands drop a pair while they still think or steer.
func (p *pace) hurries() bool { return p.reaction == 0 }

// meanwhile is what they hold then: down, for as long as every column stays in reach.
func (p *pace) meanwhile(s *puyo.VisibleState) logic.Buttons {
	return logic.Down.If(p.hurries() && clearance(s) > 1)
}

// turnTicks is about how long a turn takes from the spawn, without its chain, if the pivot lands in a row.
func (p *pace) turnTicks(r *puyo.Rules, row, split int32) int32 {
	ticks := p.reaction + 2*p.every + p.linger
	switch drop := r.SoftDropTicks * max(puyo.SpawnY-row, 0); {
	case r.HardDrop && p.soft < drop+r.LockTicks:
		ticks = max(ticks+p.soft, puyo.HardDropGuard) + 1
	case r.SoftDropLocks:
		ticks += drop
	default:
		ticks += drop + r.LockTicks
	}
	return ticks + settleTicks(r, split)
}

// hand presses the buttons of one move.
type hand struct {
	pace
	move    puyo.Move
	presses []logic.Buttons // still to come, the last one first
	wait    int32           // ticks before the next press or the drop
	dropped int32           // ticks of soft drop since

	// What the hand expects to see while its move is still good.
	begun       bool
	field       puyo.Field
	pieces, age int32
}

func newHand(p pace) hand { return hand{pace: p, presses: make([]logic.Buttons, 0, maxWaypoints)} }

// begin takes on a move that the router has just reached from this state.
func (h *hand) begin(s *puyo.VisibleState, r *router, m puyo.Move) {
	h.move, h.presses, h.wait, h.dropped = m, r.route(m, h.presses[:0]), 0, 0
	if len(h.presses) == 0 {
		h.wait = h.linger
	}
	h.begun = true
	h.field = s.Field
	h.pieces = s.Pieces
	h.age = s.Control.Age
}

// busy reports whether the pair in the air is the one that the hand is steering.
func (h *hand) busy(s *puyo.VisibleState) bool {
	return s.Phase == puyo.Steering && h.begun && s.Control.Age == h.age && s.Pieces == h.pieces && s.Field == h.field
}

func (h *hand) step(s *puyo.VisibleState) logic.Pad {
	h.age++
	last := len(h.presses) - 1
	switch {
	case h.wait > 0:
		h.wait--
		return logic.Pad{Held: h.meanwhile(s)}
	case last >= 0:
		press := h.presses[last]
		h.presses = h.presses[:last]
		h.wait = h.every - 1
		if last == 0 {
			h.wait = h.linger
		}
		return logic.Pad{Pressed: press, Held: h.meanwhile(s)}
	case h.dropped >= h.soft && s.Rules.HardDrop && s.Control.Age >= puyo.HardDropGuard:
		return logic.Tap(logic.HardDrop)
	default:
		h.dropped++
		return logic.Pad{Held: logic.Down}
	}
}

// clearance is the rows that the pair can fall and still pass over every column.
func clearance(s *puyo.VisibleState) int32 {
	var h puyo.Heights
	h.Measure(&s.Field)
	_, partnerY := s.Control.Pair.Partner()
	return max(int32(min(s.Control.Pair.Y, partnerY))-max(h[0], h[1], h[2], h[3], h[4], h[5]), 0)
}
