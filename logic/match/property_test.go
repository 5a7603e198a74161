package match_test

import (
	"flag"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/replay"
)

var auditedRounds = flag.Int("rounds", 2000, "random rounds, across all games and presets, that are audited tick by tick")

// everySeat lists each preset of the games as setupOf names it, apart from those with fever. Mashed buttons would not
// reach a fever, so those have tests of their own, as Swap has.
func everySeat(games ...match.Game) (seats []string) {
	for _, game := range games {
		for _, preset := range game.Info().Presets {
			if must(match.Preset(game, preset)).Puyo.Fever.Mode == puyo.NoFever {
				seats = append(seats, game.String()+":"+preset)
			}
		}
	}
	return seats
}

// vary adds what a seed decides to a set-up. Mashed buttons alone seldom attack, so
// Puyo boards often start loaded and Blocks often has pieces that clear easily.
func vary(setup *match.Setup, seed uint64) *match.Setup {
	random := logic.NewRand(seed, logic.DecorationStream)
	if setup.Boards() > match.MinVersusSeats {
		inTeams(setup, randomLabels(&random, setup.Boards())...)
	}
	loaded, easy := random.Chance(60), random.Chance(60)
	for i := range setup.Playing() {
		seat := &setup.Seats[i]
		if random.Chance(20) {
			seat.GarbageRows = int32(random.Intn(match.MaxGarbageRows + 1))
		}
		if random.Chance(30) {
			seat.Dial = match.Dials[random.Intn(len(match.Dials))]
		}
		if easy {
			makeEasy(&seat.Rules)
		}
		if seat.Rules.Game.HasBoard(match.Puyo) && seat.Rules.Puyo.Fever.Mode != puyo.EndlessFever && loaded {
			for range random.Intn(30) {
				setup.Field.Drop(random.Intn(puyo.Width), puyo.Garbage+puyo.Cell(random.Intn(4)))
			}
		}
	}
	return setup
}

// makeEasy gives a Puyo board three colours, and a Blocks board pieces of which any two side by side clear two lines.
func makeEasy(rules *match.Rules) {
	if rules.Game.HasBoard(match.Puyo) {
		rules.Puyo.Colours = 3
	}
	if rules.Game.HasBoard(match.Tetro) {
		slab := logic.Table(map[string]logic.Value{
			"name": logic.Text("slab"), "colour": logic.Text("#808080"), "rows": logic.List(logic.Text("#####"), logic.Text("#####")),
		})
		pieces, _ := logic.FindParam(rules.Tetro.Params(), "pieces")
		if err := pieces.Set(logic.List(slab)); err != nil {
			panic(err)
		}
	}
}

// anySetup returns one of every game, preset and pairing, as the seed decides.
func anySetup(seed uint64) *match.Setup {
	random := logic.NewRand(seed, logic.TerrainStream)
	pick := func(games ...match.Game) string {
		seats := everySeat(games[random.Intn(len(games))])
		return seats[random.Intn(len(seats))]
	}
	if random.Chance(20) {
		return vary(setupOf(match.Solo, pick(match.Puyo, match.Tetro, match.Drill)), seed)
	}

	games := []match.Game{match.Puyo, match.Tetro}
	if random.Chance(5) {
		games = []match.Game{match.Drill}
	}
	counts := seatCounts()
	seats := make([]string, counts[seed%uint64(len(counts))])
	for i := range seats {
		seats[i] = pick(games...)
	}
	return vary(setupOf(match.Versus, seats...), seed)
}

func sameGame(a, b logic.Board) bool { return reflect.DeepEqual(a, b) }

func same(a, b *match.Round) bool {
	rest := *a
	rest.Board, rest.Back, rest.Generation = b.Board, b.Back, b.Generation
	rest.ShareAsides(b)
	for seat := range a.Boards() {
		if !sameGame(a.Aside(seat), b.Aside(seat)) {
			return false
		}
	}
	return rest == *b && slices.EqualFunc(a.Board[:], b.Board[:], sameGame) && slices.EqualFunc(a.Back[:], b.Back[:], sameGame)
}

