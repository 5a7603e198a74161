// Package platform is the game's side of SDL: the window, the devices that fill
// the input slots, the clock and the audio queue. All of it belongs on the main thread.
package platform

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic/input"
)

// Config says how to open the desktop.
type Config struct {
	FullScreen  bool
	PadDatabase string // mappings for this system, one a line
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
	input       input.Devices
	thought     deadline
	interrupted bool
	hidden      bool
	reset       bool // the size has changed, or the renderer has lost its textures
	closing     bool
}

// Open starts SDL and opens the window. Sound follows after the first frame.
func Open(c Config) (*Desktop, error) {
	setHints()
	askForTheForeground()
	if err := startVideo(); err != nil {
		return nil, err
	}
	d := &Desktop{clock: c.Clock, keyboard: newKeyboard(), sticky: stickyGuard{system: systemStickyKeys()}}
	if d.clock == nil {
		d.clock = newRealClock()
	}
	bindings := input.DefaultBindings()
	d.options = input.WindowOptions{Bindings: &bindings, FullScreen: c.FullScreen}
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

// Close gives everything back, the user's Sticky Keys setting first.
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

// setHints sets defaults; the user's environment variables still win.
func setHints() {
	for _, hint := range [][2]string{
		{"SDL_APP_NAME", "Rensa"},
		{"SDL_RENDER_BATCHING", "1"}, // naming a render driver would switch it off
		{"SDL_WINDOWS_DPI_SCALING", "1"},
		{"SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0"}, // the same thumb position on every pad
		{"SDL_JOYSTICK_RAWINPUT", "0"},                // Windows may stop sending it until a reboot
		{"SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS", "0"}, // one for each person
		{"SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0"},
		{"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"},
		{"SDL_IME_SHOW_UI", "1"},
		{"SDL_IME_SUPPORT_EXTENDED_TEXT", "1"}, // or a composition is cut at ten kana
		{"SDL_NO_SIGNAL_HANDLERS", "1"},
	} {
		sdl.SetHint(hint[0], hint[1])
	}
}

// askForTheForeground has SDL activate the program on macOS, which since macOS 14 it does
// only if asked. Started from a terminal, the game would hear no key or pad until a click.
// An app that launchd starts, as from the Finder, is active already and is spared the
// 300 ms that this takes. Other systems ignore the hint.
func askForTheForeground() {
	const launchd = 1
	if os.Getppid() != launchd {
		sdl.SetHint("SDL_MAC_BACKGROUND_APP", "0")
	}
}

func startVideo() error {
	// Left to itself, SDL would settle for a driver that shows nothing.
	if runtime.GOOS == "linux" && os.Getenv("SDL_VIDEODRIVER") == "" {
		switch x11, wayland := os.Getenv("DISPLAY") != "", os.Getenv("WAYLAND_DISPLAY") != ""; {
		case wayland:
			sdl.SetHint("SDL_VIDEODRIVER", "x11,wayland")
		case x11:
			sdl.SetHint("SDL_VIDEODRIVER", "x11")
		default:
			return errors.New("no display: neither DISPLAY nor WAYLAND_DISPLAY is set (simulate and screenshot need none)")
		}
	}
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		return fmt.Errorf("cannot open the display: %w", err)
	}
	return nil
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
	_ = d.window.SetFullscreen(mode) // a refusal leaves a window that still works
}

// RendererName says what draws, such as "opengl" or "software".
func (d *Desktop) RendererName() string {
	info, _ := d.Renderer.GetInfo()
	return info.Name
}

// Clipboard returns the clipboard's text.
func (d *Desktop) Clipboard() (string, error) { return sdl.GetClipboardText() }

// SetClipboard replaces the clipboard's text.
func (d *Desktop) SetClipboard(text string) error { return sdl.SetClipboardText(text) }

// ShowError tells of a fatal error where there is no terminal to print it in.
func ShowError(message string) {
	_ = sdl.ShowSimpleMessageBox(sdl.MESSAGEBOX_ERROR, "Rensa", message, nil)
}
