package match

import "rensa/logic"

// verdict says whether the boards' outcomes end the round, and which seats lead if they do.
// A round ends when a board reaches its goal, or when no two rivals are left to play each other.
func (r *Round) verdict() (leaders logic.SeatSet, over bool) {
	if r.fight.on {
		return r.fightVerdict()
	}

	var playing, cleared logic.SeatSet
	for seat := range r.Boards() {
		switch r.Status[seat].Outcome {
		case logic.Playing:
			playing = playing.With(seat)
		case logic.Cleared:
			cleared = cleared.With(seat)
		case logic.Lost:
		}
	}

	if cleared != 0 {
		return cleared, true
	}
	if r.Boards() == 1 {
		return playing, playing == 0
	}
	return playing, r.areAllMates(playing)
}

// judge ends the round if it is decided. It is a draw unless the seats that lead are of one team.
func (r *Round) judge(out *logic.Events) {
	leaders, over := r.verdict()
	if !over {
		return
	}

	r.Over = true
	if leader, found := leaders.First(); found && r.areAllMates(leaders) {
		r.Winner = Result{Winners: r.Mates(leader)}.Winner()
	}
	out.From(uint8(r.Winner)).Add(logic.EventRoundEnd, 0)
}

// knockOutLosers takes the boards that have lost out of a round that goes on without them.
// A round that ends stays as it stands, so its last losers keep their trays.
func (r *Round) knockOutLosers() {
	for seat := range r.exchange.alive.All() {
		if r.Status[seat].Outcome != logic.Lost {
			continue
		}
		if _, over := r.verdict(); !over {
			r.exchange.knockOut(seat)
			r.knockedOutAt[seat] = r.Tick
		}
	}
}

// Concede makes a seat lose, whatever its board shows. The board stands still from then on. In a boss fight, the whole
// team gives up.
func (r *Round) Concede(seat int, out *logic.Events) {
	if r.fight.on {
		r.fight.rules.GiveUp()
		r.judge(out)
		return
	}

	r.conceded = r.conceded.With(seat)
	r.Status[seat].Outcome = logic.Lost
	r.knockOutLosers()
	r.judge(out)
}

// Reopen lets a round go on whose one board has been given a new position, as in training.
func (r *Round) Reopen() {
	r.Over = false
	r.Winner = 0
	r.Status[0] = r.Board[0].Status()
}
