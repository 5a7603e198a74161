// Package virtualpad plugs virtual gamepads into SDL and pushes events at
// it, so that tests take the same path as real devices. It needs SDL 2.24 or
// later and is never part of a shipped binary.
//
// Start with [Attach]. A [Script] drives such pads in a running game, from lines of text.
//
// Like the rest of SDL, everything here belongs on the thread that polls
// events. SDL drops presses while its window lacks the focus, unless
// SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS is 1.
package virtualpad

/*
#cgo windows LDFLAGS: -lSDL2
#cgo !windows pkg-config: sdl2
#include <stdlib.h>
#include "virtualpad.h"
*/
import "C"

import (
	"errors"
	"fmt"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// Kind is the sort of device to imitate.
type Kind uint8

// These are the kinds of device.
const (
	// Controller is a pad that SDL has a mapping for. Its buttons and axes are
	// numbered as sdl.CONTROLLER_BUTTON_* and sdl.CONTROLLER_AXIS_*.
	Controller Kind = iota
	// Raw is a joystick with no mapping: four axes, twelve buttons and a hat.
	Raw
	// Inert has no inputs, like the phantom devices that some systems list.
	Inert
	// Xbox, PlayStation and Nintendo are each a Controller of that make, and so of a model of its own.
	Xbox
	PlayStation
	Nintendo
)

// usbIDs are those of an Xbox 360 pad, a DualShock 4 and a Switch Pro Controller.
var usbIDs = map[Kind]struct{ vendor, product C.int }{
	Xbox:        {0x045e, 0x028e},
	PlayStation: {0x054c, 0x09cc},
	Nintendo:    {0x057e, 0x2009},
}

// Pad is one attached device. SDL reports a change to it at the next event
// poll, provided the program under test has opened it.
type Pad struct {
	id      C.SDL_JoystickID
	rumbles *C.int // in C memory that is never freed, as SDL may write to it until it quits
}

// Attach plugs in a device. SDL's joystick subsystem must be running.
func Attach(kind Kind) (*Pad, error) {
	var deviceType, axes, buttons, hats C.int
	switch kind {
	case Controller, Xbox, PlayStation, Nintendo:
		deviceType = C.SDL_JOYSTICK_TYPE_GAMECONTROLLER
		axes = C.SDL_CONTROLLER_AXIS_MAX
		buttons = C.SDL_CONTROLLER_BUTTON_MAX
	case Raw:
		axes = 4
		buttons = 12
		hats = 1
	}

	usb := usbIDs[kind]
	rumbles := (*C.int)(C.SDL_calloc(1, C.sizeof_int))
	id := C.virtualpad_attach(deviceType, axes, buttons, hats, usb.vendor, usb.product, rumbles)
	if err := check("attach a virtual pad", id); err != nil {
		return nil, err
	}
	return &Pad{id: id, rumbles: rumbles}, nil
}

// ID is the instance id that SDL's events carry for this pad.
func (p *Pad) ID() sdl.JoystickID { return sdl.JoystickID(p.id) }

// Index is the pad's place in SDL's device list, or -1 once it is detached.
// It shifts when an earlier pad is detached.
func (p *Pad) Index() int {
	for index := range C.SDL_NumJoysticks() {
		if C.SDL_JoystickGetDeviceInstanceID(index) == p.id {
			return int(index)
		}
	}
	return -1
}

// Detach unplugs the pad.
func (p *Pad) Detach() error {
	index := p.Index()
	if index < 0 {
		return errDetached
	}
	return check("detach a virtual pad", C.SDL_JoystickDetachVirtual(C.int(index)))
}

// SetButton presses or releases a button.
func (p *Pad) SetButton(button int, down bool) error {
	return p.set(func(joystick *C.SDL_Joystick) C.int {
		return C.SDL_JoystickSetVirtualButton(joystick, C.int(button), C.Uint8(bit(down)))
	})
}

// SetAxis moves a stick or a trigger.
func (p *Pad) SetAxis(axis int, value int16) error {
	return p.set(func(joystick *C.SDL_Joystick) C.int {
		return C.SDL_JoystickSetVirtualAxis(joystick, C.int(axis), C.Sint16(value))
	})
}

// SetHat moves a Raw pad's hat to one of the sdl.HAT_* positions.
func (p *Pad) SetHat(position uint8) error {
	return p.set(func(joystick *C.SDL_Joystick) C.int {
		return C.SDL_JoystickSetVirtualHat(joystick, 0, C.Uint8(position))
	})
}

// Rumbles counts the times that the motors were started or changed. SDL does
// not pass on a request for the strength that they are already running at.
func (p *Pad) Rumbles() int { return int(*p.rumbles) }

var errDetached = errors.New("the virtual pad is detached")

// set opens the pad only for the moment of the change. Holding it open would
// keep events flowing even if the program under test forgot to open it.
func (p *Pad) set(change func(*C.SDL_Joystick) C.int) error {
	index := p.Index()
	if index < 0 {
		return errDetached
	}
	joystick := C.SDL_JoystickOpen(C.int(index))
	defer C.SDL_JoystickClose(joystick)
	return check("move a virtual pad", change(joystick))
}

// PushKey queues a keyboard event, with the modifiers of sdl.SetModState. The
// event is made in C, because go-sdl2's own PushEvent would have SDL read past the
// end of a short Go struct.
func PushKey(scancode sdl.Scancode, down, repeat bool) error {
	return check("push a key", C.virtualpad_push_key(C.int(scancode), bit(down), bit(repeat)))
}

// Composition returns an input method's unfinished text as sdl.PollEvent would. It
// cannot be queued: sdl2-compat does not convert text events on their way in.
func Composition(text string) sdl.Event {
	chars := C.CString(text)
	defer C.free(unsafe.Pointer(chars))
	event := (*sdl.CommonEvent)(unsafe.Pointer(C.virtualpad_composition(chars)))
	if event.Type == sdl.TEXTEDITING {
		return (*sdl.TextEditingEvent)(unsafe.Pointer(event))
	}
	return event
}

// PushWindowEvent queues one of the sdl.WINDOWEVENT_* events.
func PushWindowEvent(event uint8) error {
	return check("push a window event", C.virtualpad_push_window_event(C.int(event)))
}

// PushEvent queues an event that carries at most a device, such as sdl.QUIT,
// sdl.RENDER_DEVICE_RESET, sdl.JOYDEVICEADDED or sdl.AUDIODEVICEREMOVED.
func PushEvent(eventType uint32, which int32) error {
	return check("push an event", C.virtualpad_push_event(C.Uint32(eventType), C.Sint32(which)))
}

// check turns the negative status of a failed SDL call into an error.
func check(action string, status C.int) error {
	if status < 0 {
		return fmt.Errorf("%s: %s", action, C.GoString(C.SDL_GetError()))
	}
	return nil
}

func bit(set bool) C.int {
	if set {
		return 1
	}
	return 0
}
