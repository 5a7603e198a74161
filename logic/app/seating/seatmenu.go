package seating

import (
	"slices"

	"rensa/logic/app/shell"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// OpenMenu shows which device has which seat, and lets them be swapped.
func OpenMenu(sh *shell.Shell, s *Seats) {
	sh.OpenMenu(text.Seats, func(m *shell.MenuScene) {
		m.Shape = menu.Narrow
		m.Note = sh.Say(text.SeatsNote)
		m.Cards = s.Cards()
		m.PausesMusic = true

		m.Button(text.Done, sh.Pop)
		m.Button(text.SwapSeats, s.Swap)
		swapPads := m.Button(text.SwapPads, func() { slices.Reverse(s.pads[:]) })
		swapPads.Disabled = !s.anySeated() || s.anyLost()
		m.Toggle(text.SwapKeys, &s.Settings.SwapKeys)
		for seat, slot := range s.pads {
			m.Add(menu.Item{
				Label:    sh.Say(text.LeaveSeat, shell.SeatLabel(seat)),
				Disabled: slot == 0,
				Choose:   func() { s.pads[seat] = 0 },
			})
		}
	})
}
