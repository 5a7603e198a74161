#ifdef _WIN32
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif

// Returns the new device's instance id, or -1.
SDL_JoystickID virtualpad_attach(int type, int axes, int buttons, int hats, int vendor, int product, int *rumbles);

int virtualpad_push_key(int scancode, int down, int repeat);
SDL_Event *virtualpad_composition(const char *text);
int virtualpad_push_window_event(int event);
int virtualpad_push_event(Uint32 type, Sint32 which);
