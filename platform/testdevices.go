//go:build virtualpads

package platform

import (
	"os"
	"sync"

	"rensa/platform/virtualpad"
)

// testScript drives virtual pads from lines on standard input. Only a build for tests has it.
var testScript = sync.OnceValue(func() *virtualpad.Script { return virtualpad.NewScript(os.Stdin, os.Stdout) })

func pollTestDevices() {
	if err := testScript().Poll(); err != nil {
		panic(err)
	}
}
