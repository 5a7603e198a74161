package tetrocoach_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/review"
	"rensa/logic/review/finding"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// meetings are the set-ups in which ordinary rounds are measured. The CPU of Blocks has only whole levels.
func meetings() (setups []*match.Setup) {
	for _, preset := range []string{"modern", "classic"} {
		for _, levels := range [][2]int{{1, 3}, {2, 4}, {3, 3}} {
			setups = append(setups, setupOf(preset, match.CPU(levels[0]), match.CPU(levels[1])))
		}
	}
	return setups
}

func TestEveryLossHasACauseAndNoneIsGivenTooOften(t *testing.T) {
	named := map[cause.Kind]int{}
	var losses int
	for _, setup := range meetings() {
		here := map[cause.Kind]int{}
		for _, seed := range seeds(2) {
			r := playOut(setup, runnerOf(setup, seed))
			for seat, side := range r.sides {
				if (side.Cause != nil) != r.ended.IsOut(seat) {
					t.Fatalf("seed %d, seat %d: the cause is %+v", seed, seat, side.Cause)
				}
				if side.Cause != nil {
					losses++
					named[side.Cause.Kind]++
					here[side.Cause.Kind]++
					wantWholeSentence(t, side.Cause.Sentence)
				}
			}
		}
		t.Logf("%s, %v against %v: %v", setup.Seats[0].Rules.Name, setup.Seats[0].Who, setup.Seats[1].Who, here)
	}
	most := slices.Max(slices.Collect(maps.Values(named)))
	t.Logf("%d losses, of which the commonest cause has %d: %v", losses, most, named)
	if *rounds > 0 && 100*most > 60*losses {
		t.Error("want at most 60 in 100")
	}
}

func wantWholeSentence(t *testing.T, s finding.Sentence) {
	t.Helper()
	for _, language := range []text.Language{text.English, text.Japanese} {
		if said := s.Explain(language); strings.ContainsAny(said, "{}_") {
			t.Errorf("the review says %q", said)
		}
	}
}

func TestStrongPlayersHaveFewerFaults(t *testing.T) {
	levels := []int{1, 2, 3, 4, 5}
	if *rounds == 0 {
		levels = []int{1, 4}
	}
	faults := map[int]float64{}
	for _, level := range levels {
		setup := setupOf("modern", match.CPU(level), match.CPU(level))
		played := seeds(2)
		if level == 5 {
			played = played[:(len(played)+4)/5] // Its rounds take fifty times as long to play.
		}
		for _, seed := range played {
			for _, side := range playOut(setup, runnerOf(setup, seed)).sides {
				faults[level] += float64(len(faultsOf(side))) / float64(2*len(played))
			}
		}
		t.Logf("level %d: %.2f faults a round", level, faults[level])
	}
	if faults[4] >= faults[1]/2 {
		t.Error("want under half of level 1's for level 4")
	}
	if *rounds > 0 && faults[5] >= faults[2]/3 {
		t.Error("want under a third of level 2's for level 5")
	}
}

// TestEveryMoveThatIsShownCanBePlayedAndDoesWhatIsSaid plays both moves of every moment with buttons on a real board.
func TestEveryMoveThatIsShownCanBePlayedAndDoesWhatIsSaid(t *testing.T) {
	cases := []struct {
		setup *match.Setup
		vice  vice
	}{
		{setupOf("modern", match.CPU(1), match.CPU(2)), nil},
		{setupOf("classic", match.CPU(2), match.CPU(3)), makesHoles},
		{setupOf("swift", match.CPU(4), match.CPU(3)), wastesWells},
		{setupOf("modern", match.CPU(5), match.CPU(3)), missesSpins},
		{setupOf("modern", match.CPU(2), match.CPU(3)), blocksEntry},
		{againstRensa(setupOf("modern", match.CPU(4), match.CPU(3))), neverCancels},
	}
	checked := map[string]int{}
	for _, c := range cases {
		for _, seed := range seeds(1) {
			runner := runnerOf(c.setup, seed)
			spoil(&runner, c.vice, c.setup.Seats[0].Who.Level() == 5)
			r := playOut(c.setup, runner)
			for _, m := range slices.Concat(r.sides[0].Moments, r.sides[1].Moments) {
				if m.Tetro != nil {
					checked[m.Kind.Name]++
					checkMoment(t, r.roundAt(m.Tick), &m)
				}
			}
		}
	}
	t.Log(checked)
	for _, kind := range []string{"hole", "wasted_well", "missed_spin", "best_clear"} {
		if checked[kind] == 0 {
			t.Errorf("no %s was checked", kind)
		}
	}
}

