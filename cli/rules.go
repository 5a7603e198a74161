package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/platform/store"
)

// setRules takes the value of --rules. A comma separates the seats, unless the whole value names a file that exists.
func (f *setupFlags) setRules(text string) error {
	_, err := os.Stat(text)
	if err == nil && namesFile(text) {
		for seat := range f.rules {
			f.rules[seat] = text
		}
		return nil
	}
	return bySeat(f, "rules", &f.rules, verbatim)(text)
}

// seatRules finds the rules of each seat in play. When seats were given the
// same rules but play different games, it is enough that those suit one of them.
func (f *setupFlags) seatRules(boards int) (rules [logic.MaxSeats]match.Rules, err error) {
	var errs [logic.MaxSeats]error
	for seat := range boards {
		rules[seat], errs[seat] = f.findRules(f.rules[seat], f.games[seat])
	}

	for seat := range boards {
		for other := range boards {
			meantForOther := errs[other] == nil && f.rules[other] == f.rules[seat] && f.games[other] != f.games[seat]
			if errs[seat] != nil && meantForOther {
				rules[seat], errs[seat] = f.findRules("", f.games[seat])
			}
		}
	}
	return rules, cmp.Or(errs[:]...)
}

// findRules returns the named rules, or the game's default ones if the name is empty.
func (f *setupFlags) findRules(name string, game match.Game) (match.Rules, error) {
	rules, err := loadRules(cmp.Or(name, game.DefaultRules(f.mode).Name), game)
	switch {
	case err != nil || rules.Game == game:
		return rules, err
	case f.swap:
		return rules, usageError{fmt.Errorf("%s holds rules for %s, but --mode is %s", name, rules.Game, game)}
	case f.invocation.command.IsSet("game"):
		return rules, usageError{fmt.Errorf("%s holds rules for %s, but --game is %s", name, rules.Game, game)}
	}
	return rules, nil
}

// describePresets lists the presets of each game, for the help.
func describePresets() string {
	var lists []string
	for game := range match.GameCount {
		lists = append(lists, game.String()+": "+strings.Join(game.Info().Presets, ", "))
	}
	return strings.Join(lists, "; ")
}

// loadRules returns a preset of the game, or a file's rules, which may be for another game.
func loadRules(name string, game match.Game) (match.Rules, error) {
	if namesFile(name) {
		return store.ReadRules(name, game)
	}
	rules, err := match.Preset(game, name)
	if err != nil {
		return rules, usageError{fmt.Errorf("--rules: %w", err)}
	}
	return rules, nil
}

// namesFile reports whether a value of --rules is a path. A built-in rule set's name has no dot and no folder.
func namesFile(name string) bool { return strings.ContainsAny(name, "./"+string(filepath.Separator)) }
