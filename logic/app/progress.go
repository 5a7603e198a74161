package app

import (
	"cmp"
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

// openProgress plots somebody's results at each kind of Blocks that they have played.
func openProgress(sh *shell, r *roster, name string) {
	page := 0
	sh.open(nil, func(m *menuScene) {
		trends := r.ProgressOf(name).Trends
		panel := menu.Panel{Box: menu.Box{X: 30, Y: 30, W: 1220, H: 536}, Title: sh.say(text.ProgressOf, cmp.Or(name, sh.say(text.Guest)))}
		if len(trends) == 0 {
			panel.Body = sh.say(text.NoProgress)
		}
		m.Shape, m.Panels = menu.Sheet, []menu.Panel{panel}
		pages := slices.Collect(slices.Chunk(slices.Sorted(maps.Keys(trends)), plotsPerPage))
		if len(pages) > 1 {
			m.Pager(text.Page, page, len(pages), func(to int) { page = to }).Place(menu.Line, 42, 34, 300, lineHeight)
		}
		for i := 0; len(pages) > 0 && i < len(pages[page]); i++ {
			kind, rows := pages[page][i], int32(len(pages[page])+1)/2
			box := menu.Box{X: 46 + 602*int32(i%2), Y: 88 + 474/rows*int32(i/2), W: 586, H: 474/rows - 14}
			if len(pages[page]) == 1 {
				box.W = 1188
			}
			m.Panels = append(m.Panels, menu.Panel{Box: box, Plots: []*menu.Plot{sh.trendPlot(kind, trends[kind])}})
		}
		m.backButton()
		m.pillRow(1, 220)
	})
}

func (sh *shell) trendPlot(kind string, trend people.Trend) *menu.Plot {
	plot := &menu.Plot{Series: make([][]int32, 1), Slots: min(max(len(trend.Recent), 10), people.TrendLength)}
	if plot.Title, _ = sh.rulesLabel(&match.Rules{Game: match.Tetro, Name: kind}); kind == people.VersusTrend {
		plot.Title = sh.say(text.Of, sh.say(text.Versus), sh.say(text.StatAttack))
	}
	if len(trend.Recent) == 0 {
		return plot
	}
	race := trend.Splits != tetro.Splits{}
	words := func(result int64) string {
		return resultText(settings.Score{Points: result, Ticks: int32(result)}, race)
	}
	plot.Note = sh.say(text.LastAndBest, words(trend.Recent[len(trend.Recent)-1]), words(trend.Best))
	// Results lie close together, so the bars begin a little under the lowest.
	lowest, highest := slices.Min(trend.Recent), slices.Max(trend.Recent)
	base := lowest - (highest-lowest)/3 - 1
	for i, result := range trend.Recent {
		if plot.Series[0] = append(plot.Series[0], int32(1000*float64(result-base)/float64(highest-base))); result == trend.Best {
			plot.Marked = i + 1
		}
	}
	return plot
}

// noteTrend enters a person's solo game of Blocks, or the attack of each who played it in a match.
func (p *play) noteTrend() {
	for seat, s := range p.Setup.Playing() {
		board, blocks := p.Round.Board[seat].(*tetro.Board)
		if !blocks || s.Who != match.Human || p.fork != nil {
			continue
		}
		name, kind, result, splits := p.sides[seat].Name, s.Rules.Name, p.Round.Status[seat].Score, tetro.Splits{}
		if p.Setup.Mode == match.Versus {
			kind, result = people.VersusTrend, p.Tally.PerMinute(p.Tally.Seats[seat].Made)
		} else if s.Rules.Traits().Race {
			result, splits = int64(p.Round.Clock()), board.Splits()
		}
		p.seats.roster.change(func(all *people.Roster) { all.ProgressOf(name).Trends.Add(kind, result, splits) })
	}
}
