package turns

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rensa/logic"
)

// This file tests evenings in which three or four play at a time.

func startGroups(t rapid.TB, format Format, seats, entrants int) *State {
	s := &State{Format: format, Goal: 3, Seats: seats}
	for who := range entrants {
		apply(t, s, Step{Join: who + 1})
	}
	return s
}

func drawSeats(t *rapid.T) int { return rapid.IntRange(3, logic.MaxSeats).Draw(t, "seats") }

// drawResult decides a match by chance. It has one winner, and the others often share a place.
func drawResult(t *rapid.T, players []int) Step {
	order := rapid.Permutation(players).Draw(t, "order")
	places := [logic.MaxSeats]uint8{1, 2}
	for i := 2; i < len(order); i++ {
		places[i] = uint8(i + 1)
		if rapid.Bool().Draw(t, "shared") {
			places[i] = places[i-1]
		}
	}
	return Decided(order, places)
}

// inOrder is the result in which the entrants finish as they are listed.
func inOrder(entrants ...int) Step { return Decided(entrants, [logic.MaxSeats]uint8{1, 2, 3, 4}) }

// playGroups plays an evening to its end, and shows each result to a check before it is applied.
func playGroups(t *rapid.T, s *State, most int, check func(players []int, result []Finish)) {
	for players, playing := s.Next(); playing; players, playing = s.Next() {
		distinct := slices.Compact(slices.Sorted(slices.Values(players)))
		if s.Matches >= most || len(distinct) != len(players) || len(players) > max(s.Seats, 2) || slices.ContainsFunc(players, s.isAbsent) {
			t.Fatalf("%v play match %d, of %v", players, s.Matches+1, s.Present())
		}
		for seat, who := range s.lastSeats[:len(players)] {
			if slices.Contains(players, who) && players[seat] != who {
				t.Fatalf("%d changes seats from %v to %v", who, s.lastSeats, players)
			}
		}
		step := drawResult(t, players)
		check(players, step.Result())
		apply(t, s, step)
	}
}

func wantNext(t *testing.T, s *State, want ...int) {
	t.Helper()
	if next, _ := s.Next(); !sameEntrants(next, want) {
		t.Fatalf("%v play, want %v", next, want)
	}
}

func TestAGroupsWinnerStaysAndNobodyWaitsOutOfTurn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seats, n := drawSeats(t), drawCount(t)
		s, waited := startGroups(t, WinnerStays, seats, n), make([]int, n+1)
		longestWait := (n - 2) / (seats - 1)
		playGroups(t, s, n*(s.Goal+n), func(players []int, _ []Finish) {
			if len(players) != min(seats, n) || s.Matches > 0 && !slices.Contains(players, s.lastWinner) {
				t.Fatalf("%d won, and %v play", s.lastWinner, players)
			}
			for who := 1; who <= n; who++ {
				waited[who]++
				if slices.Contains(players, who) {
					waited[who] = 0
				} else if waited[who] > longestWait {
					t.Fatalf("%d sits out %d matches", who, waited[who])
				}
			}
		})
		if champions := s.Champions(); len(champions) != 1 || s.Score(champions[0]) < s.Goal {
			t.Fatalf("the champions are %v", champions)
		}
	})
}

func TestWhoeverCameLastSitsOut(t *testing.T) {
	s := startGroups(t, WinnerStays, 4, 5)
	apply(t, s, inOrder(3, 4, 1, 2))
	wantNext(t, s, 3, 5, 4, 1)
	apply(t, s, Decided([]int{3, 4, 1, 5}, [logic.MaxSeats]uint8{1, 2, 3, 3}))
	wantNext(t, s, 3, 2, 4, 5) // Of the two who share the last place, 1 has played more.
}

func TestInEveryLeagueAllPlayEquallyOftenAndMeetAll(t *testing.T) {
	for seats := 3; seats <= logic.MaxSeats; seats++ {
		for n := LeastPresent; n <= MostPresent; n++ {
			s, waited := startGroups(t, RoundRobin, seats, n), make([]int, n+1)
			for players, playing := s.Next(); playing; players, playing = s.Next() {
				for who := 1; who <= n; who++ {
					waited[who]++
					if slices.Contains(players, who) {
						waited[who] = 0
					}
				}
				if len(players) != min(seats, n) || slices.ContainsFunc(players, s.FillsIn) || slices.Max(waited) > 3 {
					t.Fatalf("%d in %ds: %v play, after waits of %v", n, seats, players, waited)
				}
				apply(t, s, inOrder(slices.Sorted(slices.Values(players))...))
			}
			for who := 1; who <= n; who++ {
				if own := &s.Standings[who]; own.Played() != s.Quota() || slices.Contains(own.Met[1:n+1], false) {
					t.Errorf("%d in %ds: %d has played %d of %d, and met %v", n, seats, who, own.Played(), s.Quota(), own.Met[1:n+1])
				}
			}
			if !slices.Equal(s.Champions(), []int{1}) {
				t.Errorf("%d in %ds: the champions are %v", n, seats, s.Champions())
			}
		}
	}
}

