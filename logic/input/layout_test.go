package input

import (
	"testing"

	"rensa/logic"
)

func TestDefaultControls(t *testing.T) {
	bindings := DefaultBindings()
	for _, c := range []struct {
		device string
		layout Layout
		gives  map[string]logic.Buttons
	}{
		{"left keys", bindings.Keys[0], map[string]logic.Buttons{
			"A": logic.Left, "D": logic.Right, "S": logic.Down, "Space": logic.HardDrop, "W": logic.Up | logic.Clockwise, "Q": logic.Anticlockwise, "E": logic.Hold, "Left": 0,
		}},
		{"right keys", bindings.Keys[1], map[string]logic.Buttons{
			"Left": logic.Left, "Right": logic.Right, "Down": logic.Down, "Right Shift": logic.HardDrop, "Period": logic.HardDrop,
			"Up": logic.Up | logic.Clockwise, "Slash": logic.Anticlockwise, "Comma": logic.Hold, "A": 0,
		}},
		{"shared keys", SharedKeyLayout(), map[string]logic.Buttons{
			"Enter": logic.Confirm, "P": logic.Pause, "Escape": logic.Pause | logic.Back, "R": logic.Restart, "M": logic.Mute, "F3": logic.Debug, "F11": logic.FullScreen,
			"X": logic.Clockwise, "Z": logic.Anticlockwise, "C": logic.Hold,
		}},
		{"pad", bindings.Pad(Device{Model: "known"}), map[string]logic.Buttons{
			"dpleft": logic.Left, "+leftx": logic.Right, "+lefty": logic.Down, "dpup": logic.Up | logic.HardDrop, "-lefty": logic.Up, "start": logic.Pause,
			"east": logic.Clockwise | logic.Back, "north": logic.Clockwise, "south": logic.Anticlockwise | logic.Confirm, "west": logic.Anticlockwise,
			"leftshoulder": logic.Hold | logic.Previous, "rightshoulder": logic.Hold | logic.Next,
		}},
		{"raw pad", bindings.Pad(Device{Model: RawModelPrefix + "1"}), map[string]logic.Buttons{
			"hatleft": logic.Left, "axis1": logic.Right, "hatup": logic.Up | logic.HardDrop, "button0": logic.Anticlockwise | logic.Confirm, "south": 0,
		}},
	} {
		for name, want := range c.gives {
			control, err := ParseControl(name)
			if got := c.layout.Buttons(control); err != nil || got != want {
				t.Errorf("%s: %s gives %b, want %b: %v", c.device, name, got, want, err)
			}
		}
		if got := c.layout.Buttons(Control{}); got != 0 {
			t.Errorf("%s: unused places give %b", c.device, got)
		}
		for button, binding := range c.layout {
			for _, control := range binding.Controls() {
				if control.Code > maxControlCode {
					t.Errorf("%s: button %d is bound to a misspelt key", c.device, button)
				}
			}
		}
	}
}

func TestAStickNeverHardDropsButATriggerMay(t *testing.T) {
	stick, trigger := Control{PadAxis, AxisUp}, Control{PadAxis, 9}
	var layout Layout
	*layout.For(logic.HardDrop) = Binding{stick, trigger}
	if layout.Buttons(stick) != 0 || layout.Buttons(trigger) != logic.HardDrop {
		t.Errorf("the stick gives %b and the trigger %b", layout.Buttons(stick), layout.Buttons(trigger))
	}
}

func TestRebindingOneModelLeavesTheOthers(t *testing.T) {
	bindings := DefaultBindings()
	bindings.Pads["mine"] = Layout{}
	if bindings.Pad(Device{Model: "mine"}) != (Layout{}) || bindings.Pad(Device{Model: "yours"}) != DefaultPadLayout(false) {
		t.Error("a layout went to the wrong model")
	}
}

func TestTheHalfTurnGivesWayToAnOlderFile(t *testing.T) {
	b := DefaultBindings()
	*b.Keys[RightKeys].For(logic.Hold) = keys("F")
	b.Settle()
	if b.Keys[LeftKeys].Buttons(KeyNamed("F")) != 0 || b.Keys[RightKeys].Buttons(KeyNamed("L")) != logic.HalfTurn {
		t.Errorf("the keys are %v", b.Keys)
	}
	pad, err := parsePadLayout(map[string]logic.Value{"model": logic.Text("m"), "hard_drop": logic.Text("righttrigger")})
	if err != nil || *pad.For(logic.HalfTurn) != (Binding{}) {
		t.Errorf("the pad's half turn is %v, %v", pad.For(logic.HalfTurn), err)
	}
}
