// Package input turns keys and pad buttons into the game's buttons, with no help from SDL.
//
// A [Control] is something physical, such as a key, and a button is what the game hears, such
// as logic.HardDrop. A [Layout] binds the one to the other, and [Bindings] holds the layouts that
// the user can change. Each device has a numbered slot, and its presses wait in a [Latch] until
// the next tick. The game receives all slots as [Devices], which a [Tick] sums up for the menus.
//
// Start with devices.go and layout.go. The rules for rebinding are in conflicts.go.
package input

import (
	"image"
	"strings"

	"rensa/logic"
)

// These are the slots. The keyboard has three: one for each half, so that two people can play
// on it, and one for the keys that belong to neither. Each pad takes a free slot from FirstPad on.
const (
	LeftKeys = iota
	RightKeys
	SharedKeys
	FirstPad
	SlotCount = FirstPad + 8
)

// Device is the pad in a slot. It is zero for the keyboard and for a free slot.
type Device struct {
	ID     int32  // names one connection; a pad that is plugged in again gets a new ID
	Name   string // to show on screen
	Model  string // selects a layout; two pads may share it
	Family Family

	// Serial and Port tell the pad from others of its model. Many pads report neither.
	Serial string
	Port   string // where it is plugged in

	// NoButtons and NoHat say which controls the pad lacks. A lone Joy-Con has no d-pad and no Select.
	NoButtons uint32 // a bit for each button's code
	NoHat     bool   // set only for a raw pad
}

// Family says what is printed on a pad's buttons.
type Family uint8

// These are the families of pad.
const (
	UnknownFamily Family = iota
	Xbox
	PlayStation
	Nintendo
)

func (d Device) lacks(c Control) bool {
	if c.Kind == PadButton || c.Kind == RawButton {
		return d.NoButtons>>c.Code&1 != 0
	}
	return c.Kind == RawHat && d.NoHat
}

// RawModelPrefix begins the model of a raw pad, which is one that SDL has no mapping for.
const RawModelPrefix = "raw-"

// Raw reports whether SDL has no mapping for the pad.
func (d Device) Raw() bool { return strings.HasPrefix(d.Model, RawModelPrefix) }

// Slot is one device's part of a tick's input.
type Slot struct {
	Device  Device
	Pad     logic.Pad
	Touched Control // the last control that went down, bound or not
}

// Pointer is the mouse.
type Pointer struct {
	X, Y    int32
	Moved   bool
	Clicked bool // the main button went down
	Held    bool // the main button is down
	Cancel  bool // the other button went down
	Wheel   int32
}

// Devices is all that reaches the game in one tick.
type Devices struct {
	Slots   [SlotCount]Slot
	Pointer Pointer

	// Typed is the text that was entered while WindowOptions.Typing was on. A '\b' erases a character.
	Typed string
	// Composing is the unfinished text of an input method, such as kana that may yet become kanji.
	Composing string
	// Dropped is the path of a file that was dropped on the window, or "". Of several, it is the first.
	Dropped string

	Deadline logic.Deadline // when the CPU players must stop thinking; nil without a window

	// Screenshot says that the screenshot key, or a pad's share button, was pressed. It is no button of any slot, so it
	// changes nothing on the screen that it is to capture.
	Screenshot bool

	Interrupted bool // the window lost focus, or the program was held up
	Hidden      bool // the window is minimised
}

// WindowOptions is how the game wants the window and the devices to behave.
type WindowOptions struct {
	Bindings   *Bindings
	FullScreen bool
	Typing     bool            // keys give text instead of buttons
	TypingArea image.Rectangle // where the text appears; an input method lists its candidates beside it
}
