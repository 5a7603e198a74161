package platform

/*
#ifdef _WIN32
#include <SDL2/SDL_gamecontroller.h>
#else
#include <SDL_gamecontroller.h>
#endif
*/
import "C"

import "rensa/logic/input"

// padFamily says what is printed on the buttons of the pad at an index in SDL's list. A lone
// Joy-Con has no family, because it is held sideways and its labels would then mislead.
func padFamily(index int) input.Family {
	switch C.SDL_GameControllerTypeForIndex(C.int(index)) {
	case C.SDL_CONTROLLER_TYPE_XBOX360, C.SDL_CONTROLLER_TYPE_XBOXONE:
		return input.Xbox
	case C.SDL_CONTROLLER_TYPE_PS3, C.SDL_CONTROLLER_TYPE_PS4, C.SDL_CONTROLLER_TYPE_PS5:
		return input.PlayStation
	case C.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO, C.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
		return input.Nintendo
	}
	return input.UnknownFamily
}
