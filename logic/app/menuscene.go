package app

import (
	"slices"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// menuScene puts a menu on the stack. Every screen without boards is one.
type menuScene struct {
	menu.Menu
	sh      *shell
	title   *text.Phrase
	fill    func(*menuScene)
	actions []action                  // besides those of every menu; fill sets them
	back    func()                    // what Back does
	closed  func()                    // is called however it closes
	hook    func(in *input.Tick) bool // sees each tick's input first, and may use it up
	commits []func()                  // follow each change; fill adds them
	hands   *hands                    // if it is a twin menu
	demo    *demo
	age     int32 // ticks since it opened

	pausesMusic bool // a game's music waits while it is on top
	typing      bool // keys give text
	capturing   bool // any key may be meant, so none has its usual effect
}

// newMenu returns a menu whose page is whatever fill adds to it.
func (sh *shell) newMenu(title *text.Phrase, fill func(*menuScene)) *menuScene {
	return &menuScene{sh: sh, title: title, fill: fill, back: sh.pop}
}

func (sh *shell) open(title *text.Phrase, fill func(*menuScene)) *menuScene {
	m := sh.newMenu(title, fill)
	sh.push(m)
	return m
}

func (m *menuScene) refresh() (actions []action) {
	m.Build(m.sh.Language(), func() {
		m.actions = nil
		m.commits = nil
		if m.title != nil {
			m.Title = m.sh.say(m.title)
		}
		m.fill(m)
	})
	if m.Items[m.Cursor].Adjustable() {
		actions = append(actions, action{text.Change, logic.Sideways})
	}
	if m.CanConfirm() {
		actions = append(actions, action{text.Confirm, logic.Confirm})
	}
	actions = append(actions, m.actions...)
	namesBack := slices.ContainsFunc(m.actions, func(a action) bool { return a.buttons == logic.Back })
	if m.Shape != menu.UnderLogo && !namesBack {
		actions = append(actions, action{text.Back, logic.Back})
	}
	return actions
}

func (m *menuScene) update(in *input.Tick) {
	m.age++
	m.sh.stale = m.sh.stale || in.Touched()
	if m.hook != nil && m.hook(in) {
		return
	}
	if m.hands != nil {
		m.hands.update(m, in)
	} else {
		m.act(in)
	}
}

func (m *menuScene) act(in *input.Tick) {
	r := m.Update(in)
	if r.Moved {
		m.sh.blip(logic.EventCursor)
	}
	switch r.Action {
	case menu.Back:
		m.sh.blip(logic.EventCancel)
		m.back()
	case menu.Refused:
		m.sh.blip(logic.EventCancel)
	case menu.Chosen:
		m.sh.blip(logic.EventAccept)
		r.Do()
	case menu.Changed:
		m.sh.blip(logic.EventCursor)
		r.Do()
		for _, commit := range m.commits {
			commit()
		}
		m.sh.changed()
	}
}

// closing makes an item's action that closes the menu first.
func (m *menuScene) closing(do func()) func() {
	return func() {
		m.back()
		do()
		m.sh.stale = true
	}
}

func (m *menuScene) goBack() { m.back() }

// backButton adds the item that does for the mouse what the Back button does.
func (m *menuScene) backButton() *menu.Item { return m.Button(text.Back, m.goBack) }

// gameChoice adds a step round the games of a mode.
func (m *menuScene) gameChoice(label string, game *match.Game, mode match.Mode) *menu.Item {
	return menu.Choice(&m.Menu, label, game, match.Games(mode), m.sh.gameName)
}
