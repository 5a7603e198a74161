package netplay

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/replay"
)

const (
	// Lag is how many ticks a board may run ahead of the rival's last known pad. Online, garbage takes at least as
	// long to fall due, so nothing that the rival does in those ticks can affect the board.
	Lag = 20

	// countFrom is the first number of a count-in, the short countdown before play resumes after a pause or a wait.
	countFrom = 3
	// longWait is the shortest wait for the rival after which play resumes with a countdown.
	longWait  = logic.TicksPerSecond
	keptTicks = 128 // how many ticks of pads and hashes are kept
)

// Round is one round as one side plays it. The player's own board answers at once, and is never put right later.
//
// To achieve that, it keeps the round twice. Known is stepped only with both sides' real pads, so it is as late as
// the network makes it. On each tick, a copy of Known is played on to the present, with no buttons for the ticks of
// the rival's that have not come. The own board is taken from that copy, where Lag makes sure that it is right.
type Round struct {
	// Known has been stepped with real pads only. It alone gives the result and the recording.
	Known     *match.Round
	Recording *replay.Recording
	// Shown is the round to draw. It has the own board as it is now, and the rival's as it is in Known.
	Shown *match.Round
	// Runner is asked for the own seat's buttons.
	Runner match.Runner

	Moved  bool  // the own board moved in the last tick
	Waited int32 // how many ticks the own board has waited for the rival
	// Count is the ticks left of the count-in, the short countdown before play resumes after a pause or a wait.
	Count int32

	seat  int
	ahead *match.Round                         // the copy of Known that is played on to the present
	pads  [logic.MaxSeats][keptTicks]logic.Pad // indexed by the tick modulo keptTicks
	// events holds the events of the last step of either Round.Known or Round.ahead.
	events logic.Events
	late   []lateEvent // the events of Known that wait until Shown is up to date

	received  int32  // how many of the rival's pads have come
	acked     int32  // how many of the own pads the rival has acknowledged
	padBuffer []byte // reused for the pads of each outgoing packet
	countIns  uint8  // see packet.countIns

	hashes hashLog
	drift  drift
	jitter jitterBuffer
}

func newRound(setup *match.Setup, seed uint64, seat int) *Round {
	known := match.NewRound(setup, seed)
	return &Round{
		Known:     known,
		Recording: replay.NewRecording(seed),
		Shown:     known.Clone(),
		seat:      seat,
		ahead:     known.Clone(),
		events:    logic.Events{List: make([]logic.Event, 0, 256)},
		late:      make([]lateEvent, 0, 512),
		padBuffer: make([]byte, 0, padSize*maxUnacked),
	}
}

// Agreed reports whether the round is over, and the rival has come to the same end.
func (r *Round) Agreed() bool { return r.Known.Over && r.hashes.agreed == r.Known.Tick }

// lead returns how many ticks the own board has played beyond the rival's last known pad.
func (r *Round) lead() int32 { return r.ahead.Tick - r.received }

// stalled reports whether the own board has come as far as it may without another packet from the rival.
func (r *Round) stalled() bool { return r.lead() >= Lag || r.ahead.Tick-r.acked >= maxUnacked }

// confirmable returns how many ticks Known could be stepped now, because both pads are here for them.
func (r *Round) confirmable() int32 { return min(r.received, r.ahead.Tick) - r.Known.Tick }

// plausible reports whether an honest program could have sent a packet of this round.
func (r *Round) plausible(p *packet) bool {
	leavesGap := p.firstTick > r.received
	acksUnsent := p.ack > r.ahead.Tick
	tooFarAhead := p.endTick() > p.ack+Lag
	hashesUnknown := p.hashTicks > p.ack
	return !leavesGap && !acksUnsent && !tooFarAhead && !hashesUnknown
}

// readPacket takes in a plausible packet of this round. Packets may come twice, and in any order.
func (r *Round) readPacket(p *packet) {
	if later(p.countIns, r.countIns) {
		r.countIns = p.countIns
		r.countIn()
	}
	r.acked = max(r.acked, p.ack)
	r.hashes.noteRival(p.hashTicks, p.hash)
	if r.received >= p.endTick() {
		return
	}

	for r.received < p.endTick() {
		r.pads[otherSeat(r.seat)][r.received%keptTicks] = p.padAt(r.received)
		r.received++
	}
	// The rival measured how far ahead it is after its step. This side has yet to step, so it adds one.
	r.drift.note(r.lead()+1, int32(p.lead))
}

// fillPacket writes the state of this round into a packet.
func (r *Round) fillPacket(p *packet) {
	p.firstTick = r.acked
	p.ack = r.received
	p.hashTicks = r.Known.Tick
	p.hash = r.hashes.after(r.Known.Tick)
	p.lead = int8(r.lead())
	p.countIns = r.countIns

	p.pads = r.padBuffer[:0]
	for tick := r.acked; tick < r.ahead.Tick; tick++ {
		p.addPad(r.pads[r.seat][tick%keptTicks])
	}
}

