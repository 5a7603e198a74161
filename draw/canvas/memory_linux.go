package canvas

// #include <malloc.h>
import "C"

import "runtime/debug"

// returnMemory gives the memory that baking no longer needs back to the system. Unless it is asked, glibc keeps the
// memory of freed textures and fonts for good.
func returnMemory() {
	debug.FreeOSMemory()
	C.malloc_trim(0)
}
