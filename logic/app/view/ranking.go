package view

// Ranking is what the results of versus say of each seat, besides what the arena tells.
type Ranking struct {
	Finishers []Finisher // one for each seat, in the order of the seats
	// WaitTicks is how long the page keeps its buttons back, while it does so. It is 0 once they are there.
	WaitTicks int32
}

// Finisher is one seat of a Ranking.
type Finisher struct {
	Handicap string // in a few words; empty for none
	Award    Award  // zero in a duel
}

// Award is what a seat is praised for.
type Award struct {
	Picture int32 // the kind of award, as package awards numbers it
	Title   string
	Figure  string // such as "9 links"
}
