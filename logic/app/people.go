package app

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// openPeople lists everybody who is saved.
func openPeople(sh *shell, seats *seats, openPage func(name string)) {
	sh.open(text.People, func(m *menuScene) {
		m.Note = sh.say(text.PeopleNote)
		addPeople(m, seats, func(string) bool { return true }, openPage)
		m.backButton()
	})
}

// addPeople adds an item for a new person, and one for each who is wanted.
func addPeople(m *menuScene, seats *seats, wanted func(name string) bool, choose func(name string)) {
	sh, r := m.sh, seats.roster
	m.Button(text.NewPerson, func() {
		if sh.failed(text.Plainly, r.CheckRoom()) {
			return
		}
		openNameEditor(sh, seats.onPad, "", func(name string) {
			if name != "" && r.add(name, people.NewKit(logic.Mofu+logic.Character((len(r.People)+1)%len(cast)))) {
				choose(name)
			}
		})
	})
	for i := range r.People {
		if name := r.People[i].Name; wanted(name) {
			wins, losses := r.People[i].Totals()
			m.Add(menu.Item{Label: name, Value: sh.say(text.WinsLosses, text.Number(wins), text.Number(losses)), Choose: func() { choose(name) }})
		}
	}
}

// choosePlayer asks who plays. A guest or a CPU comes back without a number.
func choosePlayer(sh *shell, seats *seats, title *text.Phrase, cpus bool, wanted func(name string) bool, choose func(people.Player)) {
	level := cpuLevels[0]
	sh.open(title, func(m *menuScene) {
		pick := func(p people.Player) {
			sh.close(m)
			choose(p)
		}
		addPeople(m, seats, wanted, func(name string) { pick(people.Player{Name: name}) })
		m.Button(text.Guest, func() { pick(people.Player{}) })
		for i := 0; cpus && i < len(cpuLevels); i++ {
			p := people.Player{Who: cpuLevels[i]}
			m.Add(menu.Item{Label: sh.playerName(p), Value: sh.say(text.LevelNames[i]), Choose: func() { pick(p) }})
		}
		for i := 0; cpus && i < len(cast); i++ {
			rival := menu.Choice(&m.Menu, sh.say(text.Characters[cast[i]]), &level, cpuLevels, sh.whoName)
			rival.Note, rival.Choose = sh.say(text.Styles[cast[i]]), func() { pick(people.Player{Who: match.Rival(cast[i], level.Grade())}) }
		}
		m.backButton()
	})
}
