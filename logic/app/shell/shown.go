package shell

import (
	"image"
	"slices"

	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/menu"
)

// Menu returns the menu on top, or nil in play.
func (sh *Shell) Menu() *menu.Menu {
	if m := sh.TopMenu(); m != nil {
		return &m.Menu
	}
	return nil
}

// Arena returns the boards to show, which a menu may cover, or nil.
func (sh *Shell) Arena() *view.Arena {
	if m := sh.TopMenu(); m != nil && m.Demo != nil {
		return &m.Demo.Arena
	}
	if sh.game != nil {
		return sh.game.Shown()
	}
	return nil
}

// Stage returns the scenery: that of the boards, or of the topmost menu that has any.
func (sh *Shell) Stage() logic.Stage {
	if arena := sh.Arena(); arena != nil {
		return arena.Setup.Scenery()
	}
	for _, s := range slices.Backward(sh.scenes) {
		if m, ok := s.(*MenuScene); ok && m.Stage != logic.AnyStage {
			return m.Stage
		}
	}
	return logic.Harbour
}

// Prompts returns the top scene's controls, for the device last used.
func (sh *Shell) Prompts() []menu.Prompt { return sh.prompts }

// TextInput reports whether keys give text now, and where that text stands.
func (sh *Shell) TextInput() (area image.Rectangle, typing bool) {
	if m := sh.TopMenu(); m != nil && m.typing {
		return typingArea(m.Geometry.Title), true
	}
	return image.Rectangle{}, false
}
