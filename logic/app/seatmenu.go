package app

import (
	"slices"

	"rensa/logic/menu"
	"rensa/logic/text"
)

func openSeats(sh *shell, s *seats) {
	sh.open(text.Seats, func(m *menuScene) {
		m.Shape, m.Note, m.Cards, m.pausesMusic = menu.Narrow, sh.say(text.SeatsNote), s.cards(), true
		m.Button(text.Done, sh.pop)
		m.Button(text.SwapSeats, s.swap)
		m.Button(text.SwapPads, func() { slices.Reverse(s.pads[:]) }).Disabled = s.pads == [2]int{} || s.anyLost()
		m.Toggle(text.SwapKeys, &s.prefs.SwapKeys)
		for seat, slot := range s.pads {
			m.Add(menu.Item{Label: sh.say(text.LeaveSeat, seatLabel(seat)), Disabled: slot == 0, Choose: func() { s.pads[seat] = 0 }})
		}
	})
}
