#include "virtualpad.h"

static int SDLCALL count_rumble(void *rumbles, Uint16 low, Uint16 high) {
	if (low || high) {
		++*(int *)rumbles;
	}
	return 0;
}

SDL_JoystickID virtualpad_attach(int type, int axes, int buttons, int hats, int vendor, int product, int *rumbles) {
	SDL_VirtualJoystickDesc device = {
		.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
		.type = type,
		.naxes = axes,
		.nbuttons = buttons,
		.nhats = hats,
		.vendor_id = vendor,
		.product_id = product,
		.userdata = rumbles,
		.Rumble = count_rumble,
	};
	int index = SDL_JoystickAttachVirtualEx(&device);
	return index < 0 ? -1 : SDL_JoystickGetDeviceInstanceID(index);
}

int virtualpad_push_key(int scancode, int down, int repeat) {
	SDL_Event event = {.padding = {0}};
	event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
	event.key.state = down ? SDL_PRESSED : SDL_RELEASED;
	event.key.repeat = repeat;
	event.key.keysym.mod = SDL_GetModState();
	event.key.keysym.scancode = scancode;
	event.key.keysym.sym = SDL_GetKeyFromScancode(scancode);
	return SDL_PushEvent(&event);
}

SDL_Event *virtualpad_composition(const char *text) {
	static SDL_Event event;
	if (SDL_GetHintBoolean(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, SDL_FALSE) && SDL_strlen(text) >= sizeof event.edit.text) {
		event.type = SDL_TEXTEDITING_EXT;
		event.editExt.text = SDL_strdup(text);
	} else {
		event.type = SDL_TEXTEDITING;
		SDL_utf8strlcpy(event.edit.text, text, sizeof event.edit.text);
	}
	return &event;
}

int virtualpad_push_window_event(int window_event) {
	SDL_Event event = {.padding = {0}};
	event.type = SDL_WINDOWEVENT;
	event.window.event = window_event;
	return SDL_PushEvent(&event);
}

int virtualpad_push_event(Uint32 type, Sint32 which) {
	SDL_Event event = {.padding = {0}};
	event.type = type;
	// Joystick, controller and audio device events all keep this field here.
	event.jdevice.which = which;
	return SDL_PushEvent(&event);
}
