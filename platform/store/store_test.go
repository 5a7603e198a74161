package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOpenFindsTheFolderAndMakesNothing(t *testing.T) {
	home := t.TempDir()
	t.Setenv("RENSA_HOME", filepath.Join(home, "ゲーム files"))
	s := Open()
	if want := filepath.Join(home, "ゲーム files"); s.Dir() != want {
		t.Errorf("Dir = %s, want %s", s.Dir(), want)
	}
	loadSettings(t, s)
	wantFiles(t, home)

	t.Setenv("RENSA_HOME", "")
	if config, err := os.UserConfigDir(); err == nil && Open().Dir() != filepath.Join(config, "rensa") {
		t.Errorf("Dir = %s, want rensa under %s", Open().Dir(), config)
	}
}

func TestToday(t *testing.T) {
	if today := newStore(t).Today(); today != "2026-12-24" {
		t.Errorf("Today = %s", today)
	}
}

// wantOneMessage saves everything twice to a store that cannot be written.
func wantOneMessage(t *testing.T, s *Store, cause string) {
	t.Helper()
	prefs, recorded := loadSettings(t, s), shortReplay(t, 1)
	prefs.Sound.FX = 5
	messages := map[string]bool{}
	for range 2 {
		for _, err := range []error{s.SaveSettings(&prefs), saveScore(s, 1), saveReplay(s, recorded)} {
			wantError(t, err, "cannot save in "+s.Dir(), cause)
			messages[fmt.Sprint(err)] = true
		}
	}
	if len(messages) != 1 {
		t.Errorf("messages = %v, want one", messages)
	}
}

func TestAnUnwritableFolderGivesOneMessage(t *testing.T) {
	s := newStore(t)
	put(t, filepath.Dir(s.Dir()), "a file where a folder should be")
	wantOneMessage(t, s, "")
}

func TestPadDatabaseIsCleaned(t *testing.T) {
	s := newStore(t)
	if text, err := s.PadDatabase(); text != "" || err != nil {
		t.Errorf("without a file: %q, %v", text, err)
	}
	for name, save := range editors() {
		put(t, s.PadDatabasePath(), save("# Pads\n\n 03,パッド,a:b0, \n04,Other,a:b1,platform:Amiga,\n05,Last,a:b2,"))
		if text, err := s.PadDatabase(); err != nil || text != "03,パッド,a:b0,\n05,Last,a:b2,\n" {
			t.Errorf("%s: got %q, %v", name, text, err)
		}
	}
	for cause, file := range map[string]string{"binary": "PK\x03\x04", "limit of 4 MB": strings.Repeat("#", maxPadDatabaseBytes+1)} {
		put(t, s.PadDatabasePath(), file)
		_, err := s.PadDatabase()
		wantError(t, err, s.PadDatabasePath(), cause)
	}
}

func TestAMappingSuitsOnlyItsOwnSystem(t *testing.T) {
	systems := map[string]string{"linux": "Linux", "windows": "Windows", "darwin": "Mac OS X"}
	for goos := range systems {
		for other, platform := range systems {
			if suitsSystem("03,Pad,a:b0,platform:"+platform+",", goos) != (goos == other) {
				t.Errorf("a mapping for %s is misjudged on %s", platform, goos)
			}
		}
	}
}
