package seating

import (
	"cmp"
	"strconv"

	"rensa/logic/input"
	"rensa/logic/text"
)

var shortKeyNames = map[string]string{
	"Left": "◀", "Right": "▶", "Up": "▲", "Down": "▼", "Escape": "Esc", "Right Shift": "R Shift", "Left Shift": "L Shift",
	"Slash": "/", "Period": ".", "Comma": ",", "Left Bracket": "[", "Right Bracket": "]",
}

// padLabels are what each family prints on the buttons after the four on its face, in
// SDL's order, and then on its triggers.
var padLabels = [...][13]string{
	input.UnknownFamily: {"Select", "Home", "Start", "L3", "R3", "L", "R", "▲", "▼", "◀", "▶", "L2", "R2"},
	input.Xbox:          {"View", "Home", "Menu", "LS", "RS", "LB", "RB", "▲", "▼", "◀", "▶", "LT", "RT"},
	input.PlayStation:   {"Share", "PS", "Options", "L3", "R3", "L1", "R1", "▲", "▼", "◀", "▶", "L2", "R2"},
	input.Nintendo:      {"-", "Home", "+", "L3", "R3", "L", "R", "▲", "▼", "◀", "▶", "ZL", "ZR"},
}

// ControlName is what a control is called on the device in a slot.
func (s *Seats) ControlName(slot int, c input.Control) string {
	const faces, triggers = 4, 11
	code := int(c.Code)
	family := s.slots[slot].device.Family
	switch {
	case c.Kind == input.NoControl:
		return "-"
	case c.Kind == input.Key:
		return cmp.Or(s.Desktop.KeyLabel(c), shortKeyNames[c.String()], c.String())
	case c.Kind == input.PadButton && code < faces:
		return string(text.PadSouth + rune(faces*int(family)+code))
	case c.Kind == input.PadButton && code < faces+triggers:
		return padLabels[family][code-faces]
	case c.Kind == input.RawHat:
		return [...]string{"▲", "▶", "▼", "◀"}[code%4]
	case c.IsStick():
		return s.Shell.Say(text.Stick, stickArrow(c))
	case c.Kind == input.PadAxis && code < 10:
		return padLabels[family][triggers]
	case c.Kind == input.PadAxis:
		return padLabels[family][triggers+1]
	case c.Kind == input.RawAxis:
		return s.Shell.Say(text.AxisNumber, strconv.Itoa(code/2+1)+[...]string{"-", "+"}[code%2])
	default:
		return s.Shell.Say(text.ButtonNumber, strconv.Itoa(code+1))
	}
}

func stickArrow(c input.Control) string {
	return [...]string{"◀", "▶", "▲", "▼", "◀R", "▶R", "▲R", "▼R"}[c.Code]
}
