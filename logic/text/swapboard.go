package text

// These are the words on the screen in a round of Swap.
var (
	PuyoFirst     = New("swap_board.puyo_first")
	TetroFirst    = New("swap_board.tetro_first")
	SwapCall      = New("swap_board.swap")
	SwapComboCall = New("swap_board.combo")
)
