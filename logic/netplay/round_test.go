package netplay_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/drill"
	"rensa/logic/match"
	"rensa/logic/netplay"
	"rensa/logic/netplay/wire"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/tetro"
)

var rounds = flag.Uint64("rounds", 40, "how many are played in foul weather")

// sighting is what one side was shown of a round.
type sighting struct {
	own    []logic.Board // after each tick
	back   []logic.Board // in Swap, the own board at the back after each tick
	events []logic.Event
	scores map[int32]int64 // the rival's, by the tick that it was shown at
	still  int             // ticks of control in which the own board did not move
	// untimely counts the ticks in which the own tray or the events did not fit what the own board showed.
	untimely int
}

func (v *sighting) note(s *side) {
	d := s.Round
	if d == nil {
		return
	}
	if d.Moved && len(v.own) < int(d.Shown.Tick) {
		v.own = append(v.own, d.Shown.Board[s.Seat].Clone())
		if d.Shown.IsSwap() {
			v.back = append(v.back, d.Shown.Back[s.Seat].Clone())
		}
		v.noteTiming(s)
	} else if !d.Known.Over && d.Shown.Clock() > 0 {
		v.still++
	}
	v.events = append(v.events, s.events.List...)
	v.scores[d.Known.Tick] = d.Shown.Status[1-s.Seat].Score
}

// noteTiming checks that garbage is held only in fever, that a swap is announced as the own boards begin it, and
// that pops and line clears point to a board that can have them.
func (v *sighting) noteTiming(s *side) {
	shown := s.Round.Shown
	heldOutsideFever := shown.Tray(s.Seat).Held > 0 && !shown.Status[s.Seat].InFever
	passed, _ := shown.SwapProgress(s.Seat)
	unannounced := passed == 1 && !s.events.Has(logic.EventSwap)
	if heldOutsideFever || unannounced {
		v.untimely++
	}

	for _, e := range s.events.List {
		if !shown.IsSwap() || e.Kind != logic.EventPop && e.Kind != logic.EventLineClear {
			continue
		}
		pointsToPuyos := (shown.FrontGame(int(e.Seat)-1) == match.Puyo) != e.Back
		if pointsToPuyos != (e.Kind == logic.EventPop) {
			v.untimely++
		}
	}
}

func sameBoard(a, b logic.Board) bool {
	switch a := a.(type) {
	case *puyo.Board:
		return *a == *b.(*puyo.Board)
	case *tetro.Board:
		return *a == *b.(*tetro.Board)
	default:
		return *a.(*drill.Board) == *b.(*drill.Board)
	}
}

// weather plays a round. The slow side loses so many ticks in a thousand, and an outage begins in so many of ten thousand.
func (t *table) weather(random *logic.Rand, slow, drift, outages int) (seen [2]sighting) {
	t.tb.Helper()
	seen[0].scores, seen[1].scores = map[int32]int64{}, map[int32]int64{}
	tick := 0
	down := 0
	for t.guest().Round == nil || !t.host().Round.Agreed() || !t.guest().Round.Agreed() {
		tick++
		down--
		if down < 0 && random.Intn(10_000) < outages {
			down = random.Intn(5 * logic.TicksPerSecond)
		}
		t.Down = down > 0
		t.Tick()
		for i := range t.sides {
			s := &t.sides[i]
			if i != slow || tick*drift%1000 >= drift {
				s.SetReady(s.Round == nil)
				s.tick()
				must(t.tb, s.Err)
				seen[i].note(s)
			}
		}
		if tick > match.MaxRoundTicks {
			t.tb.Fatal("the round does not end")
		}
	}
	return seen
}

