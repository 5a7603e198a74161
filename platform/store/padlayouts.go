package store

import (
	"maps"
	"slices"

	"rensa/logic"
)

// One setting holds the layouts of all rebound pads, as a table for each model.
// This file treats each of its bindings as a setting of its own, so that a mistake
// in one costs only that one and outlasts a save.
const (
	padsKey  = "pads"
	modelKey = "model"
)

// setPads sets what it can of the pads' tables, and says why not the rest.
func setPads(param logic.Param, pads []logic.Value) (problems []error) {
	accepts := func(tables ...logic.Value) bool {
		err := param.Set(logic.List(tables...))
		if err != nil {
			problems = append(problems, err)
		}
		return err == nil
	}
	var accepted []logic.Value
	for _, pad := range pads {
		clean := logic.Table(map[string]logic.Value{modelKey: pad.Table[modelKey]})
		if !accepts(clean) {
			continue
		}
		known := param.Get().List[0].Table
		for _, key := range slices.Sorted(maps.Keys(pad.Table)) {
			if _, ok := known[key]; !ok {
				problems = append(problems, logic.Errorf("key.unknown_for_pad", "unknown key %q for %s", key, modelOf(pad)))
			} else if accepts(logic.Table(map[string]logic.Value{modelKey: pad.Table[modelKey], key: pad.Table[key]})) {
				clean.Table[key] = pad.Table[key]
			}
		}
		accepted = append(accepted, clean)
	}
	accepts(accepted...)
	return problems
}

// mergePads makes in the file's list of pads the changes from before to now.
func mergePads(now, before, inFile logic.Value) logic.Value {
	was, is, written := byModel(before), byModel(now), byModel(inFile)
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
