package turns

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func start(t rapid.TB, format Format, goal, entrants int) *State {
	s := &State{Format: format, Goal: goal}
	for who := range entrants {
		apply(t, s, Step{Join: who + 1})
	}
	return s
}

func apply(t rapid.TB, s *State, step Step) {
	t.Helper()
	if err := s.Apply(step); err != nil {
		t.Fatalf("%+v: %v", step, err)
	}
}

// playOut has chance decide every match, and shows each to a check first.
func playOut(t *rapid.T, s *State, most int, check func(pair [2]int)) {
	var last [2]int
	for next, playing := s.Next(); playing; next, playing = s.Next() {
		pair := [2]int(next)
		if s.Matches >= most {
			t.Fatalf("no end after %d matches", s.Matches)
		}
		if pair[0] == pair[1] || !s.Standings[pair[0]].Present || !s.Standings[pair[1]].Present || pair[0] == last[1] || pair[1] == last[0] {
			t.Fatalf("%v follows %v", pair, last)
		}
		check(pair)
		winner := rapid.IntRange(0, 1).Draw(t, "winner")
		apply(t, s, Step{Winner: pair[winner], Loser: pair[1-winner]})
		last = pair
	}
}

func drawCount(t *rapid.T) int { return rapid.IntRange(LeastPresent, MostPresent).Draw(t, "entrants") }

func TestTheWinnerStaysAndTheRestGoRound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, goal := drawCount(t), rapid.IntRange(1, MaxGoal).Draw(t, "goal")
		s, waited := start(t, WinnerStays, goal, n), make([]int, n+1)
		playOut(t, s, n*(goal+n), func(pair [2]int) {
			if s.Matches > 0 && !slices.Contains(pair[:], s.lastWinner) {
				t.Fatalf("%d won, and %v play", s.lastWinner, pair)
			}
			for who := 1; who <= n; who++ {
				waited[who]++
				if slices.Contains(pair[:], who) {
					waited[who] = 0
				} else if waited[who] > n-2 {
					t.Fatalf("%d sits out a match more than the others take", who)
				}
			}
		})
		champion := s.Champions()
		for who := 1; who <= n; who++ {
			own, best := &s.Standings[who], s.Standings[champion[0]].Wins
			if len(champion) != 1 || own.Played() == 0 || best < goal || who != champion[0] && own.Wins >= best {
				t.Fatalf("%v won with %d, and %d has %d:%d", champion, best, who, own.Wins, own.Losses)
			}
		}
	})
}

func TestARoundRobinHasEachPairOnceAndServesTheLongestWait(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := drawCount(t)
		s, met, waited, left := start(t, RoundRobin, 0, n), map[[2]int]bool{}, make([]int, n+1), slices.Repeat([]int{n - 1}, n+1)
		playOut(t, s, n*(n-1)/2, func(pair [2]int) {
			if met[pair] {
				t.Fatalf("%v meet again", pair)
			}
			met[pair], met[[2]int{pair[1], pair[0]}] = true, true
			longest := max(waited[pair[0]], waited[pair[1]])
			for who := 1; who <= n; who++ {
				if left[who] > 0 && (waited[who] > longest || waited[who] > n-1) {
					t.Fatalf("%v play while %d has waited %d matches", pair, who, waited[who])
				}
				waited[who]++
				if slices.Contains(pair[:], who) {
					waited[who], left[who] = 0, left[who]-1
				}
			}
		})
		if len(met) != n*(n-1) || len(s.Champions()) == 0 {
			t.Fatalf("%d matches, won by %v", len(met)/2, s.Champions())
		}
		for _, champion := range s.Champions() {
			if slices.ContainsFunc(s.Standings[:], func(other Standing) bool { return other.Wins > s.Standings[champion].Wins }) {
				t.Fatalf("%d is champion without the most wins", champion)
			}
		}
	})
}

