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
	// SDL would pass over the first two.
	if locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")); locale != "" {
		return locale
	}
	// The binding lacks this call.
	locales := C.SDL_GetPreferredLocales()
	if locales == nil {
		return ""
	}
	defer C.SDL_free(unsafe.Pointer(locales))
	return C.GoString(locales.language)
}
