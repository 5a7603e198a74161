package seating

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// OpenMenu shows who holds which pad. Choosing a seat opens its name bubble, where the pad can also leave.
func OpenMenu(sh *shell.Shell, s *Seats) {
	sh.OpenMenu(text.Seats, func(m *shell.MenuScene) {
		m.Note = sh.Say(text.SeatsNote)
		m.PausesMusic = true

		m.Button(text.Done, sh.Pop)
		for seat := range SofaSeats {
			if hold := &s.sofa.holds[seat]; seat < logic.MaxSeats || hold.pad != 0 || hold.isLost() {
				s.addSeatItem(m, seat)
			}
		}
		m.Button(text.SwapFirstSeats, s.Swap)
		swapPads := m.Button(text.SwapFirstPads, s.swapPads)
		swapPads.Disabled = s.PadOf(0) == 0 && s.PadOf(1) == 0
		m.Toggle(text.SwapKeys, &s.Settings.SwapKeys)
	})
}

// addSeatItem adds the item that shows a seat's person and device.
func (s *Seats) addSeatItem(m *shell.MenuScene, seat int) {
	sh := s.Shell
	item := m.Add(menu.Item{
		Label:  seatLabels[seat],
		Value:  sh.DeviceName(s.SlotOf(seat)),
		Note:   sh.Say(text.SeatItemNote),
		Choose: func() { s.AskName(seat, s.lastUsed) },
	})
	// A pad's number is the seat's own, so its make tells more.
	if pad := s.PadOf(seat); pad != 0 {
		item.Value = cmp.Or(s.DeviceIn(pad).Name, item.Value)
	}
	if !s.isGuest(seat) {
		item.Label += " " + s.Name(seat)
	}
	if s.PadOf(seat) == 0 && seat >= keyboardHalves {
		item.Value = sh.Say(text.NoPad)
		item.Note = sh.Say(text.SeatsNote)
	}
}
