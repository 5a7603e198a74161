package settings

import (
	"strings"
	"testing"

	"rensa/logic"
)

func TestABadSettingNamesItsCauseAndChangesNothing(t *testing.T) {
	key := logic.Text("J")
	for _, c := range []struct {
		key   string
		value logic.Value
		cause string
	}{
		{"keys1_left", logic.Text("Enter"), "kept for the menus"},
		{"keys1_left", logic.Text("south"), "another kind of device"},
		{"keys1_left", logic.List(key, logic.Text("Jay")), `"Jay" is not the name of a key`},
		{"keys1_left", logic.List(key, key, key, key), "up to 3 names"},
		{"p1_name", logic.Text("thirteen long"), "up to 12 characters"},
		{"p1_name", logic.Text("a\nb"), "one line"},
		{"colours", logic.Int(2), "0, 3, 4 or 5"},
		{"ladder_game", logic.Text("chess"), `"puyo", "tetro"`},
		{"p2_dial", logic.Int(0), "1 to 5"},
		{"p4_team", logic.Text("moon"), `"none", "sun", "bolt"`},
		{"p3_player", logic.Text("cpu:6"), "cpu:1 to cpu:5"},
		{"p3_player", logic.Int(3), `unknown player "3"`},
		{"mode", logic.Text("options"), `"training"`},
	} {
		prefs := Default()
		param, _ := logic.FindParam(prefs.AllParams(), c.key)
		before, _ := param.Get().MarshalJSON()
		if err := param.Set(c.value); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s gives %v, want %q", c.key, err, c.cause)
		}
		after, _ := param.Get().MarshalJSON()
		equal(t, c.key, string(after), string(before))
	}
}

func equal[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestTheKeysForThreeAndFourPlayersComeLast(t *testing.T) {
	prefs := Default()
	groups := prefs.Params()
	for i, group := range groups {
		for _, param := range group.Params {
			isForMore := strings.HasPrefix(param.Key, "p3_") || strings.HasPrefix(param.Key, "p4_") || strings.HasSuffix(param.Key, "_team")
			equal(t, param.Key+" is in the last group", i == len(groups)-1, isForMore)
		}
	}
}
