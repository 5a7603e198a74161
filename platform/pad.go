package platform

import (
	"encoding/hex"
	"math"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
	"rensa/logic/input"
)

// A direction of a stick goes down when the axis passes axisPress, and up again when it falls
// below axisRelease. A full tilt is 32,767, and worn sticks rest as far as 8,000 from the middle.
const (
	axisPress   = 16000
	axisRelease = 11000
)

// pad is one open gamepad. A known pad is one that SDL has a mapping for, and
// calls a game controller. Any other is a raw pad, which SDL calls only a joystick.
type pad struct {
	device     input.Device
	joystick   *sdl.Joystick
	controller *sdl.GameController // nil for a pad that SDL has no mapping for
	state      deviceState
	axisRests  map[uint8]int // where each axis of a raw pad rests, once it has moved
	screenshot bool          // the share button has been pressed since the last tick
}

// openPad opens the device at an index in SDL's list. It fails for a device that has no buttons.
func openPad(index int, instance sdl.JoystickID) (p pad, opened bool) {
	p.axisRests = map[uint8]int{}
	p.controller = sdl.GameControllerOpen(index)
	if p.controller != nil {
		p.joystick = p.controller.Joystick()
	} else {
		p.joystick = sdl.JoystickOpen(index)
	}
	if p.joystick == nil {
		return pad{}, false
	}
	if p.joystick.NumButtons() <= 0 {
		p.close()
		return pad{}, false
	}

	p.device.ID = deviceID(instance)
	p.device.Serial, p.device.Port = padIdentity(p.joystick)
	if p.controller != nil {
		p.describeKnown(index)
	} else {
		p.describeRaw()
	}
	return p, true
}

// describeKnown fills in the name and model of a pad that SDL has a mapping for, and which buttons it lacks.
func (p *pad) describeKnown(index int) {
	p.device.Name = p.controller.Name()
	p.device.Model = guidOf(p.joystick)
	p.device.Family = padFamily(index)
	for code := range input.PadRight + 1 {
		bind := p.controller.BindForButton(sdl.GameControllerButton(code))
		if bind.Type() == sdl.CONTROLLER_BINDTYPE_NONE {
			p.device.NoButtons |= 1 << code
		}
	}
}

// describeRaw fills in the name and model of a pad that SDL has no mapping for, and which controls it lacks.
func (p *pad) describeRaw() {
	p.device.Name = p.joystick.Name()
	p.device.Model = input.RawModelPrefix + guidOf(p.joystick)
	p.device.NoButtons = math.MaxUint32 << p.joystick.NumButtons()
	p.device.NoHat = p.joystick.NumHats() <= 0
}

// guidOf returns a pad's GUID in hexadecimal. The GUID strings of go-sdl2 are cut short, so they will not do.
func guidOf(joystick *sdl.Joystick) string {
	guid := joystick.GUID()
	bytes := (*[16]byte)(unsafe.Pointer(&guid))
	return hex.EncodeToString(bytes[:])
}

func (p *pad) close() {
	if p.controller != nil {
		p.controller.Close()
	} else {
		p.joystick.Close()
	}
	*p = pad{}
}

// set records that one of the pad's controls is down or up.
func (p *pad) set(bindings *input.Bindings, kind input.ControlKind, code uint16, down bool) {
	c := input.Control{Kind: kind, Code: code}
	layout := bindings.Pad(p.device)
	buttons := layout.Buttons(c)
	switch {
	case buttons != 0:
	case p.isShareButton(c):
		p.screenshot = p.screenshot || down
	case kind != input.RawAxis && !c.IsStick():
		// A button that is bound to nothing still lets its owner join a game. A stick does not, as it may drift.
		buttons = logic.Other
	}
	p.state.set(c, buttons, down)
}

// isShareButton reports whether a control is the one that the pad's maker meant for screenshots.
func (p *pad) isShareButton(c input.Control) bool {
	return c == input.Control{Kind: input.PadButton, Code: input.PadShare} && p.device.Family != input.PlayStation
}

// setHat records the position of the hat, or d-pad, of a pad that SDL has no mapping for. The position has a bit for
// each direction.
func (p *pad) setHat(bindings *input.Bindings, position uint8) {
	// Sideways comes first, so that a diagonal is known before Up could make a hard drop.
	for _, direction := range [...]uint16{input.HatRight, input.HatLeft, input.HatUp, input.HatDown} {
		down := position&(1<<direction) != 0
		p.set(bindings, input.RawHat, direction, down)
	}
}

// setAxis records the position of an axis. Its negative and positive halves are two controls.
func (p *pad) setAxis(bindings *input.Bindings, kind input.ControlKind, axis uint8, value int) {
	negativeHalf := 2 * uint16(axis)
	p.setHalfAxis(bindings, kind, negativeHalf, -value)
	p.setHalfAxis(bindings, kind, negativeHalf+1, value)
}

// setHalfAxis presses or releases one direction of an axis. Between axisRelease and axisPress, the direction stays as
// it was.
func (p *pad) setHalfAxis(bindings *input.Bindings, kind input.ControlKind, code uint16, tilt int) {
	switch {
	case tilt > axisPress:
		p.set(bindings, kind, code, true)
	case tilt < axisRelease:
		p.set(bindings, kind, code, false)
	}
}

// fromRest returns how far a raw pad's axis is from where it rests. A stick rests in the middle. A
// trigger rests at one end, and so travels twice as far as half a stick does, which is scaled away here.
func (p *pad) fromRest(axis uint8, value int) int {
	rest, known := p.axisRests[axis]
	if !known {
		initial, _ := p.joystick.AxisInitialState(int(axis))
		rest = int(initial)
		p.axisRests[axis] = rest
	}

	// The first two axes are always a stick, even if it was held while the pad was plugged in.
	isTrigger := axis > 1 && max(rest, -rest) > axisPress
	if isTrigger {
		return (value - rest) / 2
	}
	return value
}
