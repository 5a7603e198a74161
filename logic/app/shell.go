package app

import (
	"slices"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// saveDelay lets a run of changes, such as a slider being moved, end in one write.
const saveDelay = logic.TicksPerSecond / 2

// scene is one screen. Only the top one of the stack updates.
type scene interface {
	update(in *input.Tick)
	// refresh rebuilds whatever it shows as text, and says what the buttons do. It is
	// never called in steady play, which therefore allocates nothing.
	refresh() []action
}

// shell is what every screen is given: the stack, the user's language, blips and notices.
type shell struct {
	Events logic.Events // of the last tick
	Ticks  int32

	scenes  []scene
	game    game       // the topmost scene that has boards, or nil
	steered *menuScene // in which a direction was last pressed
	stale   bool       // the top scene needs a refresh
	saveIn  int32      // ticks until the settings are stored
	// meanwhile follows each update, whatever is on top. A line to another player never rests.
	meanwhile func(in *input.Tick)

	language *settings.Language
	locale   text.Language
	prompt   func(action) menu.Prompt
	prompts  []menu.Prompt
	notices  []Notice
	causes   []string // of the problems reported so far
	warn     func(string)
}

// Language is the language in use.
func (sh *shell) Language() text.Language {
	return sh.language.Resolve(sh.locale)
}

func (sh *shell) say(p *text.Phrase, words ...string) string { return p.In(sh.Language(), words...) }

func (sh *shell) blip(kind logic.Kind) { sh.Events.From(0).Add(kind, 0) }

// travel takes a step in time, and sounds as it went.
func (sh *shell) travel(through func() bool) {
	if through() {
		sh.blip(logic.EventCursor)
	} else {
		sh.blip(logic.EventCancel)
	}
}

func (sh *shell) greet(seat int, c logic.Character) {
	sh.Events.From(uint8(seat+1)).Add(logic.EventGreeting, int32(c))
}

// changed notes that a setting has a new value.
func (sh *shell) changed() {
	sh.saveIn = saveDelay
	sh.stale = true
}

func (sh *shell) top() scene { return sh.scenes[len(sh.scenes)-1] }

func (sh *shell) topMenu() *menuScene {
	m, _ := sh.top().(*menuScene)
	return m
}

func (sh *shell) shows(s scene) bool { return slices.Contains(sh.scenes, s) }

func (sh *shell) push(s scene) {
	sh.scenes = append(sh.scenes, s)
	sh.refresh()
}

func (sh *shell) pop()     { sh.close(sh.top()) }
func (sh *shell) toTitle() { sh.popTo(sh.scenes[0]) }

// close closes s and every scene above it.
func (sh *shell) close(s scene) { sh.popTo(sh.scenes[slices.Index(sh.scenes, s)-1]) }

// popTo closes every scene above s.
func (sh *shell) popTo(s scene) {
	for sh.top() != s {
		if g, ok := sh.top().(game); ok {
			g.leave()
		} else if m := sh.topMenu(); m != nil && m.closed != nil {
			m.closed()
		}
		sh.scenes = slices.Delete(sh.scenes, len(sh.scenes)-1, len(sh.scenes))
	}
	sh.refresh()
}

func (sh *shell) refresh() {
	sh.stale = false
	sh.game = nil
	sh.prompts = sh.prompts[:0]
	for _, s := range sh.scenes {
		if g, ok := s.(game); ok {
			sh.game = g
		}
	}
	if sh.game != nil && scene(sh.game) != sh.top() {
		sh.game.refresh()
	}
	for _, a := range sh.top().refresh() {
		sh.prompts = append(sh.prompts, sh.prompt(a))
	}
}
