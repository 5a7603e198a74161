package turns

import (
	"cmp"
	"slices"

	"rensa/logic"
)

// Step is one thing that happened: somebody joined or left, a match was decided, or the evening was ended.
type Step struct {
	Join  int `json:"join,omitempty"`
	Leave int `json:"leave,omitempty"`

	// Winner and Loser are the result of a match of two.
	Winner int `json:"winner,omitempty"`
	Loser  int `json:"loser,omitempty"`

	// Finishes is the result of a match of three or four.
	Finishes [logic.MaxSeats]Finish `json:"finishes,omitzero"`

	// End closes the evening before its last match.
	End bool `json:"end,omitempty"`
}

// Finish is an entrant's place in a match. The winner has place 1, and the others may share a place.
type Finish struct {
	Entrant int   `json:"entrant,omitempty"`
	Place   uint8 `json:"place,omitempty"`
}

// Decided returns the step for a match, given the entrant and the place of each seat.
func Decided(entrants []int, places [logic.MaxSeats]uint8) Step {
	var step Step
	for seat, who := range entrants {
		step.Finishes[seat] = Finish{Entrant: who, Place: places[seat]}
	}
	if len(entrants) > LeastSeats {
		return step
	}
	result := step.Result()
	return Step{Winner: result[0].Entrant, Loser: result[1].Entrant}
}

// Result lists the finishes of a match, the best first. It is empty if the step is no match.
func (s Step) Result() []Finish {
	if s.Winner != Nobody {
		return []Finish{{Entrant: s.Winner, Place: 1}, {Entrant: s.Loser, Place: 2}}
	}
	result := slices.DeleteFunc(s.Finishes[:], func(f Finish) bool { return f == Finish{} })
	slices.SortStableFunc(result, func(a, b Finish) int { return cmp.Compare(a.Place, b.Place) })
	return result
}

// isResultOf reports whether a result has one winner, and a possible place for each of the players and nobody else.
func isResultOf(players []int, result []Finish) bool {
	if len(result) != len(players) || result[0].Place != 1 || result[1].Place == 1 {
		return false
	}
	for _, who := range players {
		index := slices.IndexFunc(result, func(f Finish) bool { return f.Entrant == who })
		if index < 0 || int(result[index].Place) > len(players) {
			return false
		}
	}
	return true
}
