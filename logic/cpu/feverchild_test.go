package cpu_test

import (
	"testing"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
)

// longChain is the length from which a chain is a spectacle.
const longChain = 5

// feverTally counts the rounds of Fever in which something happened to the careless child.
type feverTally struct {
	rounds         int
	won            int
	reachedFever   int
	firedLongChain int
	lostInFever    int
	ticks          int // of all the rounds together
}

// playFever lets the careless child play some rounds of Fever against a CPU. It follows the mark if its dial shows one.
func playFever(t *testing.T, dial match.Dial, level, rounds int) feverTally {
	t.Helper()
	rules := rulesOf(t, "puyo:fever")
	setup := &match.Setup{FirstTo: 1}
	setup.Seats[0] = match.Seat{Rules: rules, Who: match.CPU(1), Dial: dial}
	setup.Seats[1] = match.Seat{Rules: rules, Who: match.CPU(level)}

	var tally feverTally
	for i := range rounds {
		// The child takes each character in turn, and so has every drop set.
		setup.Seats[0].Character = logic.Mofu + logic.Character(i)%logic.Gekka
		round := match.NewRound(setup, *firstSeed+uint64(i))
		runner := cpu.NewRunner(setup, round)
		random := logic.NewRand(round.Seed, logic.PlayerStream)
		runner.Players[0] = newChild(match.Puyo, match.DialStep(dial).Marks, random)
		for !round.Over {
			if round.Tick == match.MaxRoundTicks {
				t.Fatalf("the round of seed %d does not end", round.Seed)
			}
			runner.Step(nil)
		}
		tally.add(round)
	}

	t.Logf("at %v v CPU %d, of %d: fired five links %d, reached fever %d, won %d, lost in fever %d; %d s a round",
		dial, level, rounds, tally.firedLongChain, tally.reachedFever, tally.won, tally.lostInFever,
		tally.ticks/rounds/logic.TicksPerSecond)
	return tally
}

func (f *feverTally) add(round *match.Round) {
	child := round.Status[0]
	f.rounds++
	f.ticks += int(round.Clock())
	if round.Winner == 1 {
		f.won++
	}
	if child.Fevers > 0 {
		f.reachedFever++
	}
	if child.BestChain >= longChain {
		f.firedLongChain++
	}
	if child.Outcome == logic.Lost && child.InFever {
		f.lostInFever++
	}
}

func TestASmallChildFiresALongChainInMostRoundsOfFever(t *testing.T) {
	levels := []int{1, 2, 3}
	if *rounds == 0 {
		levels = []int{2}
	}
	for _, level := range levels {
		tally := playFever(t, match.Little, level, max(*rounds, 16))
		if 2*tally.firedLongChain <= tally.rounds {
			t.Errorf("against CPU %d: want five links in most rounds", level)
		}
	}
}

func TestWithoutLittleAChildSeldomFiresALongChainInFever(t *testing.T) {
	if *rounds == 0 {
		t.Skip("needs -rounds")
	}
	for _, dial := range []match.Dial{match.MostHelp, match.EvenDial} {
		for level := 1; level <= 3; level++ {
			if tally := playFever(t, dial, level, *rounds); 2*tally.firedLongChain > tally.rounds {
				t.Errorf("at %v against CPU %d: Little is no longer needed", dial, level)
			}
		}
	}
}

func TestInFeverASmallChildUsuallyWinsAndAGoodPlayerStillHasAGame(t *testing.T) {
	if *rounds == 0 {
		t.Skip("needs -rounds")
	}
	const rules = "puyo:fever"
	for _, rival := range beatable {
		if (duel{rules, rules, gentlestCPU, rival}).percentWon(t, *rounds) < 60 {
			t.Errorf("against %v: want 60 rounds in 100", rival)
		}
	}

	won := 0
	for _, rival := range tougher {
		won += duel{rules, rules, gentlestCPU, rival}.percentWon(t, *rounds)
	}
	if won > 65*len(tougher) {
		t.Errorf("against %v: want at most 65 rounds in 100, taken together", tougher)
	}
}
