package chance

import (
	"rensa/logic"
	"rensa/logic/drill"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// This file reads the boards of a round, and works out where the garbage of running chains will go.

// side is one seat as the judge sees it. Garbage is in the unit of the seat's match.Round.ExactTray, and times are in
// ticks from now.
type side struct {
	grade    logic.Grade
	handicap match.Handicap
	rensa    rensaBoard
	blocks   *tetro.Board // nil if the seat has none
	drill    *drill.Board // nil if the seat has none
	tray     logic.Tray

	surplus int32 // what the rest of its running chain or combo sends, after cancelling its own tray
	due     int32 // garbage that falls when its turn ends
	pending int32 // garbage that waits until a rival's chain has ended
	held    int32 // garbage that waits until its fever has ended
	dueIn   int32 // the time until the pending garbage is due
	doomed  bool  // it will lose as soon as its turn has ended
}

func (s *side) incoming() int32 { return s.due + s.pending }

// countsLines reports whether the side's garbage is in lines, and not in puyos.
func (s *side) countsLines() bool { return s.blocks != nil && !s.rensa.present }

// look reads every seat of a round.
func (j *Judge) look(r *match.Round, strengths Strengths) {
	for seat := range r.Boards() {
		s := &j.sides[seat]
		*s = side{grade: strengths[seat], handicap: j.handicaps[seat], tray: r.ExactTray(seat)}
		s.blocks, _ = r.BoardOf(seat, match.Tetro).(*tetro.Board)
		s.drill, _ = r.BoardOf(seat, match.Drill).(*drill.Board)
		if board, hasRensa := r.BoardOf(seat, match.Puyo).(*puyo.Board); hasRensa {
			s.rensa = rensaBoard{present: true, state: board.Visible(), attackPercent: s.handicap.Attack}
		}
	}
}

// playOut brings every side to where it will stand when the running chains have ended.
func (j *Judge) playOut(r *match.Round) {
	inPlay := InPlay(r)
	for seat := range inPlay.All() {
		j.sides[seat].finishChain()
	}
	for seat := range inPlay.All() {
		for rival := range r.Rivals(seat).All() {
			j.send(r, seat, rival)
		}
	}
	for seat := range inPlay.All() {
		s := &j.sides[seat]
		// Two chains that run at once cancel each other.
		s.pending = max(s.pending-s.surplus, 0)
		if s.rensa.present && r.FrontGame(seat) == match.Puyo {
			s.endTurn()
		}
	}
}

// finishChain plays the side's running chain to its end, and cancels its own tray with it.
func (s *side) finishChain() {
	if s.rensa.present {
		s.surplus = s.rensa.finishChain()
	}
	s.due = s.cancel(s.tray.Due)
	s.pending = s.cancel(s.tray.Pending)
	s.held = s.cancel(s.tray.Held)
}

// cancel spends the side's surplus on some garbage, and returns the garbage that is left.
func (s *side) cancel(garbage int32) int32 {
	cancelled := min(garbage, s.surplus)
	s.surplus -= cancelled
	return garbage - cancelled
}

// send adds what a seat has yet to send to a rival's pending garbage. Between two games the amount is an estimate.
func (j *Judge) send(r *match.Round, seat, rival int) {
	sender := &j.sides[seat]
	receiver := &j.sides[rival]
	garbage := sender.surplus
	switch {
	case sender.rensa.present && receiver.countsLines():
		garbage = linesOfChain(garbage, sender.rensa.linksLeft)
	case sender.countsLines() && receiver.rensa.present:
		garbage = puyosOfGauge(r.Gauge(seat))
	}

	garbage = logic.ShareAmong(r.Rivals(seat).Count()).Of(garbage)
	receiver.pending += garbage * (100 - receiver.handicap.Shield) / 100
	if receiver.pending > 0 {
		receiver.dueIn = max(receiver.dueIn, sender.rensa.busyTicks)
	}
}

// linesOfChain is about the lines that a Blocks board gets from a chain. They grow with the root of each link's puyos.
func linesOfChain(puyos, links int32) int32 { return squareRoot(int64(puyos) * int64(links) / 2) }

// puyosOfGauge is about the puyos that the gauge of a Blocks board sends.
func puyosOfGauge(gauge int32) int32 {
	if gauge == 0 {
		return 0
	}
	return max(4+2*gauge, gauge*gauge/4)
}

// endTurn drops the garbage that a Rensa board can no longer answer, and finds out whether the board survives.
func (s *side) endTurn() {
	board := &s.rensa
	falling := s.takeDue()

	// Where the last part of a row falls is up to luck, so it dooms nobody.
	loose := falling % puyo.Width
	dropGarbage(&board.field, falling-loose)
	s.doomed = board.isFull()
	dropGarbage(&board.field, loose)
}

// takeDue returns the garbage that is sure to fall before the side's next piece, and takes it off what is due.
func (s *side) takeDue() int32 {
	board := &s.rensa
	if !board.turnIsEnding() {
		return 0
	}
	if s.dueIn <= board.busyTicks {
		s.due += s.pending
		s.pending = 0
	}

	rules := board.state.Rules
	if rules.ContinuousOffset && board.chainLinks > 0 {
		return 0
	}
	falling := min(s.due, rules.MaxGarbage)
	s.due -= falling
	return falling
}
