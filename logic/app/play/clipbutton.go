package play

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/clip"
	"rensa/logic/input"
	"rensa/logic/menu"
)

// This file lets the pages that follow a match save a clip of its best moment.

// hasRoomForClip reports whether the row of the results can take the clip's button, and still hold the ways out.
func hasRoomForClip(page *shell.MenuScene, hasExits bool) bool {
	const mostButtons, exits = 6, 2
	buttons := len(page.Items)
	if hasExits {
		buttons += exits
	}
	return buttons < mostButtons
}

// addClip adds the button that saves a clip, and the prompt for its shortcut. It reports whether there is anything to
// make a clip of.
func (m *Match) addClip(page *shell.MenuScene) (added bool) {
	if m.Recorded == nil {
		return false
	}
	m.Links.Clips.Button(page, m.Recorded, clip.Best())
	if m.hasClipShortcut() {
		label := m.Links.Clips.Label(m.Recorded, clip.Best())
		page.Actions = append(page.Actions, shell.Action{Label: label, Buttons: logic.Extra})
	}
	return true
}

// AddCornerClip adds a small button that saves a clip, in the corner below a page's row of buttons.
// The page must pass its input to ClipShortcut.
func (m *Match) AddCornerClip(page *shell.MenuScene) {
	const left, top, width, height = 1094, 680, 176, 34
	if m.addClip(page) {
		page.Items[len(page.Items)-1].Place(menu.Pill, left, top, width, height)
	}
}

// ClipShortcut saves a clip if the input asks for one, and reports whether it did.
func (m *Match) ClipShortcut(in *input.Tick) bool {
	asked := in.Pressed(logic.Extra) && m.hasClipShortcut()
	if asked {
		m.Links.Clips.Press(m.Recorded, clip.Best())
	}
	return asked
}

// hasClipShortcut reports whether the button Extra saves a clip. In a short game it starts over instead.
func (m *Match) hasClipShortcut() bool { return m.Recorded != nil && !m.stakes.QuickRestart(m) }
