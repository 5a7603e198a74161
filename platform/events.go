package platform

import "github.com/veandco/go-sdl2/sdl"

// poll empties SDL's queue. Each event points into memory that the next one
// overwrites, so nothing of it is kept.
func (d *Desktop) poll() {
	pollTestDevices()
	for event := nextEvent(); event != nil; event = nextEvent() {
		d.handle(event)
	}
	d.mouse.hideIfStill()
}

// handle passes an event to the part that it concerns.
func (d *Desktop) handle(event sdl.Event) {
	switch e := event.(type) {
	case *sdl.QuitEvent:
		d.closing = true
	case *sdl.WindowEvent:
		d.windowEvent(e.Event)
	case *sdl.RenderEvent:
		d.reset = true
	case *sdl.DropEvent:
		if e.Type == sdl.DROPFILE && d.dropped == "" {
			d.dropped = e.File
		}
	case *sdl.AudioDeviceEvent:
		d.speaker.deviceEvent(e)
	case *sdl.KeyboardEvent:
		d.keyboard.key(e, d.options)
	case *sdl.TextInputEvent:
		d.keyboard.text(e.GetText(), d.options)
	case *sdl.TextEditingEvent:
		d.keyboard.compose(e.GetText(), d.options)
	case *sdl.CommonEvent:
		if e.Type == sdl.TEXTEDITING_EXT {
			d.keyboard.compose(takeLongComposition(e), d.options)
		}
	case *sdl.MouseMotionEvent, *sdl.MouseButtonEvent, *sdl.MouseWheelEvent:
		d.mouse.event(e)
	default:
		d.pads.event(e, d.options.Bindings)
	}
}

func (d *Desktop) windowEvent(event uint8) {
	switch event {
	case sdl.WINDOWEVENT_FOCUS_GAINED:
		// Windows switches the input method off only for a window that has the focus.
		d.applyTyping()
		d.sticky.hold()
	case sdl.WINDOWEVENT_FOCUS_LOST:
		d.sticky.release()
		d.releaseAll()
		d.interrupted = true
	case sdl.WINDOWEVENT_MINIMIZED, sdl.WINDOWEVENT_HIDDEN:
		d.hidden = true
	case sdl.WINDOWEVENT_RESTORED, sdl.WINDOWEVENT_MAXIMIZED, sdl.WINDOWEVENT_SHOWN:
		d.hidden = false
	case sdl.WINDOWEVENT_SIZE_CHANGED:
		d.reset = true
		d.limiter.follow(d.window)
		d.mouse.measure(d.window, d.Renderer)
		d.placeCandidates()
	case sdl.WINDOWEVENT_MOVED:
		d.limiter.follow(d.window)
	}
}

// releaseAll forgets which keys and buttons are down. It is for when the window loses the focus, since their releases
// will go to another window.
func (d *Desktop) releaseAll() {
	clear(d.keyboard.states[:])
	d.keyboard.composing = ""
	for i := range d.pads.slots {
		d.pads.slots[i].state = deviceState{}
	}
	d.mouse.pointer.Held = false
}
