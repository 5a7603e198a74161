package input

import (
	"slices"

	"rensa/logic"
)

// Action is a button that the user can rebind.
type Action struct {
	Button logic.Buttons
	Key    string // in the settings file
}

// padActions can be rebound on a pad, and keyActions on the keyboard.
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
	keyActions = padActions[:9]
)

// Actions lists what can be rebound on the device in a slot.
func Actions(slot int) []Action {
	if slot >= FirstPad {
		return padActions
	}
	return keyActions
}

// Conflict returns a use that shares a control with u and should not.
func (b *Bindings) Conflict(u Use, device Device) (rival Use, found bool) {
	return b.keymap(u.Slot, device).conflict(u)
}

// Rebind gives a use a new control, and returns those that had to give it up. If that
// would leave one unusable, it changes nothing and returns that one first.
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
		b.keepPad(placeShortcuts(k.layouts[0], device), device)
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
	if both = slices.ContainsFunc(b.keymap(slot, device).broken(), func(u Use) bool { return u.Slot == slot }); both {
		b.Keys = defaults
	}
	return both
}

// keymap returns a copy of the layouts that share controls with a slot's.
func (b *Bindings) keymap(slot int, device Device) keymap {
	if slot < FirstPad {
		return keymap{LeftKeys, slices.Clone(b.Keys[:]), keyActions}
	}
	return keymap{slot, []Layout{b.Pad(device)}, padActions}
}

// Settle takes from the optional action any key that is in use for another, as it may be in a file from before there was one.
func (b *Bindings) Settle() {
	k := keymap{LeftKeys, b.Keys[:], keyActions}
	for half := range b.Keys {
		u := Use{half, optional}
		_ = slices.DeleteFunc(k.binding(u)[:], func(c Control) bool { return len(k.rivals(u, c)) > 0 }) // which zeroes the places left over
	}
}
