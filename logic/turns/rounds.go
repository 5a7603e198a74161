package turns

import (
	"math/bits"
	"slices"
)

// This file describes either kind of knockout in one way, for showing it.

// Heat is one match of a knockout. A runner who is not known yet is Nobody, and a heat of one is a bye.
type Heat []Runner

func newHeat(entrants []int) (heat Heat) {
	for _, who := range entrants {
		heat = append(heat, Runner{Entrant: who})
	}
	return heat
}

// Rounds returns a knockout's heats, round by round up to the final. Every entrant is in the first round.
// Two at a time, the winners of heats 2n and 2n+1 meet in heat n of the next round.
func (s *State) Rounds() [][]Heat {
	if s.InPairs() {
		return s.Bracket.rounds()
	}
	return s.heats.rounds(s.Seats)
}

// IsPlayOff reports whether the next match of a knockout is between entrants who tied in their heat.
func (s *State) IsPlayOff() bool {
	players := s.heats.next()
	return len(players) > 0 && s.heats.find(players[0]).played
}

// GoingOn is how many of the next match of a knockout stay in it.
func (s *State) GoingOn() int {
	players := s.heats.next()
	if len(players) == 0 {
		return 1
	}
	return s.heats.placesLeft(s.heats.find(players[0]).heat)
}

// depthOf counts the matches between a place of a bracket and the title.
func depthOf(place int) int { return bits.Len(uint(place)) - 1 }

// progress is larger the nearer an entrant has come to the title.
func (b *Bracket) progress(who int) int { return -depthOf(slices.Index(b[:], who)) }

func (b *Bracket) rounds() (rounds [][]Heat) {
	deepest := 0
	for place := championsPlace; place < MostPresent; place++ {
		if b.IsMatch(place) {
			deepest = depthOf(place)
		}
	}
	for depth := deepest; depth >= 0; depth-- {
		var round []Heat
		for place := 1 << depth; place < 2<<depth; place++ {
			round = append(round, b.heat(place))
		}
		rounds = append(rounds, round)
	}
	return rounds
}

// heat returns the match for a place. Whoever starts at a place has a bye there, and in one line of the places below.
func (b *Bracket) heat(place int) Heat {
	if b.IsMatch(place) {
		return Heat{b.runner(2 * place), b.runner(2*place + 1)}
	}
	for b[place] == Nobody && place%2 == 0 {
		place = winnersPlace(place)
	}
	if b[place] == Nobody {
		return nil
	}
	return Heat{{Entrant: b[place], Fate: Through}}
}

func (b *Bracket) runner(place int) Runner {
	runner := Runner{Entrant: b[place]}
	if winner := b[winnersPlace(place)]; winner == Nobody {
		runner.Fate = Undecided
	} else if winner == runner.Entrant {
		runner.Fate = Through
	} else {
		runner.Fate = Out
	}
	return runner
}

// IsFinal reports whether the next match of a knockout is for the title.
func (s *State) IsFinal() bool {
	if s.InPairs() {
		return s.Bracket.ready(championsPlace)
	}
	return len(s.heats.current()) == LeastSeats && len(s.heats.next()) == LeastSeats
}
