package text

// These are the phrases of a match of three or four seats.
var (
	SkipToResult = New("many_seats.skip")
	OtherBoards  = New("many_seats.other_boards")
	TheirAttacks = New("many_seats.their_attacks")
	TheirKeys    = New("many_seats.their_keys")
	Mates        = New("many_seats.mates", "first", "second")
)
