package app

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// scoreBook is the best scores, with the place where they are stored.
type scoreBook struct {
	sh      *shell
	all     settings.Scores
	roster  *roster
	storage Storage
}

func (b *scoreBook) best(rules *match.Rules) []settings.Score {
	return b.all.Best(rules.Game.String(), rules.Name)
}

func (b *scoreBook) change(c settings.ScoreChange) {
	b.all.Apply(c)
	b.storage.ChangeScores(c)
}

// add enters today's result, and returns its place from 0, or -1.
func (b *scoreBook) add(rules *match.Rules, score settings.Score) (place int) {
	score.Date = b.storage.Today()
	add := settings.AddScore{Game: rules.Game.String(), Rules: rules.Name, Race: rules.Traits().Race, Score: score}
	place = b.all.Place(add)
	if place >= 0 {
		b.change(settings.ScoreChange{Add: &add})
	}
	return place
}

// sign puts a name to the result at a place. If it is a saved person's, the result is theirs.
func (b *scoreBook) sign(rules *match.Rules, place int, name string) {
	b.change(settings.ScoreChange{Sign: &settings.SignScore{
		Game: rules.Game.String(), Rules: rules.Name, Score: b.best(rules)[place], Person: b.roster.IDOf(name), Name: name,
	}})
}

// scorer is the present name of whoever made a score.
func (b *scoreBook) scorer(score settings.Score) string {
	return cmp.Or(b.roster.NameOf(score.Person), score.Name)
}

// table lists the best scores under a rule set, or is nil if there are none.
func (b *scoreBook) table(rules *match.Rules) *menu.Table {
	best := b.best(rules)
	race := rules.Traits().Race
	result := text.StatScore
	if len(best) == 0 {
		return nil
	}
	if race {
		result = text.StatTime
	}
	table := &menu.Table{Columns: []menu.Column{{Percent: 7, Align: 1}, {Percent: 33, Align: -1}, {Percent: 20, Align: 1}, {Percent: 18, Align: 1}, {Percent: 22, Align: 1}}}
	table.Add("", b.sh.say(text.Name), b.sh.say(result), b.sh.say(wordsOf(rules.Game).Feat), b.sh.say(text.StatDate))
	for i, score := range best[:min(len(best), settings.ScoresPerTable)] {
		table.Add(text.Number(i+1), b.scorer(score), resultText(score, race), text.Number(score.Feat), score.Date)
	}
	return table
}

func (b *scoreBook) open(rules *match.Rules) {
	b.sh.open(nil, func(m *menuScene) {
		name, _ := b.sh.rulesLabel(rules)
		m.Title = b.sh.say(text.Of, b.sh.gameName(rules.Game), name)
		m.Table = b.table(rules)
		if m.Table == nil {
			m.Body = b.sh.say(text.NoScores)
		}
		m.backButton()
	})
}

func resultText(score settings.Score, race bool) string {
	if race {
		return string(text.AppendStopwatch(nil, int64(score.Ticks)*100/logic.TicksPerSecond))
	}
	return text.Number(score.Points)
}
