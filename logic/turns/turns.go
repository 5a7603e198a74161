// Package turns says who plays whom next when more than two take turns on two seats. It knows
// entrants only by number. All is worked out from a list of steps, so undoing is dropping one,
// and resuming is reading them again.
package turns

import (
	"cmp"
	"rensa/logic"
	"slices"
)

// Format is a way of taking turns.
type Format uint8

// The formats.
const (
	WinnerStays Format = iota
	RoundRobin
	Knockout
)

// FormatNames spell the formats for stored files.
var FormatNames = []string{"winner-stays", "round-robin", "knockout"}

// MarshalText implements encoding.TextMarshaler.
func (f Format) MarshalText() ([]byte, error) { return []byte(FormatNames[f]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (f *Format) UnmarshalText(name []byte) (err error) {
	*f, err = logic.ParseName[Format]("format", string(name), FormatNames)
	return err
}

// Limits.
const (
	LeastPresent = 3 // at the start
	MostPresent  = 8
	MostEntrants = 32 // with those who have left
	MaxGoal      = 20
)

// Nobody stands for an entrant who is not known yet. Entrants count from 1.
const Nobody = 0

// Step is one thing that happened: somebody joined, left, or beat somebody.
type Step struct {
	Join   int `json:"join,omitempty"`
	Leave  int `json:"leave,omitempty"`
	Winner int `json:"winner,omitempty"`
	Loser  int `json:"loser,omitempty"`
}

// Standing is how an entrant has fared.
type Standing struct {
	Present      bool
	Wins, Losses int
	Beat         [MostEntrants + 1]bool

	since int // the step from which they have waited; a loser goes behind the winner
}

func (s *Standing) played() bool { return s.Wins+s.Losses > 0 }

// State is where some steps lead. It is a value.
type State struct {
	Format    Format
	Goal      int // wins, where the winner stays on
	Standings [MostEntrants + 1]Standing
	Bracket   Bracket
	Matches   int

	seated [2]int // in the last match
	holder int    // who won it
	steps  int
}

// Why a step cannot be taken.
var (
	errFull       = logic.Errorf("evening.full", "at most %d can take turns", MostPresent)
	errNoPlace    = logic.Errorf("evening.no_place", "the bracket has no place left")
	errOver       = logic.Errorf("evening.over", "the evening is over")
	errImpossible = logic.Errorf("evening.bad_step", "a step of the evening does not follow from those before it")
)

// Apply takes a step, or says why it cannot.
func (s *State) Apply(step Step) error {
	next, playing := s.Next()
	switch who := step.Join + step.Leave + step.Winner; {
	case s.Matches > 0 && !playing:
		return errOver
	case who < 1 || who > MostEntrants:
		return errImpossible
	case step == Step{Join: who} && !s.Standings[who].Present:
		if len(s.Present()) == MostPresent {
			return errFull
		}
		if s.Format == Knockout && !s.Bracket.enter(who) {
			return errNoPlace
		}
		s.Standings[who].Present, s.Standings[who].since = true, 2*s.steps
	case step == Step{Leave: who} && s.Standings[who].Present:
		s.Standings[who].Present = false
		s.Bracket.withdraw(who)
	case playing && who == step.Winner && (next == [2]int{who, step.Loser} || next == [2]int{step.Loser, who}):
		s.seated, s.holder, s.Matches = next, who, s.Matches+1
		winner, loser := &s.Standings[who], &s.Standings[step.Loser]
		winner.Wins, winner.since, winner.Beat[step.Loser] = winner.Wins+1, 2*s.steps, true
		loser.Losses, loser.since = loser.Losses+1, 2*s.steps+1
		s.Bracket.advance(who)
	default:
		return errImpossible
	}
	s.Bracket.walkOver(func(who int) bool { return !s.Standings[who].Present })
	s.steps++
	return nil
}

// Present lists those who take part now, the one who has waited longest first.
func (s *State) Present() (entrants []int) {
	for who := range s.Standings {
		if s.Standings[who].Present {
			entrants = append(entrants, who)
		}
	}
	slices.SortFunc(entrants, func(a, b int) int { return cmp.Compare(s.Standings[a].since, s.Standings[b].since) })
	return entrants
}

// Next is who plays next, by seat; it is false at the end. Whoever plays on keeps their seat.
func (s *State) Next() (seats [2]int, playing bool) {
	switch s.Format {
	case WinnerStays:
		if queue := s.Queue(); len(queue) >= 2 && !s.goalReached() {
			seats = [2]int(queue)
		}
	case RoundRobin:
		seats = s.unplayedPair()
	case Knockout:
		seats = s.Bracket.next(s.Present())
	}
	if seats[0] == s.seated[1] || seats[1] == s.seated[0] {
		slices.Reverse(seats[:])
	}
	return seats, seats[0] != Nobody
}

// Queue is the order of play where the winner stays on.
func (s *State) Queue() []int {
	queue := s.Present()
	if i := slices.Index(queue, s.holder); i > 0 {
		return slices.Insert(slices.Delete(queue, i, i+1), 0, s.holder)
	}
	return queue
}

// goalReached waits for everyone to have had a turn, and for a clear leader.
func (s *State) goalReached() bool {
	ranked := s.Ranked()
	first, second := &s.Standings[ranked[0]], &s.Standings[ranked[1]]
	return first.Wins >= s.Goal && first.Wins > second.Wins && !slices.ContainsFunc(ranked, func(who int) bool { return !s.Standings[who].played() })
}

// unplayedPair gives the one who has waited longest the rival who has.
func (s *State) unplayedPair() [2]int {
	present := s.Present()
	for i, a := range present {
		for _, b := range present[i+1:] {
			if !s.Standings[a].Beat[b] && !s.Standings[b].Beat[a] {
				return [2]int{a, b}
			}
		}
	}
	return [2]int{}
}

// Ranked lists those present by their wins, and then by how many of their equals they beat.
func (s *State) Ranked() []int {
	ranked := s.Present()
	slices.SortFunc(ranked, func(a, b int) int { return cmp.Or(s.merit(b)-s.merit(a), a-b) })
	return ranked
}

// Wins counts those that decide the evening. In a round robin a win over somebody who has left
// does not, because not everybody had the chance of one.
func (s *State) Wins(who int) int {
	own := &s.Standings[who]
	if s.Format != RoundRobin {
		return own.Wins
	}
	wins := 0
	for rival := range s.Standings {
		if own.Beat[rival] && s.Standings[rival].Present {
			wins++
		}
	}
	return wins
}

func (s *State) merit(who int) int {
	wins := s.Wins(who)
	merit := wins * MostEntrants
	for rival := range s.Standings {
		if s.Standings[who].Beat[rival] && s.Standings[rival].Present && s.Wins(rival) == wins {
			merit++
		}
	}
	return merit
}

// Champions are who has won, once it is over. A round robin may have several.
func (s *State) Champions() []int {
	ranked := s.Ranked()
	if _, playing := s.Next(); playing || len(ranked) == 0 {
		return nil
	}
	if s.Format == Knockout {
		return []int{s.Bracket[1]}
	}
	best := s.merit(ranked[0])
	return slices.DeleteFunc(ranked, func(who int) bool { return s.merit(who) < best })
}
