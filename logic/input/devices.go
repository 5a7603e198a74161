// Package input is what stands between a device and a button: controls, layouts and
// their conflicts, latches, and one tick's devices.
package input

import (
	"image"
	"strings"

	"rensa/logic"
)

// The slots. The keyboard has three, and each pad takes the first free one after.
const (
	LeftKeys = iota
	RightKeys
	SharedKeys
	FirstPad
	SlotCount = FirstPad + 8
)

// Device is the pad in a slot. It is zero for the keyboard and for a free slot.
type Device struct {
	ID     int32  // of this connection: a pad that comes back has a new one
	Name   string // for people
	Model  string // selects a layout; two pads may share it
	Family Family

	// What tells it from others of its model. Many pads have neither.
	Serial string
	Port   string // where it is plugged in

	// What it lacks, as a lone Joy-Con lacks a d-pad and Select.
	NoButtons uint32 // a bit for each button's code
	NoHat     bool   // of a raw pad
}

// Family says what is printed on a pad's buttons.
type Family uint8

// The families.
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

// RawModelPrefix begins the model of a pad whose layout is unknown.
const RawModelPrefix = "raw-"

// Raw reports whether the pad's layout is unknown.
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
	Held    bool // and is down
	Cancel  bool // the other button went down
	Wheel   int32
}

// Devices is all that reaches the game in one tick.
type Devices struct {
	Slots   [SlotCount]Slot
	Pointer Pointer
	Typed   string // while a name is being typed; '\b' erases
	// Composing is what an input method has of the next letters, until it commits them.
	Composing string

	Deadline logic.Deadline // for the CPUs' thought; nil without a window

	Interrupted bool // the window lost focus, or the program was held up
	Hidden      bool // the window is minimised
}

// WindowOptions is how the game wants the window and the devices to behave.
type WindowOptions struct {
	Bindings   *Bindings
	FullScreen bool
	Typing     bool            // keys give text instead of buttons
	TypingArea image.Rectangle // on the screen; an input method lists its candidates beside it
}
