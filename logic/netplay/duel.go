package netplay

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/replay"
)

const (
	// Lag is how many ticks a board may run ahead of the rival's last known pad.
	Lag = 20
	// CountBeat is the time from one number to the next in the count after a break.
	CountBeat = logic.TicksPerSecond / 2

	longWait = logic.TicksPerSecond // after which play is counted in
	history  = 128                  // ticks of pads and hashes that are kept
)

// Duel is one round as one side plays it.
type Duel struct {
	// Known has been stepped with real pads only. It alone gives the verdict and the recording.
	Known     *match.Round
	Recording *replay.Recording
	// Shown has the own board as it is now, and the rival's as it is known.
	Shown  *match.Round
	Runner match.Runner // is asked for the own seat's buttons

	Moved  bool  // the own board did, in the last tick
	Waited int32 // ticks since it last did
	Count  int32 // ticks left of the count after a break

	seat   int
	ahead  *match.Round
	pads   [logic.MaxSeats][history]logic.Pad
	hashes [history]uint32 // of the known round after each tick
	events logic.Events

	heard, told int32 // pads of the rival's that are here, and own ones that the rival has
	claim       struct {
		tick int32
		hash uint32
	} // the rival's, until the known round has come as far
	agreed  int32 // the last tick whose hashes were equal
	breaks  uint8
	drift   drift
	playout playout
	unheard []byte
}

func newDuel(setup *match.Setup, seed uint64, seat int) *Duel {
	known := match.NewRound(setup, seed)
	return &Duel{
		Known: known, Shown: known.Clone(), ahead: known.Clone(), Recording: replay.NewRecording(seed), seat: seat,
		events: logic.Events{List: make([]logic.Event, 0, 256)}, unheard: make([]byte, 0, 2*maxUnheard),
	}
}

func (d *Duel) lead() int32 { return d.ahead.Tick - d.heard }

// starved reports whether the own board has come as far as it can without word from the rival.
func (d *Duel) starved() bool { return d.lead() >= Lag || d.ahead.Tick-d.told >= maxUnheard }

// Agreed reports whether the round is over, and the rival has come to the same end.
func (d *Duel) Agreed() bool { return d.Known.Over && d.agreed == d.Known.Tick }

// hear takes a packet of this round, and reports whether an honest program could have sent it.
func (d *Duel) hear(p *packet) bool {
	if p.first > d.heard || p.heard > d.ahead.Tick || p.first+p.ticks() > p.heard+Lag || p.checked > p.heard {
		return false
	}
	if later(p.breaks, d.breaks) {
		d.breaks = p.breaks
		d.countIn()
	}
	d.told = max(d.told, p.heard)
	if d.claim.tick <= d.agreed {
		d.claim.tick = p.checked
		d.claim.hash = p.hash
	}
	fresh := d.heard < p.first+p.ticks()
	for ; d.heard < p.first+p.ticks(); d.heard++ {
		d.pads[otherSeat(d.seat)][d.heard%history] = p.pad(d.heard - p.first)
	}
	if fresh {
		d.drift.note(d.lead()+1, int32(p.lead)) // the rival's was taken after its step
	}
	return true
}

// report fills in a packet.
func (d *Duel) report(p *packet) {
	p.first, p.heard, p.lead, p.breaks = d.told, d.heard, int8(d.lead()), d.breaks
	p.checked = d.Known.Tick
	p.hash = d.hashes[d.Known.Tick%history]
	p.pads = d.unheard[:0]
	for tick := d.told; tick < d.ahead.Tick; tick++ {
		pad := d.pads[d.seat][tick%history]
		p.pads = append(p.pads, byte(pad.Held), byte(pad.Pressed))
	}
}

// step plays a tick of both boards, as far as each may.
func (d *Duel) step(paused bool, out *logic.Events) {
	d.Moved = !d.Known.Over && d.mayMove(paused, out)
	if d.Moved {
		d.Waited = 0
		d.pads[d.seat][d.ahead.Tick%history] = d.Runner.Ask(d.seat)
		d.runAhead(out)
	}
	d.confirm(d.playout.due(d.inHand()), out)
}

