package tetrobot

// skill is what sets one level apart from another.
type skill struct {
	think      int     // ticks from a piece's appearance to the first press
	pressTicks int     // ticks from one press to the next
	holds      bool    // uses the hold
	tucks      bool    // lowers a piece to slide or spin it under an overhang
	depth      int     // pieces weighed together, the one in play among them
	width      int     // lines of play kept from one piece to the next
	ambition   int32   // how much it cares for attack, in percent
	spins      bool    // builds for T-spins, where the rules have them
	expert     Weights // the weights with which it builds for T-spins
	noise      int     // the most that is added at random to the rating of a placement
	blunders   int     // percent of pieces dropped one press too soon
	swapCombos bool    // plays for the combos of Swap
}

const strongest = 5

// skillAt returns a level's skill. Levels 1 to 4 have the pace at which each is even with the same level of Rensa.
func skillAt(level int) skill {
	skills := [strongest]skill{
		{think: 50, pressTicks: 16, depth: 1, width: 1, noise: 120, blunders: 4},
		{think: 23, pressTicks: 9, depth: 1, width: 1, ambition: 85, noise: 45, blunders: 1},
		{think: 18, pressTicks: 7, holds: true, depth: 1, width: 1, ambition: 80, noise: 50, blunders: 1},
		{think: 20, pressTicks: 6, holds: true, tucks: true, depth: 2, width: 4, ambition: 100},
		{
			think: 7, pressTicks: 2, holds: true, tucks: true, depth: 6, width: maxWidth, ambition: 100,
			spins: true, expert: ExpertWeights(),
		},
	}
	return skills[min(max(level, 1), len(skills))-1]
}
