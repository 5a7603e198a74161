package tetrobot

// skill is what sets one level apart from another.
type skill struct {
	think    int     // ticks from a piece's appearance to the first press
	interval int     // ticks from one press to the next
	holds    bool    // uses the hold
	tucks    bool    // lowers a piece to slide or spin it under an overhang
	depth    int     // pieces weighed together, the one in play among them
	width    int     // lines of play kept from one piece to the next
	ambition int32   // percent of the full wish to build for four-line clears
	spins    bool    // builds for T-spins, where the rules have them
	expert   Weights // with which it does
	blur     int     // the most by which it misjudges a placement
	slips    int     // percent of pieces dropped one press too soon
}

const strongest = 5

// skillAt gives levels 1 to 4 the pace at which each is even with the same level of Rensa.
func skillAt(level int) skill {
	skills := [strongest]skill{
		{think: 50, interval: 16, depth: 1, width: 1, blur: 120, slips: 4},
		{think: 23, interval: 9, depth: 1, width: 1, ambition: 85, blur: 45, slips: 1},
		{think: 18, interval: 7, holds: true, depth: 1, width: 1, ambition: 80, blur: 50, slips: 1},
		{think: 20, interval: 6, holds: true, tucks: true, depth: 2, width: 4, ambition: 100},
		{think: 7, interval: 2, holds: true, tucks: true, depth: 6, width: maxWidth, ambition: 100, spins: true, expert: ExpertWeights()},
	}
	return skills[min(max(level, 1), len(skills))-1]
}
