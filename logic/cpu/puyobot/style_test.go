package puyobot

import (
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

func rivalOf(c logic.Character, level int, seed uint64) *bot {
	return newBot(levelOf(level).styled(c), logic.NewRand(seed, logic.PlayerStream))
}

// pop is a chain, with the pairs placed and the field as it began.
type pop struct {
	links, pairs, clock int32
	field               puyo.Field
}

// watchChains plays until the round is over or the first seat has placed so many pairs, and lists its chains.
func watchChains(t *testing.T, r *match.Round, players [logic.MaxSeats]logic.Player, pairs int32, each func(pop)) {
	t.Helper()
	done, chaining := turns(r, pairs), false
	playUntil(t, r, players, func() bool {
		if r.Status[0].Chaining && !chaining {
			s := boardOf(r, 0).Visible()
			_, chain, _ := s.Outlook()
			each(pop{chain.Links, s.Pieces, r.Clock(), s.Field})
		}
		chaining = r.Status[0].Chaining
		return done()
	})
}

func chainsAlone(t *testing.T, c logic.Character, seed uint64, pairs int32) (pops []pop) {
	r := match.NewRound(setupOf(match.Solo, puyo.Tsu()), seed)
	player := rivalOf(c, 4, seed)
	watchChains(t, r, [logic.MaxSeats]logic.Player{player}, pairs, func(p pop) { pops = append(pops, p) })
	return pops
}

func TestEachCharacterKeepsToItsStyle(t *testing.T) {
	main := func(pops []pop) (longest pop) {
		for _, p := range pops {
			if p.links > longest.links {
				longest = p
			}
		}
		return longest
	}
	for c, inStyle := range map[logic.Character]func([]pop) bool{
		logic.Mofu:   func(p []pop) bool { return len(p) >= 10 && p[0].pairs <= 6 },
		logic.Keko:   func(p []pop) bool { return p[0].field.Top(0) >= 7 && p[0].field.Top(5) >= 7 && p[0].field.Top(2) < 6 },
		logic.Pachi:  func(p []pop) bool { return len(p) >= 4 && main(p).links <= 3 },
		logic.Kaku:   func(p []pop) bool { return p[0].pairs >= 11 && p[0].pairs <= 16 && stairs.fit(&p[0].field) >= 7 },
		logic.Hibana: func(p []pop) bool { return len(p) >= 2 && main(p).links >= 4 && main(p).links <= 5 },
		logic.Fuku:   func(p []pop) bool { m := main(p); return m.links >= 8 && gtr.fit(&m.field) >= 8 },
	} {
		const games = 5
		kept := 0
		for seed := range uint64(games) {
			if pops := chainsAlone(t, c, seed, 38); len(pops) > 0 && inStyle(pops) {
				kept++
			}
		}
		if 2*kept < games {
			t.Errorf("%s kept to its style in %d of %d games", logic.CharacterNames[c], kept, games)
		}
	}
}

func TestHoruWaitsForAnAttackAndAnswersIt(t *testing.T) {
	for garbage, fires := range map[int32]bool{0: false, 6: true} {
		r, _ := duel(t, puyo.Tsu(), staircase(t))
		r.AddGarbage(0, garbage)
		playUntil(t, r, [logic.MaxSeats]logic.Player{rivalOf(logic.Horu, 3, 1), idle{}}, turns(r, 1))
		if (r.Status[0].BestChain >= 5) != fires {
			t.Errorf("facing %d garbage, he made %d links", garbage, r.Status[0].BestChain)
		}
	}
}

// styleTally sums up one character's rounds.
type styleTally struct {
	chains, links, longest int32
	attacked, firstAttack  int32 // the rounds with a chain, and the sum of the ticks until their first
	allClears, wins        int32
	received, cancelled    int64
}

// play adds a round of a character at level 4 against the plain level 3.
func (sum *styleTally) play(t *testing.T, rules puyo.Rules, c logic.Character, seed uint64) {
	setup := setupOf(match.Versus, rules)
	setup.Seats[0].Character = c
	r := match.NewRound(setup, seed)
	players := [logic.MaxSeats]logic.Player{rivalOf(c, 4, seed), botOf(3, seed, 1)}
	chainsBefore := sum.chains
	watchChains(t, r, players, 1000, func(p pop) {
		if r.Status[0].InFever { // A seed says little of a style.
			return
		}
		if sum.chains == chainsBefore {
			sum.attacked++
			sum.firstAttack += p.clock
		}
		sum.chains++
		sum.links += p.links
		p.field.Resolve(&boardOf(r, 0).Visible().Rules.Scoring)
		if p.field == (puyo.Field{}) {
			sum.allClears++
		}
	})

	sum.longest += r.Status[0].BestChain
	sum.received += r.Ledger(0).Received
	sum.cancelled += r.Ledger(0).Cancelled
	if r.Winner == 1 {
		sum.wins++
	}
}

// No two characters may be alike both in the length of their chains, to half a link, and in the time
// until their first, to two seconds. The test also prints the table of styles in docs/performance.md.
func TestStylesDiffer(t *testing.T) {
	if *rounds == 0 {
		t.Skip("needs -rounds")
	}
	t.Run("tsu", func(t *testing.T) { checkStylesDiffer(t, puyo.Tsu()) })
	t.Run("fever", func(t *testing.T) { checkStylesDiffer(t, puyo.Fever()) })
}

func checkStylesDiffer(t *testing.T, rules puyo.Rules) {
	mean := func(sum, count int32) float64 { return float64(sum) / float64(count) }
	seen := map[[2]int32]logic.Character{}
	for c := logic.Mofu; c <= logic.Gekka; c++ {
		name := logic.CharacterNames[c]
		var sum styleTally
		for i := range uint64(*rounds) {
			sum.play(t, rules, c, *firstSeed+i)
		}
		if sum.chains == 0 {
			t.Fatalf("%s fired no chain", name)
		}

		t.Logf("| %s | %.1f | %.1f | %.1f | %.0f | %d | %d | %d |", name,
			mean(sum.links, sum.chains), mean(sum.longest, int32(*rounds)), mean(sum.chains, int32(*rounds)),
			mean(sum.firstAttack, sum.attacked)/logic.TicksPerSecond,
			100*sum.cancelled/max(sum.received, 1), sum.allClears, sum.wins)

		mark := [2]int32{2 * sum.links / sum.chains, sum.firstAttack / sum.attacked / (2 * logic.TicksPerSecond)}
		if like, taken := seen[mark]; taken {
			t.Errorf("%s plays like %s", name, logic.CharacterNames[like])
		}
		seen[mark] = c
	}
}
