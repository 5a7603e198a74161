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
func (s Screen) openEntrants() { s.Shell.OpenMenu(text.JoinOrLeave, s.entrantsPage) }

func (s Screen) entrantsPage(m *shell.MenuScene) {
	evening := s.roster.Evening()
	state := evening.State()
	isPresent := func(id people.ID) bool {
		number := evening.Number(people.Player{Person: id})
		return state.Standings[number].Present
	}

	choice := widgets.PlayerChoice{Title: text.WhoPlays, CPUs: true, Busy: isPresent}
	add := m.Button(text.AddSomebody, func() { widgets.ChoosePlayer(s.Seats, choice, s.join) })
	add.Disabled = len(state.Present()) == turns.MostPresent

	for _, number := range slices.Sorted(slices.Values(state.Present())) {
		dial := s.roster.Kit(s.side(number)).Dial
		m.Add(menu.Item{
			Label:  s.name(number),
			Value:  s.Shell.Say(text.DialSteps[dial]),
			Choose: func() { s.openEntrant(number) },
		})
	}
	m.Button(text.Done, s.Shell.Pop)
}

// faces are the characters of CPUs that have no style of their own, by level.
var faces = [match.CPULevels]logic.Character{logic.Mofu, logic.Pachi, logic.Kaku, logic.Hibana, logic.Gekka}

// join adds a player to the evening. A saved person brings their own kit, and anybody else is given one.
func (s Screen) join(player people.Player) {
	next := s.roster.Evening().Clone()
	kit := loadout.NewKit(logic.Mofu + logic.Character(len(next.Entrants)%len(widgets.Cast)))
	if person := s.roster.Person(player.Person); person != nil {
		kit = person.Kit
	} else {
		player = next.Unnamed(player.Who)
		if level := player.Who.Level(); level > 0 {
			kit.Character = cmp.Or(player.Who.Style(), faces[level-1])
		}
	}

	err := next.Join(people.Entrant{Player: player, Kit: kit})
	if !s.Shell.Failed(text.CannotJoin, err) {
		s.keep(next)
	}
}

// openEntrant lets an entrant change their kit or leave.
func (s Screen) openEntrant(number int) {
	s.Shell.OpenMenu(nil, func(m *shell.MenuScene) {
		m.Title = s.name(number)
		widgets.AddKit(m, s.Seats, s.side(number), s.games()[0])
		m.Button(text.Leave, func() {
			s.Shell.Pop()
			s.leave(number)
		})
		m.BackButton()
	})
}

// leave takes an entrant out of the evening. Before the first match, it is as if they had never come.
func (s Screen) leave(number int) {
	next := s.roster.Evening().Clone()
	if next.State().Matches == 0 {
		s.begin(next, s.presentExcept(number))
		return
	}

	err := next.Take(people.Step{Step: turns.Step{Leave: number}})
	if !s.Shell.Failed(text.Plainly, err) {
		s.keep(next)
	}
}
