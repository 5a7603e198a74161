package seating

import (
	"strings"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// buttonOrder is the order in which a prompt names its keys.
var buttonOrder = [...]logic.Buttons{
	logic.Left, logic.Right, logic.Up, logic.Down,
	logic.Anticlockwise, logic.Clockwise, logic.HalfTurn, logic.HardDrop, logic.Hold,
	logic.Confirm, logic.Back, logic.Pause, logic.Previous, logic.Next, logic.Extra,
	logic.Restart, logic.Mute, logic.FullScreen,
}

// Prompt shows an action on the pad last used, or else on the keyboard.
func (s *Seats) Prompt(a shell.Action) menu.Prompt {
	slot := input.SharedKeys
	if s.OnPad() {
		slot = s.lastUsed
	}
	return s.promptOn(slot, a)
}

// promptOn shows an action on the device in a slot.
func (s *Seats) promptOn(slot int, a shell.Action) menu.Prompt {
	return menu.Prompt{Keys: s.keyNames(slot, a.Buttons), Label: s.Shell.Say(a.Label)}
}

// keyNames names the controls that give the buttons on the device in a slot.
func (s *Seats) keyNames(slot int, buttons logic.Buttons) string {
	layout := s.Settings.Bindings.Layout(slot, s.slots[slot].device)
	var names []string
	var last input.Control
	for _, button := range buttonOrder {
		if !buttons.Has(button) {
			continue
		}
		control := layout.For(button)[0]
		if control.IsStick() && last.IsStick() {
			names = append(names, stickArrows[control.Code]) // the stick is named only before its first arrow
			continue
		}
		names = append(names, s.ControlName(slot, control))
		last = control
	}
	return strings.Join(names, " ")
}

// GamePrompts lists how the device in a slot plays under the given rules.
func (s *Seats) GamePrompts(slot int, rules *match.Rules) (prompts []menu.Prompt) {
	// Each button goes to the first of these actions whose buttons the rules all use.
	actions := [...]shell.Action{
		{Label: text.Move, Buttons: logic.Directions},
		{Label: text.Move, Buttons: logic.Sideways},
		{Label: text.Turn, Buttons: logic.Turns},
		{Label: shell.WordsOf(rules.Game).Action, Buttons: logic.Anticlockwise},
		{Label: text.HalfTurn, Buttons: logic.HalfTurn},
		{Label: text.SoftDrop, Buttons: logic.Down},
		{Label: hardDropLabel(rules), Buttons: logic.HardDrop},
		{Label: text.Hold, Buttons: logic.Hold},
	}

	unnamed := rules.Traits().Buttons
	for _, action := range actions {
		if unnamed&action.Buttons == action.Buttons {
			unnamed &^= action.Buttons
			prompts = append(prompts, s.promptOn(slot, action))
		}
	}
	return prompts
}

// hardDropLabel names the hard drop. In Swap it may work on the board of Blocks alone, and the label then says so.
func hardDropLabel(rules *match.Rules) *text.Phrase {
	if rules.Game == match.Swap && !rules.Puyo.HardDrop {
		return text.BlocksDrop
	}
	return text.HardDrop
}

// Card returns a card that shows a seat's player, the device in a slot, and that device's controls under the rules.
func (s *Seats) Card(seat, slot int, rules *match.Rules) menu.Card {
	card := menu.Card{
		Seat:      seat % logic.MaxSeats,
		Title:     s.Name(seat),
		Character: s.Roster.Kit(s.Roster.PersonAt(seat)).Character,
		Device:    s.Shell.DeviceName(slot),
		Rows:      s.GamePrompts(slot, rules),
		Note:      s.slots[slot].device.Name,
	}
	card.Outfit = s.Roster.Outfit(s.Roster.PersonAt(seat).Player, card.Character)
	if slot < input.FirstPad {
		card.Note = s.Shell.Say(text.PressToJoin)
	}
	return card
}
