package platform

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/platform/virtualpad"
)

// expectScreenshot runs a tick, and checks whether it asks for a screenshot and which buttons a slot has pressed.
func (r *rig) expectScreenshot(want bool, slot int, pressed logic.Buttons) {
	r.t.Helper()
	if in := r.tick(); in.Screenshot != want || in.Slots[slot].Pad.Pressed != pressed {
		r.t.Errorf("screenshot: %v, and slot %d has %+v; want %v and %v", in.Screenshot, slot, in.Slots[slot].Pad, want, pressed)
	}
}

func TestF12TakesOneScreenshotUnlessAPlayerHasBoundIt(t *testing.T) {
	r := newRig(t)
	r.key(sdl.SCANCODE_F12, true)
	r.expectScreenshot(true, input.SharedKeys, 0)
	must(t, virtualpad.PushKey(sdl.SCANCODE_F12, true, true))
	r.key(sdl.SCANCODE_F12, false)
	r.expectScreenshot(false, input.SharedKeys, 0)

	r.game.options.Typing = true
	r.tap(sdl.SCANCODE_F12)
	r.expectScreenshot(true, input.SharedKeys, 0)
	r.game.options.Typing = false

	*r.game.options.Bindings.Keys[input.RightKeys].For(logic.Hold) = input.Binding{input.KeyNamed("F12")}
	r.tap(sdl.SCANCODE_F12)
	r.expectScreenshot(false, input.RightKeys, logic.Hold)
}

func TestAShareButtonTakesAScreenshotUnlessAPlayerHasBoundIt(t *testing.T) {
	needMakes(t)
	r := newRig(t)
	xbox := r.plug(virtualpad.Xbox)
	playStation := r.plug(virtualpad.PlayStation)
	share := func(pad *virtualpad.Pad, down bool) { must(t, pad.SetButton(int(input.PadShare), down)) }

	share(xbox, true)
	r.expectScreenshot(true, padA, 0)
	share(xbox, false)
	r.expectScreenshot(false, padA, 0)
	share(playStation, true)
	r.expectScreenshot(false, padB, logic.Other)

	hold := input.Use{Slot: padA, Button: logic.Hold}
	r.game.options.Bindings.Rebind(hold, r.devices()[0], input.Control{Kind: input.PadButton, Code: input.PadShare})
	share(xbox, true)
	if in := r.tick(); in.Screenshot || !in.Slots[padA].Pad.Pressed.Has(logic.Hold) {
		t.Errorf("the bound button gave %+v", in)
	}
}
