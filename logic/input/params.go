package input

import (
	"maps"
	"slices"

	"rensa/logic"
)

// KeyParams describes a half of the keyboard as settings whose keys begin with the prefix.
func KeyParams(prefix string, layout *Layout) []logic.Param {
	params := make([]logic.Param, len(keyActions))
	for i, a := range keyActions {
		binding := layout.For(a.Button)
		params[i] = logic.Param{
			Key: prefix + a.Key,
			Get: func() logic.Value { return bindingValue(*binding) },
			Set: func(v logic.Value) error { return setBinding(binding, v, true) },
		}
	}
	return params
}

func bindingValue(b Binding) logic.Value {
	names := logic.List()
	for _, c := range b.Controls() {
		names.List = append(names.List, logic.Text(c.String()))
	}
	return names
}

func setBinding(binding *Binding, v logic.Value, keyboard bool) error {
	if v.Kind == logic.TextValue {
		v = logic.List(v)
	}
	var parsed Binding
	if v.Kind != logic.ListValue || len(v.List) > len(parsed) {
		return logic.Errorf("control.list", "must be a list of up to %d names in quotes", len(parsed))
	}
	for i, name := range v.List {
		c, err := ParseControl(name.Text)
		switch {
		case err != nil:
			return err
		case (c.Kind == Key) != keyboard:
			return logic.Errorf("control.other_device", "%q belongs to another kind of device", name.Text)
		case Reserved(c):
			return logic.Errorf("control.reserved", "%q is kept for the menus", name.Text)
		}
		parsed[i] = c
	}
	*binding = parsed
	return nil
}

// PadsParam stores each rebound model of pad as a table of its own.
func PadsParam(pads map[string]Layout) logic.Param {
	get := func() logic.Value {
		models := logic.List()
		for _, model := range slices.Sorted(maps.Keys(pads)) {
			layout, table := pads[model], map[string]logic.Value{"model": logic.Text(model)}
			for _, a := range padActions {
				table[a.Key] = bindingValue(*layout.For(a.Button))
			}
			models.List = append(models.List, logic.Table(table))
		}
		return models
	}
	set := func(v logic.Value) error {
		if v.Kind != logic.ListValue {
			return errPadsShape
		}
		parsed := map[string]Layout{}
		for _, item := range v.List {
			layout, err := parsePadLayout(item.Table)
			if err != nil {
				return err
			}
			parsed[item.Table["model"].Text] = layout
		}
		clear(pads)
		maps.Copy(pads, parsed)
		return nil
	}
	return logic.Param{Key: "pads", Help: "the pads that were rebound, by model", Get: get, Set: set}
}

var errPadsShape = logic.Errorf("control.pads", "must be a list of tables, each with a model")

// parsePadLayout lays a table over the model's defaults. The menus' buttons that it
// leaves out give way to what it names, so that the pad can still reach the screen
// that shows any other conflict.
func parsePadLayout(table map[string]logic.Value) (Layout, error) {
	device := Device{Model: table["model"].Text}
	if device.Model == "" {
		return Layout{}, errPadsShape
	}
	defaults := DefaultPadLayout(device.Raw())
	yielding := keymap{FirstPad, []Layout{defaults}, slices.DeleteFunc(slices.Clone(padActions), func(a Action) bool {
		_, given := table[a.Key]
		return given || !a.Button.Has(menuButtons|logic.Pause|optional)
	})}
	for _, a := range padActions {
		value, given := table[a.Key]
		if !given {
			continue
		}
		u := Use{FirstPad, a.Button}
		err := setBinding(yielding.binding(u), value, false)
		if err == nil && a.Button.Has(menuButtons) && *yielding.binding(u) == (Binding{}) {
			err = logic.Errorf("control.needed", "must name a button, as the menus need it")
		}
		if err != nil {
			return defaults, logic.Errorf("in.pad", "%s of %s: %w", a.Key, device.Model, err)
		}
		for _, c := range yielding.binding(u).Controls() {
			yielding.claim(u, c, defaults.For(a.Button)[0])
		}
	}
	return placeShortcuts(yielding.layouts[0], device), nil
}
