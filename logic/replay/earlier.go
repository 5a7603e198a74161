package replay

import (
	"slices"

	"rensa/logic"
	"rensa/logic/match"
)

// This file has what the replays of earlier releases leave unsaid.

// laterKeys lists the keys of a game's rules that the first replays lack, each with the
// value under which the game plays as it did then. A new key of the rules needs an entry.
func laterKeys(game match.Game) map[string]logic.Value {
	switch game {
	case match.Tetro:
		return map[string]logic.Value{
			"clear_saves":     logic.Bool(false),
			"dig_lines":       logic.Int(0),
			"dig_rows":        logic.Int(9),
			"early_hold":      logic.Text("pressed"),
			"early_turn":      logic.Text("pressed"),
			"half_turn":       logic.Bool(false),
			"repeat_pause":    logic.Int(0),
			"repeat_recharge": logic.Bool(false),
			"time_limit":      logic.Int(0),
		}
	case match.Drill:
		return map[string]logic.Value{"race_depth": logic.Int(150)}
	default:
		return map[string]logic.Value{}
	}
}

// storedQuirk is a quirk as files have it.
type storedQuirk struct {
	quirk logic.Quirks
	name  string
	// Every file up to this format has the quirk. A later one names it, which it
	// does when its round was taken over from such a file.
	lastFormat uint16
}

var storedQuirks = []storedQuirk{
	{logic.EarlyRepeat, "early_repeat", 2},
	{logic.SeedColours, "seed_colours", 2},
}

// quirksOfFormat returns those that a file has without naming them.
func quirksOfFormat(format uint16) logic.Quirks {
	var quirks logic.Quirks
	for _, stored := range storedQuirks {
		if format <= stored.lastFormat {
			quirks |= stored.quirk
		}
	}
	return quirks
}

func namesOf(quirks logic.Quirks) []string {
	var names []string
	for _, stored := range storedQuirks {
		if quirks.Has(stored.quirk) {
			names = append(names, stored.name)
		}
	}
	return names
}

func parseQuirks(names []string) (logic.Quirks, error) {
	var quirks logic.Quirks
	for _, name := range names {
		i := slices.IndexFunc(storedQuirks, func(stored storedQuirk) bool { return stored.name == name })
		if i < 0 {
			return 0, logic.Errorf("replay.unknown_quirk", "unknown quirk %q", name)
		}
		quirks |= storedQuirks[i].quirk
	}
	return quirks, nil
}
