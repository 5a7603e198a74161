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

// TrendPlot plots a trend, which is somebody's recent results of one kind. The title is made from the trend's name.
func TrendPlot(sh *shell.Shell, name string, trend people.Trend) *menu.Plot {
	if name == people.VersusTrend {
		title := sh.Say(text.Of, sh.Say(text.Versus), sh.Say(text.StatAttack))
		return ResultsPlot(sh, title, trend)
	}
	game, rules := people.SplitTrend(name)
	title, _ := sh.RulesLabel(&match.Rules{Game: game, Name: rules})
	return ResultsPlot(sh, title, trend)
}

// ResultsPlot plots recent results as bars, and marks the best.
func ResultsPlot(sh *shell.Shell, title string, trend people.Trend) *menu.Plot {
	const fewestSlots, tallestBar = 10, 1000
	slots := min(max(len(trend.Recent), fewestSlots), people.TrendLength)
	plot := &menu.Plot{Title: title, Series: make([][]int32, 1), Slots: slots}
	if len(trend.Recent) == 0 {
		return plot
	}

	// Only a race has split times, and its results are ticks in place of points.
	race := trend.Splits != tetro.Splits{}
	words := func(result int64) string {
		return ResultText(settings.Score{Points: result, Ticks: int32(result)}, race)
	}
	last := trend.Recent[len(trend.Recent)-1]
	plot.Note = sh.Say(text.LastAndBest, words(last), words(trend.Best))

	// Results lie close together, so the bars begin a little under the lowest.
	lowest := slices.Min(trend.Recent)
	highest := slices.Max(trend.Recent)
	base := lowest - (highest-lowest)/3 - 1
	for i, result := range trend.Recent {
		height := tallestBar * float64(result-base) / float64(highest-base)
		plot.Series[0] = append(plot.Series[0], int32(height))
		if result == trend.Best {
			plot.Marked = i + 1
		}
	}
	return plot
}

// ResultText is the time of a race, or else the points.
func ResultText(score settings.Score, race bool) string {
	if race {
		hundredths := int64(score.Ticks) * 100 / logic.TicksPerSecond
		return string(text.AppendStopwatch(nil, hundredths))
	}
	return text.Number(score.Points)
}
