package e2e

import (
	"fmt"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/people"
	"rensa/logic/turns"
)

// These are the four people of the tests, and their pads.
const (
	dad = "Dad"
	mia = "Mia"
	emi = "Emi"
	ken = "Ken"
)

func TestAnEveningWithFourPadsAndNoKeyboard(t *testing.T) {
	scenario(t, func(_ *testing.T, s *sofa) {
		e := evening{family: s.gather(dad, mia, emi, ken), look: s.camera("party")}
		e.join()
		e.look()
		e.takeNames()
		e.startTwoAgainstTwo()
		e.pullAndReturnAPad()
		e.finishAndPlayARematch()
		e.playAKnockout()
		e.takeALessonFromTheFourthPad()
		e.quit()
	})
}

func TestFourPadsReachAMatchInFewPresses(t *testing.T) {
	scenario(t, func(t *testing.T, s *sofa) {
		startVersus := func(f *family, wantPresses int) {
			f.press(dad, "a a")
			f.awaitControl(4)
			if f.presses != wantPresses {
				t.Errorf("it took %d presses, want %d", f.presses, wantPresses)
			}
			f.wantBoards(f.names...)
		}

		guests := s.gather(dad, mia, emi, ken)
		guests.join()
		startVersus(guests, 6)
		guests.quit()

		e := evening{family: s.gather(dad, mia, emi, ken), look: func() {}}
		e.join()
		e.takeNames()
		e.quit()

		// Each bubble opens on whoever had that seat last.
		later := s.gather(dad, mia, emi, ken)
		later.join()
		s.camera("later")()
		for _, name := range later.names {
			later.press(name, "a")
		}
		startVersus(later, 10)
		later.quit()
		for seat, name := range later.names {
			if !s.has("settings.toml", fmt.Sprintf("p%d_name = %q", seat+1, name)) {
				t.Errorf("%s has not kept their seat:\n%s", name, s.read("settings.toml"))
			}
		}
	})
}

// evening is a family's first evening with the game. Each step begins where the one before it ends.
type evening struct {
	*family
	look func()
}

// takeNames has everybody spell a new name on the title, with all four bubbles open at once.
func (e evening) takeNames() {
	for _, name := range e.names {
		e.press(name, "leftshoulder")
	}
	e.look()
	for _, name := range e.names {
		e.press(name, "a")
		e.spell(name)
	}
	e.look()
	for _, name := range e.names {
		e.press(name, "start")
	}
	e.waitFor("four saved people", func() bool { return len(e.roster().People) == len(e.names) })
	for _, name := range e.names {
		if e.roster().Named(name) == nil {
			e.t.Fatalf("nobody is called %s:\n%s", name, e.read("people.json"))
		}
	}
	e.look()
}

// startTwoAgainstTwo has Dad and Mia face Emi and Ken, in a match of one round.
func (e evening) startTwoAgainstTwo() {
	const openRules, firstToOne, twoTeams = "back", "dpdown dpdown dpleft", "dpdown dpdown dpright"
	e.press(mia, "a")
	e.look()
	e.press(dad, openRules)
	e.press(dad, firstToOne)
	e.press(dad, twoTeams)
	e.look()
	e.press(dad, "b")
	e.look()

	e.press(ken, "start")
	e.awaitControl(4)
	e.wantBoards(e.names...)
	e.look()
}

// pullAndReturnAPad unplugs Emi's pad in the middle of the round. The match waits for her.
func (e evening) pullAndReturnAPad() {
	e.pause(e.pads("detach " + emi))
	e.look()
	e.press(dad, "start")
	e.rest(2 * logic.TicksPerSecond)
	e.readLog()
	if len(e.ahead()) > 0 {
		e.t.Fatalf("the match went on without Emi: %q", e.ahead())
	}

	e.plug(emi)
	e.press(emi, "x")
	e.look()
	e.after(e.pressing(emi, "start"), "0 resume")
	e.wantBoards(e.names...)
}

