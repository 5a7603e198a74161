package store

import (
	"maps"
	"slices"

	"rensa/logic"
)

// One setting holds the layouts of all pads whose buttons have been rebound, as a table for each model. This file
// treats each binding as a setting of its own, so that a mistake spoils only that binding, and stays in the file after
// a save.
const (
	padsKey  = "pads"
	modelKey = "model"
)

// setPads sets what it can of the pads' tables, and says what is wrong with the rest.
// It finds that out by trying each model, and then each of its bindings, by itself.
func setPads(param logic.Param, pads []logic.Value) (problems []error) {
	trySetting := func(tables ...logic.Value) bool {
		err := param.Set(logic.List(tables...))
		if err != nil {
			problems = append(problems, err)
		}
		return err == nil
	}

	var usable []logic.Value
	for _, pad := range pads {
		model := pad.Table[modelKey]
		kept := logic.Table(map[string]logic.Value{modelKey: model})
		if !trySetting(kept) {
			continue
		}
		// A model without bindings reads back with every key that a table may have.
		knownKeys := param.Get().List[0].Table
		for _, key := range slices.Sorted(maps.Keys(pad.Table)) {
			if _, known := knownKeys[key]; !known {
				problems = append(problems, logic.Errorf("key.unknown_for_pad", "unknown key %q for %s", key, model.Text))
				continue
			}
			alone := logic.Table(map[string]logic.Value{modelKey: model, key: pad.Table[key]})
			if trySetting(alone) {
				kept.Table[key] = pad.Table[key]
			}
		}
		usable = append(usable, kept)
	}
	trySetting(usable...)
	return problems
}

// mergePads returns the file's list of pads with the changes made that lead from before to now.
func mergePads(now, before, inFile logic.Value) logic.Value {
	was := byModel(before)
	is := byModel(now)
	written := byModel(inFile)
	merged := slices.DeleteFunc(slices.Clone(inFile.List), func(pad logic.Value) bool {
		return was[modelOf(pad)] != nil && is[modelOf(pad)] == nil
	})
	for _, pad := range now.List {
		table := written[modelOf(pad)]
		if table == nil {
			merged = append(merged, pad)
			continue
		}
		for key, value := range pad.Table {
			if !sameValue(value, was[modelOf(pad)][key]) {
				table[key] = value
			}
		}
	}
	return logic.List(merged...)
}

func modelOf(pad logic.Value) string { return pad.Table[modelKey].Text }

func byModel(pads logic.Value) map[string]map[string]logic.Value {
	tables := map[string]map[string]logic.Value{}
	for _, pad := range pads.List {
		tables[modelOf(pad)] = pad.Table
	}
	return tables
}
