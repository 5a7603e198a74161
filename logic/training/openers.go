package training

import "rensa/logic/tetro"

// Openers are well-known ways to place the first seven pieces, in the order of
// settings.OpenerNames. The first stands for no opener.
var Openers = [...]tetro.Cells{
	{},
	tetro.CellsOf( // TKI, which makes a T-spin double with the first T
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
	tetro.CellsOf( // the DT cannon: the next seven pieces set up a T-spin double and then a triple
		"....T.....",
		"...TTTI...",
		"....SSIZZ.",
		"OO.SSLIJZZ",
		"OO.LLLIJJJ",
	),
}
