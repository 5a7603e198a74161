package rewards

import (
	"fmt"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/school"
)

const ann people.ID = "ann"

func rosterWithAnn() *people.Roster {
	roster := &people.Roster{}
	roster.Apply(people.Change{Add: &people.Add{ID: ann, Name: "Ann", Kit: loadout.NewKit(logic.Keko)}})
	return roster
}

func earn(roster *people.Roster, exercise string) {
	roster.Apply(people.Change{EarnStars: &people.EarnStars{Person: ann, Exercise: exercise, Stars: people.MostStars}})
}

// play records a match that a player has lost to a CPU.
func play(roster *people.Roster, player people.ID, id people.ID) {
	sides := []people.Side{{Player: people.Player{Who: match.CPU(1)}}, {Player: people.Player{Person: player}}}
	roster.Apply(people.Change{Record: &people.Match{ID: id, Sides: sides}})
}

// collect gives Ann what is due while she plays a character, and returns the names of the rewards.
func collect(roster *people.Roster, who logic.Character) (names []string) {
	due := StandingOf(roster, ann, who).Due()
	roster.Apply(Giving(ann, due))
	for _, prize := range due {
		names = append(names, prize.Reward.String())
	}
	return names
}

func want(t *testing.T, what, got, wanted string) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %s, want %s", what, got, wanted)
	}
}

// mostCounts is all that the game has to give, without puzzles. Trophies and matches have no end.
func mostCounts() Counts {
	lessons := 0
	for _, course := range school.Courses {
		lessons += len(course.Lessons)
	}
	giants := int(people.GiantCount)
	return Counts{
		Stars:    lessons*people.MostStars + adventure.MostStars,
		Belts:    len(school.Courses),
		Bosses:   giants,
		Medals:   giants * len(logic.DifficultyNames),
		Trophies: 10,
		Matches:  200,
	}
}

func TestEveryRewardCanBeReachedAndIsGivenOnce(t *testing.T) {
	counts := mostCounts()
	counts[Stars] += 5 * people.MostStars // for five puzzles
	for who := logic.Mofu; who <= logic.Gekka; who++ {
		standing := Standing{Counts: counts, Character: who}
		missing := logic.AllRewards()
		goals := map[Goal]bool{}
		for _, prize := range standing.Due() {
			missing = slices.DeleteFunc(missing, func(r logic.Reward) bool { return r == prize.Reward })
			goals[prize.Goal] = true
		}
		if len(missing) > 0 || len(goals) != len(prizes) || len(prizes) != len(logic.AllRewards()) {
			t.Errorf("%d rows with %d reached goals leave out %v", len(prizes), len(goals), missing)
		}
		if next, found := standing.Next(); found {
			t.Errorf("%v is still to come", next)
		}
	}
}

func TestEachWayToPlayKeepsEarning(t *testing.T) {
	most := mostCounts()
	for way, c := range map[string]struct {
		first, all Counts
		earns      int
	}{
		"lessons":             {Counts{Stars: 3}, Counts{Stars: most[Stars] - adventure.MostStars, Belts: most[Belts]}, 18},
		"bosses on easy":      {Counts{Bosses: 1, Medals: 1}, Counts{Bosses: 8, Medals: 8}, 6},
		"bosses":              {Counts{Bosses: 1, Medals: 2}, Counts{Bosses: 8, Medals: 24}, 9},
		"evenings, never won": {Counts{Matches: 3}, Counts{Matches: 150}, 8},
		"evenings":            {Counts{Matches: 3}, Counts{Matches: 150, Trophies: 8}, 13},
	} {
		first := Standing{Counts: c.first, Character: logic.Horu}.Due()
		if len(first) != 1 || first[0].Reward.String() != "coat/horu/1" {
			t.Errorf("%s begin with %v", way, first)
		}
		if earned := len(Standing{Counts: c.all}.Due()); earned != c.earns {
			t.Errorf("%s earn %d rewards, want %d", way, earned, c.earns)
		}
	}
}

