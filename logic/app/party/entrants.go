package party

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// openEntrants lets people join and leave an evening.
func (e Screen) openEntrants() {
	sh := e.Shell
	sh.OpenMenu(text.JoinOrLeave, func(m *shell.MenuScene) {
		now := e.roster.Evening()
		state := now.State()
		present := func(id people.ID) bool { return state.Standings[now.Number(people.Player{Person: id})].Present }
		choice := widgets.PlayerChoice{Title: text.WhoPlays, CPUs: true, Busy: present}
		m.Button(text.AddSomebody, func() { widgets.ChoosePlayer(e.Seats, choice, e.join) }).Disabled = len(state.Present()) == turns.MostPresent
		for _, number := range slices.Sorted(slices.Values(state.Present())) {
			m.Add(menu.Item{Label: e.name(number), Value: sh.Say(text.DialSteps[e.roster.Kit(e.side(number)).Dial]), Choose: func() { e.openEntrant(number) }})
		}
		m.Button(text.Done, sh.Pop)
	})
}

// faces are the characters with which the plain CPU's levels join.
var faces = [match.CPULevels]logic.Character{logic.Mofu, logic.Pachi, logic.Kaku, logic.Hibana, logic.Gekka}

func (e Screen) join(p people.Player) {
	next := e.roster.Evening().Clone()
	kit := loadout.NewKit(logic.Mofu + logic.Character(len(next.Entrants)%len(widgets.Cast)))
	if person := e.roster.Person(p.Person); person != nil {
		kit = person.Kit
	} else if p = next.Unnamed(p.Who); p.Who.Level() > 0 {
		kit.Character = cmp.Or(p.Who.Style(), faces[p.Who.Level()-1])
	}
	if !e.Shell.Failed(text.CannotJoin, next.Join(people.Entrant{Player: p, Kit: kit})) {
		e.keep(next)
	}
}

func (e Screen) openEntrant(number int) {
	e.Shell.OpenMenu(nil, func(m *shell.MenuScene) {
		m.Title = e.name(number)
		widgets.AddKit(m, e.Seats, e.side(number), e.games()[0])
		m.Button(text.Leave, func() {
			e.Shell.Pop()
			if next := e.roster.Evening().Clone(); next.State().Matches == 0 {
				e.begin(next, e.present(number))
			} else if !e.Shell.Failed(text.Plainly, next.Take(people.Step{Step: turns.Step{Leave: number}})) {
				e.keep(next)
			}
		})
		m.BackButton()
	})
}
