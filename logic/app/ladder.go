package app

import (
	"rensa/logic/match"
	"rensa/logic/text"
)

// Each game has its own ladder. It is played with that game and its rules on both sides, and no handicap.

func (a *App) openLadder() {
	book, c := a.readRulebook(), &a.Settings.Ladder
	m := a.newMenu(text.Ladder, func(m *Menu) {
		m.Note = a.say(text.LadderNote)
		for level := 1; level <= match.CPULevels; level++ {
			item := m.add(Item{
				Label:  a.say(text.Of, a.whoName(match.CPU(level)), a.say(text.LevelNames[level-1])),
				choose: func() { a.startLadder(level) },
			})
			if beaten := int(c.Beaten[c.Game]); level <= beaten {
				item.Value = a.say(text.Beaten)
			} else if level > beaten+1 {
				item.Value, item.Disabled = a.say(text.Locked), true
			}
		}
		named(m, a.say(text.Game), &c.Game, versusGames)
		book.item(m, a.say(text.Rules), c.Game, match.Versus, &c.Rules[c.Game])
		m.closer()
	})
	m.Cursor = min(int(c.Beaten[c.Game]), match.CPULevels-1)
	a.push(m)
}

func (a *App) startLadder(level int) {
	c := &a.Settings.Ladder
	rules := a.readRulebook().find(c.Game, match.Versus, c.Rules[c.Game])
	a.start(match.Setup{FirstTo: match.DefaultFirstTo, Seats: [2]match.Seat{{Rules: rules}, {Rules: rules, Who: match.CPU(level)}}})
	if p, ok := a.top().(*play); ok {
		p.ladder = true
	}
}

func (p *play) wonLadder() bool { return p.ladder && p.MatchWinner() == 1 }

// climb remembers a level that has been beaten.
func (p *play) climb() {
	if rival := &p.Setup.Seats[1]; p.wonLadder() {
		beaten := &p.app.Settings.Ladder.Beaten[rival.Rules.Game]
		*beaten = max(*beaten, int32(rival.Who.Level()))
		p.app.changed()
	}
}

// nextLevel is the level that a won ladder match leads to, or else 0.
func (p *play) nextLevel() int {
	next := p.Setup.Seats[1].Who.Level() + 1
	return pick(p.wonLadder() && next <= match.CPULevels, next, 0)
}
