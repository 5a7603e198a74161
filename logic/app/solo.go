package app

import (
	"rensa/logic/match"
	"rensa/logic/text"
)

func (a *App) openSolo() {
	book, s := a.readRulebook(), &a.Settings.Solo
	a.open(text.Solo, func(m *Menu) {
		rules := book.find(s.Game, match.Solo, s.Rules[s.Game])
		m.Shape, m.Cards = SetupShape, []Card{a.seatCard(0, a.loneSlot(0), &rules)}
		m.action(text.Start, func() { a.start(match.Setup{Mode: match.Solo, FirstTo: 1, Seats: [2]match.Seat{{Rules: rules}}}) })
		named(m, a.say(text.Game), &s.Game, text.GameNames[:])
		book.item(m, a.say(text.Rules), s.Game, match.Solo, &s.Rules[s.Game])
		m.action(text.BestScores, func() { a.openScores(&rules) })
		m.closer()
	})
}

func (a *App) openScores(rules *match.Rules) {
	a.open(nil, func(m *Menu) {
		name, _ := a.rulesLabel(rules)
		m.Title = a.say(text.Of, a.say(text.GameNames[rules.Game]), name)
		if m.Table = a.scoreTable(rules); m.Table == nil {
			m.Body = a.say(text.NoScores)
		}
		m.closer()
	})
}
