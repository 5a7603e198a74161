package wardrobe

import (
	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/appearance"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// celebration shows one side all that they have just earned.
type celebration struct {
	*shell.MenuScene
	haul     *Haul
	suspense Suspense
}

// Celebrate gives a side all the rewards that are due, and shows them on one page. It reports whether there were any.
func Celebrate(roster *seating.Roster, side seating.Side) bool {
	haul := Collect(roster, side)
	if haul == nil {
		return false
	}
	openCelebration(haul)
	return true
}

func openCelebration(haul *Haul) *celebration {
	sh := haul.roster.Shell
	c := &celebration{haul: haul}
	c.MenuScene = sh.NewMenu(nil, c.fill)
	c.Hook = func(in *input.Tick) bool { return c.suspense.HoldInputBack(c.MenuScene, in) }
	sh.Push(c.MenuScene)
	sh.Blip(logic.EventReward)
	return c
}

func (c *celebration) fill(m *shell.MenuScene) {
	sh := m.Shell
	shown := c.haul.Describe()
	m.Shape = menu.Sheet
	m.Wallpaper = appearance.VioletWallpaper
	m.Content = shown
	m.Title = c.haul.Title()

	wearButton := m.Button(text.WearIt, m.Closing(c.haul.Wear))
	if shown.Wearer != c.haul.roster.Kit(c.haul.side).Character {
		wearButton.Note = sh.Say(text.WornBy, sh.Say(text.Characters[shown.Wearer]))
	}
	later := m.Button(text.Later, m.GoBack)
	later.Note = sh.Say(text.LaterNote)
	m.PillRow(2, 240)
	c.suspense.HideButtons(m)
}
