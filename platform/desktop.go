// Package platform is the game's side of SDL: the window, the devices that fill the
// input slots, the clock and the audio queue. All of it must run on the main thread.
//
// [Open] returns a [Desktop], and the caller then calls [Desktop.Frame] in a loop. Start
// with Frame in frame.go, which calls on every other part in turn.
//
// A few files call SDL through cgo, where its Go binding, go-sdl2, lacks a function.
package platform

import (
	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic/input"
)

// Config says how to open the desktop.
type Config struct {
	FullScreen  bool
	PadDatabase string // SDL's pad mappings for this system, one on each line
	SampleRate  int
	Clock       Clock // nil for the real one
}

// Desktop is an open window with its devices and sound.
type Desktop struct {
	Renderer *sdl.Renderer
	Stats    Stats

	window   *sdl.Window
	clock    Clock
	pacer    pacer
	limiter  limiter
	speaker  speaker
	sticky   stickyGuard
	keyboard keyboard
	pads     pads
	mouse    mouse

	options     input.WindowOptions
	input       input.Devices // reused for every tick, so that a frame allocates nothing
	cpuDeadline deadline
	dropped     string // the path of a file that was dropped on the window, until the game has been told
	interrupted bool   // the focus was lost or the loop stalled, and the game has not been told yet
	hidden      bool   // the window is minimised
	reset       bool   // the size has changed, or the renderer has lost its textures
	closing     bool
}

// Open starts SDL and opens the window. The audio device is opened only after the
// first frame, so that it does not delay the launch.
func Open(c Config) (*Desktop, error) {
	setHints()
	askForTheForeground()
	if err := startVideo(); err != nil {
		return nil, err
	}

	d := newDesktop(c)
	if err := d.createWindow(); err != nil {
		d.Close()
		return nil, err
	}
	d.applyFullScreen()
	d.window.Show()
	d.limiter.follow(d.window)
	d.mouse.measure(d.window, d.Renderer)

	d.speaker = newSpeaker(&sdlAudio{rate: c.SampleRate}, d.clock, c.SampleRate)
	d.pads.start(c.PadDatabase)
	sdl.StopTextInput()
	return d, nil
}

func newDesktop(c Config) *Desktop {
	bindings := input.DefaultBindings()
	d := &Desktop{
		clock:    c.Clock,
		keyboard: newKeyboard(),
		sticky:   stickyGuard{system: systemStickyKeys()},
		options:  input.WindowOptions{Bindings: &bindings, FullScreen: c.FullScreen},
	}
	if d.clock == nil {
		d.clock = newRealClock()
	}
	return d
}

// Close restores the user's Sticky Keys setting, closes the window and stops SDL.
func (d *Desktop) Close() {
	d.sticky.release()
	if d.Renderer != nil {
		_ = d.Renderer.Destroy()
	}
	if d.window != nil {
		_ = d.window.Destroy()
	}
	sdl.Quit()
}

// apply makes the window behave as the game wants.
func (d *Desktop) apply(options input.WindowOptions) {
	old := d.options
	d.options = options
	if options.FullScreen != old.FullScreen {
		d.applyFullScreen()
	}
	if options.Typing != old.Typing || options.TypingArea != old.TypingArea {
		d.applyTyping()
	}
}

func (d *Desktop) applyFullScreen() {
	var mode uint32
	if d.options.FullScreen {
		mode = sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	// If the system refuses, the window still works as it was.
	_ = d.window.SetFullscreen(mode)
}

// RendererName is the name of SDL's render driver, such as "opengl" or "software".
func (d *Desktop) RendererName() string {
	info, _ := d.Renderer.GetInfo()
	return info.Name
}

// Clipboard returns the clipboard's text.
func (d *Desktop) Clipboard() (string, error) { return sdl.GetClipboardText() }

// SetClipboard replaces the clipboard's text.
func (d *Desktop) SetClipboard(text string) error { return sdl.SetClipboardText(text) }

// ShowError shows a fatal error in a message box, for when there is no terminal to print it in.
func ShowError(message string) {
	_ = sdl.ShowSimpleMessageBox(sdl.MESSAGEBOX_ERROR, "Rensa", message, nil)
}
