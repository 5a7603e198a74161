package training

import "rensa/logic/tetro"

// Openers are well-known ways to place the first seven pieces, in the order of
// settings.OpenerNames. The first stands for no opener.
var Openers = [...]tetro.Cells{
	{},
	tetro.CellsOf( // TKI: a T-spin double with the first T
		"...JJJ....",
		"L..ZZJS...",
		"L...ZZSSOO",
		"LL.IIIISOO",
	),
	tetro.CellsOf( // the perfect clear opener: the I waits in the hold, and the second bag fills the gap
		"LLL.....SS",
		"LOO....SST",
		"JOO...ZZTT",
		"JJJ....ZZT",
	),
	tetro.CellsOf( // the DT cannon: the second bag roofs a double over a triple
		"....T.....",
		"...TTTI...",
		"....SSIZZ.",
		"OO.SSLIJZZ",
		"OO.LLLIJJJ",
	),
}
