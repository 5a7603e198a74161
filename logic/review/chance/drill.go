package chance

import (
	"math"

	"rensa/logic/drill"
	"rensa/logic/match"
)

const drillInputs = 9

// describeDrill fills in the inputs of a seat in a race.
func (j *Judge) describeDrill(r *match.Round, seat int, in *Inputs) {
	s := &j.sides[seat]
	left := rowsLeft(s.drill)
	nearest := int32(math.MaxInt16)
	for rival := range r.Rivals(seat).All() {
		nearest = min(nearest, rowsLeft(j.sides[rival].drill))
	}

	// The luck that is still to come grows with the root of the distance, so a lead counts for more near the goal.
	lead := nearest - left
	luck := 2 * squareRoot(int64(1+nearest+left))
	air := s.drill.Air()
	phase, _ := s.drill.Phase()

	grade := describeGrade(s.grade)
	race := [drillInputs]int16{
		// These inputs say how far the goal is.
		ratio(left, 100), ratio(squareRoot(100*int64(left)), 50), ratio(lead, 30), ratio(lead, luck),
		// These inputs say how the digger is.
		ratio(air.Done, air.Total), flag(s.drill.LowAir()), clamped(s.drill.Lives()-1, 2),
		flag(phase == drill.Dying), flag(phase == drill.StageClear),
	}
	next := in.put(drillPart, grade[:])
	in.put(next, race[:])
}

func rowsLeft(board *drill.Board) int32 { return max(board.Goal()-board.Depth(), 0) }
