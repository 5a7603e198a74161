package store

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/settings"
	"rensa/platform/store/tomlfile"
)

const docs = "../../docs"

// allowed is what a param says that it takes, shortened for a table.
func allowed(param logic.Param) string {
	return strings.NewReplacer("must be a whole number from ", "", "must be one of ", "", "must be a list of ", "",
		"whole numbers, each from", "numbers, each", "must be ", "").Replace(param.Set(logic.Value{}).Error())
}

// isBoardsKey reports whether a key of Swap is that of another game behind a prefix. The docs list it under that game.
func isBoardsKey(param logic.Param) bool {
	return strings.HasPrefix(param.Key, "puyo_") || strings.HasPrefix(param.Key, "tetro_")
}

func TestDocsListEveryRuleWithItsRange(t *testing.T) {
	page := contents(t, filepath.Join(docs, "rules-files.md"))
	for game, name := range match.GameNames() {
		_, section, _ := strings.Cut(page, "\n## Keys of `"+name+"`\n")
		section, _, _ = strings.Cut(section, "\n## ")
		rules, err := parseRules(nil, match.Game(game))
		must(t, err)
		params := slices.DeleteFunc(rules.Params(), isBoardsKey)
		for _, param := range params {
			row := fmt.Sprintf("\n| `%s` | %s | `%s` | ", param.Key, allowed(param), tomlfile.Format(param.Get()))
			if !strings.Contains(section, row) {
				t.Errorf("Adding a game, step 5: the keys of %s lack the row:%s%s |", name, row, param.Help)
			}
		}
		if rows := strings.Count(section, "\n| `"); rows != len(params) {
			t.Errorf("%s has %d keys, and its table has %d", name, len(params), rows)
		}
		for _, preset := range rules.Game.Info().Presets {
			if !strings.Contains(section, "`"+preset+"`") {
				t.Errorf("Adding a game, step 5: the preset %s of %s is missing", preset, name)
			}
		}
	}
}

func TestDocsListEverySetting(t *testing.T) {
	page, prefs := contents(t, filepath.Join(docs, "files.md")), settings.Default()
	firstOfItsKind := strings.NewReplacer("p2_", "p1_", "p3_", "p1_", "p4_", "p1_", "keys2_", "keys1_")
	for _, param := range prefs.AllParams() {
		if key := firstOfItsKind.Replace(param.Key); !strings.Contains(page, "`"+key+"`") {
			t.Errorf("docs/files.md lacks %s (for a new game, this is Adding a game, step 5)", key)
		}
	}
}
