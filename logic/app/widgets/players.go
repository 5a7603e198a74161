package widgets

import (
	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// PlayerChoice says who is on offer in a list of players.
type PlayerChoice struct {
	Title *text.Phrase
	CPUs  bool // CPUs are on offer too
	// Busy reports whether a person is to be left out of the list. If Busy is nil, nobody is.
	Busy func(people.ID) bool
	// kit is what a new person starts with, such as that of the card they are added from.
	// If it is nil, each new person gets a plain kit with the next character.
	kit *loadout.Kit
}

// AddPeople adds an item for a new person, and one for each who is on offer.
func AddPeople(m *shell.MenuScene, seats *seating.Seats, choice PlayerChoice, choose func(people.ID)) {
	sh := m.Shell
	r := seats.Roster
	m.Button(text.NewPerson, func() { openNewPerson(seats, choice.kit, choose) })
	for i := range r.People {
		id := r.People[i].ID
		if choice.Busy != nil && choice.Busy(id) {
			continue
		}
		wins, losses := r.Records(id).Totals()
		record := sh.Say(text.WinsLosses, text.Number(wins), text.Number(losses))
		m.Add(menu.Item{Label: r.People[i].Name, Value: record, Choose: func() { choose(id) }})
	}
}

// openNewPerson asks for a name and saves somebody under it.
func openNewPerson(seats *seating.Seats, kit *loadout.Kit, added func(people.ID)) {
	r := seats.Roster
	if seats.Shell.Failed(text.Plainly, r.CheckRoom()) {
		return
	}
	if kit == nil {
		character := logic.Mofu + logic.Character((len(r.People)+1)%len(Cast))
		kit = new(loadout.NewKit(character))
	}
	shell.OpenNameEditor(seats.Shell, seats.OnPad, "", func(name string) {
		if name == "" {
			return
		}
		id, ok := r.AddPerson(name, *kit)
		if ok {
			added(id)
		}
	})
}

// ChoosePlayer opens a list of players, and passes the chosen one to choose. A guest's or a CPU's Number is left at 0.
func ChoosePlayer(seats *seating.Seats, choice PlayerChoice, choose func(people.Player)) {
	sh := seats.Shell
	level := shell.CPULevels[0]
	sh.OpenMenu(choice.Title, func(m *shell.MenuScene) {
		pick := func(p people.Player) {
			sh.Dismiss(m)
			choose(p)
		}
		AddPeople(m, seats, choice, func(id people.ID) { pick(people.Player{Person: id}) })
		m.Button(text.Guest, func() { pick(people.Player{}) })
		if choice.CPUs {
			addCPUs(m, &level, pick)
		}
		m.BackButton()
	})
}

// addCPUs adds an item for each level of the plain CPU, and one for each character, who all share a chosen level.
func addCPUs(m *shell.MenuScene, level *match.Who, pick func(people.Player)) {
	sh := m.Shell
	for i, who := range shell.CPULevels {
		cpu := people.Player{Who: who}
		m.Add(menu.Item{Label: sh.UnnamedPlayer(cpu), Value: sh.Say(text.LevelNames[i]), Choose: func() { pick(cpu) }})
	}
	for _, character := range Cast {
		rival := menu.Choice(&m.Menu, sh.Say(text.Characters[character]), level, shell.CPULevels, sh.WhoName)
		rival.Note = sh.Say(text.Styles[character])
		rival.Choose = func() { pick(people.Player{Who: match.Rival(character, level.Grade())}) }
	}
}

// AddPupilButton adds the button that chooses whose progress the page shows.
func AddPupilButton(m *shell.MenuScene, s *seating.Seats, changed func()) {
	m.Button(text.Pupil, func() {
		ChoosePlayer(s, PlayerChoice{Title: text.Pupil}, func(p people.Player) {
			s.Roster.PlayAloneAs(p.Person)
			changed()
		})
	})
}
