// Package turns says who plays next when three or more take turns, two to four at a time. It knows
// entrants only by number. Everything is worked out from a list of steps, so undoing a result is dropping
// a step, and resuming an evening is applying its steps again.
//
// Start reading at State.Apply. Each format then has a file: queue.go for the winner who stays on, league.go
// for a round robin, and bracket.go and heats.go for a knockout of two and of more at a time.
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
	LeastSeats   = 2 // in a match
)

// Nobody stands for an entrant who is not known yet. Entrants count from 1.
const Nobody = 0

// Standing is how an entrant has fared.
type Standing struct {
	Present      bool
	Wins, Losses int                    // every match that is not won is a loss
	Beat         [MostEntrants + 1]bool // by entrant, true for each whom they have finished ahead of
	Met          [MostEntrants + 1]bool // by entrant, true for each with whom they have shared a match

	// Places holds the entrant's place in each of their first matches, and then zeroes.
	Places [mostLeagueMatches]uint8

	// since orders the entrants by how long they have waited: the lower it is, the longer.
	since int
}

// Played counts the entrant's matches.
func (s *Standing) Played() int { return s.Wins + s.Losses }

// State is where an evening stands after some steps. A copy shares nothing with the original.
type State struct {
	Format    Format
	Goal      int // the wins that end an evening of WinnerStays
	Seats     int // the most who play at a time; 0 means two
	Standings [MostEntrants + 1]Standing
	Bracket   Bracket // a knockout of two at a time
	Matches   int

	heats      heats               // a knockout of more than two at a time
	fixtures   fixtures            // a round robin of more than two at a time
	lastSeats  [logic.MaxSeats]int // the entrants of the last match, by seat
	lastWinner int
	arrivals   int // how often somebody has gone to the back of the queue
	ended      bool
}

// These errors say why a step cannot be applied.
var (
	errFull       = logic.Errorf("evening.full", "at most %d can take turns", MostPresent)
	errNoPlace    = logic.Errorf("evening.no_place", "the bracket has no place left")
	errOver       = logic.Errorf("evening.over", "the evening is over")
	errImpossible = logic.Errorf("evening.bad_step", "a step of the evening does not follow from those before it")
)

// InPairs reports whether the evening is played two at a time.
func (s *State) InPairs() bool { return s.Seats <= LeastSeats }

// MatchSize is how many play in a full match, given those who are present.
func (s *State) MatchSize() int { return min(max(s.Seats, LeastSeats), len(s.Present())) }

// Over reports whether the evening has had its last match.
func (s *State) Over() bool {
	_, playing := s.Next()
	return s.Matches > 0 && !playing
}

// Apply takes in one step. If it cannot, it says why and leaves the state as it was.
func (s *State) Apply(step Step) error {
	if s.Over() {
		return errOver
	}
	var err error
	switch step {
	case Step{Join: step.Join}:
		err = s.join(step.Join)
	case Step{Leave: step.Leave}:
		err = s.leave(step.Leave)
	case Step{End: true}:
		err = s.end()
	case Step{Winner: step.Winner, Loser: step.Loser}, Step{Finishes: step.Finishes}:
		err = s.recordResult(step.Result())
	default:
		err = errImpossible
	}
	if err != nil {
		return err
	}
	s.Bracket.walkOver(s.isAbsent)
	return nil
}

func isEntrant(who int) bool { return who >= 1 && who <= MostEntrants }

func (s *State) isAbsent(who int) bool { return !s.Standings[who].Present }

func (s *State) join(who int) error {
	if !isEntrant(who) || s.Standings[who].Present {
		return errImpossible
	}
	if len(s.Present()) == MostPresent {
		return errFull
	}
	if s.Format == Knockout && !s.enterKnockout(who) {
		return errNoPlace
	}
	s.Standings[who].Present = true
	s.queueUp(who)
	return nil
}