// forEachPairing checks a property on random rounds of each pairing, repeated to every number of seats.
// A pairing of one seat is played solo.
func forEachPairing(t *testing.T, pairings [][]string, property func(t *rapid.T, setup *match.Setup, seed uint64)) {
	check := func(mode match.Mode, seats []string) {
		t.Run(fmt.Sprint(seats), func(t *testing.T) {
			rapid.Check(t, func(t *rapid.T) {
				seed := rapid.Uint64().Draw(t, "seed")
				property(t, vary(setupOf(mode, seats...), seed), seed)
			})
		})
	}
	for _, pairing := range pairings {
		if len(pairing) == 1 {
			check(match.Solo, pairing)
			continue
		}
		for _, count := range seatCounts() {
			check(match.Versus, repeatTo(count, pairing...))
		}
	}
}

func equalPairings() [][]string {
	return [][]string{{"puyo:classic", "puyo:classic"}, {"puyo:tsu", "puyo:tsu"}, {"tetro:modern", "tetro:modern"}, {"drill:arcade", "drill:arcade"}}
}

func versusPairings() [][]string {
	return append(equalPairings(), []string{"puyo:tsu", "tetro:modern"}, []string{"tetro:classic", "puyo:classic"})
}

// rotate moves each element to the place before it, and the first to the last.
func rotate[T match.Seat | logic.Pad | uint8](list []T) {
	first := list[0]
	copy(list, list[1:])
	list[len(list)-1] = first
}

// checkRotation compares a finished round with one that was played with the seats rotated.
func checkRotation(t rapid.TB, r, rotated *match.Round) {
	places := r.Result().Place
	rotate(places[:r.Boards()])
	r.RotateSeats()
	if !same(r, rotated) || places != rotated.Result().Place {
		t.Fatalf("got %+v in tick %d, want places %v in tick %d", rotated.Result(), rotated.Tick, places, r.Tick)
	}
}

func TestRotatingTheSeatsRotatesTheResult(t *testing.T) {
	forEachPairing(t, versusPairings(), func(t *rapid.T, setup *match.Setup, seed uint64) {
		rotatedSetup := *setup
		rotate(rotatedSetup.Playing())
		r := match.NewRound(setup, seed)
		rotated := match.NewRound(&rotatedSetup, seed)
		for runner := runnerOf(setup, r); !r.Over; {
			pads := runner.Step(nil)
			rotate(pads[:r.Boards()])
			rotated.Step(pads, nil)
		}
		checkRotation(t, r, rotated)
	})
}

func TestEqualButtonsDraw(t *testing.T) {
	forEachPairing(t, equalPairings(), func(t *rapid.T, setup *match.Setup, seed uint64) {
		for seat := range setup.Boards() {
			setup.Seats[seat] = setup.Seats[0]
			setup.Seats[seat].Team = match.NoTeam
		}
		if setup.Boards() == logic.MaxSeats && seed%2 == 0 {
			inTeams(setup, 1, 2, 2, 1)
		}
		r := match.NewRound(setup, seed)
		for player := runnerOf(setup, r).Players[0]; !r.Over; {
			pad := player.Buttons(r.View(0))
			r.Step(match.Pads(slices.Repeat([]logic.Pad{pad}, logic.MaxSeats)), nil)
		}

		result := r.Result()
		for seat := range r.Boards() {
			if result.Winners != 0 || result.Place[seat] != 1 || !sameGame(r.Board[0], r.Board[seat]) {
				t.Fatalf("P%d differs, and the result is %+v", seat+1, result)
			}
		}
	})
}

