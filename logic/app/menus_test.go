package app

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/help"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

func TestOptionsAreSavedOnceAndRemembered(t *testing.T) {
	r := newRig(t)
	r.choose("Options")
	for _, c := range [][2]string{{"Music", "40"}, {"Effects", "60"}, {"Echo", "100"}, {"Theme", "High contrast"}} {
		r.set(c[0], c[1])
	}
	r.choose("Sound", "Colour-blind palette", "Reduce motion", "Full screen", "Rumble", "Test sound")
	equal(t, "test sounds", r.count(logic.EventTestSound), 2)
	equal(t, "writes while things change", r.writes, 0)

	next := launchAfterSaving(r)
	equal(t, "writes", r.writes, 1)
	equal(t, "levels", next.Sound().Levels, logic.Levels{Music: 40, Effects: 60, Voices: 60, FX: 100})
	equal(t, "look", next.Settings.Look, appearance.Look{Theme: appearance.ContrastTheme, ColourBlind: true, ReduceMotion: true})
	equal(t, "full screen", next.WindowOptions().FullScreen, true)
	equal(t, "rumble", next.Settings.Rumble, false)
}

func TestGlobalKeysWorkInPlayAndTheirSaveWaits(t *testing.T) {
	r := newRig(t)
	r.begin(twoPeople())
	r.keys("M", "F3", "F11")
	equal(t, "sound, debug, full screen", [3]bool{r.Sound().Levels.On, r.Debug, r.WindowOptions().FullScreen}, [3]bool{false, true, true})
	r.wait(3 * shell.SaveDelay)
	equal(t, "writes in play", r.writes, 0)
	equal(t, "sound at the next launch", r.relaunch().Settings.Sound.On, false)
}

func TestLanguageFollowsTheLocaleUntilItIsChosen(t *testing.T) {
	r := launch(t, &host{}, "ja_JP.UTF-8")
	r.choose("そのほか", "オプション", "言語 / Language")
	r.wantScreen("Options")
	r.choose("Language / 言語")
	r.wantScreen("オプション")
	equal(t, "first item under an English locale", r.relaunch().Menu().Items[0].Label, "たいせん")
}

func TestNamesByPadAndTyped(t *testing.T) {
	r := newRig(t)
	r.join(padA)
	r.choose("Options", "Players and controls", "P1: Name")
	r.pad(padA, "south", "dpdown", "south", "south", "leftshoulder")
	r.wantScreen("Name: AK_")
	r.pad(padA, "dpup", "dpup", "dpup", "dpup", "dpright", "dpup", "south", "start")
	equal(t, "spelled", r.item("P1: Name").Value, "AKー")

	r.keys("Down", "Down", "Down", "Down", "Enter")
	equal(t, "typing", r.WindowOptions().Typing, true)
	r.in.Typed = " Zoë\tx\b of the long name"
	r.keys("Enter")
	equal(t, "typing afterwards", r.WindowOptions().Typing, false)

	r.choose("P2: Name")
	r.in.Typed = "\b\b"
	r.keys("Escape")
	r = r.relaunch()
	r.begin(twoPeople())
	equal(t, "names", r.Arena().Names, [logic.MaxSeats]string{"AKー", "Zoë of the"})
}

func TestAFailingDiskIsReportedOnce(t *testing.T) {
	r := newRig(t)
	r.failure = errors.New("no space left on device")
	r.keys("M")
	r.wait(shell.SaveDelay)
	equal(t, "notice", r.noticed("cannot write settings: no space left"), true)
	r.keys("Enter", "Enter")
	r.lose(input.LeftKeys)
	r.lose(input.LeftKeys)
	r.awaitMenu()
	r.wantScreen("P2 wins!")
	equal(t, "warnings", len(r.warnings), 1)
}

func TestProblemsWaitTheirTurnAndNeverBlockPlay(t *testing.T) {
	r := newRig(t)
	r.ReportCrash("")
	r.Report(nil)
	for _, cause := range []string{"one", "two", "one", "three"} {
		r.Report(errors.New(cause))
	}
	r.ReportCrash("crash.log")
	r.begin(twoPeople())
	equal(t, "the fourth shows at once", r.noticed("crash.log"), false)
	r.wait(shell.ProblemTicks)
	equal(t, "notices later", len(r.Notices()), 1)
	equal(t, "the fourth shows later", r.noticed("crash.log"), true)
}

