package logic

// These are the size of the screen, on which menus are laid out and the pointer moves, whatever the
// size of the window.
const (
	ScreenWidth  = 1280
	ScreenHeight = 720
)

// CellSize is a puyo's size on the screen. Windows scale the screen in steps that
// keep it a whole number of pixels, so no seam shows between cells.
const CellSize = 46

// Viewport says where the screen lies in a window.
type Viewport struct {
	// X and Y are the screen's top left corner, in the window's pixels.
	X, Y int32
	Cell int32 // pixels for each CellSize
}

// Fit centres the screen in a window, as large as it can be.
func Fit(width, height int32) Viewport {
	cell := min(width*CellSize/ScreenWidth, height*CellSize/ScreenHeight)
	cell = max(cell, 1)
	return Viewport{
		X:    (width - ScreenWidth*cell/CellSize) / 2,
		Y:    (height - ScreenHeight*cell/CellSize) / 2,
		Cell: cell,
	}
}

// ToScreen turns a pixel of the window into a point of the screen.
func (v Viewport) ToScreen(x, y int32) (int32, int32) {
	return (x - v.X) * CellSize / v.Cell, (y - v.Y) * CellSize / v.Cell
}
