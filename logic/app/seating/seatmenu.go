package seating

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// OpenMenu shows which device has which seat, and lets them be swapped.
func OpenMenu(sh *shell.Shell, s *Seats) {
	sh.OpenMenu(text.Seats, func(m *shell.MenuScene) {
		m.Shape, m.Note, m.Cards, m.PausesMusic = menu.Narrow, sh.Say(text.SeatsNote), s.Cards(), true
		m.Button(text.Done, sh.Pop)
		m.Button(text.SwapSeats, s.Swap)
		m.Button(text.SwapPads, func() { slices.Reverse(s.pads[:]) }).Disabled = s.pads == [logic.MaxSeats]int{} || s.anyLost()
		m.Toggle(text.SwapKeys, &s.Settings.SwapKeys)
		for seat, slot := range s.pads {
			m.Add(menu.Item{Label: sh.Say(text.LeaveSeat, shell.SeatLabel(seat)), Disabled: slot == 0, Choose: func() { s.pads[seat] = 0 }})
		}
	})
}
