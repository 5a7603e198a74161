package app

import (
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

func openPlayers(sh *shell, seats *seats) {
	sh.open(text.PlayersMenu, func(m *menuScene) {
		r := seats.roster
		for seat := range r.prefs.Profiles {
			who, label := r.seated(seat, match.Human), sh.whose(seatLabel(seat))
			m.Add(menu.Item{Label: label(text.Name), Value: seats.name(seat), Choose: func() {
				openNameEditor(sh, seats.onPad, who.Name, func(name string) { nameSeat(r, who, name) })
			}})
			addRepeat(m, label, r.editable(m, who))
			m.Add(menu.Item{Label: label(text.Handling), Choose: func() { openHandling(seats, who) }})
		}
		for slot, pad := range seats.slots {
			if slot < input.SharedKeys || pad.device.ID != 0 {
				m.Add(menu.Item{Label: sh.deviceName(slot), Value: pad.device.Name, Choose: func() { openRebinding(sh, seats, slot) }})
			}
		}
		m.backButton()
	})
}

// nameSeat takes a name for whoever has a seat: a guest is saved under it, and a person renamed.
// No name, or somebody else's, gives the seat away.
func nameSeat(r *roster, who side, name string) {
	switch {
	case name == "" || r.Find(name) != nil:
		r.sit(who.seat, name)
	case r.Find(who.Name) != nil:
		r.rename(who.Name, name)
	case r.add(name, r.kit(who)):
		r.change(func(all *people.Roster) { all.Adopt(name) })
		r.sit(who.seat, name)
	}
}
