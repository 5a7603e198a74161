package input

// ControlKind says what sort of thing a Control is.
type ControlKind uint8

// These are the kinds of control. A known pad is one for which SDL has a mapping, which says
// where each button is. Any other pad is raw: its buttons and axes have only numbers.
const (
	NoControl ControlKind = iota
	Key                   // a key, whose Code is its USB usage: a position and not a letter
	PadButton             // Code is one of the Pad constants
	PadAxis               // Code is 2 x axis, plus 1 for the positive half
	RawButton
	RawAxis // Code is 2 x axis, plus 1 for the positive half
	RawHat  // Code is one of the Hat constants
)

// Control is one physical key, button, hat direction or half of an axis.
type Control struct {
	Kind ControlKind
	Code uint16
}

// These are the codes of a known pad's buttons, named by position and in SDL's order.
const (
	PadSouth uint16 = iota
	PadEast
	PadWest
	PadNorth
	PadSelect
	PadGuide
	PadStart
	PadLeftStick
	PadRightStick
	PadLeftShoulder
	PadRightShoulder
	PadUp
	PadDown
	PadLeft
	PadRight
	PadShare // Xbox's share button, Nintendo's capture button, and PlayStation's microphone button
)

// These are the codes of the halves of some axes. The first two axes are the left stick.
const (
	AxisLeft uint16 = iota
	AxisRight
	AxisUp
	AxisDown
	AxisRightTrigger = 11
)

// firstTriggerCode is where a known pad's triggers begin, after the eight directions of its two sticks.
const firstTriggerCode = 8

// These are the codes of the directions of a raw pad's hat, which is SDL's word for a d-pad.
const (
	HatUp uint16 = iota
	HatRight
	HatDown
	HatLeft
)

// IsStick reports whether the control is a direction of a stick, not a trigger.
// Of a raw pad, only the first two axes are sure to be a stick.
func (c Control) IsStick() bool {
	switch c.Kind {
	case PadAxis:
		return c.Code < firstTriggerCode
	case RawAxis:
		return c.Code <= AxisDown
	default:
		return false
	}
}
