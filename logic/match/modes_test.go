package match_test

// This file holds Fever and Swap to the properties that the other games have.

import (
	"flag"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/replay"
)

var (
	modeRounds = flag.Uint64("mode-rounds", 24, "audited rounds of Fever, and of Swap; the other properties take fewer")
	firstSeed  = flag.Uint64("first-seed", 0, "of the audited rounds of Fever and Swap, so that a long run can be split")
)

// feverSetup returns a match of Fever for two to four seats, as the seed decides. Every other one has odd rules.
func feverSetup(seed uint64) *match.Setup {
	random := logic.NewRand(seed, logic.TerrainStream)
	preset := "puyo:fever"
	if random.Chance(20) {
		preset = "puyo:nonstop"
	}
	seats := repeatTo(seatsFor(seed), preset)
	isOdd := seed%2 == 1
	if isOdd && preset == "puyo:fever" && random.Chance(30) {
		seats[random.Intn(len(seats))] = []string{"tetro:modern", "puyo:tsu"}[random.Intn(2)]
	}

	setup := setupOf(match.Versus, seats...)
	setup.Lag = []int32{0, 0, 20, match.MaxLag, 7}[random.Intn(5)]
	for i := range setup.Playing() {
		seat := &setup.Seats[i]
		seat.Character = logic.Character(random.Intn(len(logic.CharacterNames)))
		if isOdd && seat.Rules.Puyo.Fever.Mode != puyo.NoFever {
			hurryFever(&seat.Rules.Puyo, &random)
		}
	}
	if isOdd {
		vary(setup, seed)
	}
	return setup
}

// hurryFever makes fevers come often and end soon, with pauses that may be shorter than a lag.
func hurryFever(rules *puyo.Rules, random *logic.Rand) {
	upTo := func(most int) int32 { return 1 + int32(random.Intn(most)) }
	rules.Fever.Lamps = upTo(3)
	rules.Fever.PopTicks = upTo(30)
	rules.Fever.EntryTicks = upTo(30)
	rules.Fever.SeedTicks = upTo(10)
	rules.Fever.ExitTicks = upTo(10)
	rules.Brisk = random.Chance(50)
	rules.ContinuousOffset = random.Chance(70)
	if rules.Fever.Mode == puyo.GaugeFever {
		rules.Fever.Seconds = upTo(4)
	}
}

// swapSetup returns a match of Swap for two to four seats, as the seed decides. Every other one has odd rules.
func swapSetup(seed uint64) *match.Setup {
	random := logic.NewRand(seed, logic.TerrainStream)
	presets := everySeat(match.Swap)
	setup := setupOf(match.Versus, repeatTo(seatsFor(seed), presets[random.Intn(len(presets))])...)
	setup.Lag = []int32{0, 0, 20, match.MaxLag, 7}[random.Intn(5)]
	if seed%2 == 0 {
		return setup
	}

	pause := 1 + int32(random.Intn(40))
	for i := range setup.Playing() {
		rules := &setup.Seats[i].Rules
		rules.Swap.Seconds = 5
		rules.Swap.PauseTicks = pause
		rules.Puyo.PopTicks = 1 + int32(random.Intn(50))
	}
	return vary(setup, seed)
}

func seatsFor(seed uint64) int {
	counts := seatCounts()
	return counts[seed%uint64(len(counts))]
}

// underFeverAndSwap runs a test for each of the two, and gives it their set-ups by seed.
func underFeverAndSwap(t *testing.T, test func(t *testing.T, setupFor func(seed uint64) *match.Setup)) {
	t.Parallel()
	t.Run("fever", func(t *testing.T) { test(t, feverSetup) })
	t.Run("swap", func(t *testing.T) { test(t, swapSetup) })
}

// highlights counts what makes a round one of Fever or of Swap: the fevers that gauges began, and the swap combos.
func highlights(setup *match.Setup, r *match.Round) (count int32) {
	for seat := range r.Boards() {
		count += r.SwapCombo(seat).Total
		if setup.Seats[seat].Rules.Puyo.Fever.Mode == puyo.GaugeFever {
			count += r.Status[seat].Fevers
		}
	}
	return count
}

func TestFeverAndSwapEndKeepTheirBooksAndFavourNoSeat(t *testing.T) {
	underFeverAndSwap(t, func(t *testing.T, setupFor func(uint64) *match.Setup) {
		var wins [1 + logic.MaxSeats][1 + logic.MaxSeats]int // by the number of seats, and by Round.Winner
		var longest, seen int32
		for seed := *firstSeed; seed < *firstSeed+*modeRounds; seed++ {
			setup := setupFor(seed)
			r, err := auditRound(setup, seed, greedyRunner)
			if err != nil {
				t.Fatalf("seed %d, tick %d: %v", seed, r.Tick, err)
			}
			longest = max(longest, r.Tick)
			seen += highlights(setup, r)
			hasTeams := slices.ContainsFunc(setup.Playing(), func(seat match.Seat) bool { return seat.Team != match.NoTeam })
			if !hasTeams {
				wins[r.Boards()][r.Winner]++
			}
		}

		t.Logf("%d rounds, the longest of %d ticks, with %d fevers or swap combos", *modeRounds, longest, seen)
		if seen == 0 {
			t.Error("the rounds are too tame to show anything")
		}
		for _, count := range seatCounts() {
			counts := wins[count][1 : 1+count]
			t.Logf("%d seats: wins %v, %d drawn, chi-square %.2f", count, counts, wins[count][0], chiSquare(counts))
			if chiSquare(counts) > chiSquareLimits[count] {
				t.Errorf("%d seats: the wins are uneven", count)
			}
		}
	})
}

