package appearance

// Spot is a place on the screen.
type Spot struct{ X, Y int32 }

// Road has the points through which the road of the adventure's map winds.
var Road = [...]Spot{
	{-700, 500}, {-40, 462},
	{78, 448}, {150, 440}, {228, 442}, {300, 436}, // the meadow
	{366, 402}, {338, 352}, {252, 312}, {240, 264},
	{296, 236}, {372, 226}, // the harbour
	{452, 240}, {488, 300}, {450, 366}, {454, 424},
	{514, 448}, {590, 448}, // the dig
	{656, 424}, {660, 366}, {678, 324},
	{742, 308}, {820, 304}, // the town
	{884, 330}, {896, 390}, {920, 430},
	{972, 444}, {1050, 446}, // the festival
	{1140, 440}, {1176, 396}, {1112, 354}, {1000, 334}, {956, 294},
	{990, 256}, {1062, 246}, {1136, 242}, {1206, 234}, // the keep
}

// RivalPoints has the index in Road of the point at which each rival stands. The hero halts one point earlier.
var RivalPoints = [...]int{3, 5, 11, 17, 22, 27, 34, 36}
