package input

import (
	"math/bits"
	"slices"

	"rensa/logic"
)

// Binding is the controls that give one button; unused places are zero.
type Binding [3]Control

func bindingOf(controls []Control) Binding {
	var b Binding
	copy(b[:], controls)
	return b
}

// Has reports whether the control is in the binding.
func (b Binding) Has(c Control) bool { return c.Kind != NoControl && slices.Contains(b[:], c) }

// Controls returns the controls without the unused places.
func (b Binding) Controls() []Control {
	return slices.DeleteFunc(b[:], func(c Control) bool { return c.Kind == NoControl })
}

// Layout binds every button of one device. One control may give several buttons,
// such as Anticlockwise in play and Confirm in a menu.
type Layout [logic.ButtonCount]Binding

// For returns the binding of a single button.
func (l *Layout) For(button logic.Buttons) *Binding {
	bit := bits.TrailingZeros32(uint32(button))
	return &l[bit]
}

// Buttons returns every button that a control gives. A stick never gives a hard drop,
// as it is too easily pushed up by accident.
func (l *Layout) Buttons(c Control) logic.Buttons {
	var buttons logic.Buttons
	for i := range l {
		if l[i].Has(c) {
			buttons |= 1 << i
		}
	}
	if c.IsStick() {
		buttons &^= logic.HardDrop
	}
	return buttons
}

func newLayout(bindings map[logic.Buttons]Binding) Layout {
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
	Pads map[string]Layout // by Device.Model; a model that is missing has the default layout

	Confirm ConfirmButton // applies to every pad whose Confirm and Back were not rebound
}

// DefaultBindings are the bindings of a new installation.
func DefaultBindings() Bindings {
	left := newLayout(map[logic.Buttons]Binding{
		logic.Left:          keys("A"),
		logic.Right:         keys("D"),
		logic.Down:          keys("S"),
		logic.Up:            keys("W"),
		logic.HardDrop:      keys("Space"),
		logic.Clockwise:     keys("W"),
		logic.Anticlockwise: keys("Q"),
		logic.Hold:          keys("E"),
		logic.HalfTurn:      keys("F"),
	})
	right := newLayout(map[logic.Buttons]Binding{
		logic.Left:          keys("Left"),
		logic.Right:         keys("Right"),
		logic.Down:          keys("Down"),
		logic.Up:            keys("Up"),
		logic.HardDrop:      keys("Right Shift", "Period"),
		logic.Clockwise:     keys("Up"),
		logic.Anticlockwise: keys("Slash"),
		logic.Hold:          keys("Comma"),
		logic.HalfTurn:      keys("L"),
	})
	return Bindings{Keys: [2]Layout{left, right}, Pads: map[string]Layout{}}
}

// sharedKeys binds the keys that belong to neither half of the keyboard and cannot be rebound.
// Its game buttons serve menus and a person playing alone, and give way to any
// half that uses the same key.
var sharedKeys = newLayout(map[logic.Buttons]Binding{
	logic.Left:          keys("Left"),
	logic.Right:         keys("Right"),
	logic.Down:          keys("Down"),
	logic.Up:            keys("Up"),
	logic.Clockwise:     keys("X"),
	logic.Anticlockwise: keys("Z"),
	logic.Hold:          keys("C"),
	logic.HalfTurn:      keys("V"),
	logic.Confirm:       keys("Enter", "Keypad Enter", "Space"),
	logic.Back:          keys("Escape", "Backspace"),
	logic.Pause:         keys("P", "Escape"),
	logic.Previous:      keys("Left Bracket", "Page Up"),
	logic.Next:          keys("Right Bracket", "Page Down"),
	logic.Extra:         keys("Tab"),
	logic.Restart:       keys("R"),
	logic.Mute:          keys("M"),
	logic.Debug:         keys("F3"),
	logic.FullScreen:    keys("F11"),
})

// Layout returns the layout of the device in a slot.
func (b *Bindings) Layout(slot int, device Device) Layout {
	switch {
	case slot < SharedKeys:
		return b.Keys[slot]
	case slot == SharedKeys:
		return sharedKeys
	}
	return b.Pad(device)
}

// SharedKeyLayout is the layout of the slot SharedKeys.
func SharedKeyLayout() Layout { return sharedKeys }
