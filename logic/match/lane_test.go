package match_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"rensa/logic"
	"rensa/logic/match"
)

// Real boards seldom attack within a few ticks of each other, which is when lanes can go wrong.
// The tests in this file use puppets, which attack whenever they are told to.

// puppet is a board that takes its orders from its pad: Held is the size of an attack, and Pressed
// is one of the orders below.
type puppet struct {
	popTicks int32 // the length of each link of a chain; 0 for attacks without a chain

	status    logic.Status
	attack    int32 // the size of each link of the running chain
	chainLeft int32 // in ticks
	fallen    int32
	ticks     int32
}

const (
	refuseGarbage logic.Buttons = iota + 1
	topOut
)

func attackOf(size int) logic.Pad { return logic.Pad{Held: logic.Buttons(size)} }

func (p *puppet) Step(in logic.Pad, due int32, _ *logic.Events) {
	p.ticks++
	p.status = logic.Status{Outcome: p.status.Outcome}
	if p.chainLeft == 0 && p.status.Outcome == logic.Playing {
		p.obey(in, due)
	}
	if p.chainLeft > 0 {
		p.chainLeft--
		p.status.Chaining = p.chainLeft > 0
		if p.status.Chaining && p.chainLeft%p.popTicks == 0 {
			p.status.Attack = p.attack
		}
	}
}

func (p *puppet) obey(in logic.Pad, due int32) {
	size := int32(in.Held)
	switch {
	case in.Pressed == topOut:
		p.status.Outcome = logic.Lost
	case size > 0 && p.popTicks > 0:
		links := 1 + size%3
		p.attack = size
		p.chainLeft = links*p.popTicks + 1
	case size > 0:
		p.status.Attack = size
	case in.Pressed != refuseGarbage:
		p.status.Taken = due
		p.fallen += due
	}
}

func (p *puppet) Status() logic.Status       { return p.status }
func (p *puppet) Clone() logic.Board         { return new(*p) }
func (p *puppet) CopyFrom(other logic.Board) { *p = *other.(*puppet) }

// puppetRound seats puppets that attack as Blocks boards do or, given popTicks, in chains as Puyo boards do.
// Seats with the same label, if labels are given, are a team.
func puppetRound(count int, lag, popTicks int32, labels ...int) *match.Round {
	game := "tetro:modern"
	if popTicks > 0 {
		game = "puyo:classic"
	}
	setup := setupOf(match.Versus, repeatTo(count, game)...)
	setup.Lag = lag
	inTeams(setup, labels...)
	for seat := range count {
		setup.Seats[seat].Rules.Puyo.PopTicks = popTicks
	}

	r := match.NewRound(setup, 1)
	for seat := range count {
		r.Board[seat] = &puppet{popTicks: popTicks}
	}
	return r
}

// padsOf takes a pad for each seat.
func padsOf(list ...logic.Pad) (pads match.Pads) {
	copy(pads[:], list)
	return pads
}

// forRandomOrders checks a property on puppets with random orders, for every number of seats.
func forRandomOrders(t *testing.T, property func(t *rapid.T, played trial, lag int32)) {
	for _, count := range seatCounts() {
		t.Run(fmt.Sprint(count, " seats"), func(t *testing.T) {
			rapid.Check(t, func(t *rapid.T) {
				lag := rapid.Int32Range(0, match.MaxLag).Draw(t, "lag")
				popTicks := rapid.SampledFrom([]int32{0, 0, 3, 25}).Draw(t, "pop ticks")
				random := logic.NewRand(rapid.Uint64().Draw(t, "seed"), logic.PlayerStream)
				labels := randomLabels(&random, count)

				played := trial{start: puppetRound(count, lag, popTicks, labels...), pads: make([]match.Pads, 300)}
				for tick := range played.pads {
					for seat := range count {
						played.pads[tick][seat] = randomOrder(&random)
					}
				}
				property(t, played, lag)
			})
		})
	}
}

func randomOrder(random *logic.Rand) logic.Pad {
	switch {
	case random.Intn(250) == 0:
		return logic.Pad{Pressed: topOut}
	case random.Chance(7):
		return attackOf(1 + random.Intn(12))
	case random.Chance(50):
		return logic.Pad{Pressed: refuseGarbage}
	}
	return logic.Pad{}
}

func TestEachLedgerBalancesInEveryTick(t *testing.T) {
	forRandomOrders(t, func(t *rapid.T, played trial, _ int32) {
		r := played.start
		var owed [logic.MaxSeats][logic.MaxSeats]int64 // sixtieths, by sender and receiver
		for _, pads := range played.pads {
			before := r.Clone()
			r.Step(pads, nil)
			for sender := range r.Boards() {
				sent := r.Ledger(sender).Sent - before.Ledger(sender).Sent
				rivals := before.Rivals(sender)
				for receiver := range rivals.All() {
					owed[sender][receiver] += 60 * sent * 3 / int64(rivals.Count()+2)
				}
			}

			for seat := range r.Boards() {
				var received int64
				for sender := range r.Boards() {
					received += owed[sender][seat] / 60
				}
				l, tray := r.Ledger(seat), r.Tray(seat)
				switch {
				case tray.Due < 0 || tray.Pending < 0,
					l.Made != l.Cancelled+l.Clashed+l.Sent,
					l.Received != l.Cancelled+l.Fallen+l.WrittenOff+int64(tray.Total()),
					l.Received != received:
					t.Fatalf("tick %d: P%d has %+v and %+v, and was sent %d", r.Tick, seat+1, l, tray, received)
				}
			}
		}
	})
}

func TestRotatingPuppetsRotatesTheResult(t *testing.T) {
	forRandomOrders(t, checkRotatedTrial)
}

