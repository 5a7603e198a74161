package app

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// openPeople lists everybody who is saved.
func openPeople(sh *shell, seats *seats, openPage func(people.ID)) {
	sh.open(text.People, func(m *menuScene) {
		m.Note = sh.say(text.PeopleNote)
		addPeople(m, seats, playerChoice{}, openPage)
		m.backButton()
	})
}

// playerChoice says who is on offer in a list of players.
type playerChoice struct {
	title *text.Phrase
	cpus  bool
	// busy reports whether a person is left out. Nobody is if it is nil.
	busy func(people.ID) bool
	// kit is what a new person starts with, such as that of the card they are added from.
	// If it is nil they get the plain one, and each another character.
	kit *people.Kit
}

// addPeople adds an item for a new person, and one for each who is on offer.
func addPeople(m *menuScene, seats *seats, choice playerChoice, choose func(people.ID)) {
	sh := m.sh
	r := seats.roster
	m.Button(text.NewPerson, func() { openNewPerson(seats, choice.kit, choose) })
	for i := range r.People {
		id := r.People[i].ID
		if choice.busy != nil && choice.busy(id) {
			continue
		}
		wins, losses := r.Records(id).Totals()
		record := sh.say(text.WinsLosses, text.Number(wins), text.Number(losses))
		m.Add(menu.Item{Label: r.People[i].Name, Value: record, Choose: func() { choose(id) }})
	}
}

// openNewPerson asks for a name and saves somebody under it.
func openNewPerson(seats *seats, kit *people.Kit, added func(people.ID)) {
	r := seats.roster
	if seats.sh.failed(text.Plainly, r.CheckRoom()) {
		return
	}
	if kit == nil {
		character := logic.Mofu + logic.Character((len(r.People)+1)%len(cast))
		kit = new(people.NewKit(character))
	}
	openNameEditor(seats.sh, seats.onPad, "", func(name string) {
		if name == "" {
			return
		}
		if id, ok := r.add(name, *kit); ok {
			added(id)
		}
	})
}

// choosePlayer asks who plays. A guest or a CPU comes back without a number.
func choosePlayer(seats *seats, choice playerChoice, choose func(people.Player)) {
	sh := seats.sh
	level := cpuLevels[0]
	sh.open(choice.title, func(m *menuScene) {
		pick := func(p people.Player) {
			sh.close(m)
			choose(p)
		}
		addPeople(m, seats, choice, func(id people.ID) { pick(people.Player{Person: id}) })
		m.Button(text.Guest, func() { pick(people.Player{}) })
		if choice.cpus {
			addCPUs(m, &level, pick)
		}
		m.backButton()
	})
}

// addCPUs adds an item for each level of the plain CPU, and one for each character, who all share a chosen level.
func addCPUs(m *menuScene, level *match.Who, pick func(people.Player)) {
	sh := m.sh
	for i, who := range cpuLevels {
		cpu := people.Player{Who: who}
		m.Add(menu.Item{Label: sh.unnamedPlayer(cpu), Value: sh.say(text.LevelNames[i]), Choose: func() { pick(cpu) }})
	}
	for _, character := range cast {
		rival := menu.Choice(&m.Menu, sh.say(text.Characters[character]), level, cpuLevels, sh.whoName)
		rival.Note = sh.say(text.Styles[character])
		rival.Choose = func() { pick(people.Player{Who: match.Rival(character, level.Grade())}) }
	}
}