// enterKnockout finds a newcomer a place in the first round, and reports whether there was one.
func (s *State) enterKnockout(who int) bool {
	if s.InPairs() {
		return s.Bracket.enter(who)
	}
	return s.heats.enter(who, s.Present(), s.Seats)
}

// queueUp puts an entrant behind all who wait.
func (s *State) queueUp(who int) {
	s.arrivals++
	s.Standings[who].since = s.arrivals
}

func (s *State) leave(who int) error {
	if !isEntrant(who) || !s.Standings[who].Present {
		return errImpossible
	}
	s.Standings[who].Present = false
	s.Bracket.withdraw(who)
	s.heats.withdraw(who, s.Seats)
	return nil
}

// CanEnd reports whether the evening may be ended now, with its leaders as champions. A knockout has no leader.
func (s *State) CanEnd() bool { return s.Format != Knockout && s.Matches > 0 && !s.Over() }

func (s *State) end() error {
	if !s.CanEnd() {
		return errImpossible
	}
	s.ended = true
	return nil
}

// recordResult accepts only the result of the match that is next.
func (s *State) recordResult(result []Finish) error {
	next, playing := s.Next()
	if !playing || !isResultOf(next, result) {
		return errImpossible
	}
	if s.Matches == 0 {
		s.fixtures = newFixtures(s.Present(), s.MatchSize())
	}
	s.fixtures.note(next, s.Matches)
	s.lastSeats = [logic.MaxSeats]int{}
	copy(s.lastSeats[:], next)
	s.lastWinner = result[0].Entrant
	s.Matches++

	// Of those who share a place, whoever has played less comes back sooner.
	played := func(f Finish) int { return s.Standings[f.Entrant].Played() }
	slices.SortStableFunc(result, func(a, b Finish) int {
		return cmp.Or(cmp.Compare(a.Place, b.Place), played(a)-played(b))
	})
	for _, finish := range result {
		s.Standings[finish.Entrant].count(finish, result)
		s.queueUp(finish.Entrant)
	}

	s.Bracket.advance(s.lastWinner)
	s.heats.record(result, s.Seats)
	return nil
}

// count adds an entrant's own finish in a match to their standing.
func (s *Standing) count(own Finish, result []Finish) {
	if played := s.Played(); played < len(s.Places) {
		s.Places[played] = own.Place
	}
	if own.Place == 1 {
		s.Wins++
	} else {
		s.Losses++
	}
	for _, rival := range result {
		s.Met[rival.Entrant] = true
		if rival.Place > own.Place {
			s.Beat[rival.Entrant] = true
		}
	}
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
func (s *State) Next() (seats []int, playing bool) {
	players := s.nextPlayers()
	if len(players) < LeastSeats || s.ended {
		return nil, false
	}

	seats = make([]int, len(players))
	for seat := range seats {
		if slices.Contains(players, s.lastSeats[seat]) {
			seats[seat] = s.lastSeats[seat]
		}
	}
	for _, who := range players {
		if !slices.Contains(seats, who) {
			seats[slices.Index(seats, Nobody)] = who
		}
	}
	return seats, true
}

// nextPlayers asks the format who plays next.
func (s *State) nextPlayers() []int {
	switch {
	case s.Format == WinnerStays:
		return s.headOfQueue()
	case s.Format == RoundRobin && s.InPairs():
		return s.unplayedPair()
	case s.Format == RoundRobin:
		return s.nextFixture()
	case s.InPairs():
		return s.Bracket.next(s.Present())
	}
	return s.heats.next()
}

// Champions returns who has won the evening, or nil while it goes on. Entrants who tie share the title.
func (s *State) Champions() []int {
	ranked := s.Ranked()
	if !s.Over() || len(ranked) == 0 {
		return nil
	}
	if s.Format == Knockout && s.InPairs() {
		return []int{s.Bracket[championsPlace]}
	}
	if s.Format == Knockout {
		return s.heats.survivors()
	}
	return slices.DeleteFunc(ranked, func(who int) bool { return s.Rank(who) > 1 })
}
