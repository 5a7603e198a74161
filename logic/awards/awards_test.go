package awards

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/text"
)

const (
	rensa  = match.Puyo
	blocks = match.Tetro
	drill  = match.Drill
)

func setupOf(games []match.Game, who ...match.Who) *match.Setup {
	setup := &match.Setup{Mode: match.Versus, Count: int32(len(games)), FirstTo: 1}
	for seat, game := range games {
		setup.Seats[seat] = match.Seat{Rules: game.DefaultRules(match.Versus), Who: who[seat%len(who)]}
	}
	return setup
}

// play plays a round to its end.
func play(setup *match.Setup, seed uint64) (*match.Round, *replay.Recording) {
	round := match.NewRound(setup, seed)
	runner := cpu.NewRunner(setup, round)
	recording := replay.NewRecording(seed)
	for !round.Over {
		pads := runner.Step(nil)
		recording.Note(round, pads)
	}
	return round, recording
}

// figuresOf returns the figures of a round of a minute, in which each seat did what the counts say.
func figuresOf(games []match.Game, seats ...counts) *Figures {
	f := &Figures{seats: len(games), rounds: 1, ticks: 60 * logic.TicksPerSecond}
	copy(f.games[:], games)
	copy(f.counts[:], seats)
	return f
}

// checkAwards holds the awards to their promises: they differ, their figures are the seats' own, and a lead is a lead.
func checkAwards(t rapid.TB, f *Figures) {
	t.Helper()
	given := f.Awards()
	for seat, award := range given[:f.seats] {
		m := &measures[award.Kind]
		if award.Figure != m.figure(f, &f.counts[seat]) || award.Figure < m.least || !m.appliesTo(f.games[seat]) {
			t.Fatalf("seat %d has not earned %+v", seat, award)
		}
		rivals := 0
		for other := range logic.FirstSeats(f.seats).Without(seat).All() {
			if given[other].Kind == award.Kind {
				t.Fatalf("seats %d and %d both have %+v", seat, other, award)
			}
			if !award.Most || !m.appliesTo(f.games[other]) {
				continue
			}
			rivals++
			if m.figure(f, &f.counts[other]) >= award.Figure || m.ownUnit && f.games[other] != f.games[seat] {
				t.Fatalf("seat %d has %+v, but does not beat seat %d", seat, award, other)
			}
		}
		if award.Most && rivals == 0 {
			t.Fatalf("seat %d has %+v against nobody", seat, award)
		}
	}
}

func TestAwardsAreTrueAndDiffer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := &Figures{seats: rapid.IntRange(3, logic.MaxSeats).Draw(t, "seats"), rounds: 2, ticks: 900}
		race := rapid.Bool().Draw(t, "race")
		for seat := range f.seats {
			f.games[seat] = drill
			if !race {
				f.games[seat] = rapid.SampledFrom(withPieces).Draw(t, "game")
			}
			c := &f.counts[seat]
			for _, count := range []*int64{
				&c.score, &c.pieces, &c.turns, &c.ticks, &c.bestChain, &c.popped, &c.lines, &c.allClears,
				&c.bestCombo, &c.fevers, &c.seeds, &c.bestSwapCombo,
				&c.firstClears, &c.sent, &c.blocked, &c.taken, &c.bestDepth, &c.drilled, &c.capsules, &c.steps,
			} {
				*count = rapid.SampledFrom([]int64{0, 0, 1, 2, 7, 7, 300}).Draw(t, "count")
			}
		}
		checkAwards(t, f)
	})
}

func TestSeatsThatDidNothingStillGetAwardsThatDiffer(t *testing.T) {
	checkAwards(t, figuresOf([]match.Game{drill, drill, drill, drill}))
}

