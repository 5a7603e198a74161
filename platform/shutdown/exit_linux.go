package shutdown

/*
#include <stdlib.h>

extern void rensaAtExit(void);
*/
import "C"

// atExit is global because C calls rensaAtExit without arguments.
var atExit func()

// OnLibraryExit has save called if a C library ends the process, as Xlib does when
// its display is lost. It runs inside the library's call, so it must not draw.
// An exit from Go does not call it. Call this once.
func OnLibraryExit(save func()) {
	atExit = save
	C.atexit((*[0]byte)(C.rensaAtExit))
}

//export rensaAtExit
func rensaAtExit() { atExit() }
