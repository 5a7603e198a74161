// Package records is the screens about saved people: their list, each one's page and their progress.
// Start with OpenPeople.
package records

import (
	"cmp"
	"slices"

	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/system"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// rivalsPerPage fit in the table of a person's page.
const rivalsPerPage = 12

// personPage shows somebody's records.
type personPage struct {
	seats *seating.Seats
	id    people.ID
	game  match.Game
	page  int
	load  func(replay.File) (*replay.Replay, error)
	watch func(*replay.Replay)
}

func (p *personPage) open(sh *shell.Shell) {
	if recent := p.seats.Roster.Records(p.id).Recent; len(recent) > 0 {
		p.game = recent[len(recent)-1].Game
	}
	sh.OpenMenu(nil, func(m *shell.MenuScene) {
		person := p.seats.Roster.Person(p.id)
		records := p.seats.Roster.Records(p.id)
		wins, losses := records.Totals()
		m.Shape = menu.Sheet
		m.Button(text.Edit, func() { p.edit(sh) })
		m.Button(text.Delete, func() {
			sh.AskAbout(text.DeleteQuestion, sh.Say(text.DeleteWarning, person.Name), text.Delete, func() {
				p.seats.Roster.RemovePerson(p.id)
				sh.Dismiss(m)
			})
		})
		m.Button(text.Progress, func() { OpenProgress(p.seats.Roster, p.id, p.game) })
		m.BackButton()
		m.PillRow(4, 220)
		card := &menu.Card{Title: person.Name, Character: person.Character, Note: sh.Say(text.WinsLosses, text.Number(wins), text.Number(losses))}
		m.Panels = append(m.Panels, menu.Panel{Box: menu.Box{X: 30, Y: 30, W: 300, H: 380}, Card: card})
		p.addRivals(m, &records)
		p.addFeats(m, &records)
	})
}

func (p *personPage) addRivals(m *shell.MenuScene, records *people.Records) {
	sh, panel := m.Shell, menu.Panel{Box: menu.Box{X: 354, Y: 30, W: 400, H: 536}, Title: m.Shell.Say(text.HeadToHead)}
	if len(records.Against) == 0 {
		panel.Body = sh.Say(text.NoMatches)
		m.Panels = append(m.Panels, panel)
		return
	}
	rivals := slices.SortedStableFunc(slices.Values(records.Against), func(a, b people.Score) int { return cmp.Compare(b.Wins+b.Losses, a.Wins+a.Losses) })
	pages := slices.Collect(slices.Chunk(rivals, rivalsPerPage))
	panel.Table = &menu.Table{Columns: []menu.Column{{Percent: 62, Align: -1}, {Percent: 19, Align: 1, Seat: 1}, {Percent: 19, Align: 1, Seat: 2}}}
	panel.Table.Add("", sh.Say(text.Won), sh.Say(text.Lost))
	for _, score := range pages[p.page] {
		panel.Table.Add(p.seats.Roster.PlayerName(score.Rival), text.Number(score.Wins), text.Number(score.Losses))
	}
	m.Panels = append(m.Panels, panel)
	if len(pages) > 1 {
		m.Pager(text.Page, p.page, len(pages), func(to int) { p.page = to }).Place(menu.Line, 366, 510, 376, shell.LineHeight)
	}
}

func (p *personPage) addFeats(m *shell.MenuScene, records *people.Records) {
	sh, chain := m.Shell, m.Shell.Say(shell.WordsOf(p.game).Chain)
	plot := &menu.Plot{Title: chain, Series: make([][]int32, 1), Slots: people.RecentMatches}
	for _, feat := range people.Of(p.game, records.Recent) {
		plot.Series[0] = append(plot.Series[0], feat.Chain)
	}
	m.GameChoice(sh.Say(text.Game), &p.game, match.Versus).Place(menu.Line, 790, 33, 448, shell.LineHeight)
	var best people.Feat
	for i, feat := range people.Of(p.game, records.Best) {
		best.Chain = max(best.Chain, feat.Chain)
		best.Points = max(best.Points, feat.Points)
		item := menu.Item{Label: feat.Date, Value: text.Number(feat.Chain) + " / " + text.Number(feat.Points), Disabled: feat.Replay == "", Choose: func() {
			recorded, err := p.load(replay.File{Name: feat.Replay})
			if !sh.Failed(text.FileProblem, err) && !sh.Failed(text.FileProblem, recorded.Verify()) {
				p.watch(recorded)
			}
		}}
		if i <= people.BestMatches {
			m.Add(item).Place(menu.Line, 790, 378+int32(i)*44, 448, 44)
		}
	}
	bests := &menu.Table{Columns: []menu.Column{{Percent: 56, Align: -1}, {Percent: 44, Align: 1, Seat: 1}}, Plain: true}
	bests.Add(chain, text.Number(best.Chain))
	bests.Add(sh.Say(text.BestScore), text.Number(best.Points))
	m.Panels = append(m.Panels,
		menu.Panel{Box: menu.Box{X: 30, Y: 434, W: 300, H: 132}, Title: sh.GameName(p.game), Table: bests},
		menu.Panel{Box: menu.Box{X: 778, Y: 30, W: 472, H: 56}},
		menu.Panel{Box: menu.Box{X: 778, Y: 108, W: 472, H: 202}, Title: sh.Say(text.RecentMatches), Plots: []*menu.Plot{plot}},
		menu.Panel{Box: menu.Box{X: 778, Y: 332, W: 472, H: 234}, Title: sh.Say(text.BestReplays)},
	)
}

func (p *personPage) edit(sh *shell.Shell) {
	r := p.seats.Roster
	sh.OpenMenu(nil, func(m *shell.MenuScene) {
		m.Title = r.NameOf(p.id)
		m.Button(text.Name, func() {
			shell.OpenNameEditor(sh, p.seats.OnPad, r.NameOf(p.id), func(name string) { r.RenamePerson(p.id, name) })
		}).Value = r.NameOf(p.id)
		widgets.AddKit(m, p.seats, seating.Side{Player: people.Player{Person: p.id}, Seat: seating.NoSeat}, p.game)
		m.BackButton()
	})
}

// OpenPerson shows somebody's records. The function plays one of their best replays.
func OpenPerson(seats *seating.Seats, id people.ID, storage system.ReplayStorage, watch func(*replay.Replay)) {
	page := &personPage{seats: seats, id: id, load: storage.LoadReplay, watch: watch}
	page.open(seats.Shell)
}

// OpenPeople lists everybody who is saved.
func OpenPeople(sh *shell.Shell, seats *seating.Seats, openPage func(people.ID)) {
	sh.OpenMenu(text.People, func(m *shell.MenuScene) {
		m.Note = sh.Say(text.PeopleNote)
		widgets.AddPeople(m, seats, widgets.PlayerChoice{}, openPage)
		m.BackButton()
	})
}