func TestAStrongSeatLeavesTheOthersTheirLeads(t *testing.T) {
	f := figuresOf([]match.Game{rensa, rensa, rensa},
		counts{bestChain: 9, popped: 300, sent: 200, blocked: 10, turns: 50},
		counts{bestChain: 4, popped: 200, sent: 20, blocked: 40, turns: 50},
		counts{bestChain: 2, popped: 24, turns: 90},
	)
	want := [logic.MaxSeats]Award{{Chain, 9, true}, {Defence, 40, true}, {Turns, 90, true}}
	if got := f.Awards(); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestATieIsNoLead(t *testing.T) {
	f := figuresOf([]match.Game{rensa, rensa, rensa}, counts{bestChain: 5}, counts{bestChain: 5, popped: 20}, counts{popped: 20})
	for seat, award := range f.Awards() {
		if award.Most {
			t.Errorf("seat %d has %+v", seat, award)
		}
	}
}

func TestASeatThatLeadsInNothingIsPraisedForItsOwnBest(t *testing.T) {
	f := figuresOf([]match.Game{rensa, rensa, rensa},
		counts{bestChain: 9, popped: 300, sent: 200},
		counts{bestChain: 4, popped: 100, blocked: 40},
		counts{bestChain: 2, popped: 280},
	)
	if got, want := f.Awards()[2], (Award{Kind: Pops, Figure: 280}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestFiguresAddUpTheWholeMatch(t *testing.T) {
	setup := setupOf([]match.Game{rensa, blocks, rensa}, match.CPU(2), match.CPU(1), match.Idle)
	var f Figures
	var tally match.Tally
	var lines int64
	for seed := range uint64(2) {
		round, recording := play(setup, seed)
		f.Add(setup, recording)
		tally.Add(round)
		lines += int64(round.Status[1].Feat)
	}

	for seat, c := range f.counts[:f.seats] {
		totals := tally.Seats[seat]
		if c.score != totals.Score || c.sent != totals.Sent || max(c.bestChain, c.bestCombo) != int64(totals.BestChain) {
			t.Errorf("seat %d: %+v, but the tally has %+v", seat, c, totals)
		}
	}
	if f.rounds != 2 || f.ticks != int64(tally.Ticks) || f.counts[1].lines != lines {
		t.Errorf("%d rounds, %d ticks and %d lines; want 2, %d and %d", f.rounds, f.ticks, f.counts[1].lines, tally.Ticks, lines)
	}
	idle := f.counts[2]
	if idle.turns != 0 || idle.ticks >= f.ticks || f.counts[0].popped < 4 {
		t.Errorf("the idle seat has %+v, and the first %+v", idle, f.counts[0])
	}
}

func TestARoundWithoutARecordingGivesTrueAwards(t *testing.T) {
	setup := setupOf([]match.Game{rensa, rensa, rensa}, match.CPU(2), match.CPU(1), match.Idle)
	round, recording := play(setup, 1)
	var whole, outcome Figures
	whole.Add(setup, recording)
	outcome.AddOutcome(setup, round)
	for seat, award := range outcome.Awards() {
		if seat < setup.Boards() && award.Figure != measures[award.Kind].figure(&whole, &whole.counts[seat]) {
			t.Errorf("seat %d has %+v, but did %+v", seat, award, whole.counts[seat])
		}
	}
}

func TestEveryAwardHasItsWords(t *testing.T) {
	titles := map[string]bool{}
	for kind := range KindCount {
		for _, most := range []bool{false, kind < Damage} {
			title, figure := Award{Kind: kind, Figure: 1234, Most: most}.Words(text.English)
			titles[title] = true
			if !strings.Contains(figure, "1,234") {
				t.Errorf("%s has the figure %q", title, figure)
			}
		}
	}
	if want := int(KindCount + Damage); len(titles) != want {
		t.Errorf("%d titles differ, want %d", len(titles), want)
	}
}

func TestOrdinaryMatchesGiveTrueAwards(t *testing.T) {
	weakAmongStrong := []match.Who{match.CPU(1), match.CPU(4), match.CPU(4), match.CPU(4)}
	for name, setup := range map[string]*match.Setup{
		"weak among strong": setupOf([]match.Game{rensa, rensa, rensa, rensa}, weakAmongStrong...),
		"mixed":             setupOf([]match.Game{rensa, blocks, rensa, blocks}, match.CPU(1), match.CPU(2), match.CPU(2)),
		"race":              setupOf([]match.Game{drill, drill, drill, drill}, weakAmongStrong...),
		"random":            setupOf([]match.Game{blocks, blocks, blocks}, match.Random),
		"idle":              setupOf([]match.Game{rensa, rensa, rensa, rensa}, match.Idle),
	} {
		var f Figures
		_, recording := play(setup, 1)
		f.Add(setup, recording)
		checkAwards(t, &f)
		t.Logf("%s: %v", name, f.Awards())
	}
}

// BenchmarkAdd counts a round of four boards, which is done once as that round ends.
func BenchmarkAdd(b *testing.B) {
	setup := setupOf([]match.Game{rensa, rensa, rensa, rensa}, match.CPU(2))
	round, recording := play(setup, 1)
	for b.Loop() {
		var f Figures
		f.Add(setup, recording)
	}
	b.ReportMetric(float64(round.Tick), "ticks")
}
