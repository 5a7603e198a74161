package cli

import (
	"fmt"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"
)

// version is set by the linker: -ldflags "-X rensa/cli.version=1.0.0".
var version = "dev"

// Version is the version of this build.
func Version() string { return version }

func runVersion(c *call) error {
	if _, err := c.parse(0, 0); err != nil {
		return err
	}
	var linked sdl.Version
	sdl.GetVersion(&linked)
	return c.print(fmt.Sprintf("rensa %s (SDL %d.%d.%d, %s, %s/%s)\n",
		version, linked.Major, linked.Minor, linked.Patch, runtime.Version(), runtime.GOOS, runtime.GOARCH))
}
