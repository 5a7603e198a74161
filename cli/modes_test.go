package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/puyo"
)

func TestModeSwapGivesEverySeatBothBoards(t *testing.T) {
	t.Chdir(filepath.Dir(tempFile(t, "quick.toml", "swap_seconds = 5")))
	for flags, want := range map[string]string{
		"--mode swap":                    "human swap tsu 0, human swap tsu 0",
		"--game swap --rules classic":    "human swap classic 0, human swap classic 0",
		"--mode Swap --rules quick.toml": "human swap quick.toml 0, human swap quick.toml 0",
		"--mode swap --game swap --p3 cpu:2 --teams 1,1,2 --dial little,3,5": "human swap tsu 0, human swap tsu 0, cpu:2 swap tsu 0",
	} {
		if got := describeSeats(runLine(t, "play "+flags).succeeds().launch.Setup); got != want {
			t.Errorf("%s: got %s, want %s", flags, got, want)
		}
	}
	if terms := runLine(t, "host --mode swap").succeeds().launch.online.plan.Terms; terms.Seats[1].Rules.Game.String() != "swap" {
		t.Errorf("the guest is offered %s", terms.Seats[1].Rules.Game)
	}
}

func TestWhatDoesNotGoWithFeverOrSwapIsRefused(t *testing.T) {
	const field = "https://www.puyop.com/s/o00bo09bg"
	const moves = "https://www.puyop.com/s/=033000111320_iMiM28oo60"
	quick := tempFile(t, "quick.toml", "game = 'swap'\nswap_seconds = 5")
	for line, cause := range map[string]string{
		"play --mode swap --game tetro":                       "leave out --game",
		"play --game swap,puyo":                               "cannot face another game",
		"play --game swap --mode solo":                        "swap is played only in versus, not in solo",
		"play --game swap --mode training":                    "swap is played only in versus, not in training",
		"play --mode swap --rules fever":                      `swap has no preset "fever"`,
		"play --mode swap --rules tsu," + quick:               "must agree in every key",
		"chain --rules " + quick:                              "chain resolves puyo fields",
		"simulate --mode swap --p1 bot:./none":                "a bot plays puyo only, not swap",
		"simulate --rules fever --p1 bot:./none":              "a bot knows only pairs and no fever",
		"simulate --rules tsu,fever --p1 bot:./none":          "a bot knows only pairs and no fever",
		"play --rules nonstop --handicap 2":                   "take no --handicap",
		"play --mode solo --rules endless --field " + field:   "take no starting field",
		"play --mode training --rules fever --field " + moves: "a link's moves and puzzles are for pairs",
	} {
		runLine(t, line).fails(exitUsage, cause)
	}
	runLine(t, "play --mode swap --rules", tempFile(t, "puyo.toml", "game = 'puyo'")).fails(exitUsage, "but --mode is swap")
	runLine(t, "play --mode training --rules fever --field", field).succeeds()
	runLine(t, "play --mode swap --field", field).succeeds()
}

func TestASeatHasTheBuildOfItsCharacterOrItsStyleOrElseTheMiddlingOne(t *testing.T) {
	fever := puyo.Fever()
	for flags, want := range map[string][2]logic.Character{
		"--p2 cpu:3":                         {logic.AnyCharacter, logic.AnyCharacter},
		"--p2 keko:3":                        {logic.AnyCharacter, logic.Keko},
		"--p2 keko:3 --character mofu,pachi": {logic.Mofu, logic.Pachi},
	} {
		setup := runLine(t, "play --rules fever "+flags).succeeds().launch.Setup
		cast := setup.Cast()
		for seat, character := range want {
			// The window gives every seat a character to show.
			setup.Seats[seat].Character = cast[seat]
			if got := setup.RulesInPlay(seat).Puyo.Build; got != fever.BuildOf(character) {
				t.Errorf("%s: P%d has %s at %d%%", flags, seat+1, got.DropSet, got.Power)
			}
		}
	}
}

func TestFeversAreCountedOnlyUnderFever(t *testing.T) {
	for flags, want := range map[string]string{
		"--rules nonstop --p3 idle":       `"fevers":[1,1,1]`,
		"--rules endless --mode solo":     `"fevers":[1]`,
		"--rules fever --game puyo,tetro": `"fevers":[0,0]`,
		"--rules tsu":                     "",
		"--mode swap":                     "",
	} {
		printed := runLine(t, "simulate --json --ticks 300 "+flags).succeeds().stdout
		if !strings.Contains(printed, want) || want == "" && strings.Contains(printed, "fevers") {
			t.Errorf("%s printed %s", flags, printed)
		}
	}
}

func TestAReviewOfFeverOrSwapPlotsTheRoundAndJudgesMoves(t *testing.T) {
	file := filepath.Join(t.TempDir(), "round.rensa")
	for flags, want := range map[string][]string{
		"--rules nonstop": {"top 270", "played: triple, column"},
		"--mode swap":     {"Room left", "top 100", "played: "},
	} {
		runLine(t, "simulate "+flags+" --record", file).succeeds()
		printed := runLine(t, "review --seat 1", file).succeeds().stdout
		for _, words := range want {
			if !strings.Contains(printed, words) {
				t.Errorf("%s: the review lacks %q:\n%s", flags, words, printed)
			}
		}
		if printed := runLine(t, "review --json", file).stdout; !strings.Contains(printed, `"cause":{"kind":"`) {
			t.Errorf("%s printed %s", flags, printed)
		}
	}
}