// checkRotatedTrial fails unless rotating a trial's seats rotates its result.
func checkRotatedTrial(t *rapid.T, played trial, _ int32) {
	r := played.end()
	played.start.RotateSeats()
	for tick := range played.pads {
		rotate(played.pads[tick][:r.Boards()])
	}
	checkRotation(t, r, played.end())
}

func TestNoPuppetDependsOnAnotherSeatsLastLagTicks(t *testing.T) {
	forRandomOrders(t, checkBoardsAhead)
}

// checkBoardsAhead fails if a board of a trial depends on another seat's last lag ticks.
func checkBoardsAhead(t *rapid.T, played trial, lag int32) {
	for seat := range played.start.Boards() {
		if wrong := played.wrongBoards(seat, max(lag, 1)); wrong > 0 {
			t.Fatalf("the board of P%d is wrong in %d ticks", seat+1, wrong)
		}
	}
}

// When P1 attacks, it has garbage from P3 and younger garbage from P2, of which it hears only 20 ticks
// later. If it cancelled that of P2, the garbage of P3 would fall on a board whose screen shows none.
func TestAnAttackThatIsNotHeardOfYetIsCancelledLast(t *testing.T) {
	const lag = 20
	var none logic.Pad
	played := trial{start: puppetRound(3, lag, 0), pads: make([]match.Pads, 60)}
	played.pads[10-1] = padsOf(none, none, attackOf(4)) // P1 and P2 get 3 each
	played.pads[20-1] = padsOf(none, attackOf(3+4))     // P2 cancels its 3, and P1 gets 3 more
	played.pads[25-1] = padsOf(attackOf(3))

	wantEqual(t, "ticks in which the board of P1 is wrong", played.wrongBoards(0, lag), 0)
	played.pads = played.pads[:20+lag]
	wantEqual(t, "garbage on P1 before that of P2 is due", played.end().Ledger(0).Fallen, 0)
}

func TestOldGarbageIsCancelledFromTheNextSeatOn(t *testing.T) {
	const popTicks = 10
	var none logic.Pad
	r := puppetRound(3, 0, popTicks)
	r.Step(padsOf(none, attackOf(5), attackOf(6)), nil) // three links of P2, and one of P3
	wantEqual(t, "tray", r.Tray(0), logic.Tray{Pending: 3 + 4})

	r.Step(padsOf(attackOf(3)), nil)
	for range popTicks - 1 {
		r.Step(match.Pads{}, nil)
	}
	wantEqual(t, "due as the chain of P3 ends", r.Tray(0).Due, 4)
}

func TestEachRivalGetsAShareAndFractionsAreSavedUp(t *testing.T) {
	for _, count := range seatCounts() {
		r := puppetRound(count, 0, 0)
		r.Step(padsOf(attackOf(10)), nil)
		wantEqual(t, "of 10", r.Ledger(count-1).Received, []int64{2: 10, 3: 7, 4: 6}[count])
		for range 10 {
			r.Step(padsOf(attackOf(1)), nil)
		}
		wantEqual(t, "of 20", r.Ledger(count-1).Received, []int64{2: 20, 3: 15, 4: 12}[count])
	}
}

func TestAKnockedOutSeatLeavesItsGarbageAndTakesItsPlace(t *testing.T) {
	var none logic.Pad
	out := logic.Pad{Pressed: topOut}
	r := puppetRound(3, 20, 0)

	r.Step(padsOf(attackOf(4), attackOf(8)), nil)
	wantEqual(t, "clashed among three", r.Ledger(0).Clashed, 0)

	r.Step(padsOf(none, out), nil)
	wantEqual(t, "over", r.Over, false)
	wantEqual(t, "ledger of P2", r.Ledger(1), match.Ledger{Made: 8, Sent: 8, Received: 3, WrittenOff: 3})
	wantEqual(t, "tray of P1", r.Tray(0), logic.Tray{Pending: 6})
	wantEqual(t, "rivals of P1", r.Rivals(0), logic.OnlySeat(2))
	wantEqual(t, "whom P1 watches", r.View(0).Rival, r.Board[r.Boards()-1])

	r.Step(padsOf(attackOf(6+5), none, attackOf(9+3)), nil)
	wantEqual(t, "clashed between the last two", r.Ledger(0).Clashed, 3)
	wantEqual(t, "tray of P3", r.Tray(2), logic.Tray{Pending: 2})

	r.Step(padsOf(out), nil)
	result := r.Result()
	wantEqual(t, "winner", result.Winners, logic.OnlySeat(2))
	wantEqual(t, "places", fmt.Sprintf("%d", result.Place[:r.Boards()]), "[2 3 1]")
}

func TestARoundGoesOnWithoutASeatThatConcedes(t *testing.T) {
	r := puppetRound(3, 0, 0)
	r.Step(padsOf(attackOf(4)), nil)
	r.Concede(0, nil)
	r.Step(padsOf(attackOf(4)), nil)

	wantEqual(t, "over", r.Over, false)
	wantEqual(t, "status of P1", r.Status[0], logic.Status{Outcome: logic.Lost})
	wantEqual(t, "sent to P2", r.Ledger(1).Received, 3)
}

func TestSeatsThatAreOutInOneTickShareAPlace(t *testing.T) {
	for _, count := range seatCounts() {
		r := puppetRound(count, 0, 0)
		var pads match.Pads
		want := match.Result{Winners: logic.OnlySeat(0)}
		want.Place[0] = 1
		for seat := 1; seat < count; seat++ {
			pads[seat].Pressed = topOut
			want.Place[seat] = 2
		}
		wantEqual(t, "result while the round runs", r.Result(), match.Result{})
		r.Step(pads, nil)
		wantEqual(t, "result", r.Result(), want)
	}
}
