package title

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/appearance"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// A tile is a large button that opens a screen.
type tile struct {
	picture appearance.Tile
	label   *text.Phrase
	note    *text.Phrase // says what the screen is for
	players string       // how many can play there, or "" if nobody plays
	screen  string       // the name of the screen, or quitScreen
	mode    string       // the name in appearance.Modes that is remembered, or "" for none
}

// quitScreen stands in a tile for ending the program.
const quitScreen = ""

// A page is a row of tiles under the title screen.
type page struct {
	heading   *text.Phrase
	wallpaper appearance.Wallpaper
	tiles     []tile
}

// pages holds each page, by the name of its screen.
var pages = map[string]*page{
	"party": {text.Party, appearance.PinkWallpaper, []tile{
		{appearance.TurnsTile, text.TakeTurns, text.TurnsTileNote, "3+", "turns", "turns"},
		{appearance.KnockoutTile, text.KnockoutTile, text.KnockoutTileNote, "3+", "knockout", "turns"},
		{appearance.BossTile, text.BossFight, text.BossTileNote, "1-4", "boss", "boss"},
		{appearance.FeverTile, text.FeverTile, text.FeverTileNote, "1-4", "fever", "fever"},
		{appearance.SwapTile, text.SwapTile, text.SwapTileNote, "1-4", "swap", "swap"},
	}},
	"alone": {text.PlayAlone, appearance.VioletWallpaper, []tile{
		{appearance.AdventureTile, text.Adventure, text.AdventureTileNote, "1", "ladder", "ladder"},
		{appearance.CPUTile, text.VersusCPU, text.CPUTileNote, "1", "cpu", "cpu"},
		{appearance.SoloTile, text.Solo, text.SoloTileNote, "1", "solo", "solo"},
		{appearance.LoneBossTile, text.BossFight, text.BossAloneNote, "1-4", "boss", "boss"},
	}},
	"learn": {text.Learn, appearance.GreenWallpaper, []tile{
		{appearance.PuzzlesTile, text.Puzzles, text.PuzzlesTileNote, "1", "puzzles", "puzzles"},
		{appearance.TrainingTile, text.Training, text.TrainingTileNote, "1", "training", "training"},
		{appearance.SchoolTile, text.School, text.SchoolTileNote, "1", "school", "school"},
		{appearance.DojoTile, text.Dojo, text.DojoTileNote, "1", "dojo", "dojo"},
		{appearance.HelpTile, text.HowToPlay, text.HelpTileNote, "", "help1", ""},
	}},
	"extras": {text.Extras, appearance.BlueWallpaper, []tile{
		{appearance.PeopleTile, text.People, text.PeopleTileNote, "", "people", ""},
		{appearance.ReplaysTile, text.Replays, text.ReplaysTileNote, "", "replays", ""},
		{appearance.OptionsTile, text.Options, text.OptionsTileNote, "", "options", ""},
		{appearance.QuitTile, text.Quit, text.QuitTileNote, "", quitScreen, ""},
	}},
}

// find returns the index of the first tile that leads to a mode, or -1.
func (p *page) find(mode string) int {
	return slices.IndexFunc(p.tiles, func(t tile) bool { return t.mode == mode })
}

// mostEqualTiles is the most tiles that fit side by side at their full size. A page with more features its middle one.
const mostEqualTiles = 4

// featured returns the index of the tile that is larger than the others, or -1 if all are alike.
func (p *page) featured() int {
	if len(p.tiles) <= mostEqualTiles {
		return -1
	}
	return len(p.tiles) / 2
}

// boxes returns where the tiles stand.
func (p *page) boxes() (boxes []menu.Box) {
	const top, height, gap, widest, margin = 140, 356, 32, 420, 48
	const featuredWidth, smallHeight = 336, 264
	count := int32(len(p.tiles))
	room := logic.ScreenWidth - 2*margin - (count-1)*gap
	usual := menu.Box{Y: top, W: min(room/count, widest), H: height}
	if p.featured() >= 0 {
		usual = menu.Box{Y: top + (height-smallHeight)/2, W: (room - featuredWidth) / (count - 1), H: smallHeight}
	}

	var x int32
	for i := range p.tiles {
		box := usual
		if i == p.featured() {
			box = menu.Box{Y: top, W: featuredWidth, H: height}
		}
		box.X = x
		boxes = append(boxes, box)
		x += box.W + gap
	}
	for i := range boxes {
		boxes[i].X += (logic.ScreenWidth + gap - x) / 2
	}
	return boxes
}

// Pages returns a function that opens each page under the title screen, by its name.
func (t *Title) Pages() map[string]func() {
	openers := map[string]func(){}
	for name, p := range pages {
		openers[name] = func() { t.openPage(p) }
	}
	return openers
}

// openPage shows a page, with the cursor on the way to play that was last chosen if the page has it, and otherwise on
// its featured or its first tile.
func (t *Title) openPage(p *page) {
	m := t.Shell.NewMenu(p.heading, func(m *shell.MenuScene) { t.fillPage(m, p) })
	m.Cursor = p.find(t.lastMode())
	if m.Cursor < 0 {
		m.Cursor = max(p.featured(), 0)
	}
	t.Shell.Push(m)
}

func (t *Title) fillPage(m *shell.MenuScene, p *page) {
	m.Shape = menu.Gallery
	m.Wallpaper = p.wallpaper
	t.Seats.AddStrip(m, menu.Box{X: 360, Y: 24, W: 876, H: 60})

	boxes := p.boxes()
	for i, each := range p.tiles {
		item := t.addTile(m, each)
		item.Box = boxes[i]
		item.Note = t.Shell.Say(each.note)
		item.Detail = each.players
	}
	m.BackButton().Place(menu.Pill, cornerButtonLeft, shell.PillTop, cornerButtonWidth, shell.PillHeight)
}

// addTile adds a tile's item to a menu. The caller gives it a box.
func (t *Title) addTile(m *shell.MenuScene, each tile) *menu.Item {
	item := m.Button(each.label, func() { t.choose(each) })
	item.Look = menu.Tile
	item.Picture = int32(each.picture)
	return item
}

// choose opens a tile's screen, and remembers its way to play for the next launch.
func (t *Title) choose(chosen tile) {
	if chosen.screen == quitScreen {
		t.Quit()
		return
	}
	if chosen.mode != "" && (chosen.mode != t.lastMode() || !t.Settings.Welcomed) {
		t.Settings.Mode = uint8(slices.Index(appearance.Modes[:], chosen.mode))
		t.Settings.Welcomed = true
		t.Shell.SettingsChanged()
	}
	t.Show(chosen.screen)
}

// lastMode is the name of the way to play that was last chosen.
func (t *Title) lastMode() string { return appearance.Modes[t.Settings.Mode] }
