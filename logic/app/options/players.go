package options

import (
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// OpenPlayers shows each seat's player, and the devices whose controls can be changed.
func OpenPlayers(sh *shell.Shell, seats *seating.Seats) {
	sh.OpenMenu(text.PlayersMenu, func(m *shell.MenuScene) {
		for seat := range seats.Settings.Profiles {
			addSeatsPlayer(m, seats, seat)
		}
		for slot := range input.SlotCount {
			pad := seats.DeviceIn(slot)
			if slot < input.SharedKeys || pad.ID != 0 {
				m.Add(menu.Item{Label: sh.DeviceName(slot), Value: pad.Name, Choose: func() { OpenRebinding(sh, seats, slot) }})
			}
		}
		m.BackButton()
	})
}

// addSeatsPlayer adds the name and the handling of whoever has a seat.
func addSeatsPlayer(m *shell.MenuScene, seats *seating.Seats, seat int) {
	sh := m.Shell
	r := seats.Roster
	who := r.Occupant(seat)
	label := sh.Whose(shell.SeatLabel(seat))
	name := m.Add(menu.Item{Label: label(text.Name), Value: seats.Name(seat), Choose: func() {
		shell.OpenNameEditor(sh, seats.OnPad, r.SideName(who), func(name string) { NameSeat(r, who, name) })
	}})
	// In an evening, who plays is settled between matches. A person can still be renamed.
	name.Disabled = who.Seat == seating.NoSeat && who.Person == people.Guest
	if who.Who != match.Human {
		return
	}
	widgets.AddRepeat(m, label, r.Editable(m, who))
	m.Add(menu.Item{Label: label(text.Handling), Choose: func() { widgets.OpenHandling(seats, who) }})
}

// NameSeat takes a name for whoever has a seat. No name, or somebody else's, gives the seat away,
// and a guest is saved under a new one. For a person it may mean either of two things, so it asks.
func NameSeat(r *seating.Roster, who seating.Side, name string) {
	switch {
	case name == r.SideName(who):
	case who.Seat == seating.NoSeat:
		askToRename(r, who.Person, name)
	case name == "" || r.Named(name) != nil:
		r.Sit(who.Seat, r.IDOf(name))
	case who.Person != people.Guest:
		askWhoIsMeant(r, who, name)
	default:
		if id, added := r.AddPerson(name, r.Kit(who)); added {
			r.Commit(people.Change{Adopt: id})
			r.Sit(who.Seat, id)
		}
	}
}

// askWhoIsMeant offers to seat a new person under a name, or to rename the one who is there.
// The cursor starts on the answer that changes nothing of theirs.
func askWhoIsMeant(r *seating.Roster, who seating.Side, name string) {
	sh := r.Shell
	old := r.SideName(who)
	sh.OpenMenu(nil, func(m *shell.MenuScene) {
		m.Shape = menu.Narrow
		m.Title = sh.Say(text.WhoIsThat, name)
		m.Button(text.SomebodyElse, m.Closing(func() {
			if id, added := r.AddPerson(name, loadout.NewKit(r.Kit(who).Character)); added {
				r.Sit(who.Seat, id)
			}
		})).Note = sh.Say(text.SomebodyElseNote, old)
		m.Add(menu.Item{
			Label:  sh.Say(text.RenamePerson, old),
			Note:   sh.Say(text.RenameNote, old, name),
			Choose: m.Closing(func() { r.RenamePerson(who.Person, name) }),
		})
		m.BackButton()
	})
}

// askToRename is askWhoIsMeant where nobody else can take the seat.
func askToRename(r *seating.Roster, id people.ID, name string) {
	sh := r.Shell
	if sh.Failed(text.Plainly, r.CheckName(name)) {
		return
	}
	sh.AskAbout(text.RenameQuestion, sh.Say(text.RenameNote, r.NameOf(id), name), text.Rename, func() {
		r.RenamePerson(id, name)
		sh.Pop()
	})
}
