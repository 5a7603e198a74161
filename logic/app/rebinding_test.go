package app

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/options"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/text"
)

const rawModel = input.RawModelPrefix + "stick"

func rebindingRig(t *testing.T, device, model string) *rig {
	r := newRig(t)
	r.plug(padA, model)
	r.pad(padA, cmp.Or(map[string]string{rawModel: "button0"}[model], "south"))
	r.choose("Options", "Players and controls", device)
	return r
}

func (r *rig) wantRemark(want string) {
	r.tb.Helper()
	equal(r.tb, "remark", r.Menu().Remark(), want)
}

func TestAReboundKeyPlaysAndIsRemembered(t *testing.T) {
	r := rebindingRig(t, "Keyboard, left", "common")
	r.choose("Left")
	r.keys("J")
	r = r.relaunch()
	r.begin(twoPeople())
	r.keys("J", "A")
	equal(t, "columns", r.columns(), [2]int{1, 2})
}

func TestKeysAreLabelledByLayout(t *testing.T) {
	r := newRig(t)
	r.labels = map[input.Control]string{control(t, "A"): "Q", control(t, "Q"): "A"}
	r.choose("Options", "Players and controls", "Keyboard, left")
	equal(t, "left on AZERTY", r.item("Left").Value, "Q")
	equal(t, "a key without a letter", r.item("Hard drop").Value, "Space")
}

func TestTakingTheOtherPlayersKeySwapsTheTwo(t *testing.T) {
	r := rebindingRig(t, "Keyboard, left", "common")
	r.choose("Clockwise")
	r.keys("Slash")
	r.wantRemark("/ was in use: Keyboard, right: Anticlockwise is now W.")
	keys := &r.Settings.Bindings.Keys
	equal(t, "what W is to P1", keys[0].Buttons(control(t, "W")), 0)
	equal(t, "what Slash is to P1", keys[0].Buttons(control(t, "Slash")), logic.Up|logic.Clockwise)

	r.choose("Reset to defaults", "Reset to defaults")
	r.wantRemark(english(text.BothReset))
	equal(t, "keys", *keys, input.DefaultBindings().Keys)
}

func TestResetLeavesTheOtherHalfAlone(t *testing.T) {
	r := rebindingRig(t, "Keyboard, right", "common")
	r.choose("Hold")
	r.keys("L")
	r.choose("Back", "Keyboard, left", "Hold")
	r.keys("F")
	r.choose("Reset to defaults", "Reset to defaults")
	equal(t, "own hold", r.item("Hold").Value, "E")
	equal(t, "the other's", r.Settings.Bindings.Keys[1].Buttons(control(t, "L")), logic.Hold)
}

func TestReservedKeysAreRefusedAndWaitingCancels(t *testing.T) {
	r := rebindingRig(t, "Keyboard, left", "common")
	r.choose("Left")
	for _, key := range []string{"Enter", "P", "R", "M", "F3", "F11", "Tab"} {
		r.keys(key)
		r.wantRemark(key + " is kept for the menus.")
	}
	equal(t, "M muted meanwhile", r.Settings.Sound.On, true)
	for _, cancel := range []func(){func() { r.keys("Escape") }, func() { r.wait(options.CaptureTicks) }, func() { r.clickAt(0, 0) }} {
		cancel()
		equal(t, "left", r.item("Left").Value, "A")
		r.choose("Left")
		equal(t, "prompt", r.item("Left").Value, "Press now... 5")
	}
}

func TestAConflictFromTheFileIsShown(t *testing.T) {
	r := launch(t, &host{settings: map[string]logic.Value{"keys2_hold": logic.Text("a")}}, "")
	r.choose("Options", "Players and controls", "Keyboard, left")
	equal(t, "warning", r.item("Left").Warning, true)
	equal(t, "note", r.item("Left").Note, "Also used for Keyboard, right: Hold.")
}

func TestAStickIsNeverHardDrop(t *testing.T) {
	r := rebindingRig(t, "Pad 1", "common")
	r.choose("Hard drop")
	r.pad(padA, "-lefty")
	r.wantRemark(english(text.NoStickDrop))
	r.keys("Escape")
	r.choose("Hold")
	r.pad(padA, "+rightx")
	r.choose("Hold")
	r.pad(padA, "dpup")
	r.wantRemark("▲ is needed for Hard drop.")
}

