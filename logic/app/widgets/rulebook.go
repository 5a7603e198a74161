package widgets

import (
	"cmp"
	"slices"

	"rensa/logic/app/shell"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/settings"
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

// Find returns the named rules, or the mode's default if they are gone or cannot be played in that mode.
func (b Rulebook) Find(game match.Game, mode match.Mode, name string) match.Rules {
	i := slices.IndexFunc(b, func(r match.Rules) bool { return r.Game == game && r.Name == name })
	if i < 0 || mode == match.Boss && b[i].CanFight() != nil {
		return game.DefaultRules(mode)
	}
	return b[i]
}

// isOffered reports whether a mode's menu lists a rule set. Solo play leaves out the built-in rule sets that need a rival.
// The other modes leave out those that differ from another only by a goal or levels, and a boss fight also those that
// it cannot be played by.
func isOffered(rules *match.Rules, mode match.Mode) bool {
	switch {
	case mode == match.Boss && rules.CanFight() != nil:
		return false
	case rules.Name != rules.Preset:
		return true
	case mode == match.Solo:
		return !rules.Traits().VersusOnly
	}
	return !rules.Traits().SoloOnly
}

// Choice adds an item that steps through the rules that a mode offers for a game.
func (b Rulebook) Choice(m *shell.MenuScene, label string, game match.Game, mode match.Mode, name *string) *menu.Item {
	names := b.names(func(r *match.Rules) bool { return r.Game == game && isOffered(r, mode) })
	return addRulesChoice(m, label, b.Find(game, mode, *name), names, name)
}

// findFever returns the named rules of Rensa, or the usual ones of Fever if they are gone or have no fever.
func (b Rulebook) findFever(name string) match.Rules {
	if rules := b.Find(match.Puyo, match.Versus, name); rules.HasFever() {
		return rules
	}
	return b.Find(match.Puyo, match.Versus, settings.FeverPreset)
}

// feverChoice adds an item that steps through the rules of versus that have fever.
func (b Rulebook) feverChoice(m *shell.MenuScene, label string, name *string) {
	names := b.names(func(r *match.Rules) bool { return r.HasFever() && isOffered(r, match.Versus) })
	addRulesChoice(m, label, b.findFever(*name), names, name)
}

// names returns the names of the rule sets that pass a test.
func (b Rulebook) names(wanted func(*match.Rules) bool) (names []string) {
	for i := range b {
		if wanted(&b[i]) {
			names = append(names, b[i].Name)
		}
	}
	return names
}

// addRulesChoice adds an item that shows the present rules, and steps a name through the given ones.
func addRulesChoice(m *shell.MenuScene, label string, present match.Rules, names []string, name *string) *menu.Item {
	value, note := m.Shell.RulesLabel(&present)
	item := menu.Choice(&m.Menu, label, name, names, func(string) string { return value })
	item.Note = note
	m.Note = cmp.Or(m.Note, note)
	return item
}
