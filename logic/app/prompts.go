package app

import (
	"strings"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// action is what some buttons do.
type action struct {
	label   *text.Phrase
	buttons logic.Buttons
}

// buttonOrder is that in which a prompt names its keys.
var buttonOrder = [...]logic.Buttons{
	logic.Left, logic.Right, logic.Up, logic.Down, logic.Anticlockwise, logic.Clockwise, logic.HalfTurn, logic.HardDrop, logic.Hold,
	logic.Confirm, logic.Back, logic.Pause, logic.Previous, logic.Next, logic.Extra, logic.Restart, logic.Mute, logic.FullScreen,
}

// prompt shows an action on the pad last used, or else on the keyboard.
func (s *seats) prompt(a action) menu.Prompt {
	return menu.Prompt{Keys: s.keyNames(max(s.device, input.SharedKeys), a.buttons), Label: s.sh.say(a.label)}
}

// keyNames names the controls that give the buttons on the device in a slot.
func (s *seats) keyNames(slot int, buttons logic.Buttons) string {
	layout := s.prefs.Bindings.Layout(slot, s.slots[slot].device)
	var names []string
	var last input.Control
	for _, button := range buttonOrder {
		if c := layout.For(button)[0]; buttons.Has(button) && c.IsStick() && last.IsStick() {
			names = append(names, stickArrow(c)) // the stick is named once
		} else if buttons.Has(button) {
			names = append(names, s.controlName(slot, c))
			last = c
		}
	}
	return strings.Join(names, " ")
}

// gamePrompts lists how the device in a slot plays under the given rules.
func (s *seats) gamePrompts(slot int, rules *match.Rules) (prompts []menu.Prompt) {
	unnamed := rules.Traits().Buttons
	for _, a := range [...]action{
		{text.Move, logic.Directions}, {text.Move, logic.Sideways}, {text.Turn, logic.Turns}, {wordsOf(rules.Game).Action, logic.Anticlockwise},
		{text.HalfTurn, logic.HalfTurn}, {text.SoftDrop, logic.Down}, {text.HardDrop, logic.HardDrop}, {text.Hold, logic.Hold},
	} {
		if unnamed&a.buttons == a.buttons {
			unnamed &^= a.buttons
			prompts = append(prompts, menu.Prompt{Keys: s.keyNames(slot, a.buttons), Label: s.sh.say(a.label)})
		}
	}
	return prompts
}

// cards show each seat with its device, and how that plays the main game.
func (s *seats) cards() []menu.Card {
	rules := match.Puyo.DefaultRules(match.Versus)
	return []menu.Card{s.card(0, s.slotOf(0), &rules), s.card(1, s.slotOf(1), &rules)}
}

func (s *seats) card(seat, slot int, rules *match.Rules) menu.Card {
	card := menu.Card{Seat: seat, Title: s.name(seat), Character: s.roster.seatKit(seat).Character, Device: s.sh.deviceName(slot), Rows: s.gamePrompts(slot, rules), Note: s.slots[slot].device.Name}
	if slot < input.FirstPad {
		card.Note = s.sh.say(text.PressToJoin)
	}
	return card
}
