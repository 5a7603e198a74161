package app

import (
	"slices"

	"rensa/logic/appearance"
	"rensa/logic/match"
)

// blocksRulesInUse returns the rules from which a person's handling in Blocks comes, unless they have their own.
func (a *App) blocksRulesInUse() match.Rules {
	return a.rulebook().Find(match.Tetro, match.Solo, a.blocksRulesName())
}

// blocksRulesName names the Blocks rules that a person is playing by. Outside such a game, it names those that are set
// up in the mode that was last chosen on the title screen. Failing both, it names the built-in rules Swift.
func (a *App) blocksRulesName() string {
	if a.TopGame() != nil {
		for _, seat := range a.TopGame().Shown().Setup.Playing() {
			if seat.Who == match.Human && seat.Rules.Game == match.Tetro {
				return seat.Rules.Name
			}
		}
	}

	prefs := &a.Settings
	switch appearance.Modes[prefs.Mode] {
	case "solo":
		if prefs.Solo.Game == match.Tetro {
			return prefs.Solo.Rules[match.Tetro]
		}
	case "training":
		if prefs.Training.Game == match.Tetro {
			return prefs.Training.BlocksRules
		}
	case "ladder":
		if prefs.Adventure.Game == match.Tetro {
			return prefs.Adventure.Rules[match.Tetro]
		}
	case "versus", "cpu", "turns", "online":
		if slices.Contains(prefs.Versus.Games[:], match.Tetro) {
			return prefs.Versus.Rules[match.Tetro]
		}
	}
	return "swift"
}
