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
		for seat := range seats.prefs.Profiles {
			addSeatsPlayer(m, seats, seat)
		}
		for slot, pad := range seats.slots {
			if slot < input.SharedKeys || pad.device.ID != 0 {
				m.Add(menu.Item{Label: sh.deviceName(slot), Value: pad.device.Name, Choose: func() { openRebinding(sh, seats, slot) }})
			}
		}
		m.backButton()
	})
}

// addSeatsPlayer adds the name and the handling of whoever has a seat.
func addSeatsPlayer(m *menuScene, seats *seats, seat int) {
	sh := m.sh
	r := seats.roster
	who := r.occupant(seat)
	label := sh.whose(seatLabel(seat))
	name := m.Add(menu.Item{Label: label(text.Name), Value: seats.name(seat), Choose: func() {
		openNameEditor(sh, seats.onPad, r.name(who), func(name string) { nameSeat(r, who, name) })
	}})
	// In an evening, who plays is settled between matches. A person can still be renamed.
	name.Disabled = who.seat == noSeat && who.Person == people.Guest
	if who.Who != match.Human {
		return
	}
	addRepeat(m, label, r.editable(m, who))
	m.Add(menu.Item{Label: label(text.Handling), Choose: func() { openHandling(seats, who) }})
}

// nameSeat takes a name for whoever has a seat. No name, or somebody else's, gives the seat away,
// and a guest is saved under a new one. For a person it may mean either of two things, so it asks.
func nameSeat(r *roster, who side, name string) {
	switch {
	case name == r.name(who):
	case who.seat == noSeat:
		askToRename(r, who.Person, name)
	case name == "" || r.Named(name) != nil:
		r.sit(who.seat, r.IDOf(name))
	case who.Person != people.Guest:
		askWhoIsMeant(r, who, name)
	default:
		if id, added := r.add(name, r.kit(who)); added {
			r.change(people.Change{Adopt: id})
			r.sit(who.seat, id)
		}
	}
}

// askWhoIsMeant offers to seat a new person under a name, or to rename the one who is there.
// The cursor starts on the answer that changes nothing of theirs.
func askWhoIsMeant(r *roster, who side, name string) {
	sh := r.sh
	old := r.name(who)
	sh.open(nil, func(m *menuScene) {
		m.Shape = menu.Narrow
		m.Title = sh.say(text.WhoIsThat, name)
		m.Button(text.SomebodyElse, m.closing(func() {
			if id, added := r.add(name, people.NewKit(r.kit(who).Character)); added {
				r.sit(who.seat, id)
			}
		})).Note = sh.say(text.SomebodyElseNote, old)
		m.Add(menu.Item{
			Label:  sh.say(text.RenamePerson, old),
			Note:   sh.say(text.RenameNote, old, name),
			Choose: m.closing(func() { r.rename(who.Person, name) }),
		})
		m.backButton()
	})
}

// askToRename is askWhoIsMeant where nobody else can take the seat.
func askToRename(r *roster, id people.ID, name string) {
	sh := r.sh
	if sh.failed(text.Plainly, r.CheckName(name)) {
		return
	}
	sh.askAbout(text.RenameQuestion, sh.say(text.RenameNote, r.NameOf(id), name), text.Rename, func() {
		r.rename(id, name)
		sh.pop()
	})
}
