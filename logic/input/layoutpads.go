package input

import (
	"slices"

	"rensa/logic"
)

// DefaultPadLayout is the layout of a pad that SDL knows. With raw, it is a guess for a pad that SDL has no mapping
// for.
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
		logic.Up:            direction(PadUp, AxisUp),
		logic.Right:         direction(PadRight, AxisRight),
		logic.Down:          direction(PadDown, AxisDown),
		logic.Left:          direction(PadLeft, AxisLeft),
		logic.HardDrop:      {button(PadUp)},
		logic.Clockwise:     {button(PadEast), button(PadNorth)},
		logic.Anticlockwise: {button(PadSouth), button(PadWest)},
		logic.Hold:          {button(PadLeftShoulder), button(PadRightShoulder)},
		logic.Confirm:       {button(PadSouth)},
		logic.Back:          {button(PadEast)},
		logic.Pause:         {button(PadStart)},
		logic.Previous:      {button(PadLeftShoulder)},
		logic.Next:          {button(PadRightShoulder)},
		logic.Extra:         {button(PadSelect)},
		logic.HalfTurn:      {{PadAxis, AxisRightTrigger}},
	})
}()

var rawPadLayout = func() Layout {
	button := func(code uint16) Control { return Control{RawButton, code} }
	direction := func(hat, axis uint16) Binding { return Binding{{RawHat, hat}, {RawAxis, axis}} }
	return newLayout(map[logic.Buttons]Binding{
		logic.Up:            direction(HatUp, AxisUp),
		logic.Right:         direction(HatRight, AxisRight),
		logic.Down:          direction(HatDown, AxisDown),
		logic.Left:          direction(HatLeft, AxisLeft),
		logic.HardDrop:      {{RawHat, HatUp}},
		logic.Clockwise:     {button(1), button(3)},
		logic.Anticlockwise: {button(0), button(2)},
		logic.Hold:          {button(4), button(5)},
		logic.Confirm:       {button(0)},
		logic.Back:          {button(1)},
		logic.Pause:         {button(9), button(7)},
		logic.Previous:      {button(4)},
		logic.Next:          {button(5)},
		logic.Extra:         {button(8), button(6)},
	})
}()

// Pad returns a pad's layout, in which every control is one that the pad has.
func (b *Bindings) Pad(device Device) Layout {
	layout, rebound := b.Pads[device.Model]
	if !rebound {
		layout, rebound = b.Pads[b.legacyModel(device.Model)]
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
	// A layout stored under an earlier release's name for the model may serve other pads too, so it is overridden and
	// not deleted.
	if b.legacyModel(device.Model) != "" {
		b.Pads[device.Model] = DefaultPadLayout(device.Raw())
	}
}

// legacyModel returns the model under which an earlier release stored a layout for this pad, or "".
//
// On Windows, SDL used to read Xbox pads through its RawInput driver, and now reads them through
// XInput. The driver is part of the model, so the two models have only the USB vendor and
// product in common. RawInput also gave all pads behind the Xbox One driver one product id.
func (b *Bindings) legacyModel(model string) string {
	const (
		xInputDriver   = "78"
		xboxOneProduct = "5e040000ff02"
	)
	product, driver := splitGUID(model)
	if driver != xInputDriver {
		return ""
	}
	if found := b.rawInputModelOf(product); found != "" {
		return found
	}
	return b.rawInputModelOf(xboxOneProduct)
}

// rawInputModelOf looks among the stored layouts for the model that Windows's RawInput driver gave to a USB product. It
// returns "" if there is none.
func (b *Bindings) rawInputModelOf(wanted string) string {
	const rawInputDriver = "72"

	found := ""
	for model := range b.Pads {
		product, driver := splitGUID(model)
		if driver == rawInputDriver && product == wanted {
			// Taking the greatest model makes the answer independent of the map's order.
			found = max(found, model)
		}
	}
	return found
}

// splitGUID takes a known pad's model, which is SDL's GUID for it in hexadecimal. It returns the digits
// of the USB vendor and product, and those of the driver, as SDL_CreateJoystickGUID lays them out.
func splitGUID(model string) (product, driver string) {
	if len(model) != 32 {
		return "", ""
	}
	return model[8:20], model[28:30]
}

// fallbacks are the controls to try, in order, for a button when a pad lacks its usual ones.
var fallbacks = [...]struct {
	button   logic.Buttons
	controls Binding
}{
	{logic.HardDrop, Binding{{PadButton, PadNorth}, {PadButton, PadWest}, {RawButton, 3}}},
	{logic.Pause, Binding{{PadButton, PadGuide}}},
	{logic.Extra, Binding{{PadButton, PadLeftStick}}},
}

// fit drops the controls that a pad lacks. A button that loses its last control gets another from the table fallbacks,
// if the other buttons can spare it.
func (l *Layout) fit(device Device) {
	before := *l
	l.remove(device.lacks)

	for _, fallback := range fallbacks {
		wasBound := *before.For(fallback.button) != Binding{}
		isBound := *l.For(fallback.button) != Binding{}
		if wasBound && !isBound {
			l.bindFallback(fallback.button, fallback.controls, device)
		}
	}
}

// bindFallback gives a button the first of the candidates that the pad has and
// that is not the only control of another button.
func (l *Layout) bindFallback(button logic.Buttons, candidates Binding, device Device) {
	for _, c := range candidates {
		rightKind := c.Kind != NoControl && (c.Kind == RawButton) == device.Raw()
		neededElsewhere := slices.Contains(l[:], Binding{c})
		if rightKind && !device.lacks(c) && !neededElsewhere {
			l.remove(func(other Control) bool { return other == c })
			*l.For(button) = Binding{c}
			return
		}
	}
}

// remove takes controls out of every binding.
func (l *Layout) remove(unwanted func(Control) bool) {
	for i := range l {
		l[i].remove(unwanted)
	}
}

// remove takes controls out of the binding, and closes the gaps.
func (b *Binding) remove(unwanted func(Control) bool) {
	// DeleteFunc works in place and zeroes the places left over, so its result is not needed.
	_ = slices.DeleteFunc(b[:], unwanted)
}
