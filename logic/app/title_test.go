package app

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/app/title"
	"rensa/logic/appearance"
	"rensa/logic/menu"
)

// titlePages lists the tiles of each page under the title screen.
var titlePages = map[string][]string{
	"Party":      {"Take turns", "Knockout", "Boss fight", "Fever", "Swap"},
	"Play alone": {"Adventure", "Versus CPU", "Solo", "Boss fight"},
	"Learn":      {"Puzzles", "Training", "School", "Dojo", "How to play"},
	"More":       {"People", "Replays", "Options", "Quit"},
}

func (r *rig) has(label string) bool {
	return slices.ContainsFunc(r.Menu().Items, func(item menu.Item) bool { return item.Label == label })
}

// turnToPageWith goes from the title screen, or from a page under it, to the one that has an item.
// On any other screen it does nothing.
func (r *rig) turnToPageWith(label string) {
	r.tb.Helper()
	if r.Menu() == nil || r.has(label) {
		return
	}
	if r.Menu().Shape == menu.Gallery {
		r.choose("Back")
	}
	for page, tiles := range titlePages {
		if r.screen() == "title" && slices.Contains(tiles, label) {
			r.choose(page)
		}
	}
}

func (r *rig) cursorLabel() string { return r.Menu().Items[r.Menu().Cursor].Label }

func TestEveryTileOpensAScreenFromWhichBackReturnsToItsPage(t *testing.T) {
	for page, tiles := range titlePages {
		for _, label := range tiles {
			r := newRig(t)
			r.choose(page)
			equal(t, "items on "+page, len(r.Menu().Items), len(tiles)+1)
			r.choose(label)
			equal(t, label+" quits", r.Quit, label == "Quit")
			if r.Quit {
				continue
			}
			equal(t, label+" opens a screen", r.Menu().Shape != menu.Gallery, true)
			r.keys("Escape")
			r.wantScreen(page)
			equal(t, "cursor on the way back", r.cursorLabel(), label)
			r.keys("Escape")
			r.wantScreen("title")
			equal(t, "cursor on the title", r.cursorLabel(), page)
		}
	}
}

func TestEnterLeadsFromLaunchToEachRememberedWayToPlay(t *testing.T) {
	paths := map[string][]string{
		"versus":   {"Versus"},
		"online":   {"Online"},
		"turns":    {"Party", "Take turns"},
		"fever":    {"Party", "Fever"},
		"swap":     {"Party", "Swap"},
		"boss":     {"Party", "Boss fight"},
		"ladder":   {"Play alone", "Adventure"},
		"cpu":      {"Play alone", "Versus CPU"},
		"solo":     {"Play alone", "Solo"},
		"school":   {"Learn", "School"},
		"puzzles":  {"Learn", "Puzzles"},
		"training": {"Learn", "Training"},
		"dojo":     {"Learn", "Dojo"},
	}
	for _, mode := range appearance.Modes {
		r := newRig(t)
		r.choose(paths[mode]...)
		equal(t, "the mode", appearance.Modes[r.Settings.Mode], mode)
		r = r.relaunch()
		for _, label := range paths[mode] {
			equal(t, "cursor on the way to "+mode, r.cursorLabel(), label)
			r.keys("Enter")
		}
	}
}

func TestTheTitleRemembersOnlyWaysToPlay(t *testing.T) {
	r := newRig(t)
	r.choose("Solo", "Back", "Options", "Back")
	r = r.relaunch()
	equal(t, "cursor at the next launch", r.cursorLabel(), "Play alone")
	r.point("More")
	r.keys("Escape")
	equal(t, "cursor after Back", r.cursorLabel(), "Play alone")
}

func TestTheCursorGoesWhereTheTitlesTilesLie(t *testing.T) {
	r := newRig(t)
	steps := [][2]string{
		{"Right", "Party"}, {"Right", "Play alone"}, {"Right", "Online"}, {"Right", "Learn"},
		{"Down", "More"}, {"Up", "Learn"}, {"Up", "New here? Try lesson 1"}, {"Down", "Learn"},
		{"Right", "Versus"}, {"Down", "More"},
	}
	for _, step := range steps {
		r.keys(step[0])
		equal(t, step[0], r.cursorLabel(), step[1])
	}
}

func TestTheTitleDemoIsSilentAndEndsAtATouch(t *testing.T) {
	r := newRig(t)
	r.wait(title.DemoDelay - 1)
	equal(t, "stage before its time", r.Arena(), nil)
	r.until("a lock", func() bool { return r.Events.Has(logic.EventLock) })
	equal(t, "events heard", len(r.log), 0)
	equal(t, "music", r.Sound().Track, logic.MenuTrack)
	equal(t, "wallpaper in the demo", r.Menu().Wallpaper, appearance.NoWallpaper)
	r.keys("Down")
	equal(t, "stage after a key", r.Arena(), nil)
	equal(t, "cursor", r.cursorLabel(), "Versus")
	equal(t, "replays", len(r.files), 0)
}
