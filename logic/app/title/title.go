// Package title is the first screen, the pages of tiles under it, and the demo that plays in its place.
// Start with Title.Open.
package title

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/appearance"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// DemoDelay is how long the title screen waits before the CPUs play in its place.
const DemoDelay = 12 * logic.TicksPerSecond

// The button in the lower right corner is More on the title screen, and Back on its pages.
const (
	cornerButtonLeft  = 1062
	cornerButtonWidth = 170
)

// titleTiles are the tiles of the title screen, from the left.
var titleTiles = []tile{
	{picture: appearance.VersusTile, label: text.Versus, screen: "versus", mode: "versus"},
	{picture: appearance.PartyTile, label: text.Party, screen: "party"},
	{picture: appearance.AloneTile, label: text.PlayAlone, screen: "alone"},
	{picture: appearance.OnlineTile, label: text.Online, screen: "online", mode: "online"},
	{picture: appearance.LearnTile, label: text.Learn, screen: "learn"},
}

// firstLesson is what the title screen offers until somebody has chosen a way to play.
var firstLesson = tile{screen: "lesson", mode: "school"}

// Title opens the title screen and its pages.
type Title struct {
	Shell    *shell.Shell
	Seats    *seating.Seats
	Settings *settings.Settings
	Show     func(screen string) // opens a screen by its name
	NewSeed  func() uint64
	Quit     func() // ends the program
}

// screen is the title menu.
type screen struct {
	*Title
	menu  *shell.MenuScene
	idle  int // ticks since anything happened
	demos int // how many demos have been shown
}

// Open shows the title screen, with the cursor on the tile that leads to the way to play that was last chosen.
func (t *Title) Open() {
	s := &screen{Title: t}
	s.menu = t.Shell.NewMenu(nil, s.fill)
	s.menu.Cursor = s.home()
	s.menu.Hook = s.update
	// There is no screen to go back to, so Back takes the cursor to where it began.
	s.menu.OnBack = func() { s.menu.Cursor = s.home() }
	t.Shell.Push(s.menu)
}

// home returns the index of the tile that leads to the way to play that was last chosen.
func (s *screen) home() int {
	return slices.IndexFunc(titleTiles, func(each tile) bool {
		if under, isPage := pages[each.screen]; isPage {
			return under.find(s.lastMode()) >= 0
		}
		return each.mode == s.lastMode()
	})
}

func (s *screen) fill(m *shell.MenuScene) {
	m.Shape = menu.UnderLogo
	m.Home = s.home()
	if m.Demo == nil {
		m.Wallpaper = appearance.HillsWallpaper
	}

	for i, each := range titleTiles {
		s.addTile(m, each).Box = titleTileBox(int32(i))
	}
	more := m.Button(text.Extras, func() { s.Show("extras") })
	more.Place(menu.Pill, cornerButtonLeft, shell.PillTop, cornerButtonWidth, shell.PillHeight)
	if !s.Settings.Welcomed {
		m.Button(text.Offer, s.openFirstLesson).Place(menu.MainPill, 896, 238, 340, 44)
		m.Actions = []shell.Action{{Label: text.FirstLesson, Buttons: logic.Extra}}
	}

	s.Seats.AddStrip(m, menu.Box{X: 44, Y: 616, W: 990, H: 60})
	if !s.Seats.OnPad() {
		m.Actions = append(m.Actions,
			shell.Action{Label: text.Mute, Buttons: logic.Mute},
			shell.Action{Label: text.FullScreen, Buttons: logic.FullScreen},
		)
	}
}

// titleTileBox returns where a tile of the title screen stands. The first is larger than the others.
func titleTileBox(index int32) menu.Box {
	if index == 0 {
		return menu.Box{X: 48, Y: 292, W: 336, H: 292}
	}
	return menu.Box{X: 206 + 210*index, Y: 312, W: 186, H: 254}
}

func (s *screen) openFirstLesson() {
	s.choose(firstLesson)
	s.menu.Cursor = s.home()
}

// update starts and ends the demo, and reports whether it has used the input up.
func (s *screen) update(in *input.Tick) bool {
	s.idle++
	if !s.Shell.Outdated() {
		if s.idle == DemoDelay || s.menu.Demo != nil && s.menu.Demo.Ended() {
			s.showNextDemo()
		}
		return false
	}

	// Anything that changes the page ends the demo, be it a press or a pad that joins.
	showedDemo := s.menu.Demo != nil
	s.menu.Demo = nil
	s.idle = 0
	if showedDemo {
		return true // A press that brings the menu back does nothing in it.
	}

	if !s.Settings.Welcomed && in.Pressed(logic.Extra) {
		s.openFirstLesson()
		return true
	}
	return false
}
