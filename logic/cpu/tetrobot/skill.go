package tetrobot

// skill is what sets one level apart from another.
type skill struct {
	think    int   // ticks from a piece's appearance to the first press
	interval int   // ticks from one press to the next
	holds    bool  // uses the hold
	tucks    bool  // lowers a piece to slide or spin it under an overhang
	depth    int   // pieces weighed together, the one in play among them
	width    int   // lines of play kept from one piece to the next
	ambition int32 // percent of the full wish to build for four-line clears
	blur     int   // the most by which it misjudges a placement
	slips    int   // percent of pieces dropped one press too soon
}

func skillAt(level int) skill {
	skills := [...]skill{
		{think: 50, interval: 16, depth: 1, width: 1, blur: 220, slips: 8},
		{think: 32, interval: 12, depth: 1, width: 1, ambition: 40, blur: 70, slips: 2},
		{think: 20, interval: 8, holds: true, depth: 1, width: 1, ambition: 80, blur: 50, slips: 1},
		{think: 10, interval: 5, holds: true, tucks: true, depth: 2, width: 4, ambition: 100},
		{think: 6, interval: 3, holds: true, tucks: true, depth: 5, width: maxWidth, ambition: 100},
	}
	return skills[min(max(level, 1), len(skills))-1]
}
