package platform

import (
	"fmt"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
)

// createWindow makes the window, still hidden, and its renderer.
func (d *Desktop) createWindow() (err error) {
	// The window starts hidden, because choosing a renderer may have SDL make it anew.
	const flags = sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI | sdl.WINDOW_HIDDEN
	at := firstWindowRect()
	d.window, err = sdl.CreateWindow("Rensa", at.X, at.Y, at.W, at.H, flags)
	if err != nil {
		return fmt.Errorf("cannot open a window: %w", err)
	}

	// Without the ACCELERATED flag SDL tries the hardware first and software last.
	d.Renderer, err = sdl.CreateRenderer(d.window, -1, sdl.RENDERER_PRESENTVSYNC)
	if err != nil {
		return fmt.Errorf("cannot draw in the window: %w", err)
	}
	d.window.SetMinimumSize(logic.ScreenWidth/2, logic.ScreenHeight/2)
	return nil
}

// firstWindowRect says where the window opens, and how large.
func firstWindowRect() sdl.Rect {
	usable, err := sdl.GetDisplayUsableBounds(0)
	if err != nil || usable.Empty() {
		const centred = sdl.WINDOWPOS_CENTERED
		return sdl.Rect{X: centred, Y: centred, W: logic.ScreenWidth, H: logic.ScreenHeight}
	}
	return placeWindow(usable)
}

// placeWindow centres the window in what a taskbar or dock leaves of the display,
// with room for its frame. SDL would centre it on the whole display.
func placeWindow(usable sdl.Rect) sdl.Rect {
	widestThatFits := min(usable.W, usable.H*logic.ScreenWidth/logic.ScreenHeight)
	width := min(logic.ScreenWidth, widestThatFits*9/10)
	height := width * logic.ScreenHeight / logic.ScreenWidth
	return sdl.Rect{
		X: usable.X + (usable.W-width)/2,
		Y: usable.Y + (usable.H-height)/2,
		W: width,
		H: height,
	}
}

// packageHasIcon reports whether a system takes the icon from the app or the exe,
// which have it in every size. An icon set on the window would replace those.
func packageHasIcon(system string) bool { return system == "darwin" || system == "windows" }

// SetIcon gives the window an icon from rows of RGBA bytes, where it needs one.
func (d *Desktop) SetIcon(size int32, pixels []byte) {
	if packageHasIcon(runtime.GOOS) {
		return
	}
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, size, size, 32, uint32(sdl.PIXELFORMAT_RGBA32))
	if err != nil {
		return
	}
	defer surface.Free()
	copy(surface.Pixels(), pixels)
	d.window.SetIcon(surface)
}
