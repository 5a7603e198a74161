package app

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// versusOf returns a match of Rensa with a seat for each player.
func versusOf(who ...match.Who) match.Setup {
	setup := setupOf(match.Versus, match.Puyo, who...)
	setup.Count = int32(len(who))
	return setup
}

// outAmongCPUs returns a game whose one person has just been knocked out by dropping pairs.
func outAmongCPUs(t *testing.T) *rig {
	r := newRig(t)
	r.begin(versusOf(match.CPU(3), match.Human, match.CPU(3), match.CPU(2)))
	drop := func() { r.in.Slots[input.SharedKeys].Pad.Pressed = logic.HardDrop }
	r.until("the knock-out", func() bool { return r.round().IsOut(1) }, drop)
	return r
}

func (r *rig) promptsToSkip() bool {
	return slices.ContainsFunc(r.Prompts(), func(p menu.Prompt) bool { return p.Label == english(text.SkipToResult) })
}

func TestALatePressOfWhoeverIsOutDoesNotSkip(t *testing.T) {
	r := outAmongCPUs(t)
	outAt := r.round().Tick
	for range view.SkipWaitTicks {
		equal(t, "prompt", r.promptsToSkip(), false)
		r.keys("Space")
	}
	equal(t, "ticks played", r.round().Tick-outAt, view.SkipWaitTicks)
	equal(t, "prompt after the wait", r.promptsToSkip() && r.Arena().ShowsPrompts(), true)
	equal(t, "allocations while it shows", allocs.In(func() { r.Tick(&r.in) }), 0)
}

func TestASkippedRoundEndsAsAWatchedOneAndItsReplayIsWhole(t *testing.T) {
	watched := outAmongCPUs(t)
	watched.until("the end", func() bool { return watched.round().Over })

	for name, press := range map[string]func(r *rig){
		"Enter":   func(r *rig) { r.keys("Enter") },
		"a click": func(r *rig) { r.clickAt(9, 9) },
	} {
		r := outAmongCPUs(t)
		r.wait(view.SkipWaitTicks)
		press(r)
		r.wait(60)
		equal(t, "statuses after "+name, r.round().Status, watched.round().Status)
		equal(t, "ends announced", r.count(logic.EventRoundEnd), 1)
		equal(t, "prompt", r.promptsToSkip(), false)

		saved := r.replays[r.files[0].Name]
		must(t, saved.Verify())
		equal(t, "ticks recorded", saved.Rounds[0].Ticks, watched.round().Tick)

		r.until("the next round", func() bool { return !r.round().Over })
		r.wait(5)
		equal(t, "ticks of the next round", r.round().Tick, 5)
	}
}

// afterChecks is a deadline that passes once it has been checked so many times.
type afterChecks struct{ left int }

func (d *afterChecks) Passed() bool {
	d.left--
	return d.left <= 0
}

func TestASkipKeepsToTheFramesDeadlineAndCanBePaused(t *testing.T) {
	r := outAmongCPUs(t)
	r.wait(view.SkipWaitTicks)
	r.keys("Enter")
	before := r.round().Tick
	r.in.Deadline = &afterChecks{left: 7}
	r.tick()
	equal(t, "ticks played", r.round().Tick-before, 2*7)
	r.keys("Escape")
	r.wantScreen("Paused")
}

func TestNothingIsSkippedWhileAPersonPlays(t *testing.T) {
	r := newRig(t)
	r.begin(versusOf(match.Human, match.Human, match.Idle))
	r.round().Concede(0, nil)
	r.wait(view.SkipWaitTicks)
	before := r.round().Tick
	r.keys("Enter", "Enter")
	equal(t, "ticks played", r.round().Tick-before, 2)
}
