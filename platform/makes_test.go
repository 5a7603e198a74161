package platform

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/platform/virtualpad"
)

func TestPadsThatComeBackInTheOtherOrderKeepTheirSlots(t *testing.T) {
	r := newRig(t)
	first, second := r.plug(virtualpad.Xbox), r.plug(virtualpad.PlayStation)
	r.tick()
	before := r.devices()
	must(t, first.Detach())
	must(t, second.Detach())
	r.tick()
	r.plug(virtualpad.PlayStation)
	r.plug(virtualpad.Xbox)
	after := r.devices()
	if len(after) != 2 || after[0].Model != before[0].Model || after[1].Model != before[1].Model {
		t.Errorf("the devices were %+v, and are %+v", before, after)
	}
}

// needMakes skips a test on sdl2-compat, which tells the make of a real pad but not of a virtual one.
// Its patch versions begin at 50, which those of SDL2 never reached.
func needMakes(t *testing.T) {
	t.Helper()
	var linked sdl.Version
	sdl.GetVersion(&linked)
	if linked.Patch >= 50 {
		t.Skip("sdl2-compat gives a virtual pad no make")
	}
}

func TestEachMakeOfPadHasItsFamily(t *testing.T) {
	needMakes(t)
	r := newRig(t)
	r.plug(virtualpad.Xbox)
	r.plug(virtualpad.PlayStation)
	if d := r.devices(); len(d) != 2 || d[0].Family != input.Xbox || d[1].Family != input.PlayStation {
		t.Errorf("the devices are %+v", d)
	}
}

func TestANintendoPadConfirmsWithItsEastButton(t *testing.T) {
	needMakes(t)
	r := newRig(t)
	pad := r.plug(virtualpad.Nintendo)
	must(t, pad.SetButton(sdl.CONTROLLER_BUTTON_B, true))
	r.expect(padA, logic.Push(logic.Clockwise|logic.Confirm))
}

func TestAProgramFromATerminalAsksMacOSForTheForeground(t *testing.T) {
	newRig(t)
	if hint := sdl.GetHint("SDL_MAC_BACKGROUND_APP"); hint != "0" {
		t.Errorf("SDL_MAC_BACKGROUND_APP is %q, want 0", hint)
	}
}
