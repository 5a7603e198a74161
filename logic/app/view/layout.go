package view

import (
	"rensa/logic"
	"rensa/logic/menu"
	"rensa/logic/training"
)

// The boxes in this file are both drawn and clicked on, so the screens and the draw packages share them.

// SoloBoard is the inside of the board in a solo game of Rensa.
var SoloBoard = menu.Box{X: 502, Y: 92, W: 6 * logic.CellSize, H: 12 * logic.CellSize}

// ClearButton is the button that empties the editor's field.
var ClearButton = menu.Box{X: 344, Y: 596, W: 130, H: 44}

// Brushes returns the box of an editor's palette, which has a cell for each brush.
func Brushes(e *training.Editor) menu.Box {
	_, _, brushes := e.Size()
	height := int32(brushes) * logic.CellSize
	return menu.Box{X: 420, Y: ClearButton.Y - 28 - height, W: logic.CellSize, H: height}
}

// Timeline is the bar that shows how far a replay has played.
var Timeline = menu.Box{X: 500, Y: 14, W: 280, H: 24}
