package shell

import (
	"rensa/logic"
	"rensa/logic/menu"
)

// These are the measures of a screen that sets a match up, in pixels of the 1280 x 720 layout.
const (
	// A card shows one seat's player, with a heading, a portrait and lines of choices.
	CardTop        = 18
	CardWidth      = 440
	CardHeight     = 552
	CardHeading    = 58
	PortraitHeight = 250
	LineHeight     = 46

	// A picker is one of the choices that stand in a column between the cards.
	PickerHeight = 80

	// A pill is one of the rounded buttons along the foot of the screen.
	PillTop    = 622
	PillHeight = 48
)

// PillRow makes rounded buttons of the page's last count items, and centres them along its foot.
func (m *MenuScene) PillRow(count int, width int32) {
	gap := min(width/10, 22)
	x := (logic.ScreenWidth + gap - int32(count)*(width+gap)) / 2
	for i := len(m.Items) - count; i < len(m.Items); i++ {
		m.Items[i].Place(menu.Pill, x, PillTop, width, PillHeight)
		x += width + gap
	}
}
