package solo

import (
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// scoreTable lists the best scores under a rule set, or is nil if there are none.
func scoreTable(book *seating.ScoreBook, sh *shell.Shell, rules *match.Rules) *menu.Table {
	best := book.Best(rules)
	if len(best) == 0 {
		return nil
	}

	race := rules.Traits().Race
	result := text.StatScore
	if race {
		result = text.StatTime
	}

	table := &menu.Table{Columns: []menu.Column{
		{Percent: 7, Align: 1},
		{Percent: 33, Align: -1},
		{Percent: 20, Align: 1},
		{Percent: 18, Align: 1},
		{Percent: 22, Align: 1},
	}}
	table.Add("", sh.Say(text.Name), sh.Say(result), sh.Say(shell.WordsOf(rules.Game).Feat), sh.Say(text.StatDate))
	for i, score := range best[:min(len(best), settings.ScoresPerTable)] {
		place := text.Number(i + 1)
		table.Add(place, book.Scorer(score), widgets.ResultText(score, race), text.Number(score.Feat), score.Date)
	}
	return table
}

// openScores shows the best scores under a rule set.
func openScores(book *seating.ScoreBook, sh *shell.Shell, rules *match.Rules) {
	sh.OpenMenu(nil, func(m *shell.MenuScene) {
		name, _ := sh.RulesLabel(rules)
		m.Title = sh.Say(text.Of, sh.GameName(rules.Game), name)
		m.Table = scoreTable(book, sh, rules)
		if m.Table == nil {
			m.Body = sh.Say(text.NoScores)
		}
		m.BackButton()
	})
}