func TestAKnockoutGoesRoundByRoundWithOneByeAtMost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := drawCount(t)
		s := start(t, Knockout, 0, n)
		playOut(t, s, n-1, func(pair [2]int) {
			for _, who := range pair {
				for other := 1; other <= n; other++ {
					if own, rival := &s.Standings[who], &s.Standings[other]; own.Losses > 0 || rival.Losses == 0 && own.Wins > rival.Wins+1 {
						t.Fatalf("%d plays at %d:%d while %d is at %d:0", who, own.Wins, own.Losses, other, rival.Wins)
					}
				}
			}
		})
		if champion := s.Champions(); s.Matches != n-1 || len(champion) != 1 || s.Standings[champion[0]].Losses > 0 {
			t.Fatalf("%v won after %d matches", champion, s.Matches)
		}
	})
}

func TestComingAndGoingNeverBreaksAnEvening(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		format := Format(rapid.IntRange(0, 2).Draw(t, "format"))
		s := start(t, format, 3, drawCount(t))
		for range rapid.IntRange(0, 30).Draw(t, "steps") {
			who, before := rapid.IntRange(1, 12).Draw(t, "who"), *s
			var pair [2]int
			next, _ := s.Next()
			copy(pair[:], next)
			step := rapid.SampledFrom([]Step{{Join: who}, {Leave: who}, {Winner: pair[0], Loser: pair[1]}, {Winner: who, Loser: pair[1]}}).Draw(t, "step")
			if err := s.Apply(step); err != nil && *s != before || len(s.Present()) > MostPresent {
				t.Fatalf("%+v: %v, with %v present", step, err, s.Present())
			}
		}
		playOut(t, s, 200, func(pair [2]int) {
			if format == Knockout && s.Standings[pair[0]].Losses+s.Standings[pair[1]].Losses > 0 {
				t.Fatalf("%v play after a loss", pair)
			}
		})
		if champions := s.Champions(); s.Matches > 0 && len(s.Present()) > 0 && (len(champions) == 0 || champions[0] == Nobody) {
			t.Fatalf("no champion among %v: %v", s.Present(), s.Bracket)
		}
	})
}

func TestALatecomerPlaysForAByeAndALeaverGivesAWalkOver(t *testing.T) {
	s := start(t, Knockout, 0, 3)
	apply(t, s, Step{Winner: 2, Loser: 3})
	apply(t, s, Step{Join: 4})
	if pair, _ := s.Next(); !slices.Equal(pair, []int{1, 4}) {
		t.Errorf("%v play", pair)
	}
	apply(t, s, Step{Winner: 4, Loser: 1})
	if err := s.Apply(Step{Join: 5}); err == nil {
		t.Error("somebody joined in the final")
	}
	apply(t, s, Step{Leave: 2})
	if !slices.Equal(s.Champions(), []int{4}) {
		t.Errorf("the champions are %v", s.Champions())
	}
}

func TestARoundRobinIsNotWonOnWinsOverThoseWhoLeft(t *testing.T) {
	const ann, bo, cy, di, ed = 1, 2, 3, 4, 5
	s := start(t, RoundRobin, 0, 5)
	for _, step := range []Step{
		{Winner: ann, Loser: bo}, {Winner: di, Loser: cy}, {Winner: ann, Loser: ed},
		{Leave: bo}, {Leave: ed},
		{Winner: di, Loser: ann}, {Winner: ann, Loser: cy},
	} {
		apply(t, s, step)
	}
	if !slices.Equal(s.Champions(), []int{di}) || s.Score(ann) != 1 {
		t.Errorf("the champions are %v, and Ann has %d wins", s.Champions(), s.Score(ann))
	}
}

func TestWhoeverBeatAllWhoStayedWinsARoundRobin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		entrants := drawCount(t)
		unbeaten := rapid.IntRange(1, entrants).Draw(t, "unbeaten")
		s := start(t, RoundRobin, 0, entrants)
		for pair, playing := s.Next(); playing; pair, playing = s.Next() {
			leaver := rapid.IntRange(1, 4*entrants).Draw(t, "leaver")
			if leaver <= entrants && leaver != unbeaten && s.Standings[leaver].Present {
				apply(t, s, Step{Leave: leaver})
				continue
			}
			if pair[1] == unbeaten || pair[0] != unbeaten && rapid.Bool().Draw(t, "upset") {
				slices.Reverse(pair)
			}
			apply(t, s, Step{Winner: pair[0], Loser: pair[1]})
		}
		if s.Matches > 0 && !slices.Equal(s.Champions(), []int{unbeaten}) {
			t.Fatalf("the champions are %v", s.Champions())
		}
	})
}
