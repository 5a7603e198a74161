package chance

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// Judge weighs the positions of one set-up's rounds. It reads only what is on the screen, and remembers nothing from
// one position to the next, so it can be asked about any of them in any order. It is not safe for use by several
// goroutines at once.
//
// It first plays out what is already certain, such as running chains. Then the network gives each seat a score, and
// the seats share the chance by their scores.
type Judge struct {
	handicaps [logic.MaxSeats]match.Handicap
	linePuyos int32 // the puyos on a tray of Swap that make a line

	// These members are room to work in.
	sides    [logic.MaxSeats]side
	triggers puyo.Triggers
}

// NewJudge returns the judge of a set-up, or nil if Covers says that there is no chance to give.
func NewJudge(setup *match.Setup) *Judge {
	if !Covers(setup) {
		return nil
	}

	j := &Judge{linePuyos: setup.Seats[0].Rules.Swap.LinePuyos}
	for seat := range setup.Boards() {
		j.handicaps[seat] = match.DialStep(setup.Seats[seat].Dial)
	}
	return j
}

// Chances judges a round as it stands, at any tick. It does not change the round.
func (j *Judge) Chances(r *match.Round, strengths Strengths) Chances {
	j.look(r, strengths)
	return j.weigh(r)
}

// ChancesWith judges a round as if a seat had just locked the Rensa piece that it has in the air. The field is the
// seat's with that piece placed, before anything pops. If the seat has no such piece, the field is ignored.
func (j *Judge) ChancesWith(r *match.Round, strengths Strengths, seat int, field puyo.Field) Chances {
	j.look(r, strengths)
	j.sides[seat].rensa.lockAs(field)
	return j.weigh(r)
}

// Describe returns what the network is told about each seat that is still in a round. It is for fitting the network.
func (j *Judge) Describe(r *match.Round, strengths Strengths) [logic.MaxSeats]Inputs {
	j.look(r, strengths)
	return j.describe(r)
}

// doom is taken off the score of a seat that is sure to top out. It can then only win if its rivals do so first.
const doom = 5 * Unit

// weigh judges the sides that look has left.
func (j *Judge) weigh(r *match.Round) (chances Chances) {
	if r.Over {
		for seat := range r.Result().Winners.All() {
			chances[seat] = Certain
		}
		return chances
	}

	inputs := j.describe(r)
	var scores [logic.MaxSeats]int32
	for seat := range InPlay(r).All() {
		scores[seat] = shipped().Score(&inputs[seat])
		if j.sides[seat].doomed {
			scores[seat] -= doom
		}
	}
	return shareOut(r, scores)
}

// InPlay is the seats of a round that have not lost.
func InPlay(r *match.Round) (seats logic.SeatSet) {
	for seat := range r.Boards() {
		if !r.IsOut(seat) {
			seats = seats.With(seat)
		}
	}
	return seats
}

// shareOut gives each seat in play a weight that grows exponentially with its score, and each team the share of the
// chance that its seats have of the weight.
func shareOut(r *match.Round, scores [logic.MaxSeats]int32) (chances Chances) {
	inPlay := InPlay(r)
	leader, _ := inPlay.First()
	for seat := range inPlay.All() {
		if scores[seat] > scores[leader] {
			leader = seat
		}
	}

	var total int64
	var weights [logic.MaxSeats]int64
	for seat := range inPlay.All() {
		weights[seat] = weightBehind(scores[leader] - scores[seat])
		total += weights[seat]
	}

	// The leader gets what rounding leaves over.
	var shares Chances
	shares[leader] = Certain
	for seat := range inPlay.Without(leader).All() {
		shares[seat] = Chance((int64(Certain)*weights[seat] + total/2) / total)
		shares[leader] -= shares[seat]
	}

	for seat := range r.Boards() {
		for mate := range r.Mates(seat).All() {
			chances[seat] += shares[mate]
		}
	}
	return chances
}
