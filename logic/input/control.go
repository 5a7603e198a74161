package input

import (
	"slices"
	"strconv"
	"strings"

	"rensa/logic"
)

// ControlKind says what sort of thing a Control is.
type ControlKind uint8

// The kinds of control. Raw ones belong to pads whose layout is unknown.
const (
	NoControl ControlKind = iota
	Key                   // Code is its USB usage, which names a position and not a letter
	PadButton             // Code is one of the Pad constants
	PadAxis               // Code is 2 x axis, plus 1 for the positive half
	RawButton
	RawAxis // as PadAxis
	RawHat  // Code is 0 to 3: up, right, down, left
)

// Control is one physical key, button, hat direction or half of an axis.
type Control struct {
	Kind ControlKind
	Code uint16
}

// The buttons of a known pad, by position and in SDL's order.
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
)

// The halves of the first two axes, which are the left stick.
const (
	AxisLeft uint16 = iota
	AxisRight
	AxisUp
	AxisDown
	AxisRightTrigger = 11
)

// maxControlCode is beyond any key, and any button or axis that a pad reports.
const maxControlCode = 511

// controlNames spells controls in the settings file; the rest go by number.
var controlNames = [...]struct {
	prefix string
	names  []string
}{
	Key: {"key", strings.Split(",,,,A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R,S,T,U,V,W,X,Y,Z,1,2,3,4,5,6,7,8,9,0,"+
		"Enter,Escape,Backspace,Tab,Space,Minus,Equals,Left Bracket,Right Bracket,Backslash,,Semicolon,Apostrophe,"+
		"Grave,Comma,Period,Slash,Caps Lock,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,F11,F12,Print Screen,Scroll Lock,Pause,"+
		"Insert,Home,Page Up,Delete,End,Page Down,Right,Left,Down,Up,Num Lock,Keypad Divide,Keypad Multiply,"+
		"Keypad Minus,Keypad Plus,Keypad Enter,Keypad 1,Keypad 2,Keypad 3,Keypad 4,Keypad 5,Keypad 6,Keypad 7,"+
		"Keypad 8,Keypad 9,Keypad 0,Keypad Period"+strings.Repeat(",", 125)+
		"Left Ctrl,Left Shift,Left Alt,Left Meta,Right Ctrl,Right Shift,Right Alt,Right Meta", ",")},
	PadButton: {"pad", strings.Fields("south east west north select guide start leftstick rightstick leftshoulder rightshoulder dpup dpdown dpleft dpright")},
	PadAxis:   {"padaxis", strings.Fields("-leftx +leftx -lefty +lefty -rightx +rightx -righty +righty -lefttrigger lefttrigger -righttrigger righttrigger")},
	RawButton: {"button", nil},
	RawAxis:   {"axis", nil},
	RawHat:    {"hat", strings.Fields("hatup hatright hatdown hatleft")},
}

// String is the control's name in the settings file. Keys go by their US letters.
func (c Control) String() string {
	kind := controlNames[c.Kind]
	if int(c.Code) < len(kind.names) && kind.names[c.Code] != "" {
		return kind.names[c.Code]
	}
	return kind.prefix + strconv.Itoa(int(c.Code))
}

// ParseControl reads a control's name, whatever its letter case and spacing.
func ParseControl(name string) (Control, error) {
	spacing := strings.NewReplacer(" ", "", "_", "")
	plain := func(s string) string { return strings.ToLower(spacing.Replace(s)) }
	wanted := plain(name)
	for kind := Key; kind <= RawHat && wanted != ""; kind++ {
		spelling := controlNames[kind]
		if code := slices.IndexFunc(spelling.names, func(s string) bool { return s != "" && plain(s) == wanted }); code >= 0 {
			return Control{kind, uint16(code)}, nil
		}
		digits, numbered := strings.CutPrefix(wanted, spelling.prefix)
		if code, err := strconv.ParseUint(digits, 10, 16); numbered && err == nil && code <= maxControlCode {
			return Control{kind, uint16(code)}, nil
		}
	}
	return Control{}, logic.Errorf("control.unknown", "%q is not the name of a key or button", name)
}

// KeyNamed returns the key with a name that is known to exist.
func KeyNamed(name string) Control {
	return Control{Key, uint16(slices.Index(controlNames[Key].names, name))}
}

// IsStick reports whether the control is a direction of a stick, not a trigger.
func (c Control) IsStick() bool {
	return c.Kind == PadAxis && c.Code < 8 || c.Kind == RawAxis && c.Code <= AxisDown
}
