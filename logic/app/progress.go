package app

import (
	"maps"
	"slices"

	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/settings"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// plotsPerPage stand two abreast.
const plotsPerPage = 6

// openProgress plots somebody's results at each kind of one game that they have played.
func openProgress(r *roster, id people.ID, game match.Game) {
	sh := r.sh
	page := 0
	sh.open(nil, func(m *menuScene) {
		plots := r.progressPlots(id, game)
		name := r.playerName(people.Player{Person: id})
		panel := menu.Panel{Box: menu.Box{X: 30, Y: 30, W: 1220, H: 536}, Title: sh.say(text.ProgressOf, name, sh.gameName(game))}
		if len(plots) == 0 {
			panel.Body = sh.say(text.NoProgress, sh.gameName(game))
		}
		m.Shape = menu.Sheet
		m.Panels = []menu.Panel{panel}
		pages := slices.Collect(slices.Chunk(plots, plotsPerPage))
		if len(pages) > 1 {
			m.Pager(text.Page, page, len(pages), func(to int) { page = to }).Place(menu.Line, 42, 34, 300, lineHeight)
		}
		if len(pages) > 0 {
			addPlots(m, pages[page])
		}
		m.backButton()
		m.pillRow(1, 220)
	})
}

// progressPlots has a plot for each of a game's trends, and one of the recent matches.
// For Blocks the trend of attack stands for the matches.
func (r *roster) progressPlots(id people.ID, game match.Game) (plots []*menu.Plot) {
	trends := r.Trends(id)
	for _, name := range slices.Sorted(maps.Keys(trends)) {
		if trendGame, _ := people.SplitTrend(name); trendGame == game {
			plots = append(plots, r.sh.trendPlot(name, trends[name]))
		}
	}
	records := r.Records(id)
	if game != match.Tetro && len(people.Of(game, records.Recent)) > 0 {
		plots = append(plots, r.sh.matchesPlot(game, &records))
	}
	return plots
}

// addPlots lays out one page of them.
func addPlots(m *menuScene, plots []*menu.Plot) {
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
func (sh *shell) matchesPlot(game match.Game, records *people.Records) *menu.Plot {
	var chains people.Trend
	for _, feat := range people.Of(game, records.Recent) {
		chains.Recent = append(chains.Recent, int64(feat.Chain))
	}
	for _, feat := range people.Of(game, slices.Concat(records.Best, records.Recent)) {
		chains.Best = max(chains.Best, int64(feat.Chain))
	}
	return sh.resultsPlot(sh.say(text.Of, sh.say(text.Versus), sh.say(wordsOf(game).Chain)), chains)
}

func (sh *shell) trendPlot(name string, trend people.Trend) *menu.Plot {
	if name == people.VersusTrend {
		return sh.resultsPlot(sh.say(text.Of, sh.say(text.Versus), sh.say(text.StatAttack)), trend)
	}
	game, rules := people.SplitTrend(name)
	title, _ := sh.rulesLabel(&match.Rules{Game: game, Name: rules})
	return sh.resultsPlot(title, trend)
}

func (sh *shell) resultsPlot(title string, trend people.Trend) *menu.Plot {
	plot := &menu.Plot{Title: title, Series: make([][]int32, 1), Slots: min(max(len(trend.Recent), 10), people.TrendLength)}
	if len(trend.Recent) == 0 {
		return plot
	}
	race := trend.Splits != tetro.Splits{}
	words := func(result int64) string {
		return resultText(settings.Score{Points: result, Ticks: int32(result)}, race)
	}
	plot.Note = sh.say(text.LastAndBest, words(trend.Recent[len(trend.Recent)-1]), words(trend.Best))
	// Results lie close together, so the bars begin a little under the lowest.
	lowest := slices.Min(trend.Recent)
	highest := slices.Max(trend.Recent)
	base := lowest - (highest-lowest)/3 - 1
	for i, result := range trend.Recent {
		plot.Series[0] = append(plot.Series[0], int32(1000*float64(result-base)/float64(highest-base)))
		if result == trend.Best {
			plot.Marked = i + 1
		}
	}
	return plot
}

// noteTrend enters the solo game that has just ended into its player's trend.
func (p *play) noteTrend() {
	rules := &p.Setup.Seats[0].Rules
	entry := people.AddToTrend{Person: p.sides[0].Person, Trend: people.SoloTrend(rules), Result: p.Round.Status[0].Score}
	if board, blocks := p.Round.Board[0].(*tetro.Board); blocks && rules.Traits().Race {
		entry.Result = int64(p.Round.Clock())
		entry.Splits = board.Splits()
	}
	p.seats.roster.change(people.Change{AddToTrend: &entry})
	p.seats.roster.save()
}
