package shell

import (
	"slices"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// MenuScene puts a menu on the stack. Every screen without boards is one.
type MenuScene struct {
	menu.Menu
	Shell       *Shell
	Heading     *text.Phrase // becomes the title, unless it is nil
	fill        func(*MenuScene)
	Actions     []Action                  // besides those of every menu; fill sets them
	OnBack      func()                    // what Back does
	OnClose     func()                    // is called however it closes
	Hook        func(in *input.Tick) bool // sees each tick's input first, and may use it up
	AfterChange []func()                  // are called after each change; fill adds them
	Demo        *Demo
	Age         int32 // ticks since it opened

	PausesMusic bool // a game's music waits while it is on top
	typing      bool // keys give text
	Capturing   bool // any key may be meant, so none has its usual effect
}

// NewMenu returns a menu whose page is whatever fill adds to it.
func (sh *Shell) NewMenu(title *text.Phrase, fill func(*MenuScene)) *MenuScene {
	return &MenuScene{Shell: sh, Heading: title, fill: fill, OnBack: sh.Pop}
}

// OpenMenu shows a menu whose page is whatever fill adds to it.
func (sh *Shell) OpenMenu(title *text.Phrase, fill func(*MenuScene)) *MenuScene {
	m := sh.NewMenu(title, fill)
	sh.Push(m)
	return m
}

// Refresh implements Scene.
func (m *MenuScene) Refresh() (actions []Action) {
	m.Build(m.Shell.Language(), func() {
		m.Actions = nil
		m.AfterChange = nil
		if m.Heading != nil {
			m.Title = m.Shell.Say(m.Heading)
		}
		m.fill(m)
	})
	if m.Items[m.Cursor].Adjustable() {
		actions = append(actions, Action{text.Change, logic.Sideways})
	}
	if m.CanConfirm() {
		actions = append(actions, Action{text.Confirm, logic.Confirm})
	}
	actions = append(actions, m.Actions...)
	namesBack := slices.ContainsFunc(m.Actions, func(a Action) bool { return a.Buttons == logic.Back })
	if m.Shape != menu.UnderLogo && !namesBack {
		actions = append(actions, Action{text.Back, logic.Back})
	}
	return actions
}

// Update implements Scene.
func (m *MenuScene) Update(in *input.Tick) {
	m.Age++
	m.Shell.InvalidateIf(in.Touched())
	if m.Hook != nil && m.Hook(in) {
		return
	}
	m.Handle(in)
}

// Handle works the page with a tick's input, without calling the hook.
func (m *MenuScene) Handle(in *input.Tick) {
	r := m.Menu.Update(in)
	if r.Moved {
		m.Shell.Blip(logic.EventCursor)
	}
	switch r.Action {
	case menu.Back:
		m.Shell.Blip(logic.EventCancel)
		m.OnBack()
	case menu.Refused:
		m.Shell.Blip(logic.EventCancel)
	case menu.Chosen:
		m.Shell.Blip(logic.EventAccept)
		r.Do()
	case menu.Changed:
		m.Shell.Blip(logic.EventCursor)
		r.Do()
		for _, commit := range m.AfterChange {
			commit()
		}
		m.Shell.SettingsChanged()
	}
}

// Closing makes an item's action that closes the menu first.
func (m *MenuScene) Closing(do func()) func() {
	return func() {
		m.OnBack()
		do()
		m.Shell.Invalidate()
	}
}

// GoBack does what the Back button does.
func (m *MenuScene) GoBack() { m.OnBack() }

// BackButton adds the item that does for the mouse what the Back button does.
func (m *MenuScene) BackButton() *menu.Item { return m.Button(text.Back, m.GoBack) }

// GameChoice adds a step round the games of a mode.
func (m *MenuScene) GameChoice(label string, game *match.Game, mode match.Mode) *menu.Item {
	return menu.Choice(&m.Menu, label, game, match.Games(mode), m.Shell.GameName)
}
