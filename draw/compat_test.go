package draw

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"
)

// skipOnSDL2Compat is for the tests that count flashes. They judge the art, not SDL, and take minutes in the software
// renderer of sdl2-compat, the layer over SDL3 that Homebrew, Arch and Fedora install as SDL2.
func skipOnSDL2Compat(t *testing.T) {
	const firstCompatPatch = 50 // as in 2.32.56, where SDL2 itself has 2.32.10
	var linked sdl.Version
	sdl.GetVersion(&linked)
	if linked.Patch >= firstCompatPatch {
		t.Skip("counting flashes takes minutes on sdl2-compat")
	}
}