// onTheSofa plays the same buttons with no line between, and holds all that was shown against that.
func (t *table) onTheSofa(seen [2]sighting) *match.Round {
	t.tb.Helper()
	setup, seed := t.host().Setup, t.host().Round.Known.Seed
	r, rec, events := match.NewRound(setup, seed), replay.NewRecording(seed), new(logic.Events)
	for !r.Over {
		pads := match.Pads{t.host().pressed[r.Tick], t.guest().pressed[r.Tick]}
		r.Step(pads, events)
		rec.Note(r, pads)
		for seat, v := range seen {
			if !sameBoard(v.own[r.Tick-1], r.Board[seat]) || r.IsSwap() && !sameBoard(v.back[r.Tick-1], r.Back[seat]) {
				t.tb.Fatalf("P%d's own board was wrong at tick %d", seat+1, r.Tick)
			} else if score, shown := v.scores[r.Tick]; shown && score != r.Status[1-seat].Score {
				t.tb.Fatalf("P%d's rival was guessed at tick %d", seat+1, r.Tick)
			}
		}
	}
	want := encoded(t.tb, setup, rec)
	for seat, v := range seen {
		if s := &t.sides[seat]; !bytes.Equal(encoded(t.tb, s.Setup, s.Round.Recording), want) {
			t.tb.Fatalf("P%d's replay is not that of the local game", seat+1)
		}
		equal(t.tb, "ticks in which the tray or the events did not fit the own board", v.untimely, 0)
		// The own board and the clock have gone on a little past the end.
		for kind := range logic.KindCount {
			for of := range uint8(3) {
				got, all := only(v.events, kind, of), only(events.List, kind, of)
				if int(of) == seat+1 || kind == logic.EventSwap || kind == logic.EventTimerBeat {
					got = got[:min(len(got), len(all))]
				}
				if kind != logic.EventResume && kind != logic.EventBeat && !slices.Equal(got, all) {
					t.tb.Fatalf("P%d got %v, not %v", seat+1, got, all)
				}
			}
		}
	}
	return r
}

func only(events []logic.Event, kind logic.Kind, seat uint8) (some []logic.Event) {
	for _, e := range events {
		if e.Kind == kind && e.Seat == seat {
			e.Back = false // It follows the boards on show, which noteTiming checks.
			some = append(some, e)
		}
	}
	return some
}

func encoded(tb testing.TB, setup *match.Setup, rec *replay.Recording) []byte {
	tb.Helper()
	file, err := (&replay.Replay{Setup: *setup, Rounds: []*replay.Recording{rec}}).Encode()
	must(tb, err)
	return file
}

// anyMatch goes through the versus games, with dials, and with pops so quick that garbage needs a flight.
func anyMatch(tb testing.TB, number uint64, random *logic.Rand) *table {
	games := [...][2]string{
		{"puyo:classic", "puyo:classic"}, {"puyo:tsu", "puyo:tsu"}, {"tetro:modern", "tetro:modern"}, {"tetro:swift", "tetro:swift"},
		{"puyo:tsu", "tetro:modern"}, {"tetro:swift", "puyo:classic"}, {"drill:arcade", "drill:arcade"}, {"puyo:classic", "puyo:tsu"},
	}[number%8]
	setup, who := setupOf(tb, games[0], games[1]), [logic.MaxSeats]match.Who{}
	for i := range setup.Seats {
		seat := &setup.Seats[i]
		seat.Dial, seat.GarbageRows, seat.Rules.Drill.RaceDepth = match.Dial(random.Intn(6)), int32(random.Intn(5)), 100
		who[i] = [...]match.Who{match.Random, match.CPU(2), match.CPU(3), match.CPU(3)}[random.Intn(4)]
		if random.Chance(30) {
			seat.Rules.Puyo.PopTicks = 1 + int32(random.Intn(netplay.Lag))
		}
	}
	return seat(tb, setup, who, number)
}

func TestInFoulWeatherBothSidesSeeTheLocalGame(t *testing.T) {
	var ticks, sent int64
	for number := range *rounds {
		t.Run(fmt.Sprint(number), func(t *testing.T) {
			random := logic.NewRand(number, logic.TerrainStream)
			table := anyMatch(t, number, &random)
			table.Weather = wire.Weather{Delay: int32(random.Intn(10)), Jitter: int32(random.Intn(4)), Loss: random.Intn(21), Repeats: random.Intn(10)}
			if number%3 == 0 {
				table.Delay, table.Loss = 9, 20
			}
			r := table.onTheSofa(table.weather(&random, random.Intn(2), 10, 5))
			ticks, sent = ticks+int64(r.Tick), sent+r.Ledger(0).Sent+r.Ledger(1).Sent
		})
	}
	t.Logf("%d rounds of %d ticks, with %d garbage sent", *rounds, ticks, sent)
	if sent < 5*int64(*rounds) {
		t.Error("too little garbage was sent to show anything")
	}
}

func TestAtAPingOf150HardlyATickStalls(t *testing.T) {
	for _, drift := range []int{0, 1, 10} {
		var still, played int
		for number := range *rounds / 10 {
			random := logic.NewRand(number, logic.TerrainStream)
			table := anyMatch(t, number, &random)
			table.Weather = wire.Weather{Delay: 4, Jitter: 1, Loss: 5}
			equal(t, "ping", table.call.Ping(), 150)
			for _, v := range table.weather(&random, int(number%2), drift, 0) {
				still, played = still+v.still, played+len(v.own)
			}
		}
		t.Logf("with a drift of %d in 1,000, %.2f%% of %d ticks stall", drift, 100*float64(still)/float64(played), played)
		if 100*still >= played {
			t.Error("that is 1% or more")
		}
	}
}

