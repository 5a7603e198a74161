package platform

import (
	"encoding/hex"
	"math"
	"strings"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
	"rensa/logic/input"
)

// A stick presses beyond the first value and lets go within the second. Worn
// sticks rest as far as 8,000 from the middle.
const (
	axisPress   = 16000
	axisRelease = 11000
)

// pad is an open device in a slot.
type pad struct {
	device     input.Device
	joystick   *sdl.Joystick
	controller *sdl.GameController // nil for a raw pad
	state      deviceState
	rests      map[uint8]int // of a raw pad's axes, once they have moved
}

// pads fills the pad slots. While it is plugged in, a pad is known by its instance id
// alone: its place in SDL's list shifts, and its GUID only names a model.
type pads struct {
	slots  [input.SlotCount - input.FirstPad]pad
	former [input.SlotCount - input.FirstPad]input.Device // that each slot last had
}

// start has SDL look for pads, and returns how many of the mappings, one a line,
// it took. If SDL cannot, the keyboard still plays.
func (*pads) start(mappings string) (added int) {
	if sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER) != nil {
		return 0
	}
	for line := range strings.Lines(mappings) {
		if sdl.GameControllerAddMapping(strings.TrimSpace(line)) >= 0 {
			added++
		}
	}
	return added
}

func (ps *pads) event(event sdl.Event, bindings *input.Bindings) {
	switch e := event.(type) {
	case *sdl.JoyDeviceAddedEvent:
		ps.open(int(e.Which))
	case *sdl.JoyDeviceRemovedEvent:
		if p := ps.find(e.Which); p != nil {
			p.close()
		}
	case *sdl.ControllerButtonEvent:
		if p := ps.find(e.Which); p != nil {
			p.set(bindings, input.PadButton, uint16(e.Button), e.State == sdl.PRESSED)
		}
	case *sdl.ControllerAxisEvent:
		if p := ps.find(e.Which); p != nil {
			p.tilt(bindings, input.PadAxis, e.Axis, int(e.Value))
		}
	case *sdl.JoyButtonEvent:
		if p := ps.findRaw(e.Which); p != nil {
			p.set(bindings, input.RawButton, uint16(e.Button), e.State == sdl.PRESSED)
		}
	case *sdl.JoyAxisEvent:
		if p := ps.findRaw(e.Which); p != nil {
			p.tilt(bindings, input.RawAxis, e.Axis, p.fromRest(e.Axis, int(e.Value)))
		}
	case *sdl.JoyHatEvent:
		if p := ps.findRaw(e.Which); p != nil && e.Hat == 0 {
			// Sideways first, so that a diagonal is known before Up could drop.
			for _, bit := range [...]uint16{1, 3, 0, 2} {
				p.set(bindings, input.RawHat, bit, e.Value>>bit&1 != 0)
			}
		}
	}
}

// deviceID is never 0, which stands for no device.
func deviceID(instance sdl.JoystickID) int32 { return int32(instance) + 1 }

func (ps *pads) find(instance sdl.JoystickID) *pad {
	for i := range ps.slots {
		if ps.slots[i].device.ID == deviceID(instance) {
			return &ps.slots[i]
		}
	}
	return nil
}

// findRaw passes over known pads, which send every press as a raw event as well.
func (ps *pads) findRaw(instance sdl.JoystickID) *pad {
	if p := ps.find(instance); p != nil && p.controller == nil {
		return p
	}
	return nil
}

// open gives the device at a place in SDL's list a slot, unless it has one.
func (ps *pads) open(index int) {
	instance := sdl.JoystickGetDeviceInstanceID(index)
	if instance < 0 || ps.find(instance) != nil {
		return
	}
	p := pad{rests: map[uint8]int{}}
	if p.controller = sdl.GameControllerOpen(index); p.controller != nil {
		p.joystick = p.controller.Joystick()
		p.device.Name, p.device.Family = p.controller.Name(), padFamily(index)
	} else if p.joystick = sdl.JoystickOpen(index); p.joystick != nil {
		p.device.Name, p.device.Model = p.joystick.Name(), input.RawModelPrefix
	} else {
		return
	}
	if p.joystick.NumButtons() <= 0 {
		p.close()
		return
	}
	// The binding's own GUID strings are cut short.
	guid := p.joystick.GUID()
	p.device.Model += hex.EncodeToString((*[16]byte)(unsafe.Pointer(&guid))[:])
	p.device.ID = deviceID(instance)
	p.device.Serial, p.device.Port = padIdentity(p.joystick)
	p.findMissingControls()

	slot, found := ps.freeSlotFor(p.device)
	if !found {
		p.close()
		return
	}
	ps.slots[slot] = p
	ps.former[slot] = p.device
}

// freeSlotFor returns the slot that a pad had before, so that it keeps its number, or else the first free one.
func (ps *pads) freeSlotFor(device input.Device) (slot int, found bool) {
	for i := range ps.slots {
		free := ps.slots[i].device.ID == 0
		if free && (!found || device.Likeness(ps.former[i]) > device.Likeness(ps.former[slot])) {
			slot = i
			found = true
		}
	}
	return slot, found
}

func (p *pad) findMissingControls() {
	if p.controller == nil {
		p.device.NoButtons, p.device.NoHat = math.MaxUint32<<p.joystick.NumButtons(), p.joystick.NumHats() <= 0
		return
	}
	for code := range input.PadRight + 1 {
		if bind := p.controller.BindForButton(sdl.GameControllerButton(code)); bind.Type() == sdl.CONTROLLER_BINDTYPE_NONE {
			p.device.NoButtons |= 1 << code
		}
	}
}

func (p *pad) close() {
	if p.controller != nil {
		p.controller.Close()
	} else {
		p.joystick.Close()
	}
	*p = pad{}
}

func (p *pad) set(bindings *input.Bindings, kind input.ControlKind, code uint16, down bool) {
	c := input.Control{Kind: kind, Code: code}
	layout := bindings.Pad(p.device)
	buttons := layout.Buttons(c)
	if buttons == 0 && kind != input.RawAxis && !c.IsStick() {
		buttons = logic.Other
	}
	p.state.set(c, buttons, down)
}

func (p *pad) tilt(bindings *input.Bindings, kind input.ControlKind, axis uint8, value int) {
	for half, depth := range [...]int{-value, value} {
		if depth > axisPress || depth < axisRelease {
			p.set(bindings, kind, 2*uint16(axis)+uint16(half), depth > axisPress)
		}
	}
}

// fromRest measures a raw trigger, which rests at one end, from where it rests.
func (p *pad) fromRest(axis uint8, value int) int {
	rest, known := p.rests[axis]
	if !known {
		initial, _ := p.joystick.AxisInitialState(int(axis))
		rest, p.rests[axis] = int(initial), int(initial)
	}
	if axis > 1 && max(rest, -rest) > axisPress {
		return (value - rest) / 2
	}
	return value
}

// Rumble shakes the pad in a slot, with a strength from 0 to 100. Many pads cannot.
func (d *Desktop) Rumble(slot int, strength, ticks int32) {
	if joystick := d.pads.slots[slot-input.FirstPad].joystick; joystick != nil {
		level := uint16(0xffff * strength / 100)
		_ = joystick.Rumble(level, level/2, uint32(ticks*1000/logic.TicksPerSecond))
	}
}
