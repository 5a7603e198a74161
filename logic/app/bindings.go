package app

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"rensa/logic"
	"rensa/logic/text"
)

// action is a button that the user can rebind.
type action struct {
	button logic.Buttons
	key    string // in the settings file
	label  *text.Phrase
}

// padActions can be rebound on a pad, and keyActions on the keyboard.
var (
	padActions = []action{
		{logic.Left, "left", text.Left},
		{logic.Right, "right", text.Right},
		{logic.Down, "down", text.SoftDrop},
		{logic.Up, "up", text.Up},
		{logic.HardDrop, "hard_drop", text.HardDrop},
		{logic.Clockwise, "clockwise", text.Clockwise},
		{logic.Anticlockwise, "anticlockwise", text.Anticlockwise},
		{logic.Hold, "hold", text.Hold},
		{logic.Confirm, "confirm", text.Select},
		{logic.Back, "back", text.Back},
		{logic.Pause, "pause", text.Pause},
	}
	keyActions = padActions[:8]
)

// clash reports whether one control must not give both buttons on one device.
// Up does nothing while a piece falls, and Confirm and Back do nothing in play.
func clash(a, b logic.Buttons) bool {
	const play = logic.GameButtons &^ logic.Up
	const menus = logic.Directions | logic.Confirm | logic.Back
	both := a | b
	return a != b && (both.Has(logic.Pause) || both&^play == 0 || both&^menus == 0)
}

// reservedKey reports whether a key has a meaning in play or is needed to get
// around the menus, so that no half may have it.
func reservedKey(c logic.Control) bool {
	shared := logic.SharedKeyLayout()
	return shared.Buttons(c).Has(logic.Pause|logic.Restart|logic.Mute|logic.Debug|logic.FullScreen|logic.Extra) ||
		c == shared.For(logic.Confirm)[0]
}

// use is one button of one of a set of layouts that share their controls.
type use struct {
	layout int
	button logic.Buttons
}

// rivals lists the other uses that have the control and must not share it with u.
func rivals(layouts []logic.Layout, actions []action, u use, c logic.Control) []use {
	var found []use
	for i := range layouts {
		for _, other := range actions {
			if layouts[i].For(other.button).Has(c) && (i != u.layout || clash(u.button, other.button)) {
				found = append(found, use{i, other.button})
			}
		}
	}
	return found
}

// rebind gives a use a new control. A rival that would be left with none gets the
// control that was given up, so nothing is ever unreachable. A pad's direction
// keeps its stick when it gets a button, and the other way round.
func rebind(layouts []logic.Layout, actions []action, u use, c logic.Control) (displaced []use) {
	binding := layouts[u.layout].For(u.button)
	old := *binding
	displaced = rivals(layouts, actions, u, c)
	for _, rival := range displaced {
		theirs := layouts[rival.layout].For(rival.button)
		kept := slices.DeleteFunc(theirs.Controls(), func(other logic.Control) bool { return other == c })
		if *theirs = (logic.Binding{}); copy(theirs[:], kept) == 0 && old[0] != c {
			theirs[0] = old[0]
		}
	}
	*binding = logic.Binding{c}
	if u.button.Has(logic.Directions) {
		copy(binding[1:], slices.DeleteFunc(old.Controls(), func(other logic.Control) bool { return other.IsStick() == c.IsStick() }))
	}
	return displaced
}

func keyParams(prefix string, layout *logic.Layout) []logic.Param {
	params := make([]logic.Param, len(keyActions))
	for i, a := range keyActions {
		binding := layout.For(a.button)
		params[i] = logic.Param{
			Key: prefix + a.key,
			Get: func() logic.Value { return bindingValue(*binding) },
			Set: func(v logic.Value) error { return setBinding(binding, v, true) },
		}
	}
	return params
}

func bindingValue(b logic.Binding) logic.Value {
	names := logic.List()
	for _, c := range b.Controls() {
		names.List = append(names.List, logic.Text(c.String()))
	}
	return names
}

func setBinding(binding *logic.Binding, v logic.Value, keyboard bool) error {
	if v.Kind == logic.TextValue {
		v = logic.List(v)
	}
	var parsed logic.Binding
	if v.Kind != logic.ListValue || len(v.List) > len(parsed) {
		return fmt.Errorf("must be a list of up to %d names in quotes", len(parsed))
	}
	for i, name := range v.List {
		c, err := logic.ParseControl(name.Text)
		switch {
		case err != nil:
			return err
		case (c.Kind == logic.Key) != keyboard:
			return fmt.Errorf("%q belongs to another kind of device", name.Text)
		case reservedKey(c):
			return fmt.Errorf("%q is kept for the menus", name.Text)
		}
		parsed[i] = c
	}
	*binding = parsed
	return nil
}

// padsParam stores each rebound model of pad as a table of its own.
func padsParam(pads map[string]logic.Layout) logic.Param {
	get := func() logic.Value {
		models := logic.List()
		for _, model := range slices.Sorted(maps.Keys(pads)) {
			layout, table := pads[model], map[string]logic.Value{"model": logic.Text(model)}
			for _, a := range padActions {
				table[a.key] = bindingValue(*layout.For(a.button))
			}
			models.List = append(models.List, logic.Table(table))
		}
		return models
	}
	set := func(v logic.Value) error {
		if v.Kind != logic.ListValue {
			return errPadsShape
		}
		parsed := map[string]logic.Layout{}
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

var errPadsShape = errors.New("must be a list of tables, each with a model")

func parsePadLayout(table map[string]logic.Value) (logic.Layout, error) {
	model := table["model"].Text
	if model == "" {
		return logic.Layout{}, errPadsShape
	}
	layout := logic.DefaultPadLayout(logic.Device{Model: model}.Raw())
	for _, a := range padActions {
		if v, given := table[a.key]; given {
			if err := setBinding(layout.For(a.button), v, false); err != nil {
				return layout, fmt.Errorf("%s of %s: %w", a.key, model, err)
			}
		}
	}
	return layout, nil
}
