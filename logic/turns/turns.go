// Package turns says who plays whom next when more than two take turns on two seats. It knows
// entrants only by number. Everything is worked out from a list of steps, so undoing a result is dropping
// a step, and resuming an evening is applying its steps again. Start reading at State.Apply.
package turns

import (
	"cmp"
	"slices"

	"rensa/logic"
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

// These are the limits of an evening.
const (
	LeastPresent = 3 // needed for an evening to start
	MostPresent  = 8
	MostEntrants = 32 // counting those who have left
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
	Beat         [MostEntrants + 1]bool // by entrant, true for each whom they have beaten

	// since orders the entrants by how long they have waited. It is twice the number of the step at which
	// they joined or last played, and one more after a loss, so that a loser queues behind the winner.
	since int
}

func (s *Standing) played() bool { return s.Wins+s.Losses > 0 }

// State is where an evening stands after some steps. A copy shares nothing with the original.
type State struct {
	Format    Format
	Goal      int // the wins that end an evening of WinnerStays
	Standings [MostEntrants + 1]Standing
	Bracket   Bracket
	Matches   int

	lastPair   [2]int // the entrants of the last match, by seat
	lastWinner int
	steps      int // how many steps have been applied
}

// These errors say why a step, which is a join, a leave or a result, cannot be applied.
var (
	errFull       = logic.Errorf("evening.full", "at most %d can take turns", MostPresent)
	errNoPlace    = logic.Errorf("evening.no_place", "the bracket has no place left")
	errOver       = logic.Errorf("evening.over", "the evening is over")
	errImpossible = logic.Errorf("evening.bad_step", "a step of the evening does not follow from those before it")
)

// Apply takes in one join, leave or result. If it cannot, it says why and leaves the state as it was.
func (s *State) Apply(step Step) error {
	if _, playing := s.Next(); s.Matches > 0 && !playing {
		return errOver
	}
	var err error
	switch step {
	case Step{Join: step.Join}:
		err = s.join(step.Join)
	case Step{Leave: step.Leave}:
		err = s.leave(step.Leave)
	case Step{Winner: step.Winner, Loser: step.Loser}:
		err = s.recordResult(step.Winner, step.Loser)
	default:
		err = errImpossible
	}
	if err != nil {
		return err
	}
	s.Bracket.walkOver(func(who int) bool { return !s.Standings[who].Present })
	s.steps++
	return nil
}

func isEntrant(who int) bool { return who >= 1 && who <= MostEntrants }

func (s *State) join(who int) error {
	if !isEntrant(who) || s.Standings[who].Present {
		return errImpossible
	}
	if len(s.Present()) == MostPresent {
		return errFull
	}
	if s.Format == Knockout && !s.Bracket.enter(who) {
		return errNoPlace
	}
	s.Standings[who].Present = true
	s.Standings[who].since = 2 * s.steps
	return nil
}

func (s *State) leave(who int) error {
	if !isEntrant(who) || !s.Standings[who].Present {
		return errImpossible
	}
	s.Standings[who].Present = false
	s.Bracket.withdraw(who)
	return nil
}

// recordResult accepts only the result of the match that is next.
func (s *State) recordResult(winner, loser int) error {
	next, playing := s.Next()
	if !playing || next != [2]int{winner, loser} && next != [2]int{loser, winner} {
		return errImpossible
	}
	s.lastPair = next
	s.lastWinner = winner
	s.Matches++

	s.Standings[winner].Wins++
	s.Standings[winner].Beat[loser] = true
	s.Standings[winner].since = 2 * s.steps
	s.Standings[loser].Losses++
	s.Standings[loser].since = 2*s.steps + 1
	s.Bracket.advance(winner)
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

// Next returns who plays next, by seat, or false once the evening is over. Whoever plays on keeps their seat.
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
	if seats[0] == s.lastPair[1] || seats[1] == s.lastPair[0] {
		slices.Reverse(seats[:])
	}
	return seats, seats[0] != Nobody
}

// Queue returns the entrants in their order of play, for the format in which the winner stays on.
func (s *State) Queue() []int {
	queue := s.Present()
	if i := slices.Index(queue, s.lastWinner); i > 0 {
		return slices.Insert(slices.Delete(queue, i, i+1), 0, s.lastWinner)
	}
	return queue
}

// goalReached reports whether a clear leader has enough wins, and everybody has had a turn.
func (s *State) goalReached() bool {
	ranked := s.Ranked()
	first := &s.Standings[ranked[0]]
	second := &s.Standings[ranked[1]]
	somebodyWaits := slices.ContainsFunc(ranked, func(who int) bool { return !s.Standings[who].played() })
	return first.Wins >= s.Goal && first.Wins > second.Wins && !somebodyWaits
}

// unplayedPair returns the two entrants who have waited longest among those who have not played each other yet.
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

// Ranked lists the entrants who are present by their wins, and then by how many entrants with as many wins they beat.
func (s *State) Ranked() []int {
	ranked := s.Present()
	slices.SortFunc(ranked, func(a, b int) int { return cmp.Or(s.merit(b)-s.merit(a), a-b) })
	return ranked
}

// Wins counts those of an entrant's wins that decide the evening. In a round robin a win over somebody who has left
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

// merit is a number by which to rank an entrant: wins count first, and then wins over those with as many.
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

// Champions returns who has won the evening, or nil while it goes on. A round robin may have several.
func (s *State) Champions() []int {
	ranked := s.Ranked()
	if _, playing := s.Next(); playing || len(ranked) == 0 {
		return nil
	}
	if s.Format == Knockout {
		return []int{s.Bracket[championsPlace]}
	}
	best := s.merit(ranked[0])
	return slices.DeleteFunc(ranked, func(who int) bool { return s.merit(who) < best })
}
