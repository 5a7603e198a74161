package app

import (
	"cmp"
	"slices"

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
	seats *seats
	id    people.ID
	game  match.Game
	page  int
	load  func(replay.File) (*replay.Replay, error)
	watch func(*replay.Replay)
}

func (p *personPage) open(sh *shell) {
	if recent := p.seats.roster.Records(p.id).Recent; len(recent) > 0 {
		p.game = recent[len(recent)-1].Game
	}
	sh.open(nil, func(m *menuScene) {
		person := p.seats.roster.Person(p.id)
		records := p.seats.roster.Records(p.id)
		wins, losses := records.Totals()
		m.Shape = menu.Sheet
		m.Button(text.Edit, func() { p.edit(sh) })
		m.Button(text.Delete, func() {
			sh.askAbout(text.DeleteQuestion, sh.say(text.DeleteWarning, person.Name), text.Delete, func() {
				p.seats.roster.remove(p.id)
				sh.close(m)
			})
		})
		m.Button(text.Progress, func() { openProgress(p.seats.roster, p.id, p.game) })
		m.backButton()
		m.pillRow(4, 220)
		card := &menu.Card{Title: person.Name, Character: person.Character, Note: sh.say(text.WinsLosses, text.Number(wins), text.Number(losses))}
		m.Panels = append(m.Panels, menu.Panel{Box: menu.Box{X: 30, Y: 30, W: 300, H: 380}, Card: card})
		p.addRivals(m, &records)
		p.addFeats(m, &records)
	})
}

func (p *personPage) addRivals(m *menuScene, records *people.Records) {
	sh, panel := m.sh, menu.Panel{Box: menu.Box{X: 354, Y: 30, W: 400, H: 536}, Title: m.sh.say(text.HeadToHead)}
	if len(records.Against) == 0 {
		panel.Body = sh.say(text.NoMatches)
		m.Panels = append(m.Panels, panel)
		return
	}
	rivals := slices.SortedStableFunc(slices.Values(records.Against), func(a, b people.Score) int { return cmp.Compare(b.Wins+b.Losses, a.Wins+a.Losses) })
	pages := slices.Collect(slices.Chunk(rivals, rivalsPerPage))
	panel.Table = &menu.Table{Columns: []menu.Column{{Percent: 62, Align: -1}, {Percent: 19, Align: 1, Seat: 1}, {Percent: 19, Align: 1, Seat: 2}}}
	panel.Table.Add("", sh.say(text.Won), sh.say(text.Lost))
	for _, score := range pages[p.page] {
		panel.Table.Add(p.seats.roster.playerName(score.Rival), text.Number(score.Wins), text.Number(score.Losses))
	}
	m.Panels = append(m.Panels, panel)
	if len(pages) > 1 {
		m.Pager(text.Page, p.page, len(pages), func(to int) { p.page = to }).Place(menu.Line, 366, 510, 376, lineHeight)
	}
}

func (p *personPage) addFeats(m *menuScene, records *people.Records) {
	sh, chain := m.sh, m.sh.say(wordsOf(p.game).Chain)
	plot := &menu.Plot{Title: chain, Series: make([][]int32, 1), Slots: people.RecentMatches}
	for _, feat := range people.Of(p.game, records.Recent) {
		plot.Series[0] = append(plot.Series[0], feat.Chain)
	}
	m.gameChoice(sh.say(text.Game), &p.game, match.Versus).Place(menu.Line, 790, 33, 448, lineHeight)
	var best people.Feat
	for i, feat := range people.Of(p.game, records.Best) {
		best.Chain = max(best.Chain, feat.Chain)
		best.Points = max(best.Points, feat.Points)
		item := menu.Item{Label: feat.Date, Value: text.Number(feat.Chain) + " / " + text.Number(feat.Points), Disabled: feat.Replay == "", Choose: func() {
			recorded, err := p.load(replay.File{Name: feat.Replay})
			if !sh.failed(text.FileProblem, err) && !sh.failed(text.FileProblem, recorded.Verify()) {
				p.watch(recorded)
			}
		}}
		if i <= people.BestMatches {
			m.Add(item).Place(menu.Line, 790, 378+int32(i)*44, 448, 44)
		}
	}
	bests := &menu.Table{Columns: []menu.Column{{Percent: 56, Align: -1}, {Percent: 44, Align: 1, Seat: 1}}, Plain: true}
	bests.Add(chain, text.Number(best.Chain))
	bests.Add(sh.say(text.BestScore), text.Number(best.Points))
	m.Panels = append(m.Panels,
		menu.Panel{Box: menu.Box{X: 30, Y: 434, W: 300, H: 132}, Title: sh.gameName(p.game), Table: bests},
		menu.Panel{Box: menu.Box{X: 778, Y: 30, W: 472, H: 56}},
		menu.Panel{Box: menu.Box{X: 778, Y: 108, W: 472, H: 202}, Title: sh.say(text.RecentMatches), Plots: []*menu.Plot{plot}},
		menu.Panel{Box: menu.Box{X: 778, Y: 332, W: 472, H: 234}, Title: sh.say(text.BestReplays)},
	)
}

func (p *personPage) edit(sh *shell) {
	r := p.seats.roster
	sh.open(nil, func(m *menuScene) {
		m.Title = r.NameOf(p.id)
		m.Button(text.Name, func() {
			openNameEditor(sh, p.seats.onPad, r.NameOf(p.id), func(name string) { r.rename(p.id, name) })
		}).Value = r.NameOf(p.id)
		addKit(m, p.seats, side{people.Player{Person: p.id}, noSeat}, p.game)
		m.backButton()
	})
}
