// A library that gives a shipped program virtual pads. It is the packages' own
// build of SDL, which SDL_DYNAMIC_API makes the program use in place of the copy
// inside it, linked with --wrap so that it also obeys one line of pads.txt a frame:
//
//	attach PAD, detach PAD, press PAD BUTTON, release PAD BUTTON, idle, quit
//
// PAD is 1, an Xbox 360 pad, or 2, a DualShock 4. For each line obeyed, a byte is added to pads.done.
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static SDL_JoystickID pads[3] = {-1, -1, -1};

static int device_index(int pad) {
	int index = SDL_NumJoysticks() - 1;
	while (index >= 0 && SDL_JoystickGetDeviceInstanceID(index) != pads[pad]) {
		index--;
	}
	return index;
}

static int attach(int pad) {
	SDL_VirtualJoystickDesc device = {
		.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
		.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
		.naxes = SDL_CONTROLLER_AXIS_MAX,
		.nbuttons = SDL_CONTROLLER_BUTTON_MAX,
		.vendor_id = pad == 1 ? 0x045e : 0x054c,
		.product_id = pad == 1 ? 0x028e : 0x09cc,
	};
	int index = SDL_JoystickAttachVirtualEx(&device);
	return pads[pad] = SDL_JoystickGetDeviceInstanceID(index);
}

// The pad is open only for a moment, so that it is silent unless the game has opened it.
static int set_button(int pad, const char *name, int down) {
	SDL_Joystick *joystick = SDL_JoystickOpen(device_index(pad));
	int status = SDL_JoystickSetVirtualButton(joystick, SDL_GameControllerGetButtonFromString(name), down);
	SDL_JoystickClose(joystick);
	return status;
}

static int obey(const char *line) {
	char verb[16] = "", button[16] = "";
	int pad = 0;
	sscanf(line, "%15s %d %15s", verb, &pad, button);
	if (strcmp(verb, "idle") == 0) return 0;
	if (strcmp(verb, "quit") == 0) return SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
	if (pad != 1 && pad != 2) return SDL_SetError("no such pad");
	if (strcmp(verb, "attach") == 0) return attach(pad);
	if (strcmp(verb, "detach") == 0) return SDL_JoystickDetachVirtual(device_index(pad));
	if (strcmp(verb, "press") == 0) return set_button(pad, button, 1);
	if (strcmp(verb, "release") == 0) return set_button(pad, button, 0);
	return SDL_SetError("no such verb");
}

static void fail(const char *what, const char *why) {
	fprintf(stderr, "virtual pads: %s: %s\n", what, why);
	exit(EXIT_FAILURE);
}

static void next_line(void) {
	static FILE *script, *done;
	static long offset;
	if (!script) {
		script = fopen("pads.txt", "rb");
		done = fopen("pads.done", "ab");
	}
	if (!script || !done) fail("pads.txt and pads.done", "cannot be opened");

	// Seeking forgets the end of the file, and half a line is read again later.
	char line[64];
	fseek(script, offset, SEEK_SET);
	if (!fgets(line, sizeof line, script) || !strchr(line, '\n')) return;
	offset += strlen(line);

	if (obey(line) < 0) fail(line, SDL_GetError());
	fputc('.', done);
	fflush(done);
}

int __real_SDL_PollEvent_REAL(SDL_Event *event);

// The game empties the queue once a frame.
int __wrap_SDL_PollEvent_REAL(SDL_Event *event) {
	int pending = __real_SDL_PollEvent_REAL(event);
	if (!pending) next_line();
	return pending;
}
