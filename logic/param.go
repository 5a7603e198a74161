package logic

import (
	"slices"
	"strings"
)

// Param is one tunable value of a rule set or of the settings. A list of them is
// the single description from which files are read, written and checked.
type Param struct {
	Key  string
	Help string
	Get  func() Value
	// Set changes nothing if it fails. Its error says what is allowed, and reads
	// well after the key: "colours: must be a whole number from 3 to 5".
	Set func(Value) error
}

// IntParam describes a whole number from low to high.
func IntParam(key, help string, n *int32, low, high int32) Param {
	get := func() Value { return Int(int64(*n)) }
	set := func(v Value) error {
		if !v.within(low, high) {
			return Errorf("value.number", "must be a whole number from %d to %d", low, high)
		}
		*n = int32(v.Int)
		return nil
	}
	return Param{Key: key, Help: help, Get: get, Set: set}
}

// BoolParam describes a switch.
func BoolParam(key, help string, on *bool) Param {
	get := func() Value { return Bool(*on) }
	set := func(v Value) error {
		if v.Kind != BoolValue {
			return Errorf("value.bool", "must be true or false")
		}
		*on = v.Bool
		return nil
	}
	return Param{Key: key, Help: help, Get: get, Set: set}
}

// ChoiceParam describes one of several words, stored as its index. An index whose name is empty cannot be chosen.
func ChoiceParam[T ~uint8](key, help string, choice *T, names ...string) Param {
	get := func() Value { return Text(names[*choice]) }
	set := func(v Value) error {
		i := slices.Index(names, strings.ToLower(strings.TrimSpace(v.Text)))
		if v.Kind != TextValue || i < 0 || names[i] == "" {
			nonEmpty := strings.Fields(strings.Join(names, " "))
			return Errorf("value.choice", `must be one of "%s"`, strings.Join(nonEmpty, `", "`))
		}
		*choice = T(i)
		return nil
	}
	return Param{Key: key, Help: help, Get: get, Set: set}
}

// TableParam describes a table of whole numbers from low to high. A shorter list
// fills the rest of the table with its last number.
func TableParam(key, help string, table []int32, low, high int32) Param {
	get := func() Value { return shortestList(table) }
	set := func(v Value) error {
		outside := func(item Value) bool { return !item.within(low, high) }
		if len(v.List) == 0 || len(v.List) > len(table) || slices.ContainsFunc(v.List, outside) {
			return Errorf("value.numbers", "must be a list of 1 to %d whole numbers, each from %d to %d",
				len(table), low, high)
		}

		last := len(v.List) - 1
		for i := range table {
			table[i] = int32(v.List[min(i, last)].Int)
		}
		return nil
	}
	return Param{Key: key, Help: help, Get: get, Set: set}
}

// shortestList returns a table as a list, without the repeats of its last number.
func shortestList(table []int32) Value {
	end := len(table)
	for end > 1 && table[end-1] == table[end-2] {
		end--
	}

	items := make([]Value, end)
	for i := range items {
		items[i] = Int(int64(table[i]))
	}
	return List(items...)
}

// FindParam returns the param with the given key, whatever its letter case.
func FindParam(params []Param, key string) (Param, bool) {
	i := slices.IndexFunc(params, func(p Param) bool { return strings.EqualFold(p.Key, key) })
	if i < 0 {
		return Param{}, false
	}
	return params[i], true
}

// within reports whether the value is a whole number from low to high.
func (v Value) within(low, high int32) bool {
	return v.Kind == IntValue && v.Int >= int64(low) && v.Int <= int64(high)
}
