package released

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"rensa/logic/people"
	"rensa/logic/settings"
	"rensa/platform/store"
)

func openStore(t *testing.T, dir string) *store.Store {
	t.Setenv("RENSA_HOME", dir)
	return store.Open()
}

// Whatever was loaded is saved into an empty folder, where a value that was
// dropped or misread shows.
func TestSettingsOpenWhole(t *testing.T) {
	eachRelease(t, func(t *testing.T, release string) {
		home, empty := copyOf(t, filepath.Join(release, "home")), t.TempDir()
		prefs, problems := openStore(t, home).LoadSettings()
		must(t, errors.Join(problems...))
		must(t, openStore(t, empty).SaveSettings(&prefs))
		if got, want := settingsAsJSON(t, empty), settingsAsJSON(t, filepath.Join(release, "home")); !holds(got, want) {
			t.Errorf("loaded\n%s\nstored:\n%s", got, want)
		}
	})
}

func settingsAsJSON(t *testing.T, home string) []byte {
	var values map[string]any //nolint:forbidigo // go-toml's type for a document of unknown keys
	must(t, toml.Unmarshal(read(t, home, "settings.toml"), &values))
	data, err := json.Marshal(values)
	must(t, err)
	return data
}

// resaved opens a copy of a release's folder, has each of its files written in today's format,
// and returns the copy's place and what a new launch finds there.
func resaved(t *testing.T, release string) (home string, saved settings.Saved) {
	home = copyOf(t, filepath.Join(release, "home"))
	saver := openStore(t, home).StartSaver()
	saver.ChangePeople([]people.Change{{}})
	saver.ChangeScores(settings.ScoreChange{})
	saver.ChangePositions(settings.PositionChange{})
	must(t, errors.Join(saver.Close()...))
	must(t, errors.Join(saver.Problems()...))
	saved, problems := openStore(t, home).LoadSaved()
	must(t, errors.Join(problems...))
	return home, saved
}

func TestScoresOpenWhole(t *testing.T) {
	eachRelease(t, func(t *testing.T, release string) {
		home, _ := resaved(t, release)
		var got, want struct{ Tables json.RawMessage }
		must(t, json.Unmarshal(read(t, home, "scores.json"), &got))
		must(t, json.Unmarshal(read(t, release, "home", "scores.json"), &want))
		if !holds(got.Tables, want.Tables) {
			t.Errorf("loaded\n%s\nstored:\n%s", got.Tables, want.Tables)
		}
	})
}

// That each one plays as it did is among the calls in results.json.
func TestEveryReplayIsListedWithItsMark(t *testing.T) {
	eachRelease(t, func(t *testing.T, release string) {
		var index struct{ Automatic []string }
		must(t, json.Unmarshal(read(t, release, "home", "replays", "automatic.json"), &index))
		stored, err := filepath.Glob(filepath.Join(release, "home", "replays", "*.rensa"))
		must(t, err)
		files := openStore(t, copyOf(t, filepath.Join(release, "home")))
		listed, err := files.Replays()
		if err != nil || len(listed) != len(stored) {
			t.Fatalf("%d of %d replays are listed: %v", len(listed), len(stored), err)
		}
		for _, file := range listed {
			if _, err := files.LoadReplay(file); err != nil || file.Kept == slices.Contains(index.Automatic, file.Name) {
				t.Errorf("%+v: %v", file, err)
			}
		}
	})
}

func TestEveryRulesFileIsOffered(t *testing.T) {
	eachRelease(t, func(t *testing.T, release string) {
		stored, err := filepath.Glob(filepath.Join(release, "home", "rules", "*.toml"))
		must(t, err)
		if offered, problems := openStore(t, copyOf(t, filepath.Join(release, "home"))).RulesFiles(); len(problems) > 0 || len(offered) != len(stored) {
			t.Errorf("%d of %d rules files are offered: %v", len(offered), len(stored), problems)
		}
	})
}
