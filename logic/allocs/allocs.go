// Package allocs counts allocations for the tests in which one is too many.
package allocs

import (
	"runtime"
	"runtime/debug"
	"testing"
)

// In calls f twice, and returns how often the second call allocated.
func In(f func()) int {
	// The count covers the whole process, so leave the collector and the
	// scavenger, which allocate as they wake, nothing to do meanwhile.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	debug.FreeOSMemory()
	return int(testing.AllocsPerRun(1, f))
}
