package replay

import (
	"reflect"
	"slices"

	"rensa/logic"
	"rensa/logic/match"
)

// Replays of earlier releases lack some things that later ones state. This file fills those in.

// laterKeys lists the keys of a game's rules that the first replays lack, each with the
// value under which the game plays as it did then. A new key of the rules needs an entry, here or in optionalKeys.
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
		return optionalKeys(game)
	}
}

// optionalKeys lists the later keys that a replay leaves out while they have these values, so that a game which has no
// use for them is recorded as it always was.
func optionalKeys(game match.Game) map[string]logic.Value {
	if game != match.Puyo {
		return map[string]logic.Value{}
	}
	return map[string]logic.Value{
		"by_character":       logic.Bool(false),
		"cast_drop_sets":     logic.List(logic.Text("2")),
		"cast_powers":        numbers(100),
		"continuous_offset":  logic.Bool(false),
		"death_columns":      numbers(3),
		"drop_set":           logic.Text("2"),
		"fever":              logic.Text("off"),
		"fever_bounce_ticks": logic.Int(10),
		"fever_chain_power":  numbers(4, 10, 18, 22, 30, 48, 80, 120, 160, 240, 280, 288, 342, 400, 440, 480, 520, 560, 600),
		"fever_entry_ticks":  logic.Int(60),
		"fever_exit_ticks":   logic.Int(35),
		"fever_held_garbage": logic.Int(0),
		"fever_lamps":        logic.Int(7),
		"fever_most_seconds": logic.Int(30),
		"fever_pop_ticks":    logic.Int(24),
		"fever_seconds":      logic.Int(15),
		"fever_seed_links":   logic.Int(5),
		"fever_seed_ticks":   logic.Int(20),
		"fever_start_lamps":  logic.Int(0),
		"garbage_columns":    logic.Text("random"),
		"power":              logic.Int(100),
	}
}

// storedValues returns the values of the rules that a replay must state.
func storedValues(rules *match.Rules) map[string]logic.Value {
	values := rules.Values()
	for key, usual := range optionalKeys(rules.Game) {
		if reflect.DeepEqual(values[key], usual) {
			delete(values, key)
		}
	}
	return values
}

// numbers makes a list of whole numbers.
func numbers(list ...int64) logic.Value {
	items := make([]logic.Value, len(list))
	for i, n := range list {
		items[i] = logic.Int(n)
	}
	return logic.List(items...)
}

// storedQuirk says how files record a quirk, which is a fault of an earlier release that changed play.
type storedQuirk struct {
	quirk logic.Quirks
	name  string
	// lastFormat is the last format in which every file has the quirk. A later file has it only
	// if it names it, as it does when its round was taken over from such an older file.
	lastFormat uint16
}

var storedQuirks = []storedQuirk{
	{logic.EarlyRepeat, "early_repeat", 2},
	{logic.SeedColours, "seed_colours", 2},
}

// quirksOfFormat returns the quirks that a file of a format has without naming them.
func quirksOfFormat(format uint16) logic.Quirks {
	var quirks logic.Quirks
	for _, stored := range storedQuirks {
		if format <= stored.lastFormat {
			quirks |= stored.quirk
		}
	}
	return quirks
}

func quirkNames(quirks logic.Quirks) []string {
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
