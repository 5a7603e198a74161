package options

import (
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// OpenPlayers shows everybody who is playing, and the devices whose controls can be changed.
func OpenPlayers(sh *shell.Shell, seats *seating.Seats) {
	sh.OpenMenu(text.PlayersMenu, func(m *shell.MenuScene) {
		for _, who := range seats.Present() {
			addPlayer(m, seats, who)
		}
		for slot := range input.SlotCount {
			pad := seats.DeviceIn(slot)
			if slot < input.SharedKeys || pad.ID != 0 {
				m.Add(menu.Item{
					Label:  sh.DeviceName(slot),
					Value:  pad.Name,
					Choose: func() { OpenRebinding(sh, seats, slot) },
				})
			}
		}
		m.BackButton()
	})
}

// addPlayer adds a player's name and handling.
func addPlayer(m *shell.MenuScene, seats *seating.Seats, who seating.Side) {
	sh := m.Shell
	roster := seats.Roster
	label := sh.Whose(roster.Label(who))
	if who.Seat != seating.NoSeat {
		label = sh.Whose(shell.SeatLabel(who.Seat))
	}
	editName := func() {
		shell.OpenNameEditor(sh, seats.OnPad, roster.SideName(who), func(name string) { NameSeat(roster, who, name) })
	}

	name := m.Add(menu.Item{Label: label(text.Name), Value: roster.Label(who), Choose: editName})
	// In an evening, who plays is settled between matches. A person can still be renamed.
	name.Disabled = who.Seat == seating.NoSeat && who.Person == people.Guest

	widgets.AddRepeat(m, label, roster.Editable(m, who))
	m.Add(menu.Item{Label: label(text.Handling), Choose: func() { widgets.OpenHandling(seats, who) }})
}

// NameSeat acts on a name that was typed for whoever has a seat. An empty name gives the seat to a guest,
// and a known name to that person. A new name saves a guest as a person. If a saved person has the seat,
// a new name may be their own or a newcomer's, so it asks which.
func NameSeat(roster *seating.Roster, who seating.Side, name string) {
	switch {
	case name == roster.SideName(who):
		return
	case who.Seat == seating.NoSeat:
		askToRename(roster, who.Person, name)
	case name == "" || roster.Named(name) != nil:
		roster.Sit(who.Seat, roster.IDOf(name))
	case who.Person != people.Guest:
		askWhoIsMeant(roster, who, name)
	default:
		if id, added := roster.AddPerson(name, roster.Kit(who)); added {
			roster.Commit(people.Change{Adopt: id})
			roster.Sit(who.Seat, id)
		}
	}
}

// askWhoIsMeant offers to seat a new person under a name, or to rename the one who is there.
// The cursor starts on the answer that changes nothing of theirs.
func askWhoIsMeant(roster *seating.Roster, who seating.Side, name string) {
	sh := roster.Shell
	old := roster.SideName(who)
	sh.OpenMenu(nil, func(m *shell.MenuScene) {
		m.Shape = menu.Narrow
		m.Title = sh.Say(text.WhoIsThat, name)

		newcomer := m.Button(text.SomebodyElse, m.Closing(func() { seatNewcomer(roster, who, name) }))
		newcomer.Note = sh.Say(text.SomebodyElseNote, old)
		m.Add(menu.Item{
			Label:  sh.Say(text.RenamePerson, old),
			Note:   sh.Say(text.RenameNote, old, name),
			Choose: m.Closing(func() { roster.RenamePerson(who.Person, name) }),
		})
		m.BackButton()
	})
}

// seatNewcomer saves a new person and gives them a side's seat. Of that side's kit they keep only the character.
func seatNewcomer(roster *seating.Roster, who seating.Side, name string) {
	kit := loadout.NewKit(roster.Kit(who).Character)
	if id, added := roster.AddPerson(name, kit); added {
		roster.Sit(who.Seat, id)
	}
}

// askToRename offers to rename a person whose seat nobody else may take, as in an evening of turns.
func askToRename(roster *seating.Roster, id people.ID, name string) {
	sh := roster.Shell
	if sh.Failed(text.Plainly, roster.CheckName(name)) {
		return
	}
	sh.AskAbout(text.RenameQuestion, sh.Say(text.RenameNote, roster.NameOf(id), name), text.Rename, func() {
		roster.RenamePerson(id, name)
		sh.Pop()
	})
}
