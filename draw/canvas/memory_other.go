//go:build !linux

package canvas

import "runtime/debug"

// returnMemory gives the memory that baking no longer needs back to the system.
func returnMemory() { debug.FreeOSMemory() }