func TestTheNextRewardIsTheOneThatComes(t *testing.T) {
	for measure := range MeasureCount {
		standing := Standing{Character: logic.Gekka}
		for {
			next, _ := standing.Next(measure)
			if next.Measure != measure || next.Count == 0 {
				break
			}
			standing.Counts[measure] = next.Count
			due := standing.Due()
			if !slices.Equal(due, []Prize{next}) {
				t.Fatalf("%v was promised, and %v came", next, due)
			}
			standing.Wardrobe.Given = append(standing.Wardrobe.Given, Giving(ann, due).Give.Gifts...)
		}
		if len(standing.Wardrobe.Given) == 0 {
			t.Errorf("%s earn nothing", measureNames[measure])
		}
	}
}

func TestCoatsGoToTheCharacterThatIsPlayed(t *testing.T) {
	roster := rosterWithAnn()
	earn(roster, "move")
	want(t, "as Keko", fmt.Sprint(collect(roster, logic.Keko)), "[coat/keko/1]")
	want(t, "after a change of character", fmt.Sprint(collect(roster, logic.Gekka)), "[]")

	roster.Person(ann).Medals = people.Medals{logic.Mofu: logic.Easy}
	roster.Person(ann).Earlier.Groups.TeamLosses = 50
	wanted := "[coat/gekka/1 coat/gekka/2 hat/bow coat/gekka/3 hat/headphones coat/mofu/1]"
	want(t, "as Gekka", fmt.Sprint(collect(roster, logic.Gekka)), wanted)
}

func TestAStruckResultTakesNothingAwayAndPaysNothingTwice(t *testing.T) {
	roster := rosterWithAnn()
	for _, id := range []people.ID{"1", "2", "3"} {
		play(roster, ann, id)
	}
	collect(roster, logic.Keko)
	roster.Apply(people.Change{Strike: "3"})
	next, _ := StandingOf(roster, ann, logic.Keko).Next(Matches)
	want(t, "the next goal", next.GoalName(), "matches/10")

	play(roster, ann, "4")
	want(t, "for the third match again", fmt.Sprint(collect(roster, logic.Keko)), "[]")
	want(t, "what is kept", fmt.Sprint(roster.Person(ann).Wardrobe.Given), "[{coat/keko/1 matches/3}]")
}

func TestDailyPuzzlesAddUp(t *testing.T) {
	roster := rosterWithAnn()
	for _, date := range []string{"2026-01-01", "2026-01-02", "2026-01-02", "2026-01-03"} {
		earn(roster, people.Daily(date))
	}
	want(t, "stars", fmt.Sprint(CountsOf(roster, ann)[Stars]), "9")
}

func TestAnOldRunCountsEvenAfterStartingOver(t *testing.T) {
	roster := rosterWithAnn()
	run := people.Run{At: 4}
	roster.Person(ann).Journeys = people.Journeys{{Run: run, Best: run}}
	roster.Apply(people.Change{StartOver: &people.StartOver{Person: ann, At: run.At}})
	want(t, "stars", fmt.Sprint(CountsOf(roster, ann)[Stars]), "4")
}

func TestTheMatchesOfGuestsPassOnWithAName(t *testing.T) {
	roster := rosterWithAnn()
	for _, id := range []people.ID{"1", "2", "2", "3", "4"} {
		play(roster, people.Guest, id)
	}
	roster.Apply(people.Change{Strike: "4"})
	roster.Apply(people.Change{Adopt: ann})
	want(t, "Ann's and the guests'", fmt.Sprint(CountsOf(roster, ann)[Matches], CountsOf(roster, people.Guest)[Matches]), "3 0")
}

func TestTwoCopiesThatPayOneGoalPromiseNoCoatThatIsNotLeft(t *testing.T) {
	roster := rosterWithAnn()
	earn(roster, "move")
	inOtherCopy := Giving(ann, StandingOf(roster, ann, logic.Mofu).Due())
	collect(roster, logic.Keko)
	roster.Apply(inOtherCopy)
	roster.Apply(inOtherCopy)
	want(t, "prizes that are open", fmt.Sprint(len(StandingOf(roster, ann, logic.Keko).Open())), "38")
}
