package logic

import (
	"math/bits"
	"slices"
)

// Binding is the controls that give one button; unused places are zero.
type Binding [3]Control

// Has reports whether the control is one of them.
func (b Binding) Has(c Control) bool { return c.Kind != NoControl && slices.Contains(b[:], c) }

// Controls returns those that are in use.
func (b Binding) Controls() []Control {
	return slices.DeleteFunc(b[:], func(c Control) bool { return c.Kind == NoControl })
}

// Layout binds every button of one device. One control may give several buttons,
// such as Anticlockwise in play and Confirm in a menu.
type Layout [buttonCount]Binding

// For returns the binding of a single button.
func (l *Layout) For(button Buttons) *Binding { return &l[bits.TrailingZeros32(uint32(button))] }

// Buttons returns all that a control gives.
func (l *Layout) Buttons(c Control) Buttons {
	var buttons Buttons
	for i := range l {
		if l[i].Has(c) {
			buttons |= 1 << i
		}
	}
	if c.IsStick() {
		buttons &^= HardDrop
	}
	return buttons
}

func newLayout(bindings map[Buttons]Binding) Layout {
	var l Layout
	for button, binding := range bindings {
		*l.For(button) = binding
	}
	return l
}

func keys(names ...string) Binding {
	var b Binding
	for i, name := range names {
		b[i] = KeyNamed(name)
	}
	return b
}

// Bindings is what the user can rebind.
type Bindings struct {
	Keys [2]Layout         // the keyboard's left and right halves
	Pads map[string]Layout // by Device.Model; the others have their default
}

// DefaultBindings are the bindings of a new installation.
func DefaultBindings() Bindings {
	return Bindings{Pads: map[string]Layout{}, Keys: [2]Layout{
		newLayout(map[Buttons]Binding{
			Left: keys("A"), Right: keys("D"), Down: keys("S"), Up: keys("W"),
			HardDrop: keys("Space"), Clockwise: keys("W"), Anticlockwise: keys("Q"), Hold: keys("E"),
		}),
		newLayout(map[Buttons]Binding{
			Left: keys("Left"), Right: keys("Right"), Down: keys("Down"), Up: keys("Up"),
			HardDrop: keys("Right Shift", "Period"), Clockwise: keys("Up"), Anticlockwise: keys("Slash"), Hold: keys("Comma"),
		}),
	}}
}

// Pad returns the layout of a pad's model.
func (b *Bindings) Pad(device Device) Layout {
	if layout, rebound := b.Pads[device.Model]; rebound {
		return layout
	}
	return DefaultPadLayout(device.Raw())
}

// SharedKeyLayout is the keys that belong to neither half and cannot be rebound.
// Its game buttons serve menus and a person playing alone, and give way to any
// half that uses the same key.
func SharedKeyLayout() Layout {
	return newLayout(map[Buttons]Binding{
		Left: keys("Left"), Right: keys("Right"), Down: keys("Down"), Up: keys("Up"),
		Clockwise: keys("X"), Anticlockwise: keys("Z"), Hold: keys("C"),
		Confirm: keys("Enter", "Keypad Enter", "Space"), Back: keys("Escape", "Backspace"), Pause: keys("P", "Escape"),
		Previous: keys("Left Bracket", "Page Up"), Next: keys("Right Bracket", "Page Down"), Extra: keys("Tab"),
		Restart: keys("R"), Mute: keys("M"), Debug: keys("F3"), FullScreen: keys("F11"),
	})
}

// DefaultPadLayout is the layout of a known pad, or a likely one for a raw pad.
func DefaultPadLayout(raw bool) Layout {
	if raw {
		button := func(code uint16) Control { return Control{RawButton, code} }
		direction := func(hat, axis uint16) Binding { return Binding{{RawHat, hat}, {RawAxis, axis}} }
		return newLayout(map[Buttons]Binding{
			Up: direction(0, AxisUp), Right: direction(1, AxisRight), Down: direction(2, AxisDown), Left: direction(3, AxisLeft),
			HardDrop: {{RawHat, 0}}, Clockwise: {button(1), button(3)}, Anticlockwise: {button(0), button(2)},
			Hold: {button(4), button(5)}, Confirm: {button(0)}, Back: {button(1)}, Pause: {button(9), button(7)},
			Previous: {button(4)}, Next: {button(5)}, Extra: {button(8), button(6)},
		})
	}
	button := func(code uint16) Control { return Control{PadButton, code} }
	direction := func(code, axis uint16) Binding { return Binding{button(code), {PadAxis, axis}} }
	return newLayout(map[Buttons]Binding{
		Up: direction(PadUp, AxisUp), Right: direction(PadRight, AxisRight), Down: direction(PadDown, AxisDown), Left: direction(PadLeft, AxisLeft),
		HardDrop: {button(PadUp)}, Clockwise: {button(PadEast), button(PadNorth)}, Anticlockwise: {button(PadSouth), button(PadWest)},
		Hold: {button(PadLeftShoulder), button(PadRightShoulder)}, Confirm: {button(PadSouth)}, Back: {button(PadEast)}, Pause: {button(PadStart)},
		Previous: {button(PadLeftShoulder)}, Next: {button(PadRightShoulder)}, Extra: {button(PadSelect)},
	})
}