// step plays a tick of both boards, as far as each may.
func (r *Round) step(paused bool, out *logic.Events) {
	r.Moved = false
	if !r.Known.Over {
		r.Moved = r.waitOrMove(paused, out)
	}
	if r.Moved {
		r.Waited = 0
		r.pads[r.seat][r.ahead.Tick%keptTicks] = r.Runner.Ask(r.seat)
		r.runAhead(out)
	}

	due := r.jitter.due(r.confirmable())
	r.confirm(due, out)
}

// waitOrMove spends the tick on whatever holds the own board up. It returns true if nothing does.
func (r *Round) waitOrMove(paused bool, out *logic.Events) bool {
	switch {
	case paused:
		// However short a pause is, it is treated as a long wait, so that play resumes with a countdown.
		r.Waited = longWait
		r.Count = 0
	case r.Count > 0:
		r.countDown(out)
	case r.stalled():
		r.Waited++
	case r.Waited >= longWait:
		r.countIns++
		r.countIn()
	default:
		inCountdown := r.ahead.Clock() < 0
		return !r.drift.skip(inCountdown)
	}
	return false
}

// countIn starts a count that gives the player time to get ready, unless the round's own countdown still does that.
func (r *Round) countIn() {
	r.Waited = 0
	if r.ahead.Clock() > -match.CountdownBeat && !r.Known.Over {
		r.Count = countFrom*match.ResumeBeat + 1
	}
}

func (r *Round) countDown(out *logic.Events) {
	r.Count--
	switch {
	case r.Count == 0:
		out.From(0).Add(logic.EventResume, 0)
	case r.Count%match.ResumeBeat == 0:
		out.From(0).Add(logic.EventBeat, r.Count/match.ResumeBeat)
	}
}

// padsAt returns the pads of a tick. If the rival's has not come, it has no buttons.
func (r *Round) padsAt(tick int32) (pads match.Pads) {
	pads[r.seat] = r.pads[r.seat][tick%keptTicks]
	if tick < r.received {
		rival := otherSeat(r.seat)
		pads[rival] = r.pads[rival][tick%keptTicks]
	}
	return pads
}

// runAhead plays a fresh copy of Known to one tick further than the last time. Only that new tick gives events.
func (r *Round) runAhead(out *logic.Events) {
	newTick := r.ahead.Tick
	r.ahead.CopyFrom(r.Known)
	for r.ahead.Tick < newTick {
		r.ahead.StepAhead(r.padsAt(r.ahead.Tick), nil)
	}

	r.events.Reset()
	r.ahead.StepAhead(r.padsAt(newTick), &r.events)
	for _, e := range r.events.List {
		if r.certainAhead(e) {
			out.From(e.Seat).Put(e)
		}
	}
	out.From(0)
}

// confirm steps Known by some of the ticks for which both pads are here, and brings Shown up to date.
func (r *Round) confirm(ticks int32, out *logic.Events) {
	for ; ticks > 0 && !r.Known.Over; ticks-- {
		r.stepKnown()
	}
	if r.Known.Over {
		r.Waited = 0
		r.Count = 0
	}
	r.Shown.Splice(r.Known, r.ahead, r.seat)

	for _, e := range r.late {
		out.From(e.Seat).Put(e.asShownIn(r.Shown))
	}
	out.From(0)
	r.late = r.late[:0]
}

// stepKnown plays one tick of Known with both sides' real pads. It keeps only the events that runAhead did not show,
// because they could depend on the rival's buttons.
func (r *Round) stepKnown() {
	pads := r.padsAt(r.Known.Tick)
	r.events.Reset()
	r.Known.Step(pads, &r.events)
	r.Recording.Note(r.Known, pads)
	r.hashes.add(r.Known, r.events.List)

	for _, e := range r.events.List {
		if !r.certainAhead(e) {
			r.late = append(r.late, newLateEvent(e, r.Known))
		}
	}
}

// certainAhead reports whether an event happens whatever the rival has pressed, so that it can be shown at once.
// That is so for what the clock decides and for the own board, but not for the garbage between the boards or the
// round's end.
func (r *Round) certainAhead(e logic.Event) bool {
	switch e.Kind {
	case logic.EventCountdown, logic.EventSwap:
		return true
	case logic.EventTimerBeat:
		// Swap's timer belongs to no seat, and a fever's to the seat that is in it.
		return e.Seat == 0 || int(e.Seat) == r.seat+1
	case logic.EventSend, logic.EventReceive, logic.EventOffset, logic.EventRoundEnd:
		return false
	default:
		return int(e.Seat) == r.seat+1
	}
}
