package wardrobe

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/menu"
)

// These keep a celebration on the screen, in ticks, so that somebody who is mashing buttons still sees it.
const (
	// LeastTicks is how long a celebration has no buttons in any case.
	LeastTicks = 3 * logic.TicksPerSecond / 2
	// restTicks is how long nothing must be pressed before the buttons appear.
	restTicks = logic.TicksPerSecond / 2
	// MostTicks is the age at which the buttons appear even if the mashing goes on.
	MostTicks = 6 * logic.TicksPerSecond
)

// Suspense withholds the buttons of a page that celebrates, until it has been seen and all buttons have been let go.
type Suspense struct {
	Over      bool  // the buttons have appeared
	pressedAt int32 // the page's age when a button was last pressed
}

// HoldInputBack uses up all of a page's input for as long as the suspense lasts.
func (s *Suspense) HoldInputBack(m *shell.MenuScene, in *input.Tick) (usedUp bool) {
	if s.Over {
		return false
	}
	if in.All.Pressed != 0 || in.Pointer.Clicked {
		s.pressedAt = m.Age
	}
	rested := m.Age-s.pressedAt >= restTicks
	s.Over = m.Age >= LeastTicks && rested || m.Age >= MostTicks
	m.Shell.InvalidateIf(s.Over)
	return true
}

// HideButtons hides the items and the prompts of a page that has been filled, for as long as the suspense lasts.
func (s *Suspense) HideButtons(m *shell.MenuScene) {
	if s.Over {
		return
	}
	m.NoPrompts = true
	for i := range m.Items {
		m.Items[i].Look = menu.PageOwn
		m.Items[i].Note = ""
	}
}
