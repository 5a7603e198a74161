package app

import (
	"slices"

	"rensa/logic/appearance"
	"rensa/logic/match"
)

// blocksRulesInUse returns the rules from which a person's handling in Blocks comes, unless they have their own.
func (a *App) blocksRulesInUse() match.Rules {
	game, name := a.blocksRulesName()
	rules := a.rulebook().Find(game, match.Solo, name)
	return rules.OfBoard(match.Tetro)
}

// blocksRulesName names the rules by which a person is playing a board of Blocks, and their game, which may be Swap.
// Outside such a game, it names those that are set up in the mode that was last chosen on the title screen.
// Failing both, it names the built-in rules Swift.
func (a *App) blocksRulesName() (game match.Game, name string) {
	if a.TopGame() != nil {
		for _, seat := range a.TopGame().Shown().Setup.Playing() {
			if seat.Who == match.Human && seat.Rules.Game.HasBoard(match.Tetro) {
				return seat.Rules.Game, seat.Rules.Name
			}
		}
	}

	prefs := &a.Settings
	switch appearance.Modes[prefs.Mode] {
	case "solo":
		if prefs.Solo.Game == match.Tetro {
			return match.Tetro, prefs.Solo.Rules[match.Tetro]
		}
	case "training":
		if prefs.Training.Game == match.Tetro {
			return match.Tetro, prefs.Training.BlocksRules
		}
	case "ladder":
		if chosen := prefs.Adventure.Game; chosen.HasBoard(match.Tetro) {
			return chosen, prefs.Adventure.Rules[chosen]
		}
	case "versus", "cpu", "turns", "online":
		for _, chosen := range prefs.Versus.Games {
			if chosen.HasBoard(match.Tetro) {
				return chosen, prefs.Versus.Rules[chosen]
			}
		}
	case "fever":
		if slices.Contains(prefs.Party.FeverGames[:], match.Tetro) {
			return match.Tetro, prefs.Versus.Rules[match.Tetro]
		}
	case "boss":
		if slices.Contains(prefs.Boss.Games[:], match.Tetro) {
			return match.Tetro, prefs.Versus.Rules[match.Tetro]
		}
	case "swap":
		return match.Swap, prefs.Versus.Rules[match.Swap]
	}
	return match.Tetro, "swift"
}