func (d *Duel) mayMove(paused bool, out *logic.Events) bool {
	switch {
	case paused:
		d.Waited = longWait
		d.Count = 0
	case d.Count > 0:
		d.Count--
		if d.Count == 0 {
			out.From(0).Add(logic.EventResume, 0)
		} else if d.Count%CountBeat == 0 {
			out.From(0).Add(logic.EventBeat, d.Count/CountBeat)
		}
	case d.starved():
		d.Waited++
	case d.Waited >= longWait:
		d.breaks++
		d.countIn()
	default:
		return !d.drift.yields(d.ahead.Clock() < 0)
	}
	return false
}

// countIn gives hands time to get ready, unless the round's own countdown still does.
func (d *Duel) countIn() {
	d.Waited = 0
	if d.ahead.Clock() > -match.CountdownBeat && !d.Known.Over {
		d.Count = 3*CountBeat + 1
	}
}

// padsAt has no buttons for a tick of the rival's that has not come. They cannot matter to the own board yet.
func (d *Duel) padsAt(tick int32) (pads match.Pads) {
	pads[d.seat] = d.pads[d.seat][tick%history]
	if tick < d.heard {
		pads[otherSeat(d.seat)] = d.pads[otherSeat(d.seat)][tick%history]
	}
	return pads
}

// runAhead plays from what is known to one tick further than the last time.
func (d *Duel) runAhead(out *logic.Events) {
	last := d.ahead.Tick
	for d.ahead.CopyFrom(d.Known); d.ahead.Tick < last; {
		d.ahead.StepAhead(d.padsAt(d.ahead.Tick), nil)
	}
	d.events.Reset()
	d.ahead.StepAhead(d.padsAt(last), &d.events)
	d.pass(true, out)
}

func (d *Duel) inHand() int32 { return min(d.heard, d.ahead.Tick) - d.Known.Tick }

// confirm plays ticks for which both pads are here.
func (d *Duel) confirm(ticks int32, out *logic.Events) {
	for ; ticks > 0 && !d.Known.Over; ticks-- {
		pads := d.padsAt(d.Known.Tick)
		before := d.hashes[d.Known.Tick%history]
		d.events.Reset()
		d.Known.Step(pads, &d.events)
		d.Recording.Note(d.Known, pads)
		d.hashes[d.Known.Tick%history] = digest(before, d.Known, d.events.List)
		d.pass(false, out)
	}
	if d.Known.Over {
		d.Waited = 0
		d.Count = 0
	}
	d.Shown.Splice(d.Known, d.ahead, d.seat)
}

// pass hands on the last step's events: from ahead those that are certain there, and from the known round the rest.
func (d *Duel) pass(ahead bool, out *logic.Events) {
	for _, e := range d.events.List {
		certain := int(e.Seat) == d.seat+1 || e.Kind == logic.EventCountdown
		if e.Kind == logic.EventSend || e.Kind == logic.EventReceive || e.Kind == logic.EventOffset || e.Kind == logic.EventRoundEnd {
			certain = false
		}
		if certain == ahead {
			out.From(e.Seat).Put(e)
		}
	}
	out.From(0)
}

// diverged checks the rival's hash, once there is one to hold against it.
func (d *Duel) diverged() bool {
	switch tick := d.claim.tick; {
	case tick > d.Known.Tick:
		return d.Known.Over
	case tick <= d.Known.Tick-history:
		d.claim.tick = 0
	case tick > d.agreed && d.claim.hash != d.hashes[tick%history]:
		return true
	default:
		d.agreed = max(d.agreed, tick)
	}
	return false
}

// digest adds all that a viewer could tell of a tick to a hash, by FNV-1a. It guards against faults, not against cheats.
func digest(hash uint32, r *match.Round, events []logic.Event) uint32 {
	add := func(values ...int32) {
		for _, v := range values {
			hash = (hash ^ uint32(v)) * 16777619
		}
	}
	for seat, status := range r.Status[:r.Boards()] {
		add(int32(status.Score), status.Pieces, r.Tray(seat).Due, r.Tray(seat).Pending)
	}
	for _, e := range events {
		add(int32(e.Kind), int32(e.Seat), int32(e.Colour), int32(e.X), int32(e.Y), e.N)
	}
	return hash
}
