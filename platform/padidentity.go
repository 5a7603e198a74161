package platform

/*
#ifdef _WIN32
#include <SDL2/SDL_joystick.h>
#else
#include <SDL_joystick.h>
#endif
*/
import "C"

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"strings"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// padIdentity returns the serial number and the port that tell an open pad from others of its model. Either may be "".
func padIdentity(joystick *sdl.Joystick) (serial, port string) {
	handle := (*C.SDL_Joystick)(unsafe.Pointer(joystick))
	sdlSerial := C.GoString(C.SDL_JoystickGetSerial(handle))
	sdlPath := C.GoString(C.SDL_JoystickPath(handle))
	serial, port = lastingIdentity(sdlPath, os.DirFS("/sys"))
	return cmp.Or(sdlSerial, serial), port
}

// lastingIdentity works out a pad's serial number and port from SDL's path for it, keeping only what will still hold
// when the pad is plugged in again. The path itself may not: Linux's device files and XInput's user indices are
// numbered in the order in which pads come, so two pads that come back the other way round swap them.
func lastingIdentity(sdlPath string, sysfs fs.FS) (serial, port string) {
	switch {
	case strings.HasPrefix(sdlPath, "/dev/input/"):
		device := path.Join("class/input", path.Base(sdlPath), "device")
		return readAttribute(sysfs, device, "uniq"), readAttribute(sysfs, device, "phys")
	case strings.HasPrefix(sdlPath, "/dev/"), strings.HasPrefix(sdlPath, "XInput#"):
		return "", ""
	}
	return "", sdlPath
}

// readAttribute reads one of a device's files in Linux's sysfs. It returns "" if there is none.
func readAttribute(sysfs fs.FS, device, name string) string {
	value, err := fs.ReadFile(sysfs, path.Join(device, name))
	if err != nil {
		return ""
	}
	return strings.TrimSpace(string(value))
}
