//go:build virtualpads

package platform

import (
	"os"
	"sync"

	"rensa/platform/virtualpad"
)

// A build with the virtualpads tag works imaginary pads from lines on standard input.
var testScript = sync.OnceValue(func() *virtualpad.Script { return virtualpad.NewScript(os.Stdin) })

func pollTestDevices() {
	if err := testScript().Poll(); err != nil {
		panic(err)
	}
}
