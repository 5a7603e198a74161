package app

import (
	"cmp"
	"strconv"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/text"
)

func seatLabel(seat int) string { return "P" + strconv.Itoa(seat+1) }

func wordsOf(game match.Game) text.GameWords { return text.Games[game.String()] }

func (sh *shell) gameName(game match.Game) string { return sh.say(wordsOf(game).Name) }

// rulesLabel names a rule set, and says in a line what sets it apart.
func (sh *shell) rulesLabel(rules *match.Rules) (name, note string) {
	if phrases, preset := wordsOf(rules.Game).Presets[rules.Name]; preset {
		return sh.say(phrases[0]), sh.say(phrases[1])
	}
	return rules.Name, sh.say(text.OwnRules)
}

// cpuLevels are the plain CPUs that the menus offer.
var cpuLevels = []match.Who{match.CPU(1), match.CPU(2), match.CPU(3), match.CPU(4), match.CPU(5)}

func (sh *shell) whoName(who match.Who) string {
	switch {
	case who.Style() != logic.AnyCharacter:
		return sh.say(text.Characters[who.Style()]) + " " + who.Grade().String()
	case who.Level() > 0:
		return sh.say(text.CPU, who.Grade().String())
	}
	return sh.say([...]*text.Phrase{text.Person, text.Idle, text.Random, text.Bot}[who])
}

func (sh *shell) deviceName(slot int) string {
	names := [...]*text.Phrase{text.KeysLeft, text.KeysRight, text.Keyboard, input.FirstPad: text.Pad}
	return sh.say(names[min(slot, input.FirstPad)], strconv.Itoa(slot-input.FirstPad+1))
}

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

// controlName is what a control is called on the device in a slot.
func (s *seats) controlName(slot int, c input.Control) string {
	const faces, triggers = 4, 11
	code := int(c.Code)
	family := s.slots[slot].device.Family
	switch {
	case c.Kind == input.NoControl:
		return "-"
	case c.Kind == input.Key:
		return cmp.Or(s.desktop.KeyLabel(c), shortKeyNames[c.String()], c.String())
	case c.Kind == input.PadButton && code < faces:
		return string(text.PadSouth + rune(faces*int(family)+code))
	case c.Kind == input.PadButton && code < faces+triggers:
		return padLabels[family][code-faces]
	case c.Kind == input.RawHat:
		return [...]string{"▲", "▶", "▼", "◀"}[code%4]
	case c.IsStick():
		return s.sh.say(text.Stick, stickArrow(c))
	case c.Kind == input.PadAxis && code < 10:
		return padLabels[family][triggers]
	case c.Kind == input.PadAxis:
		return padLabels[family][triggers+1]
	case c.Kind == input.RawAxis:
		return s.sh.say(text.AxisNumber, strconv.Itoa(code/2+1)+[...]string{"-", "+"}[code%2])
	default:
		return s.sh.say(text.ButtonNumber, strconv.Itoa(code+1))
	}
}

func stickArrow(c input.Control) string {
	return [...]string{"◀", "▶", "▲", "▼", "◀R", "▶R", "▲R", "▼R"}[c.Code]
}