func TestTheCursorRepeatsAndWrapsButNotFromPlay(t *testing.T) {
	r := newRig(t)
	r.choose("Options")
	r.keys("Up")
	equal(t, "cursor", r.Menu().Cursor, r.find("Back"))
	r.in.Slots[input.LeftKeys].Pad, r.in.Pointer.Moved = logic.Push(logic.Down), true
	r.wait(int(1 + input.CursorRepeat.Delay + input.CursorRepeat.Every))
	equal(t, "cursor after holding", r.Menu().Cursor, 2)
	r.begin(twoPeople())
	r.keys("P")
	r.wait(int(input.CursorRepeat.Delay) + 2)
	equal(t, "cursor under a held soft drop", r.Menu().Cursor, 0)
}

// clickOut clicks on the first of the page's items that leads towards the title screen. Where there is none,
// it clicks the right button, or in play the left one.
func (r *rig) clickOut() {
	r.tb.Helper()
	if r.Menu() == nil {
		r.clickAt(0, 0)
		return
	}
	for _, label := range []string{"Quit to title", "Disconnect", "Back", "Done", "Stop here"} {
		if r.has(label) {
			r.choose(label)
			return
		}
	}
	r.in.Pointer.Cancel = true
	r.tick()
}

func TestTheMouseAloneLeavesEveryScreen(t *testing.T) {
	const mostClicks = 4
	for _, name := range newRig(t).ScreenNames() {
		r := newRig(t)
		must(t, r.Show(name))
		r.wait(play.RevealTicks)
		for clicks := 0; clicks < mostClicks && r.screen() != "title"; clicks++ {
			r.clickOut()
		}
		equal(t, "the screen after clicking out of "+name, r.screen(), "title")
	}
}

func TestARightClickGoesBack(t *testing.T) {
	for _, name := range newRig(t).ScreenNames() {
		r := newRig(t)
		must(t, r.Show(name))
		before := r.Menu()
		if before == nil || !r.has("Back") && !r.has("Done") {
			continue
		}
		r.in.Pointer.Cancel = true
		r.tick()
		equal(t, name+" is still open", r.Menu() == before, false)
	}
}

func TestAnUnknownScreenIsRefusedWithTheKnownOnes(t *testing.T) {
	if err := newRig(t).Show("cellar"); err == nil || !strings.Contains(err.Error(), "more, name, online") {
		t.Errorf("an unknown screen gives %v", err)
	}
}

func TestHelpShowsWhatItSays(t *testing.T) {
	for page, want := range [len(help.Topics)]map[logic.Kind]int32{ // the least N that each kind must reach
		{logic.EventPop: 1},
		{logic.EventPop: 3},
		{logic.EventOffset: 1, logic.EventShatter: 0, logic.EventGarbage: 1},
		{logic.EventTopOut: 0},
		{logic.EventLineClear: 1},
		{logic.EventDrill: 1, logic.EventWobble: 0},
	} {
		if help.Topics[page].Topic == text.TopicBoss {
			continue // It has a diagram in place of a game.
		}
		r := newRig(t)
		r.choose("How to play")
		for range page {
			r.keys("Right")
		}
		var shown []logic.Event
		first, sweptGarbage := r.round(), false
		r.until("the next showing", func() bool { return r.round() != first }, func() {
			shown = append(shown, r.Events.List...)
			sweptGarbage = sweptGarbage || help.Topics[page].Game == match.Puyo && r.state(0).Link.Garbage.Count() > 0
		})
		for kind, n := range want {
			if !slices.ContainsFunc(shown, func(e logic.Event) bool { return e.Kind == kind && e.N >= n }) {
				t.Errorf("%q shows no %s of %d", r.screen(), kind, n)
			}
		}
		equal(t, r.screen()+": garbage is cleared", sweptGarbage, help.Topics[page].Garbage > 0)
		equal(t, r.screen()+": is lost", first.Over, help.Topics[page].Topic == text.TopicLose)
	}
}

func TestDirectionsReachEveryItemOfEveryScreen(t *testing.T) {
	for _, name := range newRig(t).ScreenNames() {
		r := newRig(t)
		must(t, r.Show(name))
		if r.Menu() == nil {
			continue
		}
		// The items of a path change as its cursor moves, so its rows have tests of their own.
		if _, isPath := r.Menu().Content.(*view.Path); isPath {
			continue
		}
		reached := []int{r.Menu().Cursor}
		for i := 0; i < len(reached); i++ {
			for _, key := range []string{"Up", "Down", "Left", "Right"} {
				r.Menu().Cursor = reached[i]
				if key == "Up" || key == "Down" || !r.Menu().CanChange() {
					r.keys(key)
				}
				if !slices.Contains(reached, r.Menu().Cursor) {
					reached = append(reached, r.Menu().Cursor)
				}
			}
		}
		equal(t, "items reached on "+name, len(reached), len(slices.DeleteFunc(r.Menu().Items, func(item menu.Item) bool { return !item.Selectable() })))
	}
}
