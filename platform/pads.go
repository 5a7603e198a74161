package platform

import (
	"math"
	"strings"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
	"rensa/logic/input"
)

// pads gives each gamepad an input slot. While a pad is plugged in, it is identified by SDL's instance id alone: its
// index in SDL's list shifts, and its GUID only names a model.
type pads struct {
	slots  [input.SlotCount - input.FirstPad]pad
	former [input.SlotCount - input.FirstPad]input.Device // the pad that each slot last had
}

// start has SDL look for pads, and gives it the mappings, one on each line. It returns
// how many of those SDL accepted. A failure is no error, as the keyboard still plays.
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

// event handles the events of pads, and ignores all others.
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
			p.setAxis(bindings, input.PadAxis, e.Axis, int(e.Value))
		}
	case *sdl.JoyButtonEvent:
		if p := ps.findRaw(e.Which); p != nil {
			p.set(bindings, input.RawButton, uint16(e.Button), e.State == sdl.PRESSED)
		}
	case *sdl.JoyAxisEvent:
		if p := ps.findRaw(e.Which); p != nil {
			p.setAxis(bindings, input.RawAxis, e.Axis, p.fromRest(e.Axis, int(e.Value)))
		}
	case *sdl.JoyHatEvent:
		if p := ps.findRaw(e.Which); p != nil && e.Hat == 0 {
			p.setHat(bindings, e.Value)
		}
	}
}

// deviceID turns SDL's instance id into an input.Device's ID, in which 0 stands for no device.
func deviceID(instance sdl.JoystickID) int32 { return int32(instance) + 1 }

// find returns the open pad with an instance id, or nil.
func (ps *pads) find(instance sdl.JoystickID) *pad {
	for i := range ps.slots {
		if ps.slots[i].device.ID == deviceID(instance) {
			return &ps.slots[i]
		}
	}
	return nil
}

// findRaw is like find, but only for pads that SDL has no mapping for. A pad with a mapping sends every press as a
// joystick event as well, which must not count a second time.
func (ps *pads) findRaw(instance sdl.JoystickID) *pad {
	if p := ps.find(instance); p != nil && p.controller == nil {
		return p
	}
	return nil
}

// open gives the device at an index in SDL's list a slot, unless it has one.
func (ps *pads) open(index int) {
	instance := sdl.JoystickGetDeviceInstanceID(index)
	if instance < 0 || ps.find(instance) != nil {
		return
	}
	p, opened := openPad(index, instance)
	if !opened {
		return
	}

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
	var best input.Likeness
	for i := range ps.slots {
		if ps.slots[i].device.ID != 0 {
			continue
		}
		likeness := device.Likeness(ps.former[i])
		if !found || likeness > best {
			slot = i
			best = likeness
			found = true
		}
	}
	return slot, found
}

// Rumble shakes the pad in a slot, with a strength from 0 to 100. Many pads cannot.
func (d *Desktop) Rumble(slot int, strength, ticks int32) {
	joystick := d.pads.slots[slot-input.FirstPad].joystick
	if joystick == nil {
		return
	}
	lowMotor := uint16(math.MaxUint16 * strength / 100)
	highMotor := lowMotor / 2
	milliseconds := uint32(ticks * 1000 / logic.TicksPerSecond)
	_ = joystick.Rumble(lowMotor, highMotor, milliseconds)
}
