package widgets

import (
	"cmp"
	"slices"

	"rensa/logic/app/shell"
	"rensa/logic/match"
	"rensa/logic/menu"
)

// Rulebook is the built-in rule sets and the user's rules files, as they were when a menu read them.
type Rulebook []match.Rules

// ReadRulebook returns the built-in rule sets and the rules files, and reports each file that cannot be read.
func ReadRulebook(sh *shell.Shell, read func() ([]match.Rules, []error)) (book Rulebook) {
	for game := range match.GameCount {
		for _, name := range game.Info().Presets {
			preset, _ := match.Preset(game, name)
			book = append(book, preset)
		}
	}
	files, problems := read()
	for _, err := range problems {
		sh.Report(err)
	}
	return append(book, files...)
}

// Find returns the named rules, or the mode's default if they are gone.
func (b Rulebook) Find(game match.Game, mode match.Mode, name string) match.Rules {
	i := slices.IndexFunc(b, func(r match.Rules) bool { return r.Game == game && r.Name == name })
	if i < 0 {
		return game.DefaultRules(mode)
	}
	return b[i]
}

// Choice adds an item that steps through a game's rules. Outside solo play it leaves out the built-in rule sets that
// differ from another only by a goal or levels.
func (b Rulebook) Choice(m *shell.MenuScene, label string, game match.Game, mode match.Mode, name *string) *menu.Item {
	var names []string
	for i := range b {
		r := &b[i]
		soloPreset := r.Name == r.Preset && r.Traits().SoloOnly
		if r.Game == game && (mode == match.Solo || !soloPreset) {
			names = append(names, r.Name)
		}
	}

	rules := b.Find(game, mode, *name)
	value, note := m.Shell.RulesLabel(&rules)
	item := menu.Choice(&m.Menu, label, name, names, func(string) string { return value })
	item.Note = note
	m.Note = cmp.Or(m.Note, note)
	return item
}