// finishAndPlayARematch lets each team win once, and leaves for the title.
func (e evening) finishAndPlayARematch() {
	const quitToTitle = "dpleft a"
	e.lose(e.names, dad, mia)
	e.awaitResults()
	e.look()
	e.wantPlaces(map[string]int{emi: 1, ken: 1})

	e.press(mia, "a")
	e.awaitControl(4)
	e.wantBoards(e.names...)
	e.lose(e.names, ken, emi)
	e.awaitResults()
	e.look()
	e.wantPlaces(map[string]int{dad: 1, mia: 1})

	roster := e.roster()
	for _, name := range e.names {
		if got := roster.Records(roster.IDOf(name)).Groups; got != (people.GroupResults{TeamWins: 1, TeamLosses: 1}) {
			e.t.Errorf("%s has the record %+v, want a win and a loss in a team", name, got)
		}
	}
	e.press(dad, quitToTitle)
}

// playAKnockout has Emi beat Ken in the final, after a heat of all four. It leaves for the title.
func (e evening) playAKnockout() {
	const toParty, toKnockout = "dpright a", "dpleft a"
	e.press(emi, toParty)
	e.look()
	e.press(emi, toKnockout)
	e.waitFor("the draw", func() bool {
		drawn := e.roster().Evening()
		return drawn != nil && drawn.Format == turns.Knockout && len(drawn.Entrants) == len(e.names)
	})
	e.look()

	e.press(dad, "start")
	e.awaitControl(4)
	e.wantBoards(e.names...)
	e.look()
	e.lose(e.names, dad, mia, emi)
	e.awaitResults()
	e.look()
	e.wantPlaces(map[string]int{ken: 1, emi: 2, mia: 3, dad: 4})

	// That was everybody's third match, which earns each of them a coat.
	e.press(ken, "a")
	for i, name := range e.names {
		e.awaitReward(i + 1)
		e.look()
		e.press(name, "a")
	}
	e.look()
	e.press(ken, "start")
	e.awaitControl(2)
	// Those who are out can neither play the final nor pause it.
	e.press(dad, "b a start")
	e.press(mia, "b a start")
	e.rest(10)
	e.readLog()
	if count(e.ahead(), "1 rotate")+count(e.ahead(), "2 rotate") > 0 {
		e.t.Fatalf("an onlooker has played: %q", e.ahead())
	}
	final := e.findBoards(emi, ken)
	e.look()
	e.lose(final, ken)
	e.awaitResults()
	e.look()
	e.press(emi, "a")
	e.look()

	for _, person := range e.roster().People {
		if hasTrophy := len(person.Trophies) > 0; hasTrophy != (person.Name == emi) {
			e.t.Errorf("%s has the trophies %v", person.Name, person.Trophies)
		}
	}
	e.press(emi, "b")
	e.awaitReward(len(e.names) + 1)
	e.look()
	e.press(emi, "a b")
}

// takeALessonFromTheFourthPad has Ken open School and pass its first lesson. The stars are his alone.
func (e evening) takeALessonFromTheFourthPad() {
	const partyToLearn = "dpleft dpleft a"
	e.press(dad, partyToLearn)
	e.look()
	e.press(ken, "a")
	e.look()
	e.after(e.pressing(ken, "start"), "1 spawn")

	// Dad's drop would fail the lesson, if his pad played it.
	e.rest(10)
	e.press(dad, "dpup")
	e.after(e.pressing(ken, "dpleft dpup"), "1 stage_clear 1")
	e.waitFor("the stars", func() bool { return len(e.roster().Named(ken).Stars) > 0 })
	e.look()

	roster := e.roster()
	othersHaveStars := slices.ContainsFunc(roster.People, func(p people.Person) bool { return p.Name != ken && len(p.Stars) > 0 })
	if othersHaveStars || len(roster.Guests.Stars) > 0 {
		e.t.Errorf("somebody besides Ken has stars:\n%s", e.read("people.json"))
	}
}

// wantPlaces checks some people's places in the last match that is stored.
func (e evening) wantPlaces(want map[string]int) {
	e.t.Helper()
	roster := e.roster()
	sides := roster.Matches[len(roster.Matches)-1].Sides
	for name, place := range want {
		at := slices.IndexFunc(sides, func(side people.Side) bool { return side.Person == roster.IDOf(name) })
		if at < 0 || int(sides[at].Place) != place {
			e.t.Errorf("%s is not in place %d of %+v", name, place, sides)
		}
	}
}
