package records

import (
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// edit lets the person change their name, their kit and their harder dials.
func (p *personPage) edit(sh *shell.Shell) {
	roster := p.seats.Roster
	side := seating.Side{Player: people.Player{Person: p.id}, Seat: seating.NoSeat}
	rename := func(name string) { roster.RenamePerson(p.id, name) }
	// A dial that is turned back to even keeps its line until the page is closed.
	listed := roster.Person(p.id).Harder

	sh.OpenMenu(nil, func(m *shell.MenuScene) {
		m.Title = roster.NameOf(p.id)
		name := m.Button(text.Name, func() { shell.OpenNameEditor(sh, p.seats.OnPad, roster.NameOf(p.id), rename) })
		name.Value = roster.NameOf(p.id)
		widgets.AddKit(m, p.seats, side, p.shown.Game)
		for _, harder := range listed {
			p.addHarderDial(m, harder.Rival)
		}
		m.BackButton()
	})
}

// addHarderDial adds the person's dial against one rival, which goes from even to the hardest.
func (p *personPage) addHarderDial(m *shell.MenuScene, rival people.Player) {
	roster := p.seats.Roster
	name := roster.PlayerName(rival)
	turn := people.DialTurn{Player: people.Player{Person: p.id}, Against: &rival}
	turn.Was = roster.Person(p.id).HarderAgainst(rival)

	m.Add(menu.Item{
		Label:   m.Shell.Say(text.DialAgainst, name),
		Value:   widgets.DialName(m.Shell, turn.Was),
		Note:    m.Shell.Say(text.DialAgainstWhy, name),
		Picture: int32(turn.Was),
		Change: func(step int) {
			turn.Now = turn.Was.Turned(step)
			if turn.Now != turn.Was && turn.Now.Help() <= match.EvenDial.Help() {
				roster.Commit(people.Change{TurnDials: &people.TurnDials{Turns: []people.DialTurn{turn}}})
			}
		},
	})
}
