package adventure_test

import (
	"flag"
	"fmt"
	"testing"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/match"
)

var (
	rounds    = flag.Int("rounds", 0, "for each rival against each of the panel; many take minutes")
	firstSeed = flag.Uint64("seed", 1, "of those rounds")
	roadGame  = flag.String("game", "puyo", "that the panel plays")
	heroCount = flag.Int("heroes", 1, "on the panel's side: 1, or 2 for a mate as strong as the hero")
)

// panels has, for each difficulty, the plain CPUs that play the hero's part.
var panels = [...][]logic.Grade{
	logic.Easy:   {10, 12, 18, 25},
	logic.Normal: {20, 26, 34},
	logic.Hard:   {32, 37, 40, 46},
}

// showing is how a panel has done against one rival.
type showing struct {
	rival  match.Who
	played int
	stars  [adventure.StarsPerRival]int // how often each goal was met; the first is the win
}

func (s showing) lost() int { return s.played - s.stars[0] }

func (s showing) String() string {
	percent := func(count int) int { return (200*count/s.played + 1) / 2 }
	return fmt.Sprintf("%-11s beats the panel in %3d%%; goals met in %3d%% and %3d%%",
		s.rival, percent(s.lost()), percent(s.stars[1]), percent(s.stars[2]))
}

// meetPanel has each of the panel play a meeting's match, with its twist.
func meetPanel(meeting adventure.Meeting) (s showing) {
	setup := meeting.Setup(companyOf(meeting.Game.DefaultRules(match.Versus), *heroCount))
	s.rival = setup.Seats[*heroCount].Who
	for seat := range setup.Playing() {
		setup.Seats[seat].Character = setup.Cast()[seat]
	}

	for _, grade := range panels[meeting.Difficulty] {
		for seat := range *heroCount {
			setup.Seats[seat].Who = match.Rival(logic.AnyCharacter, grade)
		}
		for range *rounds {
			_, recording := playOut(&setup, *firstSeed+uint64(s.played))
			feats := adventure.CountFeats(&setup, recording)
			s.played++
			for i, goal := range meeting.Goals() {
				if feats[adventure.Win] > 0 && goal.MetBy(&feats) {
					s.stars[i]++
				}
			}
		}
	}
	return s
}

// The last step's figure is that of its duel alone, and the boss fight comes on top of it.
func TestEachStepIsHarder(t *testing.T) {
	if *rounds == 0 {
		t.Skip("needs -rounds")
	}
	game, err := match.ParseGame(*roadGame)
	if err != nil {
		t.Fatal(err)
	}

	for d := range logic.Hard + 1 {
		t.Run(logic.DifficultyNames[d], func(t *testing.T) {
			lostBefore := -1
			for step := range adventure.Step(adventure.Length) {
				t.Run(logic.CharacterNames[step.Rival()], func(t *testing.T) {
					s := meetPanel(adventure.Meeting{Step: step, Game: game, Difficulty: d})
					t.Log(s)
					if s.lost() <= lostBefore {
						t.Error("that is no harder than the step before")
					}
					lostBefore = s.lost()
				})
			}
		})
	}
}
