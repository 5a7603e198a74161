package shell

import (
	"rensa/logic"
	"rensa/logic/menu"
)

// The measures of a set-up: cards, a column of pickers beside them, and pills below.
const (
	CardTop, CardWidth, CardHeight = 18, 440, 552
	CardHeading, PortraitHeight    = 58, 250
	LineHeight, PickerHeight       = 46, 80
	PillTop, PillHeight            = 622, 48
)

// PillRow spreads the last items of the page evenly along its foot.
func (m *MenuScene) PillRow(count int, width int32) {
	gap := min(width/10, 22)
	x := (logic.ScreenWidth + gap - int32(count)*(width+gap)) / 2
	for i := len(m.Items) - count; i < len(m.Items); i++ {
		m.Items[i].Place(menu.Pill, x, PillTop, width, PillHeight)
		x += width + gap
	}
}
