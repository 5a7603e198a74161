package match

import "rensa/logic"

// Round is one or two boards played from the countdown to a verdict.
type Round struct {
	Board  [logic.MaxSeats]logic.Board // the second is nil outside versus
	Status [logic.MaxSeats]logic.Status
	Seed   uint64
	Tick   int32 // ticks played, with the countdown
	Over   bool
	Winner int // once Over: 1, 2, or 0 for none. A solo board wins by reaching its goal.
	// Generation counts the times that CopyFrom made the round jump.
	Generation int32

	countdown int32
	exchange  exchange
}

// NewRound starts a round of a set-up that has passed Check.
func NewRound(setup *Setup, seed uint64) *Round {
	r := &Round{Seed: seed, countdown: setup.Countdown(), exchange: newExchange(setup)}
	for seat := range setup.Boards() {
		s := setup.Seats[seat]
		help := DialStep(setup.Seats[seat].Dial)
		start := logic.Start{
			Seed:        seed,
			Countdown:   r.countdown,
			GarbageRows: min(s.GarbageRows+help.Rows, MaxGarbageRows),
			Versus:      setup.Mode == Versus,
			Quirks:      setup.Quirks,
		}
		if adjust := games[s.Rules.Game].handicap; adjust != nil {
			adjust(&s.Rules, help)
		}
		r.Board[seat] = games[s.Rules.Game].newBoard(setup, &s.Rules, start)
	}
	return r
}

// Clone returns a snapshot that shares nothing with the round.
func (r *Round) Clone() *Round {
	clone := *r
	for seat := range r.Boards() {
		clone.Board[seat] = r.Board[seat].Clone()
	}
	return &clone
}

// CopyFrom restores a snapshot of a round of the same games, without allocating.
func (r *Round) CopyFrom(other *Round) {
	boards := r.Board
	generation := r.Generation
	*r = *other
	r.Board = boards
	r.Generation = generation + 1
	for seat := range r.Boards() {
		r.Board[seat].CopyFrom(other.Board[seat])
	}
}

// Reopen lets a round go on whose one board has been given a new position, as in training.
func (r *Round) Reopen() { r.Over, r.Winner, r.Status[0] = false, 0, r.Board[0].Status() }

// Boards is the number of boards in play.
func (r *Round) Boards() int {
	if r.Board[1] == nil {
		return 1
	}
	return 2
}

// Rivals is the seats that a seat plays against. It is empty outside versus.
func (r *Round) Rivals(seat int) logic.SeatSet { return logic.FirstSeats(r.Boards()).Without(seat) }

// Rival is the one rival that a seat watches: the next in the order of seats. Outside versus it is the seat itself.
func (r *Round) Rival(seat int) int { return (seat + 1) % r.Boards() }

// Result says how the round ended. It is the zero value until the round is over.
func (r *Round) Result() Result {
	if !r.Over {
		return Result{}
	}
	var result Result
	var merit [logic.MaxSeats]int32
	if r.Winner != 0 {
		result.Winners = logic.OnlySeat(r.Winner - 1)
		merit[r.Winner-1] = 1
	}
	result.Place = places(merit[:r.Boards()])
	return result
}

// Tray is the garbage that waits for a seat, counted from 0.
func (r *Round) Tray(seat int) logic.Tray { return r.exchange.sides[seat].tray }

// Ledger accounts for a seat's garbage.
func (r *Round) Ledger(seat int) Ledger { return r.exchange.sides[seat].ledger }

// Gauge is the attack that a Blocks board has saved up against a Puyo board.
func (r *Round) Gauge(seat int) int32 { return r.exchange.sides[seat].converter.gauge }

// AddGarbage puts due garbage on a seat's tray, as if an opponent had sent it.
func (r *Round) AddGarbage(seat int, amount int32) {
	tray := r.Tray(seat)
	tray.Due += amount
	r.SetTray(seat, tray)
}

// SetTray replaces the garbage that waits for a seat.
func (r *Round) SetTray(seat int, tray logic.Tray) {
	side := &r.exchange.sides[seat]
	side.ledger.Received += int64(tray.Total() - side.tray.Total())
	side.tray = tray
}

// Clock is the ticks since control began; it is negative in the countdown.
func (r *Round) Clock() int32 { return r.Tick - r.countdown }

// View is what the player of a seat sees.
func (r *Round) View(seat int) logic.View {
	return logic.View{Own: r.Board[seat], Rival: r.Board[1-seat], OwnTray: r.Tray(seat), RivalTray: r.Tray(1 - seat)}
}

// Step plays one tick. Both boards step before any garbage moves or anyone is
// judged, so neither seat comes first.
func (r *Round) Step(pads Pads, out *logic.Events) {
	if r.Over {
		return
	}
	r.advance(pads, out)
	r.judge(out)
	out.From(0)
}

func (r *Round) advance(pads Pads, out *logic.Events) {
	r.Tick++
	r.countDown(out)
	for seat := range r.Boards() {
		r.Board[seat].Step(pads[seat], r.exchange.due(seat), out.From(uint8(seat+1)))
		r.Status[seat] = r.Board[seat].Status()
	}
	r.exchange.settle(r, out)
}

func (r *Round) countDown(out *logic.Events) {
	left := -r.Clock()
	if left < 0 || r.countdown < CountdownBeat {
		return
	}
	if r.Tick == 1 || left%CountdownBeat == 0 {
		out.From(0).Add(logic.EventCountdown, (left+CountdownBeat-1)/CountdownBeat)
	}
}

func (r *Round) judge(out *logic.Events) {
	first := r.Status[0].Outcome
	second := r.Status[1].Outcome
	switch {
	case first == logic.Playing && second == logic.Playing:
		return
	case first == second:
	case first == logic.Cleared || second == logic.Lost:
		r.Winner = 1
	case r.Boards() == 2:
		r.Winner = 2
	}
	r.Over = true
	out.From(uint8(r.Winner)).Add(logic.EventRoundEnd, 0)
}
