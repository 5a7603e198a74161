package view

import (
	"rensa/logic"
	"rensa/logic/menu"
	"rensa/logic/training"
)

// SoloBoard is the inside of a Puyo board that plays alone.
var SoloBoard = menu.Box{X: 502, Y: 92, W: 6 * logic.CellSize, H: 12 * logic.CellSize}

// ClearButton empties the editor's field.
var ClearButton = menu.Box{X: 344, Y: 596, W: 130, H: 44}

// Brushes is where an editor has a cell for each of them.
func Brushes(e *training.Editor) menu.Box {
	_, _, brushes := e.Size()
	height := int32(brushes) * logic.CellSize
	return menu.Box{X: 420, Y: ClearButton.Y - 28 - height, W: logic.CellSize, H: height}
}

// Timeline is a replay's bar.
var Timeline = menu.Box{X: 500, Y: 14, W: 280, H: 24}
