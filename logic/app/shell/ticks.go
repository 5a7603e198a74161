package shell

import (
	"rensa/logic"
	"rensa/logic/input"
)

// BeginTick moves the clock on, and forgets the last tick's events.
func (sh *Shell) BeginTick() {
	sh.Ticks++
	sh.Events.Reset()
	sh.ageNotices()
}

// Steer works out how the input moves a cursor. A direction still held from play, or from the menu before, moves none.
func (sh *Shell) Steer(in *input.Tick) {
	m := sh.TopMenu()
	if in.Pressed(logic.Directions) {
		sh.steered = m
	}
	in.Steer(sh.Steers(m))
}

// Steers reports whether a direction that is held was pressed in the menu.
func (sh *Shell) Steers(m *MenuScene) bool { return sh.steered == m }

// StopSteering keeps whatever is held now from moving a cursor.
func (sh *Shell) StopSteering() { sh.steered = nil }

// Update gives a tick's input to the top scene, and then refreshes it if it needs that.
func (sh *Shell) Update(in *input.Tick) {
	sh.Top().Update(in)
	if sh.Background != nil {
		sh.Background(in)
	}
	if sh.stale {
		sh.Refresh()
	}
}

// StepDemo plays a tick of the top menu's demo, if it has one that plays by itself.
func (sh *Shell) StepDemo() {
	if m := sh.TopMenu(); m != nil && m.Demo != nil && !m.Demo.Still {
		m.Demo.Step(&sh.Events)
	}
}

// Invalidate has the top scene refreshed at the end of the tick.
func (sh *Shell) Invalidate() { sh.stale = true }

// InvalidateIf is Invalidate if something has changed.
func (sh *Shell) InvalidateIf(changed bool) { sh.stale = sh.stale || changed }

// Outdated reports whether the top scene will be refreshed at the end of the tick.
func (sh *Shell) Outdated() bool { return sh.stale }

// CountDownToSave counts a tick since the last change, and reports whether the settings are now to be saved.
func (sh *Shell) CountDownToSave() bool {
	if sh.saveIn == 0 {
		return false
	}
	sh.saveIn--
	return sh.saveIn == 0
}

// TakeUnsaved reports whether a change still waited to be saved, and ends the wait.
func (sh *Shell) TakeUnsaved() bool {
	waited := sh.saveIn > 0
	sh.saveIn = 0
	return waited
}
