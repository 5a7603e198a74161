package store

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/replay"
)

func TestRulesStartFromAPresetWhereverItIsNamed(t *testing.T) {
	want, err := match.Preset(match.Puyo, "tsu")
	must(t, err)
	want.Name, want.Puyo.Colours, want.Puyo.HardDrop = "家の rules.toml", 3, true
	for name, save := range editors() {
		path := filepath.Join(t.TempDir(), want.Name)
		put(t, path, save("COLOURS = 3\nHard_Drop = true\n\nPreset = \"Tsu\"\ngame = \"puyo\"\n"))
		if got, err := ReadRules(path, match.Drill); err != nil || got != want {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestEmptyRulesAreTheGamesDefault(t *testing.T) {
	for game, preset := range []string{"classic", "modern", "arcade"} {
		if got, err := parseRules(nil, match.Game(game)); err != nil || got.Game != match.Game(game) || got.Preset != preset {
			t.Errorf("got %s %s, %v; want %s", got.Game, got.Preset, err, preset)
		}
	}
}

const dot = "[[Pieces]]\nNAME = \"dot\"\nrows = [\"#\"]\ncolour = \"#ffffff\"\n"

func badRules() map[string]string {
	return map[string]string{
		"\ncolours = 9":               "line 2: colours: must be a whole number from 3 to 5",
		"colours = 4.5":               "line 1: colours: must be a whole number from 3 to 5",
		"color = 4":                   `line 1: unknown key "color": puyo rules have colours, `,
		"[rules]\ncolours = 4":        `line 1: unknown key "rules"`,
		"attack = 1":                  `line 1: attack: must be one of "product", "sum", "points"`,
		"chain_power = []":            "line 1: chain_power: must be a list of 1 to 19 whole numbers, each from 0 to 999",
		"colours = 3\nColours = 4":    `line 2: "colours" is also given on line 1`,
		"game = 'chess'":              `line 1: game: must be one of "puyo", "tetro", "drill"`,
		"preset = 'sprint'":           `line 1: preset: must be one of "classic", "tsu", "solo" when game is "puyo"`,
		"version = 2":                 "line 1: the file is from a newer Rensa",
		"preset = tsu":                "line 1: not valid TOML: a word needs quotes",
		"colours = ４":                 "line 1: not valid TOML: unexpected character U+FF14 '４'",
		"colours: 4":                  "line 1: not valid TOML",
		"game = 'tetro'\npieces = []": "line 2: pieces: the set is empty",
		"game = 'tetro'\n" + dot + dot + "hold = true": `line 6: pieces: piece "dot" has the unknown key "hold"`,
	}
}

func TestBadRulesNameTheFileTheLineAndTheRange(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bad.toml")
	for file, want := range badRules() {
		put(t, path, file)
		_, err := ReadRules(path, match.Puyo)
		wantError(t, err, path+": "+want)
	}
}

func TestTheRulesFolderGivesGoodFilesAndReportsBadOnes(t *testing.T) {
	s := newStore(t)
	if found, problems := s.RulesFiles(); found != nil || problems != nil {
		t.Errorf("without a folder: %v, %v", found, problems)
	}
	for name, file := range map[string]string{
		"b.TOML": "game = 'drill'", "a.toml": "", "bad.toml": "colours = 0", "._a.toml": "\x00", "notes.txt": "?", "old.toml/x": "",
	} {
		put(t, filepath.Join(s.RulesDir(), name), file)
	}
	found, problems := s.RulesFiles()
	if len(found) != 2 || found[0].Name != "a.toml" || found[1].Game != match.Drill || len(problems) != 1 {
		t.Fatalf("%d rules and problems %q, want a, b and one problem", len(found), problems)
	}
	wantError(t, problems[0], "bad.toml: line 1: colours")
}

func TestTheExamplesAreRead(t *testing.T) {
	for file, game := range map[string]match.Game{"puyo.toml": match.Puyo, "blocks.toml": match.Tetro, "drill.toml": match.Drill} {
		if rules, err := ReadRules(filepath.Join(docs, "examples", file), match.Puyo); err != nil || rules.Game != game {
			t.Errorf("%s: %s, %v", file, rules.Game, err)
		}
	}
}

// Rules are refused with a line, or else they can be played and recorded.
func FuzzRules(f *testing.F) {
	for file := range badRules() {
		f.Add([]byte(file))
	}
	for _, file := range []string{"game = 'tetro'\n" + dot, "preset = 'tsu'\nattack = 'sum'\nattack_bonus = [1, 2]", "game = 'drill'\nstage_rows = 10"} {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		rules, err := parseRules(data, match.Puyo)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "line ") && !errors.Is(err, errBinary) {
				t.Errorf("%q names no line", err)
			}
			return
		}
		setup := match.Setup{Mode: match.Solo, FirstTo: 1, Seats: [logic.MaxSeats]match.Seat{{Rules: rules}}}
		round, recording := match.NewRound(&setup, 1), replay.NewRecording(1)
		for !round.Over && round.Tick < 600 {
			pads := match.Pads{logic.Push(logic.Down | logic.HardDrop)}
			round.Step(pads, nil)
			recording.Note(round, pads)
		}
		file, err := (&replay.Replay{Setup: setup, Rounds: []*replay.Recording{recording}}).Encode()
		must(t, err)
		recorded, err := replay.Decode(file)
		must(t, err)
		must(t, recorded.Verify())
	})
}
