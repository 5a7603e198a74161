package input

import (
	"slices"

	"rensa/logic"
)

// DefaultPadLayout is the layout of a known pad, or a likely one for a raw pad.
func DefaultPadLayout(raw bool) Layout {
	if raw {
		return rawPadLayout
	}
	return knownPadLayout
}

var knownPadLayout = func() Layout {
	button := func(code uint16) Control { return Control{PadButton, code} }
	direction := func(code, axis uint16) Binding { return Binding{button(code), {PadAxis, axis}} }
	return newLayout(map[logic.Buttons]Binding{
		logic.Up: direction(PadUp, AxisUp), logic.Right: direction(PadRight, AxisRight), logic.Down: direction(PadDown, AxisDown), logic.Left: direction(PadLeft, AxisLeft),
		logic.HardDrop: {button(PadUp)}, logic.Clockwise: {button(PadEast), button(PadNorth)}, logic.Anticlockwise: {button(PadSouth), button(PadWest)},
		logic.Hold: {button(PadLeftShoulder), button(PadRightShoulder)}, logic.Confirm: {button(PadSouth)}, logic.Back: {button(PadEast)}, logic.Pause: {button(PadStart)},
		logic.Previous: {button(PadLeftShoulder)}, logic.Next: {button(PadRightShoulder)}, logic.Extra: {button(PadSelect)}, logic.HalfTurn: {{PadAxis, AxisRightTrigger}},
	})
}()

var rawPadLayout = func() Layout {
	button := func(code uint16) Control { return Control{RawButton, code} }
	direction := func(hat, axis uint16) Binding { return Binding{{RawHat, hat}, {RawAxis, axis}} }
	return newLayout(map[logic.Buttons]Binding{
		logic.Up: direction(0, AxisUp), logic.Right: direction(1, AxisRight), logic.Down: direction(2, AxisDown), logic.Left: direction(3, AxisLeft),
		logic.HardDrop: {{RawHat, 0}}, logic.Clockwise: {button(1), button(3)}, logic.Anticlockwise: {button(0), button(2)},
		logic.Hold: {button(4), button(5)}, logic.Confirm: {button(0)}, logic.Back: {button(1)}, logic.Pause: {button(9), button(7)},
		logic.Previous: {button(4)}, logic.Next: {button(5)}, logic.Extra: {button(8), button(6)},
	})
}()

// Pad returns a pad's layout, in which every control is one that the pad has.
func (b *Bindings) Pad(device Device) Layout {
	layout, rebound := b.Pads[device.Model]
	if !rebound {
		layout, rebound = b.Pads[b.rawInputModel(device.Model)]
	}
	if !rebound {
		layout = DefaultPadLayout(device.Raw())
	}
	b.followConfirmChoice(&layout, device)
	layout.fit(device)
	return layout
}

// resetPad gives a pad's model its default layout.
func (b *Bindings) resetPad(device Device) {
	delete(b.Pads, device.Model)
	// A RawInput layout may serve other pads too, so it is overridden and not deleted.
	if b.rawInputModel(device.Model) != "" {
		b.Pads[device.Model] = DefaultPadLayout(device.Raw())
	}
}

// rawInputModel returns the rebound model, if any, that an XInput pad was when SDL
// read it through RawInput. The two drivers agree only on vendor and product, and
// RawInput gives all pads behind the Xbox One driver the same.
func (b *Bindings) rawInputModel(model string) string {
	const rawInput, xInput, anyXboxOne = "72", "78", "5e040000ff02"
	product, driver := splitGUID(model)
	if driver != xInput {
		return ""
	}
	for _, wanted := range [...]string{product, anyXboxOne} {
		found := ""
		for rebound := range b.Pads {
			if product, driver := splitGUID(rebound); driver == rawInput && product == wanted {
				found = max(found, rebound) // whatever the map's order
			}
		}
		if found != "" {
			return found
		}
	}
	return ""
}

// splitGUID picks the vendor with the product, and the driver's letter, from the
// hexadecimal digits that SDL_CreateJoystickGUID lays out.
func splitGUID(model string) (product, driver string) {
	if len(model) != 32 {
		return "", ""
	}
	return model[8:20], model[28:30]
}

// standIns are the controls to try for a button when a pad lacks its usual ones.
var standIns = [...]struct {
	button   logic.Buttons
	controls Binding
}{
	{logic.HardDrop, Binding{{PadButton, PadNorth}, {PadButton, PadWest}, {RawButton, 3}}},
	{logic.Pause, Binding{{PadButton, PadGuide}}},
	{logic.Extra, Binding{{PadButton, PadLeftStick}}},
}

// fit drops the controls that a pad lacks. A button that loses its last gets a
// stand-in, if the others can spare one.
func (l *Layout) fit(device Device) {
	before := *l
	l.remove(device.lacks)
	for _, s := range standIns {
		for _, c := range s.controls {
			lost := *l.For(s.button) == Binding{} && *before.For(s.button) != Binding{}
			usable := c.Kind != NoControl && (c.Kind == RawButton) == device.Raw() && !device.lacks(c)
			if lost && usable && !slices.Contains(l[:], Binding{c}) {
				l.remove(func(other Control) bool { return other == c })
				*l.For(s.button) = Binding{c}
			}
		}
	}
}

// remove takes controls out of every binding, and closes the gaps.
func (l *Layout) remove(unwanted func(Control) bool) {
	for i := range l {
		_ = slices.DeleteFunc(l[i][:], unwanted) // which zeroes the places left over
	}
}
