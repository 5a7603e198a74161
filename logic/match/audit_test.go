package match_test

import (
	"errors"
	"fmt"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// audit keeps one seat's books from its events and statuses, apart from the ledger.
type audit struct {
	score    int64
	made     int64
	rate     int64 // the dial's
	waiting  int32
	fallen   int64
	cells    int // that a Puyo field should hold
	aside    int // that the field should hold which a fever has put aside
	pairs    []puyo.Colours
	steering puyo.Field // as it was when the pair appeared
	inAir    bool       // a piece has appeared, and has not locked
	lagged   bool
}

// auditRound plays a round to its end and checks every tick of it.
func auditRound(setup *match.Setup, seed uint64, seatPlayers seater) (*match.Round, error) {
	r := match.NewRound(setup, seed)
	var audits [logic.MaxSeats]audit
	for seat := range r.Boards() {
		audits[seat].lagged = setup.Lag > 0
		audits[seat].waiting = r.Tray(seat).Held
		audits[seat].rate = int64(match.DialStep(setup.Seats[seat].Dial).Attack)
		if board, ok := r.BoardOf(seat, match.Puyo).(*puyo.Board); ok {
			field := board.Visible().Field
			audits[seat].cells = field.Filled().Count()
		}
	}
	start := r.Clone()
	var events logic.Events
	for runner := seatPlayers(setup, r); !r.Over; {
		events.Reset()
		if r.Tick == match.MaxRoundTicks {
			return r, errors.New("the round does not end")
		}
		runner.Step(&events)
		for seat := range r.Boards() {
			if err := audits[seat].check(r, seat, events.List); err != nil {
				return r, fmt.Errorf("P%d: %w", seat+1, err)
			}
		}
	}
	a, b := &setup.Seats[0].Rules, &setup.Seats[1].Rules
	if r.Boards() == 2 && a.Game == b.Game {
		allArrived := func(seat int) bool {
			shield := int64(match.DialStep(setup.Seats[seat].Dial).Shield)
			return r.Ledger(seat).Received-start.Ledger(seat).Received == r.Ledger(match.OtherSeat(seat)).Sent*(100-shield)/100
		}
		sameColours := a.Puyo == b.Puyo && (setup.Seats[0].Dial == match.Little) == (setup.Seats[1].Dial == match.Little)
		if !allArrived(0) || !allArrived(1) || r.Ledger(0).Clashed != r.Ledger(1).Clashed {
			return r, fmt.Errorf("garbage went astray between %+v and %+v", r.Ledger(0), r.Ledger(1))
		}
		for i := range min(len(audits[0].pairs), len(audits[1].pairs)) {
			if sameColours && audits[0].pairs[i] != audits[1].pairs[i] {
				return r, fmt.Errorf("the seats' pairs part at number %d", i+1)
			}
		}
	}
	return r, nil
}

func (a *audit) check(r *match.Round, seat int, events []logic.Event) error {
	board, isPuyo := r.BoardOf(seat, match.Puyo).(*puyo.Board)
	puyoIsBehind := r.FrontGame(seat) != match.Puyo
	for _, event := range events {
		if int(event.Seat) != seat+1 {
			continue
		}
		if event.Kind == logic.EventReceive {
			a.waiting += event.N
		}
		if event.Back && (event.Kind == logic.EventGarbage || event.Kind == logic.EventSpawn) {
			return fmt.Errorf("the board at the back reports %v", event.Kind)
		}
		if isPuyo && event.Back == puyoIsBehind {
			if err := a.follow(board.Visible(), event); err != nil {
				return err
			}
		}
	}
	status, tray, l := &r.Status[seat], r.ExactTray(seat), r.Ledger(seat)
	onTray := int64(tray.Total() + tray.Held)
	if r.TicksOut(seat) == 0 { // In Swap, a chain at the back may outlast its seat, and then attacks nobody.
		a.made += int64(status.Attack)
	}
	a.waiting -= status.Taken
	switch {
	case status.Score < a.score || status.Attack < 0 || status.Spilled < 0 || status.Spilled > status.Taken:
		return fmt.Errorf("impossible %+v", *status)
	case tray.Due < 0 || tray.Pending < 0 || onTray != int64(a.waiting)-l.Cancelled-l.WrittenOff:
		return fmt.Errorf("the tray holds %+v, with %+v", tray, l)
	case tray.Held < 0 || tray.Held > 0 && !status.InFever:
		return fmt.Errorf("the tray holds %+v, with %+v", tray, *status)
	case tray.Pending > 0 && !a.lagged && !rivalIsChaining(r, seat):
		return errors.New("garbage is pending without a chain")
	case l.Made != a.made*a.rate/100 || r.Boards() > 1 && l.Made != l.Cancelled+l.Clashed+l.Sent,
		l.Received != l.Cancelled+onTray+l.Fallen+l.Spilled+l.WrittenOff,
		isPuyo && !r.IsSwap() && l.Fallen != a.fallen:
		return fmt.Errorf("%+v does not add up: %d made, %d waiting, %d fallen", l, a.made, onTray, a.fallen)
	}
	a.score = status.Score
	return nil
}

// rivalIsChaining reports whether a seat of another team has a chain running, even one that is knocked out.
func rivalIsChaining(r *match.Round, seat int) bool {
	for other := range logic.FirstSeats(r.Boards()).All() {
		if !r.Mates(seat).Has(other) && r.Status[other].Chaining {
			return true
		}
	}
	return false
}

// follow counts the puyos that come and go, and looks at the field at each spawn.
func (a *audit) follow(state puyo.VisibleState, event logic.Event) error {
	switch event.Kind {
	case logic.EventLock:
		a.inAir = false
		for _, spot := range state.Control.Piece.Landing(&a.steering).All {
			if spot.Y < puyo.Height {
				a.cells++
			} else if !state.Rules.Headroom {
				return errors.New("a puyo locked above the field")
			}
		}
	case logic.EventGarbage:
		a.cells += int(event.N)
		a.fallen += int64(event.N)
	case logic.EventShatter:
		if !a.inAir { // In Swap, a piece may vanish in the air.
			a.cells--
		}
	case logic.EventFeverStart:
		a.aside, a.cells = a.cells, 0
	case logic.EventFeverEnd:
		a.cells += a.aside
	case logic.EventSeed:
		a.cells += state.Field.Filled().Count()
	case logic.EventSpawn:
		a.inAir = true
		a.pairs, a.steering = append(a.pairs, state.Next[0]), state.Field
		settled := state.Field
		settled.Settle()
		if settled != state.Field || settled.Filled().Count() != a.cells {
			return fmt.Errorf("a pair appears over %q, which should be %d settled puyos", state.Field.Rows(), a.cells)
		}
		if _, pops := settled.NextLink(&state.Rules.Scoring, 0); pops && state.Pieces > 0 {
			return fmt.Errorf("a pair appears over %q, which still pops", state.Field.Rows())
		}
	}
	return nil
}
