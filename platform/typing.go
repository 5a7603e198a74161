package platform

/*
#ifdef _WIN32
#include <SDL2/SDL_events.h>
#else
#include <SDL_events.h>
#endif
*/
import "C"

import (
	"image"
	"runtime"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
	"rensa/logic/input"
)

// applyTyping keeps text input off unless a name is being typed: while it is on,
// an input method takes the keys for itself.
func (d *Desktop) applyTyping() {
	if !d.options.Typing {
		sdl.StopTextInput()
		d.keyboard.composing = ""
		return
	}
	sdl.StartTextInput()
	// The text's place is given after text input has started, as macOS and Windows ignore it while text input is off.
	d.placeCandidates()
}

// placeCandidates tells an input method where the text is, so that it lists its candidates beside it.
func (d *Desktop) placeCandidates() {
	if d.options.Typing {
		area := textInputRect(d.options.TypingArea, d.mouse.points, d.mouse.pixels, runtime.GOOS)
		sdl.SetTextInputRect(&area)
	}
}

// textInputRect converts an area of the game's screen to the units in which SDL wants it, for
// a window of the given size in points and in pixels. The system is a value of runtime.GOOS.
func textInputRect(area image.Rectangle, points, pixels sdl.Point, system string) sdl.Rect {
	if system == "windows" {
		// SDL hands this rectangle to Windows unscaled, so it must be in pixels.
		points = pixels
	}
	view := logic.Fit(pixels.X, pixels.Y)
	inWindow := func(p image.Point) (x, y int32) {
		pixelX := view.X + int32(p.X)*view.Cell/logic.CellSize
		pixelY := view.Y + int32(p.Y)*view.Cell/logic.CellSize
		x = pixelX * points.X / max(pixels.X, 1)
		y = pixelY * points.Y / max(pixels.Y, 1)
		return x, y
	}

	left, top := inWindow(area.Min)
	right, bottom := inWindow(area.Max)
	return sdl.Rect{X: left, Y: top, W: right - left, H: bottom - top}
}

// takeLongComposition reads and frees the text of a TEXTEDITING_EXT event. There is no type for
// that event in go-sdl2, but the CommonEvent that it returns points at SDL's whole event.
func takeLongComposition(e *sdl.CommonEvent) string {
	text := (*C.SDL_TextEditingExtEvent)(unsafe.Pointer(e)).text
	defer C.SDL_free(unsafe.Pointer(text))
	return C.GoString(text)
}

// compose takes an input method's unfinished text, which replaces what it had before.
func (k *keyboard) compose(text string, options input.WindowOptions) {
	if options.Typing {
		k.composing = text
	}
}

// text takes finished text, which also ends what an input method was composing.
func (k *keyboard) text(text string, options input.WindowOptions) {
	if options.Typing {
		k.typed += text
		k.composing = ""
	}
}

func (k *keyboard) takeTyped() string {
	typed := k.typed
	k.typed = ""
	return typed
}
