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
	for game, preset := range []string{"classic", "modern", "arcade", "tsu"} {
		if got, err := parseRules(nil, match.Game(game)); err != nil || got.Game != match.Game(game) || got.Preset != preset {
			t.Errorf("got %s %s, %v; want %s", got.Game, got.Preset, err, preset)
		}
	}
}

const dot = "[[Pieces]]\nNAME = \"dot\"\nrows = [\"#\"]\ncolour = \"#ffffff\"\n"

func badRules() map[string]string {
	return map[string]string{
		"\ncolours = 9":                              "line 2: colours: must be a whole number from 3 to 5",
		"colours = 4.5":                              "line 1: colours: must be a whole number from 3 to 5",
		"color = 4":                                  `line 1: unknown key "color": puyo rules have colours, `,
		"[rules]\ncolours = 4":                       `line 1: unknown key "rules"`,
		"attack = 1":                                 `line 1: attack: must be one of "product", "sum", "points"`,
		"chain_power = []":                           "line 1: chain_power: must be a list of 1 to 19 whole numbers, each from 0 to 999",
		"colours = 3\nColours = 4":                   `line 2: "colours" is also given on line 1`,
		"game = 'chess'":                             `line 1: game: must be one of "puyo", "tetro", "drill", "swap"`,
		"preset = 'sprint'":                          `line 1: preset: must be one of "classic", "tsu", "fever", "nonstop", "solo", "endless" when game is "puyo"`,
		"version = 2":                                "line 1: the file is from a newer Rensa",
		"preset = tsu":                               "line 1: not valid TOML: a word needs quotes",
		"colours = ４":                                "line 1: not valid TOML: unexpected character U+FF14 '４'",
		"colours: 4":                                 "line 1: not valid TOML",
		"swap_seconds = 9":                           `line 1: swap_seconds is a key of swap, so the file needs the line game = "swap"`,
		"drop_set = '22T'":                           "line 1: drop_set: must be 1 to 16 of the letters 2, L, J, O and B",
		"death_columns = [4]":                        "line 1: death_columns: must be a list of columns from 1 to 6, with 3 among them",
		"\nfever_lamps = 3":                          `line 2: fever_lamps does nothing under this preset: add the line fever = "gauge"`,
		"cast_powers = [90]":                         "line 1: cast_powers does nothing under this preset: add the line by_character = true",
		"preset = 'fever'\ndeath_columns = [3]":      "line 2: death_columns must have 4 in it too",
		"preset = 'fever'\nfever_seconds = 40":       "line 2: fever_seconds is 40, but can be at most 30 while fever_most_seconds is 30",
		"preset = 'endless'\nfever_most_seconds = 9": "line 2: fever_seconds is 60, but can be at most 9 while",
		"fever = 'gauge'\nfever_lamps = 2\nfever_start_lamps = 2": "line 3: fever_start_lamps is 2, but can be at most 1 while",
		"game = 'swap'\nswap_least_seconds = 60":                  "line 2: swap_least_seconds is 60, but can be at most",
		"game = 'swap'\ncolours = 3":                              `line 2: swap has two boards, so colours must be written as puyo_colours`,
		"game = 'tetro'\npieces = []":                             "line 2: pieces: the set is empty",
		"game = 'tetro'\n" + dot + dot + "hold = true":            `line 6: pieces: piece "dot" has the unknown key "hold"`,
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

func TestAFilesDropSetAndPowerAreEveryCharactersUnlessItHasTheirOwn(t *testing.T) {
	rules, err := parseRules([]byte("preset = 'fever'\ndrop_set = '2b'\npower = 150\ncast_powers = [50, 60]"), match.Puyo)
	must(t, err)
	for character, power := range map[logic.Character]int32{logic.AnyCharacter: 150, logic.Mofu: 50, logic.Gekka: 60} {
		if build := rules.Puyo.BuildOf(character); build.DropSet.String() != "2B" || build.Power != power {
			t.Errorf("character %d has %s at %d%%, want 2B at %d%%", character, build.DropSet, build.Power, power)
		}
	}
}

func TestAFileMaySwitchOffItsOwnKeys(t *testing.T) {
	_, err := parseRules([]byte("fever = 'off'\nfever_seconds = 99\nby_character = false\ncast_powers = [50]"), match.Puyo)
	must(t, err)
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
	for file, game := range map[string]match.Game{
		"puyo.toml": match.Puyo, "fever.toml": match.Puyo, "swap.toml": match.Swap, "blocks.toml": match.Tetro, "drill.toml": match.Drill,
	} {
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
	for _, file := range []string{"game = 'tetro'\n" + dot, "preset = 'tsu'\nattack = 'sum'\nattack_bonus = [1, 2]", "game = 'drill'\nstage_rows = 10",
		"preset = 'endless'\ndrop_set = 'BO'\nfever_seconds = 1", "game = 'swap'\nswap_seconds = 5\npuyo_colours = 3"} {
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
		if rules.Game.Info().NoSolo {
			setup.Mode = match.Versus
			setup.Seats[1] = setup.Seats[0]
		}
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
