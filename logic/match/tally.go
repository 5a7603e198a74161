package match

import "rensa/logic"

// Totals are one seat's figures over a match.
type Totals struct {
	Wins      int32
	Score     int64
	BestChain int32
	Pieces    int32
	Places    int32 // the sum of the seat's places in the rounds, so less is better

	// These members add up the garbage in the rounds' ledgers.
	Made      int64
	Sent      int64
	Cancelled int64
}

// Tally adds up the rounds of a match.
type Tally struct {
	Seats  [logic.MaxSeats]Totals
	Rounds int32
	Ticks  int32 // the time played, without the countdowns

	boards int                           // the number of seats in play
	mates  [logic.MaxSeats]logic.SeatSet // see Setup.Mates
}

// Add counts a finished round. A draw brings no seat nearer to the win.
func (t *Tally) Add(r *Round) {
	t.boards = r.Boards()
	t.mates = r.exchange.mates
	t.Rounds++
	t.Ticks += r.Clock()
	for seat := range r.Boards() {
		totals := &t.Seats[seat]
		status := r.Status[seat]
		ledger := r.Ledger(seat)
		totals.Score += status.Score
		totals.BestChain = max(totals.BestChain, status.BestChain)
		totals.Pieces += status.Pieces
		totals.Places += int32(r.Place(seat))
		totals.Made += ledger.Made
		totals.Sent += ledger.Sent
		totals.Cancelled += ledger.Cancelled
	}

	for winner := range r.Result().Winners.All() {
		t.Seats[winner].Wins++
	}
}

// Winner is the lowest seat, counted from 1, that has won firstTo rounds, or else 0.
func (t *Tally) Winner(firstTo int32) int { return t.Result(firstTo).Winner() }

// Result says how the match ended. It is the zero value until a seat has won firstTo rounds.
func (t *Tally) Result(firstTo int32) Result {
	var result Result
	for seat := range t.Seats {
		if t.Seats[seat].Wins >= firstTo {
			result.Winners = result.Winners.With(seat)
		}
	}
	if result.Winners != 0 {
		result.Place = t.Places()
	}
	return result
}

// Places ranks the seats by their wins so far, as Result.Place does. Of seats with equal wins, the one with the better
// places in the rounds comes first.
func (t *Tally) Places() [logic.MaxSeats]uint8 {
	ranking := ranking{seats: t.boards, mates: t.mates}
	for seat := range t.boards {
		ranking.merits[seat] = merit{major: t.Seats[seat].Wins, minor: -t.Seats[seat].Places}
	}
	return ranking.places()
}

// PerMinute divides a count by the minutes played.
func (t *Tally) PerMinute(count int64) int64 {
	return count * 60 * logic.TicksPerSecond / int64(max(t.Ticks, 1))
}