type pressing logic.Pad

func (p pressing) Buttons(logic.View) logic.Pad { return logic.Pad(p) }

func TestAPressMovesTheOwnPairInItsTickAndTheRivalsALittleLater(t *testing.T) {
	table := idlers(t)
	table.Delay = 9
	table.play().guest().player = pressing(logic.Tap(logic.Left))
	table.tick()
	moved := logic.Event{Kind: logic.EventMove, Seat: 2, N: -1}
	equal(t, "moved at once", slices.Contains(table.guest().events.List, moved), true)
	late := 0
	table.until("the move", func() bool { late++; return slices.Contains(table.host().events.List, moved) })
	if late < 9 || late > 13 {
		t.Errorf("the host sees it %d ticks later", late)
	}
}

func TestAPauseStopsBothAndBothAreCountedIn(t *testing.T) {
	table := idlers(t)
	table.Delay = 3
	table.play().guest().Pause(true)
	table.wait(10)
	stopped := table.clocks()
	table.wait(2 * netplay.LostTicks)
	equal(t, "the clocks", table.clocks(), stopped)
	equal(t, "the host knows why", table.host().Paused(netplay.GuestSeat), true)
	equal(t, "the line", table.host().Quality(), netplay.Good)
	table.guest().Pause(false)
	table.wait(3 * match.ResumeBeat)
	equal(t, "the clocks in the count", table.clocks(), stopped)
	table.wait(30)
	if now := table.clocks(); now[0] < stopped[0]+20 || now[1] < stopped[1]+20 {
		t.Errorf("the clocks went from %v to %v", stopped, now)
	}
}

func TestSilenceIsToldThenWaitedOutThenGivenUp(t *testing.T) {
	table := idlers(t).play()
	table.Down = true
	table.wait(logic.TicksPerSecond)
	equal(t, "the line", table.guest().Quality(), netplay.Silent)
	table.wait(netplay.LostTicks - 2*logic.TicksPerSecond)
	table.Down = false
	table.wait(5)
	equal(t, "both are counted in", table.host().Round.Count > 0 && table.guest().Round.Count > 0, true)
	equal(t, "the line just after", table.guest().Quality(), netplay.Poor)
	table.wait(6 * logic.TicksPerSecond)
	equal(t, "the line later", table.guest().Quality(), netplay.Good)

	table.Down = true
	table.wait(netplay.LostTicks + 1)
	for _, s := range table.sides {
		equal(t, "lost", errors.Is(s.Err, netplay.ErrLost), true)
		equal(t, "rounds counted", s.Tally.Rounds, 0)
		must(t, (&replay.Replay{Setup: *s.Setup, Rounds: []*replay.Recording{s.Round.Recording}}).Verify())
	}
}

func TestGamesThatDivergeEndOnBothSides(t *testing.T) {
	table := idlers(t)
	table.Weather = wire.Weather{Delay: 5, Loss: 20}
	table.play().guest().Round.Known.AddGarbage(0, 1)
	table.wait(2 * logic.TicksPerSecond)
	for _, s := range table.sides {
		equal(t, "diverged", errors.Is(s.Err, netplay.ErrDiverged), true)
		equal(t, "rounds counted", s.Tally.Rounds, 0)
	}
}

func TestLeavingAsTheRoundEndsTakesNoWinAway(t *testing.T) {
	table := idlers(t)
	table.Weather = wire.Weather{Delay: 2, Jitter: 6}
	table.play().guest().player = pressing(logic.Pad{Held: logic.Down})
	table.until("the loss", func() bool { return table.guest().Round.Known.Over })
	table.Jitter = 0
	table.tick()
	table.guest().Leave()
	table.until("the goodbye", func() bool { return table.host().Err != nil })
	equal(t, "the host's wins", table.host().Tally.Seats[0].Wins, 1)
}

// BenchmarkTick is one side's work for the line, at the longest lead that it plays through.
func BenchmarkTick(b *testing.B) {
	for _, game := range []string{"puyo:tsu", "tetro:modern", "drill:arcade"} {
		b.Run(game, func(b *testing.B) {
			table := seat(b, setupOf(b, game, game), [logic.MaxSeats]match.Who{match.Random, match.Random}, 1)
			table.Delay = netplay.Lag - 2
			for b.Loop() {
				table.host().SetReady(true)
				table.guest().SetReady(true)
				table.tick()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(2*b.N), "ns/op")
		})
	}
}
