package text

// These are the words around a board whose rules have fever.
var (
	SeedLength = New("fever_board.seed")
	FullChain  = New("fever_board.full_chain")
	FeverOver  = New("fever_board.over")
)
