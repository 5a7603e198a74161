package app

import (
	"image"
	"strings"
	"testing"

	"rensa/logic/loadout"
)

func editingAName(t *testing.T) *rig {
	r := newRig(t)
	r.choose("Options", "Players and controls", "P1: Name")
	return r
}

func TestACompositionShowsUntilItIsCommitted(t *testing.T) {
	r := editingAName(t)
	title := r.Menu().Geometry.Title
	equal(t, "candidates by the name", image.Pt(int(title.X+title.W/2), int(title.Y)).In(r.WindowOptions().TypingArea), true)
	for _, step := range []struct{ typed, composing, title string }{
		{"A", "", "Name: A_"},
		{"", "れんさ", "Name: Aれんさ_"},
		{"", "", "Name: A_"},
		{"", "じゅげむじゅげむごこうのすりきれ", "Name: Aじゅげむごこうのすりきれ_"},
		{"連鎖", "く", "Name: A連鎖く_"},
	} {
		r.in.Typed, r.in.Composing = step.typed, step.composing
		r.tick()
		r.wantScreen(step.title)
	}
	r.choose("Done")
	equal(t, "name", r.Settings.Profiles[0].Name, "A連鎖く")
}

func TestANameIsComposedAndLimitedInCharacters(t *testing.T) {
	for typed, want := range map[string]string{
		"Zoe\u0308":          "Zo\u00eb",
		"Zoe\u0308\b":        "Zo",
		"\u1112\u1161\u11ab": "\ud55c",
		strings.Repeat("か\u3099", loadout.MaxNameLength+1): strings.Repeat("\u304c", loadout.MaxNameLength),
		// The accent of a letter that found no room must not land on the one before.
		strings.Repeat("a", loadout.MaxNameLength) + "e\u0301": strings.Repeat("a", loadout.MaxNameLength),
	} {
		r := editingAName(t)
		r.in.Typed = typed
		r.keys("Enter")
		equal(t, "name", r.Settings.Profiles[0].Name, want)
	}
}
