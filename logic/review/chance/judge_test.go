package chance_test

import (
	"testing"

	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/review/chance"
	"rensa/logic/review/chance/corpus"
	"rensa/logic/tetro"
)

// modes has a kind of round for each way to play versus.
var modes = []string{"classic", "tsu", "fever", "nonstop", "blocks", "tsu-blocks", "swap", "party", "drill"}

func TestOnlyVersusHasAJudge(t *testing.T) {
	setup := duelOf(t, match.Puyo, "tsu", match.Human, match.Human)
	for _, mode := range []match.Mode{match.Versus, match.Solo, match.Training, match.Boss} {
		setup.Mode = mode
		if hasJudge := chance.NewJudge(setup) != nil; hasJudge != (mode == match.Versus) {
			t.Errorf("%s has a judge: %v", mode, hasJudge)
		}
	}
}

func TestTwoRoundsThatPartLaterShareTheirPoints(t *testing.T) {
	const parting = 20 * second
	setup := duelOf(t, match.Puyo, "tsu", match.CPU(2), match.CPU(2))
	people := duelOf(t, match.Puyo, "tsu", match.Human, match.Human)

	// Both rounds are played alike until they part. Then one seat stops trying, and so loses.
	var graphs [2][]chance.Chances
	for quitter := range graphs {
		runner := runnerOf(setup, 1)
		recording := replay.NewRecording(1)
		for r := runner.Round; !r.Over; {
			if r.Clock() == parting {
				runner.Players[quitter] = cpu.NewRunner(people, r).Players[quitter]
			}
			recording.Note(r, runner.Step(nil))
		}
		if runner.Round.Result().Winners.Has(quitter) {
			t.Fatalf("seat %d has won without trying", quitter)
		}

		judge := chance.NewJudge(people)
		round := &replay.Replay{Setup: *people, Rounds: []*replay.Recording{recording}}
		for r, strengths := range corpus.Moments(round, second, true) {
			graphs[quitter] = append(graphs[quitter], judge.Chances(r, strengths))
		}
	}

	for i := range parting/second + 1 {
		if graphs[0][i] != graphs[1][i] {
			t.Errorf("after %d s, the chances are %v and %v", i, graphs[0][i], graphs[1][i])
		}
	}
	for quitter, graph := range graphs {
		if last := graph[len(graph)-1][quitter]; last > 100 {
			t.Errorf("seat %d is about to lose, and has a chance of %d", quitter, last)
		}
	}
}

func TestPiecesThatCannotBeSeenYetChangeNothing(t *testing.T) {
	round := testRound(t, "tsu-3v3", 0)
	judge := chance.NewJudge(&round.Setup)
	stranger := rensaOf(match.NewRound(&round.Setup, 7), 0)
	for r := range corpus.Moments(round, second, false) {
		other := r.Clone()
		for seat := range other.Boards() {
			board := rensaOf(other, seat)
			seen := board.Visible()
			if seen.Phase != puyo.Steering {
				continue
			}
			board.DealAs(stranger)
			board.SetPairs([]puyo.Step{{Pair: seen.Control.Piece.Colours}, {Pair: seen.Next[0]}, {Pair: seen.Next[1]}})
		}
		if got, want := judge.Chances(other, equals), judge.Chances(r, equals); got != want {
			t.Fatalf("at tick %d, other pieces to come make %v of %v", r.Tick, got, want)
		}
	}
}

func TestTheTeamsChancesAddUpAndNeedNoMemory(t *testing.T) {
	for _, mode := range modes {
		round := testRound(t, mode, 0)
		judge := chance.NewJudge(&round.Setup)
		for r, strengths := range corpus.Moments(round, second, false) {
			chances := judge.Chances(r, strengths)
			if fresh := chance.NewJudge(&round.Setup).Chances(r, strengths); fresh != chances {
				t.Fatalf("%s, tick %d: a new judge gives %v, and the old one %v", mode, r.Tick, fresh, chances)
			}
			checkShares(t, r, chances)
		}
	}
}

func checkShares(t *testing.T, r *match.Round, chances chance.Chances) {
	t.Helper()
	var sum chance.Chance
	for seat := range r.Boards() {
		captain, _ := r.Mates(seat).First()
		if seat == captain {
			sum += chances[seat]
		}
		teamIsOut := r.Mates(seat)&chance.InPlay(r) == 0
		if chances[seat] < 0 || chances[seat] != chances[captain] || teamIsOut && chances[seat] != 0 {
			t.Fatalf("tick %d: seat %d's chance is wrong in %v", r.Tick, seat, chances)
		}
	}
	if sum != chance.Certain {
		t.Fatalf("tick %d: the teams' chances in %v add up to %d", r.Tick, chances, sum)
	}
}

