package widgets

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/settings"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// TrendPlot plots somebody's trend, under a title that is made from its name.
func TrendPlot(sh *shell.Shell, name string, trend people.Trend) *menu.Plot {
	if name == people.VersusTrend {
		return ResultsPlot(sh, sh.Say(text.Of, sh.Say(text.Versus), sh.Say(text.StatAttack)), trend)
	}
	game, rules := people.SplitTrend(name)
	title, _ := sh.RulesLabel(&match.Rules{Game: game, Name: rules})
	return ResultsPlot(sh, title, trend)
}

// ResultsPlot plots recent results as bars, and marks the best.
func ResultsPlot(sh *shell.Shell, title string, trend people.Trend) *menu.Plot {
	plot := &menu.Plot{Title: title, Series: make([][]int32, 1), Slots: min(max(len(trend.Recent), 10), people.TrendLength)}
	if len(trend.Recent) == 0 {
		return plot
	}
	race := trend.Splits != tetro.Splits{}
	words := func(result int64) string {
		return ResultText(settings.Score{Points: result, Ticks: int32(result)}, race)
	}
	plot.Note = sh.Say(text.LastAndBest, words(trend.Recent[len(trend.Recent)-1]), words(trend.Best))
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

// ResultText is the time of a race, or else the points.
func ResultText(score settings.Score, race bool) string {
	if race {
		return string(text.AppendStopwatch(nil, int64(score.Ticks)*100/logic.TicksPerSecond))
	}
	return text.Number(score.Points)
}
