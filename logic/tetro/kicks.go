package tetro

// kickCount is how many places a quarter turn tries. A kick is one of them: the piece's own
// place comes first, and then nearby ones, to which the piece is pushed if it is blocked.
const kickCount = 5

// clockwiseKicks is the Super Rotation System's table, by the state turned from. It leaves
// out the first entry of each row, which is always the piece's own place.
var clockwiseKicks = [States][kickCount - 1]offset{
	{{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
	{{1, 0}, {1, -1}, {0, 2}, {1, 2}},
	{{1, 0}, {1, 1}, {0, -2}, {1, -2}},
	{{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
}

// clockwiseKicksOfI takes the place of clockwiseKicks for the I piece.
var clockwiseKicksOfI = [States][kickCount - 1]offset{
	{{-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
	{{-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
	{{2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
	{{1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
}

// halfTurnKicks is the table that osk made for TETR.IO, by the state turned from.
var halfTurnKicks = [States][5]offset{
	{{0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}},
	{{1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}},
	{{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}},
	{{-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}},
}