func TestASeatThatIsOutKeepsItsTeamsChance(t *testing.T) {
	setup := duelOf(t, match.Puyo, "tsu", match.Human, match.Human)
	setup.Count = 4
	for seat, team := range []match.Team{match.Sun, match.Sun, match.Bolt, match.Bolt} {
		setup.Seats[seat] = match.Seat{Rules: setup.Seats[0].Rules, Team: team}
	}
	judge := chance.NewJudge(setup)
	r := match.NewRound(setup, 1)
	if got := judge.Chances(r, equals); got != (chance.Chances{500, 500, 500, 500}) {
		t.Errorf("equal teams begin with %v", got)
	}

	r.Concede(0, nil)
	alone := judge.Chances(r, equals)
	checkShares(t, r, alone)
	if alone[0] == 0 || alone[0] > 400 {
		t.Errorf("one against two has %v", alone)
	}

	r.Concede(1, nil)
	if got := judge.Chances(r, equals); got != (chance.Chances{0, 0, 1000, 1000}) {
		t.Errorf("the round has ended with %v", got)
	}
}

func TestStrengthAndHandicapCountFromTheStart(t *testing.T) {
	for _, game := range match.Games(match.Versus) {
		setup := duelOf(t, game, game.Info().Presets[0], match.Human, match.Human)
		r := match.NewRound(setup, 1)
		judge := chance.NewJudge(setup)
		if even := judge.Chances(r, equals)[0]; even != 500 {
			t.Errorf("%s: equals begin with %d", game, even)
		}
		for level := 2; level <= match.CPULevels; level++ {
			if got := judge.Chances(r, chance.Strengths{logic.GradeOf(level), logic.GradeOf(level - 1)})[0]; got < 650 {
				t.Errorf("%s: level %d begins with %d against the level below", game, level, got)
			}
		}

		setup.Seats[0].Dial = match.MostHelp
		if helped := chance.NewJudge(setup).Chances(match.NewRound(setup, 1), equals)[0]; helped < 580 {
			t.Errorf("%s: a seat with the most help begins with %d", game, helped)
		}
	}
}

// Wherever the piece in the air can fire a chain, the test plants as much garbage as that chain would cancel.
func TestAMissedAnswerCostsAtOnce(t *testing.T) {
	var blunders, drops int
	var cost chance.Chance
	for _, kind := range []string{"classic-3v3", "tsu-3v3"} {
		for i := range max(*rounds, 4) {
			round := testRound(t, kind, i)
			judge := chance.NewJudge(&round.Setup)
			for position := range corpus.Moments(round, second/2, false) {
				answer, miss, garbage := answerAndMiss(position)
				if garbage < 3*puyo.Width || miss == (puyo.Field{}) {
					continue
				}

				r := position.Clone()
				r.SetTray(0, logic.Tray{Due: garbage})
				lost := judge.ChancesWith(r, equals, 0, answer)[0] - judge.ChancesWith(r, equals, 0, miss)[0]
				blunders++
				cost += lost
				if lost > 0 {
					drops++
				}
			}
		}
	}

	if blunders == 0 {
		t.Fatal("there was no chance to blunder")
	}
	mean := cost / chance.Chance(blunders)
	t.Logf("the chance drops at %d of %d missed answers, by %d points on average", drops, blunders, mean.Percent())
	if 3*drops < 2*blunders || mean < 60 {
		t.Error("want two in three, and six points")
	}
}

// answerAndMiss finds the first seat's move that makes the most garbage, and one that pops nothing.
func answerAndMiss(r *match.Round) (answer, miss puyo.Field, garbage int32) {
	s := rensaOf(r, 0).Visible()
	if s.Phase != puyo.Steering {
		return answer, miss, 0
	}

	var heights puyo.Heights
	heights.Measure(&s.Field)
	for move := range heights.MovesOf(s.Control.Piece).All {
		placed := s.Field
		heights.PlacePiece(&placed, move, s.Control.Piece)
		after := placed
		chain := after.Resolve(&s.Rules.Scoring)
		if made := s.Rules.Garbage(chain); made > garbage {
			answer = placed
			garbage = made
		}
		if chain.Links == 0 {
			miss = placed
		}
	}
	return answer, miss, garbage
}

