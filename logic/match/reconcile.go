package match

import (
	"slices"
	"strings"

	"rensa/logic"
	"rensa/logic/puyo"
)

// Rules.Set checks each value by itself. This file looks at the values of a rules file together.

// A Conflict is a mistake in a rules file that involves more than one key.
type Conflict struct { //nolint:errname // a conflict is an error by its very name
	Keys []string // those involved, with the most likely culprit first
	error
}

func (c *Conflict) Unwrap() error { return c.error }

// Reconcile finishes rules in which a file has set the stated keys. It returns nil unless their values contradict each
// other, or a stated key would be of no effect without the file's writer knowing.
func (r *Rules) Reconcile(stated []string) *Conflict {
	switch r.Game {
	case Puyo:
		shareBuild(&r.Puyo, stated)
		if conflict := unusedKey(&r.Puyo, stated); conflict != nil {
			return conflict
		}
		return feverConflict(&r.Puyo, stated)
	case Swap:
		return swapConflict(&r.Swap, stated)
	default:
		return nil
	}
}

// shareBuild gives a stated drop set or power to every character, unless the file has the characters' own too.
func shareBuild(rules *puyo.Rules, stated []string) {
	if !rules.ByCharacter {
		return
	}
	if slices.Contains(stated, "drop_set") && !slices.Contains(stated, "cast_drop_sets") {
		for i := range rules.Cast.DropSets {
			rules.Cast.DropSets[i] = rules.DropSet
		}
	}
	if slices.Contains(stated, "power") && !slices.Contains(stated, "cast_powers") {
		for i := range rules.Cast.Powers {
			rules.Cast.Powers[i] = rules.Power
		}
	}
}

// unusedKey finds a stated key that the preset has switched off. A file may switch off its own keys.
func unusedKey(rules *puyo.Rules, stated []string) *Conflict {
	feverIsOff := rules.Fever.Mode == puyo.NoFever && !slices.Contains(stated, "fever")
	castIsOff := !rules.ByCharacter && !slices.Contains(stated, "by_character")
	for _, key := range stated {
		switch {
		case feverIsOff && strings.HasPrefix(key, "fever_"):
			return unusedWithout(key, `fever = "gauge"`)
		case castIsOff && strings.HasPrefix(key, "cast_"):
			return unusedWithout(key, "by_character = true")
		}
	}
	return nil
}

func unusedWithout(key, line string) *Conflict {
	err := logic.Errorf("conflict.unused",
		`%s does nothing under this preset: add the line %s, or start from preset = "fever"`, key, line)
	return &Conflict{Keys: []string{key}, error: err}
}

func feverConflict(rules *puyo.Rules, stated []string) *Conflict {
	fever := &rules.Fever
	secondColumnKills := rules.DeathCells.Has(puyo.SpawnX+1, puyo.SpawnY)
	switch {
	case slices.Contains(stated, "death_columns") && !secondColumnKills && !rules.OnlyPairs():
		err := logic.Errorf("conflict.death_columns",
			"death_columns must have %d in it too, because pieces of three and four appear in that column", puyo.SpawnX+2)
		return &Conflict{Keys: []string{"death_columns"}, error: err}
	case fever.Mode == puyo.GaugeFever && fever.StartLamps >= fever.Lamps:
		return tooLarge("fever_start_lamps", fever.StartLamps, fever.Lamps-1, "fever_lamps", fever.Lamps)
	case fever.Mode != puyo.NoFever && fever.Seconds > fever.MostSeconds:
		return tooLarge("fever_seconds", fever.Seconds, fever.MostSeconds, "fever_most_seconds", fever.MostSeconds)
	}
	return nil
}

// swapConflict lets a file shorten swap_seconds below the preset's least time, which then changes nothing.
func swapConflict(rules *SwapRules, stated []string) *Conflict {
	if slices.Contains(stated, "swap_least_seconds") && rules.LeastSeconds > rules.Seconds {
		return tooLarge("swap_least_seconds", rules.LeastSeconds, rules.Seconds, "swap_seconds", rules.Seconds)
	}
	return nil
}

// tooLarge is the conflict of a key whose value is above the limit that another key's value sets.
func tooLarge(key string, value, limit int32, otherKey string, otherValue int32) *Conflict {
	err := logic.Errorf("conflict.too_large",
		"%s is %d, but can be at most %d while %s is %d", key, value, limit, otherKey, otherValue)
	return &Conflict{Keys: []string{key, otherKey}, error: err}
}
