package records

import (
	"maps"
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// plotsPerPage is how many plots fit on a page, in two columns.
const plotsPerPage = 6

// OpenProgress plots how somebody's results in one game have changed, with a plot for each way that they
// have played it.
func OpenProgress(roster *seating.Roster, id people.ID, game match.Game) {
	sh := roster.Shell
	page := 0
	sh.OpenMenu(nil, func(m *shell.MenuScene) {
		plots := progressPlots(roster, id, game)
		name := roster.PlayerName(people.Player{Person: id})

		panel := menu.Panel{
			Box:   menu.Box{X: 30, Y: 30, W: 1220, H: 536},
			Title: sh.Say(text.ProgressOf, name, sh.GameName(game)),
		}
		if len(plots) == 0 {
			panel.Body = sh.Say(text.NoProgress, sh.GameName(game))
		}
		m.Shape = menu.Sheet
		m.Panels = []menu.Panel{panel}

		pages := slices.Collect(slices.Chunk(plots, plotsPerPage))
		if len(pages) > 1 {
			pager := m.Pager(text.Page, page, len(pages), func(to int) { page = to })
			pager.Place(menu.Line, 42, 34, 300, shell.LineHeight)
		}
		if len(pages) > 0 {
			addPlots(m, pages[page])
		}
		m.BackButton()
		m.PillRow(1, 220)
	})
}

// progressPlots returns a plot for each of a game's trends, which are the results under one rule set, and one for the
// recent matches of each of its disciplines. Blocks needs no such plot, as one of its trends is the garbage sent in matches.
func progressPlots(roster *seating.Roster, id people.ID, game match.Game) (plots []*menu.Plot) {
	trends := roster.Trends(id)
	for _, name := range slices.Sorted(maps.Keys(trends)) {
		if trendGame, _ := people.SplitTrend(name); trendGame == game {
			plots = append(plots, widgets.TrendPlot(roster.Shell, name, trends[name]))
		}
	}

	records := roster.Records(id)
	for _, discipline := range people.Disciplines() {
		played := len(people.Of(discipline, records.Recent)) > 0
		if discipline.Game == game && game != match.Tetro && played {
			plots = append(plots, matchesPlot(roster.Shell, discipline, &records))
		}
	}
	return plots
}

// addPlots lays plots out in two columns. A single plot gets the whole width.
func addPlots(m *shell.MenuScene, plots []*menu.Plot) {
	rows := int32(len(plots)+1) / 2
	rowHeight := 474 / rows
	for i, plot := range plots {
		column := int32(i % 2)
		row := int32(i / 2)
		box := menu.Box{X: 46 + 602*column, Y: 88 + rowHeight*row, W: 586, H: rowHeight - 14}
		if len(plots) == 1 {
			box.W = 1188
		}
		m.Panels = append(m.Panels, menu.Panel{Box: box, Plots: []*menu.Plot{plot}})
	}
}

// matchesPlot shows the best chain of each recent match of a discipline.
func matchesPlot(sh *shell.Shell, discipline people.Discipline, records *people.Records) *menu.Plot {
	var chains people.Trend
	for _, feat := range people.Of(discipline, records.Recent) {
		chains.Recent = append(chains.Recent, int64(feat.Chain))
	}
	for _, feat := range people.Of(discipline, slices.Concat(records.Best, records.Recent)) {
		chains.Best = max(chains.Best, int64(feat.Chain))
	}

	mode := text.Versus
	if discipline.Fever {
		mode = text.FeverTile
	}
	title := sh.Say(text.Of, sh.Say(mode), sh.Say(shell.WordsOf(discipline.Game).Chain))
	return widgets.ResultsPlot(sh, title, chains)
}

// SampleProgress plots results that improve, with some chance, for a screenshot.
func SampleProgress(roster *seating.Roster) {
	random := logic.NewRand(1, logic.DecorationStream)
	add := func(trend string, result int, splits tetro.Splits) {
		roster.Commit(people.Change{AddToTrend: &people.AddToTrend{
			Trend:  trend,
			Result: int64(result),
			Splits: splits,
		}})
	}

	for game := range 40 {
		ticks := 6000 - 50*game + random.Intn(900)
		add("swift-sprint", ticks, tetro.Splits{3: int32(ticks)})
		add("score-attack", 12_000+400*game+random.Intn(7000), tetro.Splits{})
		add(people.VersusTrend, 12+game/2+random.Intn(12), tetro.Splits{})
	}
	OpenProgress(roster, people.Guest, match.Tetro)
}