func TestToppingOutLosesBeforeItHappens(t *testing.T) {
	for _, preset := range []string{"classic", "tsu", "fever"} {
		judge, r := begun(t, preset)
		tower := with(puyo.Field{}, puyo.SpawnX, puyo.Red, puyo.Green, puyo.Red, puyo.Green, puyo.Red)
		tower = with(tower, puyo.SpawnX, puyo.Green, puyo.Red, puyo.Green, puyo.Red, puyo.Green)
		safe := judge.ChancesWith(r, equals, 0, with(tower, 0, puyo.Blue, puyo.Blue))[0]
		toppedOut := judge.ChancesWith(r, equals, 0, with(tower, puyo.SpawnX, puyo.Blue, puyo.Blue))[0]
		if safe < 200 || toppedOut > 30 {
			t.Errorf("%s: a safe move has %d, and one that tops out has %d", preset, safe, toppedOut)
		}
	}
}

func TestHolesCostInBlocks(t *testing.T) {
	setup := duelOf(t, match.Tetro, match.Tetro.Info().Presets[0], match.Human, match.Human)
	r := match.NewRound(setup, 1)
	for y := range 8 {
		for x := range tetro.Width {
			if x != 0 {
				r.Board[0].(*tetro.Board).Put(x, y, tetro.Garbage)
			}
			if x != 3*y%tetro.Width {
				r.Board[1].(*tetro.Board).Put(x, y, tetro.Garbage)
			}
		}
	}
	if tidy := chance.NewJudge(setup).Chances(r, equals)[0]; tidy < 600 {
		t.Errorf("a clean well has %d against a stack full of holes", tidy)
	}
}

// A chain counts from the moment at which it is fired, and not link by link.
func TestARunningChainIsAlreadyCounted(t *testing.T) {
	for _, preset := range []string{"classic", "tsu"} {
		judge, r := begun(t, preset)
		board := rensaOf(r, 0)
		board.SetField(staircase(t))
		foreseen := judge.ChancesWith(r, equals, 0, with(staircase(t), 0, puyo.Red, puyo.Yellow))[0]

		board.Play(puyo.Step{Pair: puyo.Colours{puyo.Red, puyo.Yellow}}.PlacedAt(0, puyo.FacingUp))
		last := judge.Chances(r, equals)[0]
		if foreseen < 700 || abs(last-foreseen) > 20 {
			t.Errorf("%s: the move was to give %d, and gives %d", preset, foreseen, last)
		}
		for board.Resolving() {
			r.Step(match.Pads{}, nil)
			now := judge.Chances(r, equals)[0]
			if abs(now-last) > 50 {
				t.Errorf("%s: at tick %d, the chance jumps from %d to %d", preset, r.Tick, last, now)
			}
			last = now
		}
		if r.Status[0].BestChain != 5 {
			t.Errorf("%s: the chain had %d links", preset, r.Status[0].BestChain)
		}
	}
}

func TestWatchingAndJudgingAllocateNothing(t *testing.T) {
	for _, mode := range modes {
		round := testRound(t, mode, 0)
		setup := round.Setup
		setup.Seats[0].Who = match.Human
		judge := chance.NewJudge(&setup)
		scout := chance.NewScout(&setup)
		positions := positionsOf(round)
		count := allocs.In(func() {
			for _, r := range positions {
				scout.Watch(r)
				judge.Chances(r, scout.Strengths())
			}
		})
		if count != 0 {
			t.Errorf("%s: %d allocations", mode, count)
		}
	}
}

// positionsOf is a snapshot of each second of a round.
func positionsOf(round *replay.Replay) (positions []*match.Round) {
	for r := range corpus.Moments(round, second, false) {
		positions = append(positions, r.Clone())
	}
	return positions
}

func BenchmarkPoint(b *testing.B) {
	for _, mode := range []string{"tsu-3v3", "fever", "blocks", "party"} {
		b.Run(mode, func(b *testing.B) {
			round := testRound(b, mode, 0)
			judge := chance.NewJudge(&round.Setup)
			positions := positionsOf(round)
			for i := 0; b.Loop(); i++ {
				judge.Chances(positions[i%len(positions)], equals)
			}
		})
	}
}
