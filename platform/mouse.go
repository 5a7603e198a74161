package platform

import (
	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
	"rensa/logic/input"
)

// stillFrames is how long the mouse pointer shows after it last moved.
const stillFrames = 180

// mouse gathers the mouse's events for the next tick, and hides the pointer while it is not in use.
type mouse struct {
	pointer input.Pointer
	still   int // frames since the last mouse event

	// These are the window's size in two units. SDL gives the mouse's position
	// in points, and on a dense display a point is several pixels.
	points, pixels sdl.Point
}

// measure reads the window's size. It is called only after a change, because go-sdl2 allocates in these calls.
func (m *mouse) measure(window *sdl.Window, renderer *sdl.Renderer) {
	m.points.X, m.points.Y = window.GetSize()
	m.pixels.X, m.pixels.Y, _ = renderer.GetOutputSize()
}

func (m *mouse) event(event sdl.Event) {
	if m.still >= stillFrames {
		_, _ = sdl.ShowCursor(sdl.ENABLE)
	}
	m.still = 0

	switch e := event.(type) {
	case *sdl.MouseMotionEvent:
		// A window that opens under a resting mouse gets a motion event too.
		if e.XRel != 0 || e.YRel != 0 {
			m.pointer.Moved = true
		}
		m.place(e.X, e.Y)
	case *sdl.MouseWheelEvent:
		m.pointer.Wheel += e.Y
	case *sdl.MouseButtonEvent:
		m.place(e.X, e.Y)
		m.button(e.Button, e.State == sdl.PRESSED)
	}
}

func (m *mouse) button(button uint8, down bool) {
	switch {
	case button == sdl.BUTTON_LEFT && down:
		m.pointer.Held = true
		m.pointer.Clicked = true
	case button == sdl.BUTTON_LEFT:
		m.pointer.Held = false
	case button == sdl.BUTTON_RIGHT && down:
		m.pointer.Cancel = true
	}
}

// place moves the pointer to a position given in the window's points.
func (m *mouse) place(x, y int32) {
	pixelX := x * m.pixels.X / max(m.points.X, 1)
	pixelY := y * m.pixels.Y / max(m.points.Y, 1)
	view := logic.Fit(m.pixels.X, m.pixels.Y)
	m.pointer.X, m.pointer.Y = view.ToScreen(pixelX, pixelY)
}

// hideIfStill hides the pointer once the mouse has rested for stillFrames. It must be called once a frame.
func (m *mouse) hideIfStill() {
	m.still++
	if m.still == stillFrames {
		_, _ = sdl.ShowCursor(sdl.DISABLE)
	}
}

// take returns the mouse for one tick, and keeps only its position and whether it is held.
func (m *mouse) take() input.Pointer {
	p := m.pointer
	m.pointer = input.Pointer{X: p.X, Y: p.Y, Held: p.Held}
	return p
}
