package seating

import (
	"cmp"
	"strconv"

	"rensa/logic/input"
	"rensa/logic/text"
)

// shortKeyNames replaces the names of keys that are too long for a prompt.
var shortKeyNames = map[string]string{
	"Left": "◀", "Right": "▶", "Up": "▲", "Down": "▼",
	"Escape": "Esc", "Right Shift": "R Shift", "Left Shift": "L Shift",
	"Slash": "/", "Period": ".", "Comma": ",", "Left Bracket": "[", "Right Bracket": "]",
}

// These name the directions of a d-pad, the halves of an axis and the directions of the sticks, by a control's code.
var (
	hatArrows   = [...]string{"▲", "▶", "▼", "◀"}
	axisSigns   = [...]string{"-", "+"}
	stickArrows = [...]string{"◀", "▶", "▲", "▼", "◀R", "▶R", "▲R", "▼R"}
)

// padLabels are what each family of pads prints on the buttons after the four on its face,
// in SDL's order, and then on its triggers.
var padLabels = [...][13]string{
	input.UnknownFamily: {"Select", "Home", "Start", "L3", "R3", "L", "R", "▲", "▼", "◀", "▶", "L2", "R2"},
	input.Xbox:          {"View", "Home", "Menu", "LS", "RS", "LB", "RB", "▲", "▼", "◀", "▶", "LT", "RT"},
	input.PlayStation:   {"Share", "PS", "Options", "L3", "R3", "L1", "R1", "▲", "▼", "◀", "▶", "L2", "R2"},
	input.Nintendo:      {"-", "Home", "+", "L3", "R3", "L", "R", "▲", "▼", "◀", "▶", "ZL", "ZR"},
}

// ControlName is what a control is called on the device in a slot.
func (s *Seats) ControlName(slot int, c input.Control) string {
	const (
		faces        = 4  // how many face buttons a pad has
		triggers     = 11 // where the triggers begin in padLabels
		rightTrigger = 10 // the right trigger's first code as an axis
	)
	code := int(c.Code)
	family := s.slots[slot].device.Family
	switch {
	case c.Kind == input.NoControl:
		return "-"
	case c.Kind == input.Key:
		return cmp.Or(s.Desktop.KeyLabel(c), shortKeyNames[c.String()], c.String())
	case c.Kind == input.PadButton && code < faces:
		// Each family of pads has its own private-use characters for its face buttons, which are drawn as pictures.
		return string(text.PadSouth + rune(faces*int(family)+code))
	case c.Kind == input.PadButton && code < faces+triggers:
		return padLabels[family][code-faces]
	case c.Kind == input.RawHat:
		return hatArrows[code%4]
	case c.IsStick():
		return s.Shell.Say(text.Stick, stickArrows[code])
	case c.Kind == input.PadAxis && code < rightTrigger:
		return padLabels[family][triggers]
	case c.Kind == input.PadAxis:
		return padLabels[family][triggers+1]
	case c.Kind == input.RawAxis:
		return s.Shell.Say(text.AxisNumber, strconv.Itoa(code/2+1)+axisSigns[code%2])
	default:
		return s.Shell.Say(text.ButtonNumber, strconv.Itoa(code+1))
	}
}
