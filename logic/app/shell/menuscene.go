package shell

import (
	"slices"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// MenuScene is a menu as a scene of the stack. Every screen without boards is one. Its page is not
// edited in place: after each change it is emptied, and the fill function adds the items again.
type MenuScene struct {
	menu.Menu
	Shell   *Shell
	Heading *text.Phrase // becomes the title, unless it is nil
	Demo    *Demo        // the round that plays behind or beside the menu, or nil
	Age     int32        // ticks since the menu opened

	OnBack  func()                    // what Back does
	OnClose func()                    // called however the menu closes; may be nil
	Hook    func(in *input.Tick) bool // sees each tick's input first, and returns true to use it up; may be nil

	fill        func(*MenuScene)
	Actions     []Action // prompts besides the usual ones; set as the page is filled
	AfterChange []func() // called after an item's value has changed; set as the page is filled

	PausesMusic bool // a game's music waits while this menu is on top
	Capturing   bool // the menu waits for any key, so no key has its usual effect
	typing      bool // keys give text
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

	if m.NoPrompts {
		return nil
	}
	// A page may name Confirm or Back itself. If it gives such a button no label, the button has no prompt.
	names := func(button logic.Buttons) bool {
		return slices.ContainsFunc(m.Actions, func(a Action) bool { return a.Buttons == button })
	}
	if m.CanChange() {
		actions = append(actions, Action{text.Change, logic.Sideways})
	}
	if m.CanConfirm() && !names(logic.Confirm) {
		actions = append(actions, Action{text.Confirm, logic.Confirm})
	}
	actions = append(actions, m.Actions...)

	if m.Shape != menu.UnderLogo && !names(logic.Back) {
		actions = append(actions, Action{text.Back, logic.Back})
	}
	return slices.DeleteFunc(actions, func(a Action) bool { return a.Label == nil })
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

// Handle moves the cursor and carries out the items by a tick's input, without calling Hook.
func (m *MenuScene) Handle(in *input.Tick) {
	result := m.Menu.Update(in)
	if result.Moved {
		m.Shell.Blip(logic.EventCursor)
	}

	switch result.Action {
	case menu.Back:
		m.Shell.Blip(logic.EventCancel)
		m.OnBack()
	case menu.Refused:
		m.Shell.Blip(logic.EventCancel)
	case menu.Toggled:
		m.Shell.Blip(logic.EventAccept)
	case menu.Chosen:
		m.Shell.Blip(logic.EventAccept)
		result.Do()
	case menu.Changed:
		m.Shell.Blip(logic.EventCursor)
		result.Do()
		for _, commit := range m.AfterChange {
			commit()
		}
		m.Shell.SettingsChanged()
	}
}

// Closing returns an action for an item, which closes the menu and then calls do.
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

// GameChoice adds an item that steps through the games that a mode has.
func (m *MenuScene) GameChoice(label string, game *match.Game, mode match.Mode) *menu.Item {
	return menu.Choice(&m.Menu, label, game, match.Games(mode), m.Shell.GameName)
}
