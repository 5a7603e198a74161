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

// plotsPerPage stand two abreast.
const plotsPerPage = 6

// OpenProgress plots somebody's results at each kind of one game that they have played.
func OpenProgress(r *seating.Roster, id people.ID, game match.Game) {
	sh := r.Shell
	page := 0
	sh.OpenMenu(nil, func(m *shell.MenuScene) {
		plots := progressPlots(r, id, game)
		name := r.PlayerName(people.Player{Person: id})
		panel := menu.Panel{Box: menu.Box{X: 30, Y: 30, W: 1220, H: 536}, Title: sh.Say(text.ProgressOf, name, sh.GameName(game))}
		if len(plots) == 0 {
			panel.Body = sh.Say(text.NoProgress, sh.GameName(game))
		}
		m.Shape = menu.Sheet
		m.Panels = []menu.Panel{panel}
		pages := slices.Collect(slices.Chunk(plots, plotsPerPage))
		if len(pages) > 1 {
			m.Pager(text.Page, page, len(pages), func(to int) { page = to }).Place(menu.Line, 42, 34, 300, shell.LineHeight)
		}
		if len(pages) > 0 {
			addPlots(m, pages[page])
		}
		m.BackButton()
		m.PillRow(1, 220)
	})
}

// progressPlots has a plot for each of a game's trends, and one of the recent matches.
// For Blocks the trend of attack stands for the matches.
func progressPlots(r *seating.Roster, id people.ID, game match.Game) (plots []*menu.Plot) {
	trends := r.Trends(id)
	for _, name := range slices.Sorted(maps.Keys(trends)) {
		if trendGame, _ := people.SplitTrend(name); trendGame == game {
			plots = append(plots, widgets.TrendPlot(r.Shell, name, trends[name]))
		}
	}
	records := r.Records(id)
	if game != match.Tetro && len(people.Of(game, records.Recent)) > 0 {
		plots = append(plots, matchesPlot(r.Shell, game, &records))
	}
	return plots
}

// addPlots lays out one page of them.
func addPlots(m *shell.MenuScene, plots []*menu.Plot) {
	rows := int32(len(plots)+1) / 2
	for i, plot := range plots {
		box := menu.Box{X: 46 + 602*int32(i%2), Y: 88 + 474/rows*int32(i/2), W: 586, H: 474/rows - 14}
		if len(plots) == 1 {
			box.W = 1188
		}
		m.Panels = append(m.Panels, menu.Panel{Box: box, Plots: []*menu.Plot{plot}})
	}
}

// matchesPlot shows the best chain of each recent match of a game.
func matchesPlot(sh *shell.Shell, game match.Game, records *people.Records) *menu.Plot {
	var chains people.Trend
	for _, feat := range people.Of(game, records.Recent) {
		chains.Recent = append(chains.Recent, int64(feat.Chain))
	}
	for _, feat := range people.Of(game, slices.Concat(records.Best, records.Recent)) {
		chains.Best = max(chains.Best, int64(feat.Chain))
	}
	return widgets.ResultsPlot(sh, sh.Say(text.Of, sh.Say(text.Versus), sh.Say(shell.WordsOf(game).Chain)), chains)
}

// SampleProgress plots results that improve, with some chance, for a screenshot.
func SampleProgress(r *seating.Roster) {
	random := logic.NewRand(1, logic.DecorationStream)
	add := func(trend string, result int, splits tetro.Splits) {
		r.Commit(people.Change{AddToTrend: &people.AddToTrend{Trend: trend, Result: int64(result), Splits: splits}})
	}
	for game := range 40 {
		ticks := 6000 - 50*game + random.Intn(900)
		add("swift-sprint", ticks, tetro.Splits{3: int32(ticks)})
		add("score-attack", 12_000+400*game+random.Intn(7000), tetro.Splits{})
		add(people.VersusTrend, 12+game/2+random.Intn(12), tetro.Splits{})
	}
	OpenProgress(r, people.Guest, match.Tetro)
}
