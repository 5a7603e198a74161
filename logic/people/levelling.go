package people

import (
	"rensa/logic"
	"rensa/logic/match"
)

// This file chooses which dials to turn so that the next match is closer. Help that the winners had is taken back
// before the losers get any, because help follows a person into their other matches.

// Outcome is how a match ended, with the dial that each seat played with.
type Outcome struct {
	Dials   [logic.MaxSeats]match.Dial
	Winners logic.SeatSet
	Losers  logic.SeatSet // those in last place
}

// Levelling is one step for the dials of some seats. If there are no seats, no step is left to take.
type Levelling struct {
	Seats logic.SeatSet
	Steps int // as for match.Dial.Turned
}

// These are the two ways in which a Levelling turns.
const (
	moreHelp = -1
	lessHelp = 1
)

// Following returns the step that follows each match when the dials follow the results. It never leads to or from
// match.Little, which changes the game too much to come unasked.
func (o *Outcome) Following() Levelling {
	isLittle := func(d match.Dial) bool { return d == match.Little }
	if harder := o.pick(o.Losers, match.Dial.IsHarder); harder != 0 {
		return Levelling{harder, moreHelp}
	}
	if o.pick(o.Winners, match.Dial.IsHelp) == o.Winners {
		return Levelling{o.Winners &^ o.pick(o.Winners, isLittle), lessHelp}
	}
	return o.widening(match.MostHelp)
}

// Offered returns the step to offer after a run of one-sided matches. Its seats are those to choose from. The rivals
// are all who played against the losers.
func (o *Outcome) Offered(rivals logic.SeatSet) Levelling {
	if harder := o.pick(o.Losers, match.Dial.IsHarder); harder != 0 {
		return Levelling{harder, moreHelp}
	}
	if o.pick(rivals, match.Dial.IsHelp) == rivals && o.pick(o.Losers, match.Dial.IsHelp) == 0 {
		return Levelling{o.Winners, lessHelp}
	}
	return o.widening(match.Little)
}

// widening gives the losers more help, up to a limit, and after that the winners a harder dial. Where only some of the
// losers are helped already, their mates need none.
func (o *Outcome) widening(limit match.Dial) Levelling {
	needy := o.pick(o.Losers, match.Dial.IsHelp)
	if needy == 0 {
		needy = o.Losers
	}
	if seats := o.pick(needy, func(d match.Dial) bool { return d.Help() < limit.Help() }); seats != 0 {
		return Levelling{seats, moreHelp}
	}

	strong := o.Winners &^ o.pick(o.Winners, match.Dial.IsHelp)
	if strong == 0 {
		strong = o.Winners
	}
	return Levelling{o.pick(strong, func(d match.Dial) bool { return d != match.LeastHelp }), lessHelp}
}

// pick returns those of the seats whose dial passes a test.
func (o *Outcome) pick(seats logic.SeatSet, test func(match.Dial) bool) (picked logic.SeatSet) {
	for seat := range seats.All() {
		if test(o.Dials[seat]) {
			picked = picked.With(seat)
		}
	}
	return picked
}
