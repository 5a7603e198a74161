package platform

/*
#cgo windows LDFLAGS: -lSDL2
#cgo !windows pkg-config: sdl2
#ifdef _WIN32
#include <SDL2/SDL_locale.h>
#else
#include <SDL_locale.h>
#endif
*/
import "C"

import (
	"cmp"
	"os"
	"unsafe"
)

// Locale is the user's language, such as "ja" or "en_GB.UTF-8", or "" if unknown.
func Locale() string {
	// The environment is read here because SDL ignores LC_ALL and LC_MESSAGES.
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale != "" {
		return locale
	}

	locales := C.SDL_GetPreferredLocales()
	if locales == nil {
		return ""
	}
	defer C.SDL_free(unsafe.Pointer(locales))
	return C.GoString(locales.language)
}
