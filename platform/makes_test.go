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
	must(t, first.Detach())
	must(t, second.Detach())
	r.tick()
	r.plug(virtualpad.PlayStation)
	r.plug(virtualpad.Xbox)
	if d := r.devices(); len(d) != 2 || d[0].Family != input.Xbox || d[1].Family != input.PlayStation {
		t.Errorf("the devices are %+v", d)
	}
}

func TestANintendoPadConfirmsWithItsEastButton(t *testing.T) {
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
