package platform

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"
)

// setHints sets SDL's options. The user's environment variables of the same names still win.
func setHints() {
	sdl.SetHint("SDL_APP_NAME", "Rensa")
	// Package shutdown handles the signals.
	sdl.SetHint("SDL_NO_SIGNAL_HANDLERS", "1")

	// SDL would stop batching draw calls if the user named a render driver.
	sdl.SetHint("SDL_RENDER_BATCHING", "1")
	sdl.SetHint("SDL_WINDOWS_DPI_SCALING", "1")
	sdl.SetHint("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
	sdl.SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")

	// Buttons go by position and not by label, so that they are in the same place on every pad.
	sdl.SetHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
	// Windows may stop sending RawInput until a reboot, so SDL must read pads in another way.
	sdl.SetHint("SDL_JOYSTICK_RAWINPUT", "0")
	// Each Joy-Con is a pad of its own, so that two people can share a pair.
	sdl.SetHint("SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS", "0")

	sdl.SetHint("SDL_IME_SHOW_UI", "1")
	// Without this, SDL cuts an input method's unfinished text at ten kana.
	sdl.SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1")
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
	if runtime.GOOS == "linux" && os.Getenv("SDL_VIDEODRIVER") == "" {
		if err := chooseLinuxVideoDrivers(); err != nil {
			return err
		}
	}
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		return fmt.Errorf("cannot open the display: %w", err)
	}
	return nil
}

// chooseLinuxVideoDrivers names the drivers that SDL may try. Left to itself on
// a machine without a display, SDL would settle for a driver that shows nothing.
func chooseLinuxVideoDrivers() error {
	switch {
	case os.Getenv("WAYLAND_DISPLAY") != "":
		sdl.SetHint("SDL_VIDEODRIVER", "x11,wayland")
	case os.Getenv("DISPLAY") != "":
		sdl.SetHint("SDL_VIDEODRIVER", "x11")
	default:
		return errors.New("no display: neither DISPLAY nor WAYLAND_DISPLAY is set (simulate and screenshot need none)")
	}
	return nil
}