// The snapshot also plays on without events, which must change nothing.
func TestSnapshotPlaysOnToTheSameState(t *testing.T) {
	forEachPairing(t, append(versusPairings(), []string{"drill:arcade"}), func(t *rapid.T, setup *match.Setup, seed uint64) {
		r := match.NewRound(setup, seed)
		runner := runnerOf(setup, r)
		for range rapid.IntRange(0, 800).Draw(t, "tick") {
			runner.Step(nil)
		}
		snapshot, kept := match.NewRound(setup, seed+1), r.Clone()
		if allocations := allocs.In(func() { snapshot.CopyFrom(kept) }); allocations != 0 || snapshot.Generation != 2 {
			t.Fatalf("two copies allocate %v times, and make generation %d", allocations, snapshot.Generation)
		}
		var played []match.Pads
		var events logic.Events
		for range 600 {
			played = append(played, runner.Step(&events))
		}
		for _, pads := range played {
			snapshot.Step(pads, nil)
		}
		if !same(r, snapshot) {
			t.Fatal("the snapshot came to another state")
		}
	})
}

func TestPuyoRoundsKeepTheInvariants(t *testing.T) {
	forEachPairing(t, equalPairings()[:2], func(t *rapid.T, setup *match.Setup, seed uint64) {
		if _, err := auditRound(setup, seed, runnerOf); err != nil {
			t.Fatal(err)
		}
	})
}

func TestAllRoundsKeepTheInvariants(t *testing.T) {
	t.Parallel()
	// The sum shows that garbage took every way there is, between all games.
	sums := map[[2]match.Game]*match.Ledger{{match.Puyo, match.Puyo}: {}, {match.Puyo, match.Tetro}: {}, {match.Tetro, match.Puyo}: {}, {match.Tetro, match.Tetro}: {}}
	ticks := 0
	for seed := range uint64(*auditedRounds) {
		setup := anySetup(seed)
		r, err := auditRound(setup, seed, runnerOf)
		if err != nil {
			t.Fatalf("seed %d, tick %d: %v", seed, r.Tick, err)
		}
		ticks += int(r.Tick)
		for seat := 0; seat < setup.Boards() && setup.Mode == match.Versus && !setup.Seats[0].Rules.Game.Info().Races; seat++ {
			sum, l := sums[[2]match.Game{setup.Seats[seat].Rules.Game, setup.Seats[(seat+1)%setup.Boards()].Rules.Game}], r.Ledger(seat)
			sum.Sent, sum.Cancelled, sum.Fallen = sum.Sent+l.Sent, sum.Cancelled+l.Cancelled, sum.Fallen+l.Fallen
		}
	}
	t.Logf("%d rounds, %d ticks", *auditedRounds, ticks)
	for games, sum := range sums {
		t.Logf("%v: %d sent, %d cancelled, %d fallen", games, sum.Sent, sum.Cancelled, sum.Fallen)
		if min(sum.Sent, sum.Cancelled, sum.Fallen) == 0 {
			t.Errorf("%v: the rounds are too tame to show anything", games)
		}
	}
}

func TestThousandRandomMatchesAgreeWithTheirReplays(t *testing.T) {
	t.Parallel()
	for seed := range uint64(1000) {
		setup := anySetup(seed)
		rec, played := record(setup, seed, match.MaxRoundTicks)
		read := must(replay.Decode(must((&replay.Replay{Setup: *setup, Rounds: []*replay.Recording{rec}}).Encode())))
		if err := read.Verify(); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		playback := replay.NewPlayback(&read.Setup, read.Rounds[0])
		playback.Seek(match.MaxRoundTicks)
		if !same(playback.Round, played) {
			t.Fatalf("seed %d: the replay ends in another state", seed)
		}
		var want [logic.MaxSeats]int64
		for seat, status := range played.Status {
			want[seat] = status.Score
		}
		winner, over, score := read.Rounds[0].Result()
		if !over || winner != played.Winner || score != want {
			t.Fatalf("seed %d: winner %d, over %v, score %v", seed, winner, over, score)
		}
	}
}
