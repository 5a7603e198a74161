package input

import (
	"slices"

	"rensa/logic"
)

const (
	// menuButtons are the buttons that it takes to get around the menus.
	menuButtons = logic.Directions | logic.Confirm | logic.Back
	// optionalButton may be left without a control, as few rules use it.
	optionalButton = logic.HalfTurn
	// Shortcuts are the buttons that cannot be rebound. A pad with few buttons can do without them.
	Shortcuts = logic.Previous | logic.Next | logic.Extra
)

// clash reports whether one control must not give both buttons on one device.
// Two buttons may share a control only if they are never needed at the same time.
func clash(a, b logic.Buttons) bool {
	// Up does nothing while a piece falls.
	const playButtons = logic.PlayButtons &^ logic.Up

	both := a | b
	switch {
	case a == b:
		return false
	case both.Has(logic.Pause):
		return true
	case both.Has(Shortcuts) && !both.Has(logic.Hold):
		// A shortcut clashes with any button but Hold, which alone does nothing where the shortcuts work.
		return true
	}
	bothPlay := both&^playButtons == 0
	bothWorkMenus := both&^menuButtons == 0
	return bothPlay || bothWorkMenus
}

// Reserved reports whether a key has a fixed meaning in play or is needed to get
// around the menus, so that neither half of the keyboard may bind it.
func Reserved(c Control) bool {
	const fixed = logic.Pause | logic.Restart | logic.Mute | logic.Debug | logic.FullScreen | logic.Extra

	mainConfirmKey := sharedKeys.For(logic.Confirm)[0]
	return sharedKeys.Buttons(c).Has(fixed) || c == mainConfirmKey
}

// Use names one button of the device in a slot, which is what a control can be bound to.
type Use struct {
	Slot   int
	Button logic.Buttons
}

// keymap is a group of layouts that draw on the same controls: the keyboard's two halves, or one pad.
type keymap struct {
	firstSlot int // the slot of layouts[0]
	// layouts holds the layouts of consecutive slots.
	layouts []Layout
	actions []Action // the buttons that are checked for conflicts
}

func keyboardKeymap(halves []Layout) keymap {
	return keymap{firstSlot: LeftKeys, layouts: halves, actions: keyActions}
}

func padKeymap(slot int, layout Layout) keymap {
	return keymap{firstSlot: slot, layouts: []Layout{layout}, actions: padActions}
}

func (k keymap) binding(u Use) *Binding {
	return k.layouts[u.Slot-k.firstSlot].For(u.Button)
}

// conflicts lists the other buttons that are bound to the control c and must not share it with the button u.
func (k keymap) conflicts(u Use, c Control) []Use {
	var found []Use
	for i := range k.layouts {
		for _, action := range k.actions {
			other := Use{k.firstSlot + i, action.Button}
			mustNotShare := other.Slot != u.Slot || clash(u.Button, other.Button)
			if mustNotShare && k.binding(other).Has(c) {
				found = append(found, other)
			}
		}
	}
	return found
}

// firstConflict returns another button that is bound to one of u's controls and must not share it.
func (k keymap) firstConflict(u Use) (other Use, found bool) {
	for _, c := range k.binding(u) {
		if others := k.conflicts(u, c); len(others) > 0 {
			return others[0], true
		}
	}
	return Use{}, false
}

// broken lists the buttons that share a control when they must not, or that need a control and have none that works.
func (k keymap) broken() []Use {
	var found []Use
	for i := range k.layouts {
		for _, action := range k.actions {
			u := Use{k.firstSlot + i, action.Button}
			_, inConflict := k.firstConflict(u)
			unbound := u.Button != optionalButton && !k.hasWorkingControl(u)
			if inConflict || unbound {
				found = append(found, u)
			}
		}
	}
	return found
}

// hasWorkingControl reports whether any control gives the button that u names. A stick never gives a hard drop.
func (k keymap) hasWorkingControl(u Use) bool {
	for _, c := range k.binding(u) {
		ignored := u.Button == logic.HardDrop && c.IsStick()
		if c.Kind != NoControl && !ignored {
			return true
		}
	}
	return false
}

// rebind binds a button to a new control, and returns the buttons that had to give that control up.
// A pad's direction keeps its stick when it gets a button, and the other way round.
func (k keymap) rebind(u Use, c Control) (displaced []Use) {
	binding := k.binding(u)
	old := binding.Controls()
	*binding = Binding{c}

	var spare Control
	for _, other := range slices.Backward(old) {
		switch {
		case u.Button.Has(logic.Directions) && other.IsStick() != c.IsStick():
			binding[1] = other
		case other != c:
			spare = other
		}
	}
	return k.claim(u, c, spare)
}

// claim takes the control c from every button that must not share it with the button u, and returns those buttons. One
// that is left with no control gets spare, the control that u has given up. If that is a conflict for a third button,
// which had shared spare with u, the third button moves to c along with u.
func (k keymap) claim(u Use, c, spare Control) (displaced []Use) {
	displaced = k.conflicts(u, c)
	for _, other := range displaced {
		tookSpare := k.replace(other, c, spare)
		if !tookSpare {
			continue
		}
		for _, third := range k.conflicts(other, spare) {
			k.replace(third, spare, c)
		}
	}
	return displaced
}

// replace unbinds the control c from the button that u names. If that button must have a control
// and has no other, it is bound to spare instead.
func (k keymap) replace(u Use, c, spare Control) (tookSpare bool) {
	binding := k.binding(u)
	kept := slices.DeleteFunc(binding.Controls(), func(other Control) bool { return other == c })
	if len(kept) == 0 && u.Button != optionalButton {
		*binding = Binding{spare}
		return true
	}
	*binding = bindingOf(kept)
	return false
}

// placeShortcuts returns a pad's layout with its shortcuts on their default controls, as far
// as those are still free. If none is free for Previous, it shares the control of Hold, because
// Previous alone is enough to undo, erase and pick any brush in the field editor.
func placeShortcuts(layout Layout, device Device) Layout {
	defaults := DefaultPadLayout(device.Raw())
	k := padKeymap(FirstPad, layout)
	hold := layout.For(logic.Hold)[0]

	var placed []Control
	for _, button := range [...]logic.Buttons{logic.Previous, logic.Next, logic.Extra} {
		taken := func(c Control) bool {
			return slices.Contains(placed, c) || len(k.conflicts(Use{FirstPad, button}, c)) > 0
		}
		free := slices.DeleteFunc(defaults.For(button).Controls(), taken)
		if len(free) == 0 && button == logic.Previous && !taken(hold) {
			free = append(free, hold)
		}
		*layout.For(button) = bindingOf(free)
		placed = append(placed, free...)
	}
	return layout
}