func checkMoment(t *testing.T, round *match.Round, m *finding.Moment) {
	t.Helper()
	wantWholeSentence(t, m.Sentence)
	pads, found := pressesOf(round, m, &m.Tetro.Better)
	if !found {
		t.Errorf("seed %d, move %d: no buttons lead to %+v", round.Seed, m.Piece, m.Tetro.Better.Piece)
		return
	}

	board := round.Board[m.Seat].(*tetro.Board)
	before := board.Visible()
	linesBefore := board.Lines()
	for _, pad := range pads {
		board.Step(pad, 0, nil)
	}
	for board.Phase() == tetro.Clearing || board.Phase() == tetro.Entering {
		board.Step(logic.Pad{}, 0, nil)
	}

	said := m.Tetro.Better.Clear
	made := board.LastClear()
	if lines := board.Lines() - linesBefore; lines != said.Lines || lines > 0 && made.Attack != said.Attack {
		t.Errorf("seed %d, move %d: the review says %+v, and the board %+v", round.Seed, m.Piece, said, made)
	}
	after := board.Visible()
	switch {
	case after.Phase == tetro.Over:
		t.Errorf("seed %d, move %d: the better move tops out", round.Seed, m.Piece)
	case board.Flooding(): // The rows that rise in sudden death bring holes of their own.
	case m.Kind.Name == "hole" && after.Grid.Holes() > before.Grid.Holes():
		t.Errorf("seed %d, move %d: the better move makes a hole", round.Seed, m.Piece)
	}
}

// wins plays on from a moment with one of its moves, and then with the round's own CPUs.
func (r *reviewed) wins(m *finding.Moment, move *finding.TetroOutcome, tries int) (wins int, playable bool) {
	start := r.roundAt(m.Tick)
	pads, playable := pressesOf(start, m, move)
	for try := range uint64(tries) {
		round := start.Clone()
		round.Seed += try << 32 // Only the CPUs' own chances change.
		runner := cpu.NewRunner(r.setup, round)
		runner.Players[m.Seat] = &puppet{runner.Players[m.Seat], pads}
		for !round.Over {
			runner.Step(nil)
		}
		if round.Winner == m.Seat+1 {
			wins++
		}
	}
	return wins, playable
}

func TestTheBetterMoveWinsMoreOften(t *testing.T) {
	if *rounds == 0 {
		t.Skip("a few rounds cannot show this; use -rounds 200")
	}
	const tries = 4
	var moments, played, better int
	for _, seed := range seeds(0) {
		level := 1 + int(seed%3)
		setup := setupOf("modern", match.CPU(level), match.CPU(level))
		r := playOut(setup, runnerOf(setup, seed))
		for _, m := range slices.Concat(faultsOf(r.sides[0]), faultsOf(r.sides[1])) {
			asPlayed, playable := r.wins(&m, &m.Tetro.Played, tries)
			asAdvised, _ := r.wins(&m, &m.Tetro.Better, tries)
			if playable {
				moments++
				played += asPlayed
				better += asAdvised
			}
		}
	}
	t.Logf("%d moments, %d rounds from each move: the played one won %d, and the better %d", moments, moments*tries, played, better)
	if 100*better < 105*played {
		t.Error("want a twentieth more wins")
	}
}

func benchmarkThreeMinutes(b *testing.B, seats int) {
	const ticks = 3 * 60 * logic.TicksPerSecond
	setup := setupOf("modern", slices.Repeat([]match.Who{match.CPU(5)}, seats)...)
	for seat := range seats {
		// Attacks are halved and pieces never speed up, so that every seat lasts.
		rules := &setup.Seats[seat].Rules.Tetro
		rules.Scoring.Attack = tetro.Attack{Lines: [...]int32{0, 0, 1, 2, 2}, Spin: [...]int32{1, 2, 3}}
		rules.LinesPerLevel = 0
	}
	runner := runnerOf(setup, 1)
	runner.Hurry = true
	recording := record(runner, ticks)
	if recording.Ticks < ticks {
		b.Fatalf("the round lasts only %d ticks", recording.Ticks)
	}
	for b.Loop() {
		review.Round(setup, recording)
	}
}

func BenchmarkThreeMinutesOfTwo(b *testing.B)  { benchmarkThreeMinutes(b, 2) }
func BenchmarkThreeMinutesOfFour(b *testing.B) { benchmarkThreeMinutes(b, 4) }