func TestALeagueIsWonOnPointsForPlaces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := drawCount(t)
		s, points := startGroups(t, RoundRobin, drawSeats(t), n), make([]int, n+1)
		playGroups(t, s, 2*n, func(_ []int, result []Finish) {
			for _, finish := range result {
				points[finish.Entrant] += 5 - int(finish.Place)
			}
		})
		for who := 1; who <= n; who++ {
			isChampion := slices.Contains(s.Champions(), who)
			if s.Score(who) != points[who] || isChampion && points[who] < slices.Max(points) || s.Champions() == nil {
				t.Fatalf("%d has %d; the points are %v and the champions %v", who, s.Score(who), points, s.Champions())
			}
		}
	})
}

func TestALatecomerToALeagueGetsAsManyMatchesAndTheOthersNoMorePoints(t *testing.T) {
	s := startGroups(t, RoundRobin, 4, 4)
	for range 3 {
		apply(t, s, inOrder(1, 2, 3, 4))
	}
	apply(t, s, Step{Join: 5})
	for players, playing := s.Next(); playing; players, playing = s.Next() {
		apply(t, s, inOrder(slices.Sorted(slices.Values(players))...))
	}
	if s.Matches != 7 || s.Score(1) != 16 || s.Score(5) != 4 || slices.Contains(s.Standings[5].Met[1:6], false) {
		t.Errorf("after %d matches, 1 has %d points and 5 has %+v", s.Matches, s.Score(1), s.Standings[5])
	}
}

func TestTheBetterHalfOfAHeatGoOnToAFinalOfTwo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seats, n := drawSeats(t), drawCount(t)
		s := startGroups(t, Knockout, seats, n)
		planned := s.Rounds()
		var final []Finish
		playGroups(t, s, 3*n, func(players []int, result []Finish) {
			if final != nil {
				t.Fatalf("%v play after the final", players)
			}
			if s.IsFinal() {
				final = result
			}
			after, goingOn := *s, s.GoingOn()
			apply(t, &after, Decided(entrantsOf(result), placesOf(result)))
			for i, finish := range result {
				stays := slices.Contains(after.heats.survivors(), finish.Entrant)
				if stays != (i < goingOn || finish.Place == result[goingOn-1].Place) {
					t.Fatalf("%d go on from %v, and %v are left", goingOn, result, after.heats.survivors())
				}
			}
		})
		if len(final) != 2 || !slices.Equal(s.Champions(), []int{final[0].Entrant}) || s.Rank(final[1].Entrant) != 2 {
			t.Fatalf("the final was %v, and the champions are %v", final, s.Champions())
		}
		sameSize := func(a, b Heat) bool { return len(a) == len(b) }
		sameShape := func(a, b []Heat) bool { return slices.EqualFunc(a, b, sameSize) }
		if !slices.EqualFunc(planned, s.Rounds(), sameShape) {
			t.Fatalf("the rounds were shown as %v, and played as %v", planned, s.Rounds())
		}
	})
}

func entrantsOf(result []Finish) (entrants []int) {
	for _, finish := range result {
		entrants = append(entrants, finish.Entrant)
	}
	return entrants
}

func placesOf(result []Finish) (places [logic.MaxSeats]uint8) {
	for i, finish := range result {
		places[i] = finish.Place
	}
	return places
}

func TestThoseWhoShareTheLastPlaceThatGoesOnHaveAPlayOff(t *testing.T) {
	s := startGroups(t, Knockout, 4, 4)
	apply(t, s, Decided([]int{4, 1, 3, 2}, [logic.MaxSeats]uint8{1, 2, 2, 4}))
	wantNext(t, s, 1, 3)
	if !s.IsPlayOff() || s.IsFinal() {
		t.Error("the match is not a play-off")
	}
	apply(t, s, inOrder(3, 1))
	wantNext(t, s, 3, 4)
	if s.IsPlayOff() || !s.IsFinal() {
		t.Error("the match is not the final")
	}
}

