package input

import (
	"maps"
	"slices"

	"rensa/logic"
)

// KeyParams describes a half of the keyboard as settings whose keys begin with the prefix.
func KeyParams(prefix string, layout *Layout) []logic.Param {
	params := make([]logic.Param, len(keyActions))
	for i, action := range keyActions {
		binding := layout.For(action.Button)
		params[i] = logic.Param{
			Key: prefix + action.Key,
			Get: func() logic.Value { return bindingValue(*binding) },
			Set: func(v logic.Value) error { return setBinding(binding, v, true) },
		}
	}
	return params
}

// bindingValue spells a binding as a list of names.
func bindingValue(b Binding) logic.Value {
	names := logic.List()
	for _, c := range b.Controls() {
		names.List = append(names.List, logic.Text(c.String()))
	}
	return names
}

// setBinding reads a name or a list of names, which must all be keys or all be controls of a pad.
// After an error the binding is as it was.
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

// PadsParam describes the pads' layouts as one setting: a list with a table for each rebound model.
func PadsParam(pads map[string]Layout) logic.Param {
	return logic.Param{
		Key:  "pads",
		Help: "the pads that were rebound, by model",
		Get:  func() logic.Value { return padsValue(pads) },
		Set:  func(v logic.Value) error { return setPads(pads, v) },
	}
}

func padsValue(pads map[string]Layout) logic.Value {
	models := logic.List()
	for _, model := range slices.Sorted(maps.Keys(pads)) {
		layout := pads[model]
		table := map[string]logic.Value{"model": logic.Text(model)}
		for _, action := range padActions {
			table[action.Key] = bindingValue(*layout.For(action.Button))
		}
		models.List = append(models.List, logic.Table(table))
	}
	return models
}

var errPadsShape = logic.Errorf("control.pads", "must be a list of tables, each with a model")

// setPads replaces the contents of the map. After an error the map is as it was.
func setPads(pads map[string]Layout, v logic.Value) error {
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

// parsePadLayout reads the settings file's table for one model of pad. An action that the table leaves out
// has its default controls. If the table has bound those elsewhere, the actions that yieldingActions lists
// move to other controls.
func parsePadLayout(table map[string]logic.Value) (Layout, error) {
	device := Device{Model: table["model"].Text}
	if device.Model == "" {
		return Layout{}, errPadsShape
	}
	defaults := DefaultPadLayout(device.Raw())
	k := padKeymap(FirstPad, defaults)
	k.actions = yieldingActions(table)

	for _, action := range padActions {
		value, given := table[action.Key]
		if !given {
			continue
		}
		u := Use{FirstPad, action.Button}
		binding := k.binding(u)
		if err := setPadBinding(binding, action.Button, value); err != nil {
			return defaults, logic.Errorf("in.pad", "%s of %s: %w", action.Key, device.Model, err)
		}
		spare := defaults.For(action.Button)[0]
		for _, c := range binding.Controls() {
			k.claim(u, c, spare)
		}
	}
	return placeShortcuts(k.layouts[0], device), nil
}

// yieldingActions lists the actions that move to other controls when a pad's table in the settings file takes theirs:
// the menus' buttons, Pause and the half turn, as far as the table leaves them out. That keeps the menus working, so
// that the pad can still reach the screen that shows any other conflict.
func yieldingActions(table map[string]logic.Value) []Action {
	var yielding []Action
	for _, action := range padActions {
		_, given := table[action.Key]
		if !given && action.Button.Has(menuButtons|logic.Pause|optionalButton) {
			yielding = append(yielding, action)
		}
	}
	return yielding
}

func setPadBinding(binding *Binding, button logic.Buttons, v logic.Value) error {
	if err := setBinding(binding, v, false); err != nil {
		return err
	}
	if button.Has(menuButtons) && *binding == (Binding{}) {
		return logic.Errorf("control.needed", "must name a button, as the menus need it")
	}
	return nil
}
