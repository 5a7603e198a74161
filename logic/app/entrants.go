package app

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// openEntrants lets people join and leave an evening.
func (e evening) openEntrants() {
	sh := e.sh
	sh.open(text.JoinOrLeave, func(m *menuScene) {
		now := e.roster.Evening()
		state := now.State()
		present := func(id people.ID) bool { return state.Standings[now.Number(people.Player{Person: id})].Present }
		choice := playerChoice{title: text.WhoPlays, cpus: true, busy: present}
		m.Button(text.AddSomebody, func() { choosePlayer(e.seats, choice, e.join) }).Disabled = len(state.Present()) == turns.MostPresent
		for _, number := range slices.Sorted(slices.Values(state.Present())) {
			m.Add(menu.Item{Label: e.name(number), Value: sh.say(text.DialSteps[e.roster.kit(e.side(number)).Dial]), Choose: func() { e.openEntrant(number) }})
		}
		m.Button(text.Done, sh.pop)
	})
}

// faces are the characters with which the plain CPU's levels join.
var faces = [match.CPULevels]logic.Character{logic.Mofu, logic.Pachi, logic.Kaku, logic.Hibana, logic.Gekka}

func (e evening) join(p people.Player) {
	next := e.roster.Evening().Clone()
	kit := people.NewKit(logic.Mofu + logic.Character(len(next.Entrants)%len(cast)))
	if person := e.roster.Person(p.Person); person != nil {
		kit = person.Kit
	} else if p = next.Unnamed(p.Who); p.Who.Level() > 0 {
		kit.Character = cmp.Or(p.Who.Style(), faces[p.Who.Level()-1])
	}
	if !e.sh.failed(text.CannotJoin, next.Join(people.Entrant{Player: p, Kit: kit})) {
		e.keep(next)
	}
}

func (e evening) openEntrant(number int) {
	e.sh.open(nil, func(m *menuScene) {
		m.Title = e.name(number)
		addKit(m, e.seats, e.side(number), e.games()[0])
		m.Button(text.Leave, func() {
			e.sh.pop()
			if next := e.roster.Evening().Clone(); next.State().Matches == 0 {
				e.begin(next, e.present(number))
			} else if !e.sh.failed(text.Plainly, next.Take(people.Step{Step: turns.Step{Leave: number}})) {
				e.keep(next)
			}
		})
		m.backButton()
	})
}
