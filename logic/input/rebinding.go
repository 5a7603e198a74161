package input

import (
	"slices"

	"rensa/logic"
)

// Action is a button that the user can rebind.
type Action struct {
	Button logic.Buttons
	// Key is the action's name in the settings file.
	Key string
}

// padActions lists the actions that can be rebound on a pad, and keyActions those on the keyboard.
var (
	padActions = []Action{
		{logic.Left, "left"},
		{logic.Right, "right"},
		{logic.Down, "down"},
		{logic.Up, "up"},
		{logic.HardDrop, "hard_drop"},
		{logic.Clockwise, "clockwise"},
		{logic.Anticlockwise, "anticlockwise"},
		{logic.Hold, "hold"},
		{logic.HalfTurn, "half_turn"},
		{logic.Confirm, "confirm"},
		{logic.Back, "back"},
		{logic.Pause, "pause"},
	}
	keyActions = padActions[:9] // all but Confirm, Back and Pause
)

// Actions lists what can be rebound on the device in a slot.
func Actions(slot int) []Action {
	if slot >= FirstPad {
		return padActions
	}
	return keyActions
}

// Conflict returns another button that shares a control with u and should not.
func (b *Bindings) Conflict(u Use, device Device) (other Use, found bool) {
	return b.keymap(u.Slot, device).firstConflict(u)
}

// Rebind binds a button to a new control, and returns the buttons that had to give that control up. If that would leave
// some button in conflict or without a control, it changes nothing and adds that button to the list.
func (b *Bindings) Rebind(u Use, device Device, c Control) (displaced []Use, done bool) {
	k := b.keymap(u.Slot, device)
	before := k.broken()
	displaced = k.rebind(u, c)
	for _, other := range k.broken() {
		if !slices.Contains(before, other) {
			return append(displaced, other), false
		}
	}

	if u.Slot >= FirstPad {
		b.storePad(placeShortcuts(k.layouts[0], device), device)
	} else {
		copy(b.Keys[:], k.layouts)
	}
	return displaced, true
}

// Reset gives the device in a slot its default layout. If the keyboard's other half
// has taken some of those keys meanwhile, both are reset.
func (b *Bindings) Reset(slot int, device Device) (both bool) {
	if slot >= FirstPad {
		b.resetPad(device)
		return false
	}
	defaults := DefaultBindings().Keys
	b.Keys[slot] = defaults[slot]

	broken := b.keymap(slot, device).broken()
	both = slices.ContainsFunc(broken, func(u Use) bool { return u.Slot == slot })
	if both {
		b.Keys = defaults
	}
	return both
}

// keymap returns a copy of the layouts that share controls with a slot's.
func (b *Bindings) keymap(slot int, device Device) keymap {
	if slot < FirstPad {
		return keyboardKeymap(slices.Clone(b.Keys[:]))
	}
	return padKeymap(slot, b.Pad(device))
}

// Settle unbinds from the half turn, which turns a piece by 180 degrees, any key that another action has. A settings
// file from before there was a half turn may have given its default key to something else.
func (b *Bindings) Settle() {
	k := keyboardKeymap(b.Keys[:])
	for half := range b.Keys {
		u := Use{half, optionalButton}
		k.binding(u).remove(func(c Control) bool { return len(k.conflicts(u, c)) > 0 })
	}
}
