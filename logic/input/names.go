package input

import (
	"slices"
	"strconv"
	"strings"

	"rensa/logic"
)

// maxControlCode is beyond any key, and any button or axis that a pad reports.
const maxControlCode = 511

// controlNames spells each kind of control in the settings file. A control that has
// no name there is written as the prefix and its code, as in "key135".
var controlNames = [...]struct {
	prefix string
	names  []string // by code
}{
	Key: {"key", keyNames},
	PadButton: {"pad", []string{
		"south", "east", "west", "north", "select", "guide", "start", "leftstick", "rightstick",
		"leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright",
	}},
	PadAxis: {"padaxis", []string{
		"-leftx", "+leftx", "-lefty", "+lefty", "-rightx", "+rightx", "-righty", "+righty",
		"-lefttrigger", "lefttrigger", "-righttrigger", "righttrigger",
	}},
	RawButton: {"button", nil},
	RawAxis:   {"axis", nil},
	RawHat:    {"hat", []string{"hatup", "hatright", "hatdown", "hatleft"}},
}

// keyNames holds the name that each key has on a US keyboard, at the index of its USB usage.
var keyNames = []string{
	4: "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
	17: "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
	30: "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
	40: "Enter", "Escape", "Backspace", "Tab", "Space",
	45: "Minus", "Equals", "Left Bracket", "Right Bracket", "Backslash",
	51: "Semicolon", "Apostrophe", "Grave", "Comma", "Period", "Slash", "Caps Lock",
	58: "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
	70: "Print Screen", "Scroll Lock", "Pause", "Insert", "Home", "Page Up", "Delete", "End", "Page Down",
	79: "Right", "Left", "Down", "Up",
	83: "Num Lock", "Keypad Divide", "Keypad Multiply", "Keypad Minus", "Keypad Plus", "Keypad Enter",
	89: "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5",
	94: "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9", "Keypad 0", "Keypad Period",
	224: "Left Ctrl", "Left Shift", "Left Alt", "Left Meta", "Right Ctrl", "Right Shift", "Right Alt", "Right Meta",
}

// String is the control's name in the settings file. Keys go by their US letters.
func (c Control) String() string {
	spelling := controlNames[c.Kind]
	if int(c.Code) < len(spelling.names) && spelling.names[c.Code] != "" {
		return spelling.names[c.Code]
	}
	return spelling.prefix + strconv.Itoa(int(c.Code))
}

// ParseControl reads a control's name, whatever its letter case and spacing.
func ParseControl(name string) (Control, error) {
	wanted := normalise(name)
	for kind := Key; kind <= RawHat; kind++ {
		if code, found := codeNamed(kind, wanted); found {
			return Control{kind, code}, nil
		}
	}
	return Control{}, logic.Errorf("control.unknown", "%q is not the name of a key or button", name)
}

// codeNamed looks for a normalised name among the controls of one kind.
func codeNamed(kind ControlKind, wanted string) (code uint16, found bool) {
	spelling := controlNames[kind]
	for code, name := range spelling.names {
		if name != "" && normalise(name) == wanted {
			return uint16(code), true
		}
	}

	digits, hasPrefix := strings.CutPrefix(wanted, spelling.prefix)
	number, err := strconv.ParseUint(digits, 10, 16)
	if !hasPrefix || err != nil || number > maxControlCode {
		return 0, false
	}
	return uint16(number), true
}

var withoutSpacing = strings.NewReplacer(" ", "", "_", "")

// normalise puts a name in lower case, and takes out its spaces and underscores.
func normalise(name string) string { return strings.ToLower(withoutSpacing.Replace(name)) }

// KeyNamed returns the key with a name that is known to exist.
func KeyNamed(name string) Control {
	return Control{Key, uint16(slices.Index(keyNames, name))}
}