func TestRotatingTheSeatsOfFeverOrSwapRotatesTheResult(t *testing.T) {
	underFeverAndSwap(t, func(t *testing.T, setupFor func(uint64) *match.Setup) {
		for seed := range *modeRounds / 2 {
			setup := setupFor(seed)
			rotatedSetup := *setup
			rotate(rotatedSetup.Playing())
			r := match.NewRound(setup, seed)
			rotated := match.NewRound(&rotatedSetup, seed)
			for runner := greedyRunner(setup, r); !r.Over; {
				pads := runner.Step(nil)
				rotate(pads[:r.Boards()])
				rotated.Step(pads, nil)
			}
			checkRotation(t, r, rotated)
		}
	})
}

func TestEqualButtonsDrawInFeverAndSwap(t *testing.T) {
	underFeverAndSwap(t, func(t *testing.T, setupFor func(uint64) *match.Setup) {
		for seed := range *modeRounds / 3 {
			setup := setupFor(seed)
			for seat := range setup.Boards() {
				setup.Seats[seat] = setup.Seats[0]
				setup.Seats[seat].Team = match.NoTeam
			}
			r := match.NewRound(setup, seed)
			for player := greedyRunner(setup, r).Players[0]; !r.Over; {
				if r.Tick == match.MaxRoundTicks {
					t.Fatalf("seed %d does not end", seed)
				}
				// Equal attacks cancel each other, so a player who never gave up would never lose.
				pad := logic.Push(logic.Down)
				if r.Clock() < 30*logic.TicksPerSecond {
					pad = player.Buttons(r.View(0))
				}
				r.Step(padsOf(pad, pad, pad, pad), nil)
			}

			result := r.Result()
			for seat := range r.Boards() {
				sameBoards := sameGame(r.Board[0], r.Board[seat]) && sameGame(r.Back[0], r.Back[seat])
				if result.Winners != 0 || result.Place[seat] != 1 || !sameBoards {
					t.Fatalf("seed %d: P%d differs, and the result is %+v", seed, seat+1, result)
				}
			}
		}
	})
}

func TestFeverAndSwapComeBackFromASnapshotAndFromAFile(t *testing.T) {
	underFeverAndSwap(t, func(t *testing.T, setupFor func(uint64) *match.Setup) {
		for seed := range *modeRounds / 3 {
			setup := setupFor(seed)
			r := match.NewRound(setup, seed)
			rec := replay.NewRecording(seed)
			for runner := greedyRunner(setup, r); !r.Over; {
				pads := runner.Step(nil)
				rec.Note(r, pads)
			}

			read := must(replay.Decode(must((&replay.Replay{Setup: *setup, Rounds: []*replay.Recording{rec}}).Encode())))
			if err := read.Verify(); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			playback := replay.NewPlayback(&read.Setup, read.Rounds[0])
			for _, tick := range []int32{r.Tick, r.Tick / 2, r.Tick} {
				playback.Seek(tick)
			}
			if !same(playback.Round, r) {
				t.Fatalf("seed %d: the replay ends in another state", seed)
			}
		}
	})
}

func TestCopyingARoundOfFeverOrSwapAllocatesNothing(t *testing.T) {
	for _, setup := range []*match.Setup{feverSetup(1), swapSetup(1)} {
		end := trialWith(greedyRunner, setup, 1, 8*logic.TicksPerSecond).end()
		copied := match.NewRound(setup, 1)
		if allocations := allocs.In(func() { copied.CopyFrom(end) }); allocations != 0 || !same(copied, end) {
			t.Errorf("a copy allocates %v times, or differs", allocations)
		}
	}
}

func TestNoBoardOfFeverOrSwapDependsOnAnotherSeatsLastLagTicks(t *testing.T) {
	underFeverAndSwap(t, func(t *testing.T, setupFor func(uint64) *match.Setup) {
		var seen int32
		for seed := range *modeRounds / 6 {
			setup := setupFor(seed)
			setup.Lag = []int32{20, match.MaxLag, 7, 20, 1}[seed%5]
			if seed%8 == 0 {
				for seat := range setup.Boards() {
					setup.Seats[seat].Who = match.CPU(3)
				}
			}

			played := trialWith(greedyRunner, setup, seed, 60*logic.TicksPerSecond)
			seat := int(seed/3) % setup.Boards()
			if wrong := played.wrongBoards(seat, setup.Lag); wrong > 0 {
				t.Errorf("seed %d: the board of P%d is wrong in %d ticks", seed, seat+1, wrong)
			}
			seen += highlights(setup, played.end())
		}
		t.Logf("%d fevers or swap combos", seen)
		if seen == 0 {
			t.Error("the rounds are too tame to show anything")
		}
	})
}
