package store

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/people"
	"rensa/logic/rewards"
)

// withRewards has people who have earned and wear rewards, and a waiting file with each change to a wardrobe. Later builds
// must still open it, so its files never change.
const withRewards = "testdata/rewards"

func TestStoredRewardsOpenAndAreSavedAgain(t *testing.T) {
	s := newStore(t)
	must(t, os.CopyFS(s.Dir(), os.DirFS(withRewards)))
	must(t, savePeople(s, people.Change{Wear: &people.Wear{Reward: logic.Reward{Hat: logic.Cap}}}))
	wantFiles(t, s.Dir(), "people.json")

	roster := &loadSaved(t, s).People
	standing := rewards.StandingOf(roster, "ann", logic.Keko)
	worn := logic.Outfit{Hat: logic.StrawHat, Pieces: logic.GemPieces}
	for what, holds := range map[string]bool{
		"the counts":     standing.Counts == rewards.Counts{rewards.Stars: 12, rewards.Matches: 4},
		"what was given": len(standing.Wardrobe.Given) == 4 && len(standing.Due()) == 0,
		"Keko's outfit":  standing.Wardrobe.Outfit(logic.Keko) == worn.With(logic.EarnedCoats(logic.Keko)[0]),
		"Fuku's outfit":  standing.Wardrobe.Outfit(logic.Fuku) == worn,
		"the guests'":    roster.Guests.Wardrobe.Outfit(logic.Mofu) == logic.Outfit{Hat: logic.Cap, Pieces: logic.CandyPieces},
	} {
		if !holds {
			t.Errorf("%s: wrong in %+v", what, roster)
		}
	}
}

func TestABadWardrobeIsNamed(t *testing.T) {
	for entry, cause := range map[string]string{
		`"wardrobe": {"worn": ["hat/fez"]}`:                                     `unknown reward "hat/fez"`,
		`"wardrobe": {"worn": ["coat/keko/4"]}`:                                 `unknown reward "coat/keko/4"`,
		`"wardrobe": {"worn": ["hat/cap", "hat/bow"]}`:                          "hat/cap and hat/bow cannot both be worn",
		`"wardrobe": {"worn": [null]}`:                                          "a reward has no name",
		`"wardrobe": {"given": [{"for": "stars/3"}]}`:                           "a reward has no name",
		`"wardrobe": {"given": [{"reward": "hat/cap"}, {"reward": "hat/cap"}]}`: "hat/cap is given twice",
		`"earlier_dailies": -1`:                                                 "below zero",
		`"guest_matches": -1`:                                                   "below zero",
	} {
		s := newStore(t)
		put(t, s.PeoplePath(), fmt.Sprintf(`{"version": 2, "people": [{"name": "Ann", %s}]}`, entry))
		_, problems := s.LoadSaved()
		message := fmt.Sprint(errors.Join(problems...))
		if !strings.Contains(message, "Ann") || !strings.Contains(message, cause) {
			t.Errorf("%s gives %q, want %q", entry, message, cause)
		}
	}
}
