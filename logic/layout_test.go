package logic

import "testing"

func TestDefaultControls(t *testing.T) {
	bindings := DefaultBindings()
	for _, c := range []struct {
		device string
		layout Layout
		gives  map[string]Buttons
	}{
		{"left keys", bindings.Keys[0], map[string]Buttons{
			"A": Left, "D": Right, "S": Down, "Space": HardDrop, "W": Up | Clockwise, "Q": Anticlockwise, "E": Hold, "Left": 0,
		}},
		{"right keys", bindings.Keys[1], map[string]Buttons{
			"Left": Left, "Right": Right, "Down": Down, "Right Shift": HardDrop, "Period": HardDrop,
			"Up": Up | Clockwise, "Slash": Anticlockwise, "Comma": Hold, "A": 0,
		}},
		{"shared keys", SharedKeyLayout(), map[string]Buttons{
			"Enter": Confirm, "P": Pause, "Escape": Pause | Back, "R": Restart, "M": Mute, "F3": Debug, "F11": FullScreen,
			"X": Clockwise, "Z": Anticlockwise, "C": Hold,
		}},
		{"pad", bindings.Pad(Device{Model: "known"}), map[string]Buttons{
			"dpleft": Left, "+leftx": Right, "+lefty": Down, "dpup": Up | HardDrop, "-lefty": Up, "start": Pause,
			"east": Clockwise | Back, "north": Clockwise, "south": Anticlockwise | Confirm, "west": Anticlockwise,
			"leftshoulder": Hold | Previous, "rightshoulder": Hold | Next,
		}},
		{"raw pad", bindings.Pad(Device{Model: RawModelPrefix + "1"}), map[string]Buttons{
			"hatleft": Left, "axis1": Right, "hatup": Up | HardDrop, "button0": Anticlockwise | Confirm, "south": 0,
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
	*layout.For(HardDrop) = Binding{stick, trigger}
	if layout.Buttons(stick) != 0 || layout.Buttons(trigger) != HardDrop {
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
