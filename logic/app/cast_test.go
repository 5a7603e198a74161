package app

import (
	"testing"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// loseRound has the second seat drop its pairs where they appear.
func loseRound(r *rig) {
	for !r.Arena().Round.Over {
		r.keys("Period")
	}
}

func TestCharactersAndStageAreRememberedAndKeptInReplays(t *testing.T) {
	r := newRig(t)
	r.choose("Versus")
	r.set("P1: Character", "Horu")
	equal(t, "greetings", r.count(logic.EventGreeting), 2)
	r.set("P2: Character", "Mofu")
	r.choose("More")
	r.set("Stage", "Moon Keep")
	equal(t, "the stage behind the set-up", r.Stage(), logic.Keep)

	r = r.relaunch()
	r.keys("Enter", "Enter")
	r.countDown()
	cast := [logic.MaxSeats]logic.Character{logic.Horu, logic.Mofu, logic.DefaultCast[2], logic.DefaultCast[3]}
	equal(t, "voices", r.Sound().Voices, cast)
	equal(t, "tune", r.Sound().Track, logic.KeepTrack)
	loseRound(r)
	equal(t, "the replay's cast", r.newest().Setup.Cast(), cast)
	equal(t, "the replay's stage", r.newest().Setup.Scenery(), logic.Keep)

	r = r.relaunch()
	r.choose("Solo")
	r.set("Game", "Drill")
	r.choose("Start")
	equal(t, "Drill's character", r.Arena().Setup.Cast()[0], logic.Horu)
	equal(t, "Drill's stage", r.Stage(), logic.Dig)
}

func TestATourMovesOnWithEachMatchAndNotWithEachRound(t *testing.T) {
	r := newRig(t)
	r.keys("Enter", "Enter")
	for _, want := range []logic.Stage{logic.Festival, logic.Keep, logic.Meadow} {
		for round := range match.DefaultFirstTo {
			r.countDown()
			equal(t, "stage", r.Stage(), want)
			equal(t, "match point", r.Sound().MatchPoint, round == 1)
			loseRound(r)
			r.wait(shell.AfterglowTicks)
			r.keys("Enter")
		}
	}
}

func TestPromptsShowTheMarksOfThePadInUse(t *testing.T) {
	for family, want := range map[input.Family]string{input.Xbox: "LB", input.PlayStation: "L1", input.Nintendo: "L"} {
		r := newRig(t)
		r.in.Slots[padA].Device = input.Device{ID: 1, Model: "m", Family: family}
		r.pad(padA, "south")
		confirm := text.PadSouth
		if family == input.Nintendo {
			confirm = text.PadEast
		}
		equal(t, "confirm", r.Prompts()[0].Keys, string(confirm+4*rune(family)))
		r.begin(setupOf(match.Training, match.Puyo, match.Human))
		equal(t, "undo", r.Prompts()[0], menu.Prompt{Keys: want, Label: "Undo"})
	}
}