func TestALatecomerTakesAFreeSeatInAHeatThatIsStillToCome(t *testing.T) {
	s := startGroups(t, Knockout, 4, 6)
	apply(t, s, inOrder(1, 3, 5))
	apply(t, s, Step{Leave: 5})
	if s.Apply(Step{Join: 5}) == nil {
		t.Error("somebody got a second life")
	}
	apply(t, s, Step{Join: 7})
	wantNext(t, s, 2, 4, 6, 7)
	if s.Apply(Step{Join: 8}) == nil {
		t.Error("a heat took a fifth player")
	}
}

func TestOnlyAPossibleResultOfTheNextMatchIsTaken(t *testing.T) {
	for name, step := range map[string]Step{
		"somebody who waits":  inOrder(1, 2, 3, 5),
		"somebody twice":      inOrder(1, 2, 3, 3),
		"too few":             inOrder(1, 2),
		"two winners":         Decided([]int{1, 2, 3, 4}, [logic.MaxSeats]uint8{1, 1, 3, 4}),
		"no winner":           Decided([]int{1, 2, 3, 4}, [logic.MaxSeats]uint8{2, 2, 3, 4}),
		"a fifth place":       Decided([]int{1, 2, 3, 4}, [logic.MaxSeats]uint8{1, 2, 3, 5}),
		"an end before a win": {End: true},
	} {
		if startGroups(t, WinnerStays, 4, 5).Apply(step) == nil {
			t.Errorf("a step with %s was taken", name)
		}
	}
}

func TestAnEveningThatIsEndedGoesToItsLeaders(t *testing.T) {
	s := startGroups(t, WinnerStays, 4, 5)
	apply(t, s, inOrder(3, 4, 1, 2))
	apply(t, s, Step{End: true})
	if !s.Over() || !slices.Equal(s.Champions(), []int{3}) || s.Apply(Step{Join: 6}) == nil {
		t.Errorf("the champions are %v", s.Champions())
	}
}

func TestComingAndGoingNeverBreaksAnEveningOfAnySize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		format := Format(rapid.IntRange(0, 2).Draw(t, "format"))
		s := startGroups(t, format, rapid.IntRange(2, logic.MaxSeats).Draw(t, "seats"), drawCount(t))
		for range rapid.IntRange(0, 30).Draw(t, "steps") {
			who, before := rapid.IntRange(1, 12).Draw(t, "who"), *s
			steps := []Step{{Join: who}, {Leave: who}}
			if players, playing := s.Next(); playing {
				steps = append(steps, drawResult(t, players))
			}
			step := rapid.SampledFrom(steps).Draw(t, "step")
			if err := s.Apply(step); err != nil && *s != before {
				t.Fatalf("%+v: %v, yet the state has changed", step, err)
			}
			checkRounds(t, s)
		}
		playGroups(t, s, 200, func([]int, []Finish) { checkRounds(t, s) })

		if s.Matches == 0 || len(s.Present()) < LeastSeats {
			return
		}
		if champions := s.Champions(); len(champions) == 0 || champions[0] == Nobody || format == Knockout && len(champions) > 1 {
			t.Fatalf("the champions of %v are %v", s.Present(), champions)
		}
		for _, who := range s.Present() {
			if s.ByPoints() && len(s.CountedPlaces(who)) != s.Quota() {
				t.Fatalf("%d has had %v of %d matches", who, s.CountedPlaces(who), s.Quota())
			}
		}
	})
}

// checkRounds holds a knockout that is going on to a shape that can be shown: everybody once in the first round, and
// one heat in the last.
func checkRounds(t *rapid.T, s *State) {
	if _, playing := s.Next(); s.Format != Knockout || !playing {
		return
	}
	rounds := s.Rounds()
	first := slices.Concat(rounds[0]...)
	for _, who := range s.Present() {
		if !slices.ContainsFunc(first, func(r Runner) bool { return r.Entrant == who }) {
			t.Fatalf("%d is missing from %v", who, rounds)
		}
	}
	if len(first) > MostPresent || len(rounds) > 4 || len(rounds[len(rounds)-1]) != 1 {
		t.Fatalf("the rounds are %v", rounds)
	}
}
