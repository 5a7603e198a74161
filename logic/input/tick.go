package input

import "rensa/logic"

// CursorRepeat is how a held direction moves a cursor.
var CursorRepeat = logic.Repeat{Delay: 18, Every: 4}

// Tick is one tick's devices, summed up for menus and for a person who plays alone.
type Tick struct {
	Devices
	All           logic.Pad
	DX, DY        int8 // cursor steps, with auto-repeat; DY is 1 for down
	Confirm, Back bool
	Start         bool // a pad's Start button, which counts as Confirm too

	across, along logic.Repeater
}

// Sum works out what the devices press together.
func (t *Tick) Sum() {
	t.All = logic.Pad{}
	t.Start = false
	t.Back = t.Pointer.Cancel
	for slot := range t.Slots {
		pad := t.Slots[slot].Pad
		t.All = t.All.With(pad)
		// The keyboard's pause keys start nothing.
		t.Start = t.Start || slot >= FirstPad && pad.Pressed.Has(logic.Pause)
		// A file edited by hand may put both on one button, which must then still confirm.
		t.Back = t.Back || pad.Pressed.Has(logic.Back) && !pad.Pressed.Has(logic.Confirm)
	}
	t.Confirm = t.Start || t.Pressed(logic.Confirm)
}

// Steer turns the directions into cursor steps, unless they are not meant for the cursor.
func (t *Tick) Steer(meant bool) {
	pad := t.All.Only(logic.Directions.If(meant))
	t.DX = t.across.Step(pad, logic.Left, logic.Right, CursorRepeat)
	t.DY = t.along.Step(pad, logic.Up, logic.Down, CursorRepeat)
}

// Pressed reports whether one of the buttons went down on any device.
func (t *Tick) Pressed(buttons logic.Buttons) bool { return t.All.Pressed.Has(buttons) }

// Playing reports whether a button that was pressed also plays, as a pad's Confirm
// and Back do, and Space. Just after play has stopped, it is a late move.
func (t *Tick) Playing() bool { return t.Pressed(logic.PlayButtons) }

// Touched reports whether the user did anything at all.
func (t *Tick) Touched() bool {
	p := &t.Pointer
	return t.All.Pressed != 0 || t.DX != 0 || t.DY != 0 || t.Typed != "" || p.Moved || p.Clicked || p.Cancel || p.Wheel != 0
}
