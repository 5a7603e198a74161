package platform

import (
	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
)

// stillFrames is how long the mouse pointer shows after it last moved.
const stillFrames = 180

type mouse struct {
	pointer logic.Pointer
	still   int
}

func (m *mouse) event(event sdl.Event, window *sdl.Window, renderer *sdl.Renderer) {
	if m.still >= stillFrames {
		_, _ = sdl.ShowCursor(sdl.ENABLE)
	}
	m.still = 0
	switch e := event.(type) {
	case *sdl.MouseMotionEvent:
		// A window that opens under a resting mouse gets a motion event too.
		m.pointer.Moved = m.pointer.Moved || e.XRel != 0 || e.YRel != 0
		m.place(e.X, e.Y, window, renderer)
	case *sdl.MouseWheelEvent:
		m.pointer.Wheel += e.Y
	case *sdl.MouseButtonEvent:
		m.place(e.X, e.Y, window, renderer)
		down := e.State == sdl.PRESSED
		if e.Button == sdl.BUTTON_LEFT {
			m.pointer.Held, m.pointer.Clicked = down, m.pointer.Clicked || down
		}
		m.pointer.Cancel = m.pointer.Cancel || down && e.Button == sdl.BUTTON_RIGHT
	}
}

// place takes a point of the window, which on a dense display is several pixels.
func (m *mouse) place(x, y int32, window *sdl.Window, renderer *sdl.Renderer) {
	width, height := window.GetSize()
	pixelsWide, pixelsHigh, _ := renderer.GetOutputSize()
	m.pointer.X, m.pointer.Y = logic.Fit(pixelsWide, pixelsHigh).ToScreen(x*pixelsWide/max(width, 1), y*pixelsHigh/max(height, 1))
}

func (m *mouse) hideIfStill() {
	if m.still++; m.still == stillFrames {
		_, _ = sdl.ShowCursor(sdl.DISABLE)
	}
}

func (m *mouse) take() logic.Pointer {
	p := m.pointer
	m.pointer = logic.Pointer{X: p.X, Y: p.Y, Held: p.Held}
	return p
}
