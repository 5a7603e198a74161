package match_test

import (
	"testing"

	"pgregory.net/rapid"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// feverPuppet is a puppet that enters and leaves fever at any tick at all, and remembers when it heard each news.
type feverPuppet struct {
	puppet
	inFever bool
	lamps   int32
	heard   int32 // a checksum of all news, and of the ticks at which it came
}

// switchFever is the order to enter fever, or to leave it.
const switchFever = topOut + 1

// puppetLamps is the lamps with which a feverPuppet enters fever without being told to.
const puppetLamps = 2

func (p *feverPuppet) Step(in logic.Pad, due int32, out *logic.Events) {
	p.puppet.Step(in, due, out)
	if in.Pressed == switchFever || p.lamps >= puppetLamps {
		p.inFever = !p.inFever
		p.lamps = 0
	}
	p.status.InFever = p.inFever
}

func (p *feverPuppet) Hear(news puyo.FeverNews, _ *logic.Events) {
	p.lamps += int32(news.Lamps)
	p.heard = 31*p.heard + p.ticks*(int32(news.Lamps)+7*int32(news.Seconds))
}

func (p *feverPuppet) Clone() logic.Board         { return new(*p) }
func (p *feverPuppet) CopyFrom(other logic.Board) { *p = *other.(*feverPuppet) }

// forRandomFevers checks a property on two to four feverPuppets with random orders.
func forRandomFevers(t *testing.T, property func(t *rapid.T, played trial, lag int32)) {
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(match.MinVersusSeats, logic.MaxSeats).Draw(t, "seats")
		popTicks := rapid.SampledFrom([]int32{1, 3, 25}).Draw(t, "pop ticks")
		random := logic.NewRand(rapid.Uint64().Draw(t, "seed"), logic.PlayerStream)
		setup := inTeams(setupOf(match.Versus, repeatTo(count, "puyo:fever")...), randomLabels(&random, count)...)
		setup.Lag = rapid.Int32Range(0, match.MaxLag).Draw(t, "lag")
		for seat := range count {
			setup.Seats[seat].Rules.Puyo.Fever.PopTicks = popTicks
		}

		played := trial{start: match.NewRound(setup, 1), pads: make([]match.Pads, 200)}
		for seat := range count {
			played.start.Board[seat] = &feverPuppet{puppet: puppet{popTicks: popTicks}}
			for tick := range played.pads {
				played.pads[tick][seat] = randomOrder(&random)
				if random.Chance(3) {
					played.pads[tick][seat] = logic.Pad{Pressed: switchFever}
				}
			}
		}
		property(t, played, setup.Lag)
	})
}

func TestEachLedgerBalancesThroughFevers(t *testing.T) {
	forRandomFevers(t, func(t *rapid.T, played trial, _ int32) {
		r := played.start
		for _, pads := range played.pads {
			r.Step(pads, nil)
			for seat := range r.Boards() {
				l, tray := r.Ledger(seat), r.Tray(seat)
				switch {
				case min(tray.Due, tray.Pending, tray.Held) < 0,
					tray.Held > 0 && !r.Status[seat].InFever,
					l.Made != l.Cancelled+l.Clashed+l.Sent,
					l.Received != l.Cancelled+l.Fallen+l.WrittenOff+int64(tray.Total()+tray.Held):
					t.Fatalf("tick %d: P%d has %+v and %+v", r.Tick, seat+1, l, tray)
				}
			}
		}
	})
}

func TestRotatingPuppetsInFeverRotatesTheResult(t *testing.T) {
	forRandomFevers(t, checkRotatedTrial)
}

func TestNoPuppetInFeverDependsOnAnotherSeatsLastLagTicks(t *testing.T) {
	forRandomFevers(t, checkBoardsAhead)
}
