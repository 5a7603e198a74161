package platform

/*
#ifdef _WIN32
#include <SDL2/SDL_events.h>
#else
#include <SDL_events.h>
#endif
*/
import "C"

import "github.com/veandco/go-sdl2/sdl"

// nextEvent is sdl.PollEvent without the two events that begin and end a drop on the window. They have no file, but
// sdl2-compat leaves a bad pointer in its place, which the binding would read. They cannot be filtered out as they
// arrive, because SDL then gives the whole drop up.
func nextEvent() sdl.Event {
	// This call gathers new events, and takes none. SDL gathers no more until all of them have been polled.
	if C.SDL_PollEvent(nil) == 0 {
		return nil
	}
	sdl.FlushEvents(sdl.DROPBEGIN, sdl.DROPCOMPLETE)
	return sdl.PollEvent()
}
