// Package bosses is the screens around a boss fight, from the moment that its team stands: the choice of a giant, what
// follows each fight, and the run through all the giants. Start with Screen.
//
// The line-up before them is in package versus. The fight's continues, its results and their storing are in play.Fight.
package bosses

import (
	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// These are the measures of the giants' tiles, in pixels of the screen.
const (
	tileColumns = 4
	tilesLeft   = 36
	tilesTop    = 106
	tileWidth   = 168
	tileHeight  = 200
	tilesAcross = 188
	tilesDown   = 222
)

// Screen offers the giants to a team.
type Screen struct {
	team   *team
	sh     *shell.Shell
	menu   *shell.MenuScene
	level  *logic.Difficulty // where the chosen difficulty is kept
	chosen int               // the tile that the cursor was last on, which Start chooses
	pads   padHolders        // as they were in the line-up
}

// padHolders says for each seat of the sofa whether it has a pad.
type padHolders [seating.SofaSeats]bool

// Open shows the giants to the team of a set-up, with the cursor on the first that it has yet to beat.
func Open(seats *seating.Seats, start play.Starter, setup match.Setup, sides [logic.MaxSeats]seating.Side) *Screen {
	s := &Screen{
		team:  &team{seats: seats, start: start, setup: setup, sides: sides},
		sh:    seats.Shell,
		level: &seats.Settings.Boss.Difficulty,
	}
	s.menu = s.sh.NewMenu(text.ChooseGiant, s.page)
	s.pads = s.padsNow()
	s.menu.Hook = s.update
	s.pointAt(s.firstUnbeaten())
	s.team.awaitRest(seats.LastUsed())
	s.sh.Push(s.menu)
	return s
}

// giantOf returns the giant whose tile has an index, or people.AllGiants for the tile of the run.
func giantOf(tile int) logic.Character {
	if tile == view.AllGiantsItem {
		return people.AllGiants
	}
	return logic.Mofu + logic.Character(tile)
}

// pointAt puts the cursor on the tile of a giant, or on that of the run.
func (s *Screen) pointAt(giant logic.Character) {
	s.chosen = view.AllGiantsItem
	if giant != people.AllGiants {
		s.chosen = int(giant - logic.Mofu)
	}
	s.menu.Cursor = s.chosen
}

// firstUnbeaten returns the first giant for which the team lacks the chosen difficulty's medal. If it has them all,
// only the run is left.
func (s *Screen) firstUnbeaten() logic.Character {
	for giant := logic.Mofu; giant <= logic.Gekka; giant++ {
		if s.team.medals(giant) <= int(*s.level) {
			return giant
		}
	}
	return people.AllGiants
}

func (s *Screen) challenge(giant logic.Character) people.Challenge {
	return people.Challenge{Giant: giant, Difficulty: *s.level}
}

// page fills the page, in the order of items that package view lays down.
func (s *Screen) page(m *shell.MenuScene) {
	s.followCursor()
	m.Shape = menu.Giants
	m.Wallpaper = appearance.VioletWallpaper
	m.Home = s.chosen

	shown := &view.Giants{
		Team:       s.team.mates(),
		Difficulty: *s.level,
		Reward:     s.team.nextReward(),
		Chosen:     s.team.introduce(s.challenge(giantOf(s.chosen))),
	}
	for tile := range shown.Medals {
		shown.Medals[tile] = s.team.medals(giantOf(tile))
	}
	m.Content = shown

	s.addTiles(m)
	menu.Named(&m.Menu, text.RoadDifficulty, s.level, text.Difficulties[:]...).Place(menu.Picker, 470, 26, 298, 52)
	m.BackButton().Place(menu.PageOwn, 26, 30, 44, 44)

	m.Actions = append(m.Actions, shell.Action{Label: text.RoadDifficulty, Buttons: logic.Previous | logic.Next})
	if s.team.seats.OnPad() {
		m.Actions = append(m.Actions, shell.Action{Label: text.Start, Buttons: logic.Pause})
	}
}

// followCursor makes the tile under the cursor the chosen one, and has its giant say hello.
func (s *Screen) followCursor() {
	tile := s.menu.Cursor
	if tile > view.AllGiantsItem || tile == s.chosen {
		return
	}
	s.chosen = tile
	if giant := giantOf(tile); giant != people.AllGiants {
		s.sh.Events.From(0).Add(logic.EventGiantGreeting, int32(giant))
	}
}

// addTiles adds a tile for each giant, and one for the run. CPUs by themselves can be watched only in single fights.
func (s *Screen) addTiles(m *shell.MenuScene) {
	for tile := range view.AllGiantsItem {
		giant := giantOf(tile)
		item := m.Button(text.Characters[giant], func() { s.fight(giant) })
		item.Starts = true
		column := int32(tile % tileColumns)
		row := int32(tile / tileColumns)
		item.Place(menu.PageOwn, tilesLeft+column*tilesAcross, tilesTop+row*tilesDown, tileWidth, tileHeight)
	}

	all := m.Button(text.AllGiants, func() { openRun(s.team, *s.level) })
	all.Starts = true
	all.Disabled = s.team.setup.People() == 0
	all.Place(menu.PageOwn, tilesLeft, tilesTop+2*tilesDown, tilesAcross+tileWidth, 104)
}

func (s *Screen) padsNow() (pads padHolders) {
	for seat := range pads {
		pads[seat] = s.team.seats.PadOf(seat) != 0
	}
	return pads
}

// update is the menu's hook. A pad that has come or gone changes the team, so it leads back to the line-up.
func (s *Screen) update(in *input.Tick) bool {
	if s.pads != s.padsNow() {
		s.menu.GoBack()
		return true
	}
	return s.turnDifficulty(in)
}

// turnDifficulty lets the shoulder buttons change the difficulty wherever the cursor is, and reports whether one did.
func (s *Screen) turnDifficulty(in *input.Tick) bool {
	if !in.Pressed(logic.Previous | logic.Next) {
		return false
	}
	step := 1
	if in.Pressed(logic.Previous) {
		step = -1
	}
	s.menu.Items[view.DifficultyItem].Change(step)
	s.sh.Blip(logic.EventCursor)
	s.sh.SettingsChanged()
	return true
}

// fight opens the fight against one giant.
func (s *Screen) fight(giant logic.Character) {
	s.pointAt(giant)
	s.team.fight(s.challenge(giant), &singleFight{screen: s})
}