func TestARawPadIsSetInTurn(t *testing.T) {
	r := rebindingRig(t, "Pad 1", rawModel)
	r.choose("Set all in turn")
	pressed := []string{"button10", "button11", "button12", "button13", "button13", "button4", "button5", "button2", "button14", "button8", "button4", "button3"}
	r.pad(padA, pressed...)
	layout := r.Settings.Bindings.Pads[rawModel]
	for i, name := range pressed {
		equal(t, input.Actions(padA)[i].Key, layout.For(input.Actions(padA)[i].Button)[0].String(), name)
	}
	equal(t, "the stick still moves", layout.Buttons(input.Control{Kind: input.RawAxis}), logic.Left)
	for name, want := range map[string]logic.Buttons{
		"button4": logic.Clockwise | logic.Back, "button5": logic.Anticlockwise, "button8": logic.Confirm,
		"button2": logic.Hold | logic.Previous, "button6": logic.Extra,
	} {
		equal(t, name, layout.Buttons(control(t, name)), want)
	}
	equal(t, "layout at the next launch", launchAfterSaving(r).Settings.Bindings.Pads[rawModel], layout)

	r.choose("Reset to defaults", "Reset to defaults")
	equal(t, "rebound pads", len(r.Settings.Bindings.Pads), 0)
}

func launchAfterSaving(r *rig) *rig {
	r.wait(shell.SaveDelay)
	return launch(r.tb, r.host, "")
}

func TestNoRunOfRebindingBreaksALayout(t *testing.T) {
	random := logic.NewRand(1, logic.PlayerStream)
	for device, names := range map[string]string{
		"Keyboard, left": "A D S W Space Q E Left Right Down Up Period Slash Comma J",
		"Pad 1":          "south east west north select start leftshoulder dpup dpdown dpleft -leftx -lefty +rightx lefttrigger",
	} {
		r, controls := rebindingRig(t, device, "common"), strings.Fields(names)
		slot, pad := map[string]int{"Pad 1": padA, "Keyboard, left": input.LeftKeys}[device], r.in.Slots[padA].Device
		actions, taken := input.Actions(slot), 0
		for range 300 {
			action, c := actions[random.Intn(len(actions))], control(t, controls[random.Intn(len(controls))])
			r.choose(english(options.ActionLabels[action.Button]))
			r.in.Slots[input.SharedKeys].Touched, r.in.Slots[padA].Touched = c, c
			r.tick()
			layout := r.Settings.Bindings.Layout(slot, pad)
			if layout.For(action.Button).Has(c) {
				taken++
			}
			for _, slot := range []int{input.LeftKeys, input.RightKeys, padA} {
				layout := r.Settings.Bindings.Layout(slot, pad)
				for _, other := range input.Actions(slot) {
					works := slices.ContainsFunc(layout.For(other.Button).Controls(), func(c input.Control) bool { return layout.Buttons(c).Has(other.Button) })
					if _, clashes := r.Settings.Bindings.Conflict(input.Use{Slot: slot, Button: other.Button}, pad); clashes || !works && other.Button != logic.HalfTurn {
						t.Fatalf("%s as %s broke %s in slot %d", c, action.Key, other.Key, slot)
					}
				}
			}
			r.clickAt(0, 0)
		}
		equal(t, device+": most presses are taken", taken > 250, true)
	}
}

func TestHandEditedPadsCanStillConfirm(t *testing.T) {
	padFile := func(keysAndNames ...string) logic.Value {
		table := map[string]logic.Value{"model": logic.Text("common")}
		for pair := range slices.Chunk(keysAndNames, 2) {
			table[pair[0]] = logic.List()
			if pair[1] != "" {
				table[pair[0]] = logic.Text(pair[1])
			}
		}
		return logic.List(logic.Table(table))
	}
	for _, c := range []struct {
		file          logic.Value
		confirm, back string
	}{
		{padFile("confirm", "east"), "east", "south"},
		{padFile("back", "south"), "east", "south"},
		{padFile("pause", "south"), "start", "east"},
		{padFile("confirm", "west", "back", "west"), "west", ""},
	} {
		r := launch(t, &host{settings: map[string]logic.Value{"pads": c.file}}, "")
		r.join(padA)
		r.pad(padA, c.confirm)
		r.wantScreen("Versus")
		if c.back != "" {
			r.pad(padA, c.back)
			r.wantScreen("title")
		}
	}
	err := input.PadsParam(map[string]input.Layout{}).Set(padFile("confirm", ""))
	if err == nil || err.Error() != "confirm of common: must name a button, as the menus need it" {
		t.Errorf("an empty confirm gives %v", err)
	}
}
