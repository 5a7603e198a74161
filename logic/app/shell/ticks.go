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

// Steer works out how the input moves the top menu's cursor. A direction that is still held from play,
// or from the menu before, does not move it.
func (sh *Shell) Steer(in *input.Tick) {
	m := sh.TopMenu()
	if in.Pressed(logic.Directions) {
		sh.steered = m
	}
	in.Steer(sh.Steers(m))
}

// Steers reports whether the last direction was pressed while m was on top, so that holding it may move m's cursor.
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

// InvalidateIf calls for a refresh, as Invalidate does, if changed is true.
func (sh *Shell) InvalidateIf(changed bool) { sh.stale = sh.stale || changed }

// Outdated reports whether the top scene will be refreshed at the end of the tick.
func (sh *Shell) Outdated() bool { return sh.stale }

// CountDownToSave counts a tick since the last change, and reports whether the settings are now to be saved.
func (sh *Shell) CountDownToSave() bool {
	if sh.ticksToSave == 0 {
		return false
	}
	sh.ticksToSave--
	return sh.ticksToSave == 0
}

// TakeUnsaved reports whether a change of the settings is waiting to be saved, and ends that wait.
func (sh *Shell) TakeUnsaved() bool {
	waited := sh.ticksToSave > 0
	sh.ticksToSave = 0
	return waited
}
