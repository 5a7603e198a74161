package chance

import (
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// Judge weighs the positions of one set-up's rounds. It remembers nothing from one position to the next, so it can be
// asked about any of them in any order. It is not safe for use by several goroutines at once.
type Judge struct{}

// NewJudge returns the judge of a set-up, or nil if Covers says that there is no chance to give.
func NewJudge(setup *match.Setup) *Judge {
	if !Covers(setup) {
		return nil
	}
	return new(Judge)
}

// Chances judges a round as it stands, at any tick. It does not change the round.
func (j *Judge) Chances(r *match.Round, strengths Strengths) (chances Chances) {
	if r.Over {
		for seat := range r.Result().Winners.All() {
			chances[seat] = Certain
		}
		return chances
	}

	var total int64
	var weights [len(chances)]int64
	for seat := range r.Boards() {
		if !r.IsOut(seat) {
			grade := int64(strengths[seat])
			weights[seat] = grade * grade * grade * grade * (1 + max(rowsFree(r, seat), 0))
			total += weights[seat]
		}
	}
	for seat := range r.Boards() {
		for mate := range r.Mates(seat).All() {
			chances[seat] += Chance(int64(Certain) * weights[mate] / max(total, 1))
		}
	}
	return chances
}

// rowsFree is the rows that a seat has left once its waiting garbage has fallen.
func rowsFree(r *match.Round, seat int) int64 {
	waiting := int(r.Tray(seat).Total())
	switch board := r.Board[seat].(type) {
	case *puyo.Board:
		state := board.Visible()
		return int64(puyo.VisibleRows - (state.Field.Holding(puyo.Garbage).Count()+waiting)/puyo.Width)
	case *tetro.Board:
		state := board.Visible()
		return int64(puyo.VisibleRows - (state.Grid.Top()+waiting)/2)
	default:
		return 0
	}
}
