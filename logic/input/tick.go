package input

import "rensa/logic"

// CursorRepeat is how a held direction moves a cursor.
var CursorRepeat = logic.Repeat{Delay: 18, Every: 4}

// Tick is one tick's devices, summed up for menus and for a person who plays alone.
type Tick struct {
	Devices
	All           logic.Pad // the buttons of all slots together
	DX, DY        int8      // cursor steps, with auto-repeat; DY is 1 for down
	Confirm, Back bool
	Start         bool // a pad's Start button, which counts as Confirm too

	horizontal, vertical logic.Repeater
}

// Sum merges the buttons of all devices, and works out whether they confirm, go back or start play.
func (t *Tick) Sum() {
	t.All = logic.Pad{}
	t.Start = false
	t.Back = t.Pointer.Cancel
	for slot := range t.Slots {
		pad := t.Slots[slot].Pad
		t.All = t.All.With(pad)

		// A pad's Start button is bound to Pause. The keyboard's pause keys start nothing.
		if slot >= FirstPad && pad.Pressed.Has(logic.Pause) {
			t.Start = true
		}
		// A file edited by hand may put Back and Confirm on one control, which must then still confirm.
		if pad.Pressed.Has(logic.Back) && !pad.Pressed.Has(logic.Confirm) {
			t.Back = true
		}
	}
	t.Confirm = t.Start || t.Pressed(logic.Confirm)
}

// Steer sets DX and DY from the directions. While forCursor is false, no direction counts as down.
func (t *Tick) Steer(forCursor bool) {
	pad := t.All.Only(logic.Directions.If(forCursor))
	t.DX = t.horizontal.Step(pad, logic.Left, logic.Right, CursorRepeat)
	t.DY = t.vertical.Step(pad, logic.Up, logic.Down, CursorRepeat)
}

// Pressed reports whether one of the buttons went down on any device.
func (t *Tick) Pressed(buttons logic.Buttons) bool { return t.All.Pressed.Has(buttons) }

// Playing reports whether a button that moves a piece was pressed. Space and a pad's face buttons
// work the menus as well, so a menu that has just interrupted play uses this to ignore a late move.
func (t *Tick) Playing() bool { return t.Pressed(logic.PlayButtons) }

// Touched reports whether the user did anything at all.
func (t *Tick) Touched() bool {
	p := &t.Pointer
	usedMouse := p.Moved || p.Clicked || p.Cancel || p.Wheel != 0
	usedButtons := t.All.Pressed != 0 || t.DX != 0 || t.DY != 0
	return usedMouse || usedButtons || t.Typed != ""
}
