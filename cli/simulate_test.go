package cli

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"testing"
)

// simulated is the output of simulate --json, as a script would read it.
type simulated struct {
	Wins              []int
	Draws, Unfinished int
	Rounds            []struct {
		Seed, Winner, Ticks int
		Outcome             string
		Score               []int
		MaxChain            []int `json:"max_chain"`
		BestChainScore      []int `json:"best_chain_score"`
		Pieces              []int
	}
}

func simulate(t *testing.T, flags string, more ...string) simulated {
	t.Helper()
	return decodeOutput[simulated](runLine(t, "simulate --json "+flags, more...))
}

func TestEachRoundHasItsOwnSeedWhateverTheCores(t *testing.T) {
	const rounds = roundsAhead + 44
	flags := fmt.Sprint("--seed 10 --handicap 8 --rounds ", rounds)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	all := simulate(t, flags)
	runtime.GOMAXPROCS(7)
	if !reflect.DeepEqual(simulate(t, flags), all) {
		t.Error("seven cores give other results than one")
	}
	var wins [3]int
	for k, round := range all.Rounds {
		wins[round.Winner]++
		if round.Seed != 10+k {
			t.Fatalf("round %d has seed %d", k, round.Seed)
		}
	}
	if len(all.Rounds) != rounds || !slices.Equal(wins[1:], all.Wins) || wins[0] != all.Draws || min(wins[1], wins[2]) == 0 {
		t.Errorf("%d rounds with winners %v, but wins %v and %d draws", len(all.Rounds), wins, all.Wins, all.Draws)
	}
	if alone := simulate(t, "--seed 15 --handicap 8").Rounds[0]; !reflect.DeepEqual(alone, all.Rounds[5]) {
		t.Errorf("alone %+v, among others %+v", alone, all.Rounds[5])
	}
}

func TestOutcomes(t *testing.T) {
	oneLine := tempFile(t, "one.toml", "game = 'tetro'\ngoal = 1")
	for _, c := range []struct{ flags, more, want string }{
		{"--p1 idle --p2", "idle", "draw 0, 2 boards, [0 0] 2 0"},
		{"--p1 idle --p2 idle --handicap", "8,0", "won 2, 2 boards, [0 2] 0 0"},
		{"--ticks", "200", "unfinished 0, 2 boards, [0 0] 0 2"},
		{"--mode solo --p1", "idle", "draw 0, 1 boards, [0 0] 2 0"},
		{"--mode solo --p1 cpu:3 --rules", oneLine, "won 1, 1 boards, [2 0] 0 0"},
	} {
		s := simulate(t, "--rounds 2 "+c.flags, c.more)
		r := s.Rounds[1]
		if got := fmt.Sprintf("%s %d, %d boards, %v %d %d", r.Outcome, r.Winner, len(r.Score), s.Wins, s.Draws, s.Unfinished); got != c.want {
			t.Errorf("%s %s: got %s, want %s", c.flags, c.more, got, c.want)
		}
	}
}

func TestTheShapeOfTheJSON(t *testing.T) {
	runLine(t, "simulate --json --ticks 9").prints(`{"rounds":[{"seed":1,"winner":0,"outcome":"unfinished","ticks":9,` +
		`"score":[0,0],"max_chain":[0,0],"best_chain_score":[0,0],"pieces":[0,0],"attack":[0,0]}],"wins":[0,0],"draws":0,"unfinished":1}` + "\n")
}

func TestARoundThatCannotEndIsCapped(t *testing.T) {
	if r := simulate(t, "--mode training --p1 idle --ticks 999999").Rounds[0]; r.Ticks != 432_000 || r.Outcome != "unfinished" {
		t.Errorf("%s after %d ticks", r.Outcome, r.Ticks)
	}
}

func TestPairsLetsTheLastChainEnd(t *testing.T) {
	// The field pops as soon as any pair locks; the pair lands on garbage, out of reach.
	field := tempFile(t, "field.txt", "..O...\nBOO...\nRBB...\nRRRB..")
	const flags = "--mode solo --rules tsu --p1 idle --field"
	one := simulate(t, "--pairs 1 "+flags, field).Rounds[0]
	if one.Outcome != "unfinished" || one.MaxChain[0] != 2 || one.BestChainScore[0] != 360 {
		t.Errorf("one pair gave %+v, want an unfinished round with a 2-chain of 360", one)
	}
	if two := simulate(t, "--pairs 2 "+flags, field).Rounds[0]; two.Ticks <= one.Ticks {
		t.Errorf("two pairs took %d ticks and one took %d", two.Ticks, one.Ticks)
	}
}

func TestTheSummary(t *testing.T) {
	runLine(t, "simulate --rounds 2 --ticks 90 --game puyo,tetro --p2 idle").prints(`2 rounds of versus, 1.5 s on average
P1 (random, puyo classic): 0 wins (0.0%), mean score 0, longest chain 0, best chain score 0
P2 (idle, tetro modern): 0 wins (0.0%), mean score 0, longest chain 0, best chain score 0
0 drawn, 2 unfinished
`)
}
