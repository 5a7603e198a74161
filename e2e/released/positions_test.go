package released

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"testing"

	"rensa/logic/puyo/notation"
	"rensa/logic/settings"
)

func TestSavedPositionsOpenWhole(t *testing.T) {
	release := filepath.Join("testdata", "2a668f9")
	var stored struct{ Positions []settings.Position }
	must(t, json.Unmarshal(read(t, release, "home", "positions.json"), &stored))
	_, saved := resaved(t, release)
	loaded := saved.Positions.Saved
	if len(loaded) == 0 || !slices.Equal(loaded, stored.Positions) {
		t.Fatalf("loaded %v; stored: %v", loaded, stored.Positions)
	}
	position, err := notation.ParsePosition(loaded[0].Link)
	must(t, err)
	if got := notation.URL(position); got != loaded[0].Link {
		t.Errorf("the position reads as %s; stored: %s", got, loaded[0].Link)
	}
}
