package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rensa/logic/match"
)

func describeSeats(setup *match.Setup) string {
	var seats []string
	for _, seat := range setup.Playing() {
		seats = append(seats, fmt.Sprint(seat.Who, " ", seat.Rules.Game, " ", seat.Rules.Name, " ", seat.GarbageRows))
	}
	return strings.Join(seats, ", ")
}

func TestSetupFlags(t *testing.T) {
	t.Chdir(filepath.Dir(tempFile(t, "blocks.toml", "game = 'tetro'")))
	threeColours := tempFile(t, "three, quick.toml", "colours = 3")
	for _, c := range []struct{ flags, more, want string }{
		{"--mode", "versus", "human puyo classic 0, human puyo classic 0"},
		{"--mode", "solo", "human puyo solo 0"},
		{"--mode training --rules", "tsu", "human puyo tsu 0"},
		{"--mode solo --p1 idle --game", "Drill", "idle drill arcade 0"},
		{"--p2 cpu:3 --handicap 2,0 --rules", "tsu, classic", "human puyo tsu 2, cpu:3 puyo classic 0"},
		{"--handicap 1 --game", "tetro", "human tetro modern 1, human tetro modern 1"},
		{"--game tetro,puyo --rules", "tsu", "human tetro modern 0, human puyo tsu 0"},
		{"--game puyo,tetro --rules", "classic", "human puyo classic 0, human tetro classic 0"},
		{"--rules", "blocks.toml", "human tetro blocks.toml 0, human tetro blocks.toml 0"},
		{"--rules", "tsu,blocks.toml", "human puyo tsu 0, human tetro blocks.toml 0"},
		{"--game puyo,tetro --rules", "blocks.toml", "human puyo classic 0, human tetro blocks.toml 0"},
		{"--game puyo,tetro --rules", threeColours, "human puyo three, quick.toml 0, human tetro modern 0"},
	} {
		if got := describeSeats(runLine(t, "play "+c.flags, c.more).succeeds().launch.Setup); got != c.want {
			t.Errorf("%s %s: got %s, want %s", c.flags, c.more, got, c.want)
		}
	}
	runLine(t, "play --game puyo --rules blocks.toml").fails(exitUsage, "blocks.toml holds rules for tetro, but --game is puyo")
	runLine(t, "chain --rules blocks.toml").fails(exitUsage, "chain resolves puyo fields")
}

func TestABadRulesFileIsBlamedForItsOwnMistake(t *testing.T) {
	path := tempFile(t, "bad.toml", "\ncolours = 6")
	for _, games := range []string{"puyo", "puyo,tetro"} {
		runLine(t, "play --game "+games+" --rules", path).fails(exitFailure, "bad.toml: line 2: colours: must be a whole number from 3 to 5")
	}
}

func TestAStartingField(t *testing.T) {
	want := []string{"BRG...", "BBRG..", "RRGG.."}
	text := strings.Join(want, "\n")
	for _, source := range []string{"-", tempFile(t, "field.txt", text), ` "https://www.puyop.com/s/pg0ra09i0" `} {
		if got := runFed(t, text, "play --field", source).succeeds().launch.Setup.Field.Rows(); !slices.Equal(got, want) {
			t.Errorf("%s gave %q", source, got)
		}
	}
	runFed(t, text+"\n\n"+text, "play --field -").fails(exitFailure, "more than one field")
	runFed(t, text, "play --game tetro --field -").fails(exitUsage, "for puyo only")
}

func TestLaunches(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, want := range map[string]Launch{
		"":                           {},
		"--seed 0 --ticks 5 --stats": {SeedGiven: true, Ticks: 5, Stats: true},
		"play --first-to 7":          {},
		"play --first-to 7 --seed 18446744073709551615 --record a --events b": {Seed: 1<<64 - 1, SeedGiven: true, Record: "a", Events: "b"},
	} {
		got := *runLine(t, line).succeeds().launch
		if plays := got.Setup != nil && got.Setup.FirstTo == 7; plays != strings.HasPrefix(line, "play") {
			t.Errorf("%q has the set-up %v", line, got.Setup)
		}
		got.Setup = nil
		if got != want {
			t.Errorf("%q gave %+v, want %+v", line, got, want)
		}
	}
}
