package records

import (
	"cmp"
	"slices"
	"strconv"

	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/system"
	"rensa/logic/appearance"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// These say how many rivals fit in the table of a person's records. It is shorter above the matches of three and four.
const (
	rivalsPerPage      = 12
	rivalsPerShortPage = 7
)

// personPage shows somebody's shelf, and the pages under it.
type personPage struct {
	seats *seating.Seats
	id    people.ID
	shown people.Discipline // the discipline whose best results are shown
	page  int               // the page of the table of rivals
	links Links
}

// SampleRecords shows the records of a made-up person, for a screenshot.
func SampleRecords(seats *seating.Seats, id people.ID) {
	page := &personPage{seats: seats, id: id, links: Links{Storage: system.None{}}}
	seats.Shell.OpenMenu(nil, page.fillRecords)
}

// fillRecords fills the page of a saved person's records in versus.
func (p *personPage) fillRecords(m *shell.MenuScene) {
	roster := p.seats.Roster
	person := roster.Person(p.id)
	records := roster.Records(p.id)
	m.Shape = menu.Sheet
	m.Wallpaper = appearance.BlueWallpaper

	m.Button(text.Progress, func() { OpenProgress(roster, p.id, p.shown.Game) })
	m.BackButton()
	m.PillRow(2, 220)

	wins, losses := records.Totals()
	totals := m.Shell.Say(text.WinsLosses, text.Number(wins), text.Number(losses))
	card := &menu.Card{Title: person.Name, Character: person.Character, Note: totals}
	card.Outfit = person.Wardrobe.Outfit(person.Character)
	portrait := menu.Panel{Box: menu.Box{X: 30, Y: 30, W: 300, H: 380}, Card: card, Trophies: len(person.Trophies)}
	m.Panels = append(m.Panels, portrait)

	p.addRivals(m, &records)
	p.addFeats(m, &records)
}

// addRivals adds the wins and losses against each rival, beginning with the one who was met most often.
func (p *personPage) addRivals(m *shell.MenuScene, records *people.Records) {
	sh := m.Shell
	panel := menu.Panel{Box: menu.Box{X: 354, Y: 30, W: 440, H: 536}, Title: m.Shell.Say(text.HeadToHead)}
	perPage := rivalsPerPage
	if records.Groups != (people.GroupResults{}) {
		panel.Box.H = 380
		perPage = rivalsPerShortPage
		m.Panels = append(m.Panels, groupsPanel(sh, &records.Groups))
	}

	scores := records.HeadToHead()
	if len(scores) == 0 {
		panel.Body = sh.Say(text.NoMatches)
		m.Panels = append(m.Panels, panel)
		return
	}

	mostPlayedFirst := func(a, b people.Score) int { return cmp.Compare(b.Wins+b.Losses, a.Wins+a.Losses) }
	rivals := slices.SortedStableFunc(slices.Values(scores), mostPlayedFirst)
	pages := slices.Collect(slices.Chunk(rivals, perPage))
	p.page = min(p.page, len(pages)-1)
	panel.Table = &menu.Table{Columns: []menu.Column{
		{Percent: 68, Align: -1},
		{Percent: 16, Align: 1, Seat: 1},
		{Percent: 16, Align: 1, Seat: 2},
	}}
	panel.Table.Add("", sh.Say(text.Won), sh.Say(text.Lost))
	for _, score := range pages[p.page] {
		panel.Table.Add(p.seats.Roster.PlayerName(score.Rival), digits(score.Wins), digits(score.Losses))
	}
	m.Panels = append(m.Panels, panel)

	if len(pages) > 1 {
		pager := m.Pager(text.Page, p.page, len(pages), func(to int) { p.page = to })
		pager.Place(menu.Line, 366, panel.Box.Y+panel.Box.H-56, 416, shell.LineHeight)
	}
}

// digits writes a count without separators, for which the narrow columns have no room.
func digits(count int32) string { return strconv.Itoa(int(count)) }

// groupsPanel shows how often somebody took each place with all against all, and their wins and losses in teams.
func groupsPanel(sh *shell.Shell, groups *people.GroupResults) menu.Panel {
	table := &menu.Table{}
	var heading, counts []string
	for place, count := range groups.Places {
		table.Columns = append(table.Columns, menu.Column{Percent: 17})
		heading = append(heading, sh.Say(text.GroupPlaces[place]))
		counts = append(counts, digits(count))
	}

	table.Columns = append(table.Columns, menu.Column{Percent: 32})
	heading = append(heading, sh.Say(text.GroupTeams))
	counts = append(counts, sh.Say(text.GroupScore, digits(groups.TeamWins), digits(groups.TeamLosses)))
	table.Rows = [][]string{heading, counts}
	return menu.Panel{Box: menu.Box{X: 354, Y: 434, W: 440, H: 132}, Title: sh.Say(text.GroupMatches), Table: table}
}

// addFeats adds the person's feats in the chosen discipline. A feat is their longest chain and their score in one match.
func (p *personPage) addFeats(m *shell.MenuScene, records *people.Records) {
	sh := m.Shell
	name := func(d people.Discipline) string { return disciplineName(sh, d) }
	game := menu.Choice(&m.Menu, sh.Say(text.Game), &p.shown, people.Disciplines(), name)
	game.Place(menu.Line, 830, 33, 408, shell.LineHeight)

	best := people.Of(p.shown, records.Best)
	p.addReplays(m, best)

	chainLabel := sh.Say(shell.WordsOf(p.shown.Game).Chain)
	bests := bestsTable(sh, chainLabel, best)
	plots := []*menu.Plot{chainPlot(chainLabel, people.Of(p.shown, records.Recent))}
	m.Panels = append(m.Panels,
		menu.Panel{Box: menu.Box{X: 30, Y: 434, W: 300, H: 132}, Title: name(p.shown), Table: bests},
		menu.Panel{Box: menu.Box{X: 818, Y: 30, W: 432, H: 56}},
		menu.Panel{Box: menu.Box{X: 818, Y: 108, W: 432, H: 202}, Title: sh.Say(text.RecentMatches), Plots: plots},
		menu.Panel{Box: menu.Box{X: 818, Y: 332, W: 432, H: 234}, Title: sh.Say(text.BestReplays)},
	)
}

func disciplineName(sh *shell.Shell, discipline people.Discipline) string {
	if discipline.Fever {
		return sh.Say(text.FeverTile)
	}
	return sh.GameName(discipline.Game)
}

// addReplays adds a line for each best result that there is room for. Choosing the line plays its replay.
func (p *personPage) addReplays(m *shell.MenuScene, feats []people.Feat) {
	for i, feat := range feats {
		if i > people.BestMatches {
			break
		}
		item := m.Add(menu.Item{
			Label:    feat.Date,
			Value:    text.Number(feat.Chain) + " / " + text.Number(feat.Points),
			Disabled: feat.Replay == "",
			Choose:   func() { p.watchFile(feat.Replay) },
		})
		item.Place(menu.Line, 830, 378+int32(i)*44, 408, 44)
	}
}

// watchFile plays a stored replay, or says why it cannot.
func (p *personPage) watchFile(name string) {
	recorded, err := p.links.Storage.LoadReplay(replay.File{Name: name})
	if err == nil {
		err = recorded.Verify()
	}
	if !p.seats.Shell.Failed(text.FileProblem, err) {
		p.links.Watch(recorded)
	}
}

// bestOf returns the longest chain and the highest score among the results of some matches.
func bestOf(feats []people.Feat) (best people.Feat) {
	for _, feat := range feats {
		best.Chain = max(best.Chain, feat.Chain)
		best.Points = max(best.Points, feat.Points)
	}
	return best
}

// bestsTable shows the longest chain and the highest score among the results of some matches.
func bestsTable(sh *shell.Shell, chainLabel string, feats []people.Feat) *menu.Table {
	best := bestOf(feats)
	columns := []menu.Column{{Percent: 56, Align: -1}, {Percent: 44, Align: 1, Seat: 1}}
	table := &menu.Table{Columns: columns, Plain: true}
	table.Add(chainLabel, text.Number(best.Chain))
	table.Add(sh.Say(text.BestScore), text.Number(best.Points))
	return table
}

// chainPlot plots the longest chain in each of some matches.
func chainPlot(title string, feats []people.Feat) *menu.Plot {
	var chains []int32
	for _, feat := range feats {
		chains = append(chains, feat.Chain)
	}
	return &menu.Plot{Title: title, Series: [][]int32{chains}, Slots: people.RecentMatches}
}
