package store

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic/settings"
)

func savePosition(s *Store, name string) error {
	change := settings.PositionChange{Save: settings.Position{Name: name, Link: "https://www.puyop.com/s/18"}}
	return saveNow(s, func(saver *Saver) { saver.ChangePositions(change) })
}

func TestVersion1PositionsReadAlikeFromAnyEditor(t *testing.T) {
	for _, save := range editors() {
		s := newStore(t)
		put(t, s.PositionsPath(), save(contents(t, fixtures+"/positions.json")))
		must(t, savePosition(s, "../x"))
		positions := loadSaved(t, s).Positions
		added := slices.IndexFunc(positions.Saved, func(p settings.Position) bool { return p.Name == "../x" })
		if added != 2 || !strings.HasSuffix(positions.Link("階段"), "?1081681S84CM_A1A1") {
			t.Errorf("got %v", positions)
		}
	}
}

func TestABadFileOfPositionsIsNamedAndKept(t *testing.T) {
	s := newStore(t)
	bad := strings.Replace(contents(t, fixtures+"/positions.json"), "_c1", "_c", 1)
	put(t, s.PositionsPath(), bad)
	wantError(t, savePosition(s, "a"), s.PositionsPath(), "position 2", "cut short")
	wantContents(t, s.PositionsPath(), bad)
}
