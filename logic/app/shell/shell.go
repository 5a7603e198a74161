// Package shell is what every screen is built on: the stack of scenes, menus, questions, notices and
// the user's language. It knows no screen and no device. Start with Shell, and then MenuScene.
package shell

import (
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// SaveDelay is the ticks from the last change until it is saved. The wait lets a run of changes, such
// as a slider being moved, end in one write.
const SaveDelay = logic.TicksPerSecond / 2

// Shell is what every screen is given: the stack of scenes, the user's language, the menus' sounds and notices.
type Shell struct {
	Events logic.Events // what happened in the last tick
	Ticks  int32        // ticks since the launch

	// Background is called after each tick's update, whichever scene is on top. Online play uses it to keep
	// its connection going under a menu. It may be nil.
	Background func(in *input.Tick)

	scenes      []Scene    // the stack, with the title first
	game        Game       // the topmost scene that has boards, or nil
	steered     *MenuScene // the menu in which a direction was last pressed
	stale       bool       // the top scene needs a refresh
	ticksToSave int32      // ticks until the settings are stored

	language  *settings.Language
	locale    text.Language
	prompt    func(Action) menu.Prompt
	padNumber func(slot int) int
	prompts   []menu.Prompt
	notices   []view.Notice
	causes    []string // the causes of the problems shown so far
	warn      func(string)
}

// Language is the language in use.
func (sh *Shell) Language() text.Language {
	return sh.language.Resolve(sh.locale)
}

// Say puts a phrase into the user's language, with words for its placeholders.
func (sh *Shell) Say(p *text.Phrase, words ...string) string { return p.In(sh.Language(), words...) }

// Blip makes the sound of a menu.
func (sh *Shell) Blip(kind logic.Kind) { sh.Events.From(0).Add(kind, 0) }

// TryStep calls a step such as an undo, and makes the sound of its success or its failure.
func (sh *Shell) TryStep(step func() bool) {
	succeeded := step()
	if succeeded {
		sh.Blip(logic.EventCursor)
	} else {
		sh.Blip(logic.EventCancel)
	}
}

// Greet has a character at a seat say hello.
func (sh *Shell) Greet(seat int, c logic.Character) {
	sh.Events.From(uint8(seat+1)).Add(logic.EventGreeting, int32(c))
}

// SettingsChanged notes that something stored has a new value, so that it is shown and soon saved.
func (sh *Shell) SettingsChanged() {
	sh.ticksToSave = SaveDelay
	sh.stale = true
}

// Config is what a Shell starts from.
type Config struct {
	Language  *settings.Language       // points into the settings, where it may change at any time
	Locale    text.Language            // the system's language
	Prompt    func(Action) menu.Prompt // names the buttons of an action on the device in use
	PadNumber func(slot int) int       // gives the number by which the pad in a slot is known
	Warn      func(string)             // is told of each problem that is shown; may be nil
}

// New returns a shell with no scene. The first that is pushed is the title, which never closes.
func New(c Config) Shell {
	sh := Shell{language: c.Language, locale: c.Locale, prompt: c.Prompt, padNumber: c.PadNumber, warn: c.Warn}
	sh.Events.List = make([]logic.Event, 0, 256)
	return sh
}
