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
func scoreTable(b *seating.ScoreBook, sh *shell.Shell, rules *match.Rules) *menu.Table {
	best := b.Best(rules)
	race := rules.Traits().Race
	result := text.StatScore
	if len(best) == 0 {
		return nil
	}
	if race {
		result = text.StatTime
	}
	table := &menu.Table{Columns: []menu.Column{{Percent: 7, Align: 1}, {Percent: 33, Align: -1}, {Percent: 20, Align: 1}, {Percent: 18, Align: 1}, {Percent: 22, Align: 1}}}
	table.Add("", sh.Say(text.Name), sh.Say(result), sh.Say(shell.WordsOf(rules.Game).Feat), sh.Say(text.StatDate))
	for i, score := range best[:min(len(best), settings.ScoresPerTable)] {
		table.Add(text.Number(i+1), b.Scorer(score), widgets.ResultText(score, race), text.Number(score.Feat), score.Date)
	}
	return table
}

func openScores(b *seating.ScoreBook, sh *shell.Shell, rules *match.Rules) {
	sh.OpenMenu(nil, func(m *shell.MenuScene) {
		name, _ := sh.RulesLabel(rules)
		m.Title = sh.Say(text.Of, sh.GameName(rules.Game), name)
		m.Table = scoreTable(b, sh, rules)
		if m.Table == nil {
			m.Body = sh.Say(text.NoScores)
		}
		m.BackButton()
	})
}
