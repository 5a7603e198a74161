package party

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/app/widgets"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// Sample describes a made-up evening, for a screenshot.
type Sample struct {
	Format  turns.Format
	Goal    int32 // 0 for the usual one
	Seats   int32
	People  int      // how many of the cast enter, as saved people
	Names   []string // the first of those people's names; the others are called after their characters
	CPUs    int
	Varied  bool  // the entrants differ in their games and their handicaps
	Matches int32 // how many are played, unless the evening is over sooner
}

// MakeUp replaces the evening by a sample, whose results are by chance.
func (s *Screen) MakeUp(sample Sample) {
	s.keep(&people.Evening{Format: sample.Format, Seats: sample.Seats, Goal: cmp.Or(sample.Goal, people.DefaultGoal)})
	for i, character := range widgets.Cast[:sample.People] {
		name := s.Shell.Say(text.Characters[character])
		if i < len(sample.Names) {
			name = sample.Names[i]
		}
		if s.roster.Named(name) == nil {
			s.roster.AddPerson(name, loadout.NewKit(character))
		}
		s.join(people.Player{Person: s.roster.IDOf(name)})
	}
	for i := range sample.CPUs {
		s.join(people.Player{Who: match.Rival(s.freeCharacter(), logic.GradeOf(2+i%2))})
	}
	if sample.Varied {
		s.vary()
	}

	random := logic.NewRand(1, logic.DecorationStream)
	for number := range sample.Matches {
		entrants, playing := s.roster.Evening().State().Next()
		if !playing {
			return
		}
		logic.Shuffle(&random, entrants)
		s.makeUpResult(entrants, 2+number/12+int32(random.Intn(4)))
	}
}

// vary has every other entrant play Blocks, and gives each the next step of the dial.
func (s *Screen) vary() {
	for i := range s.roster.Evening().Entrants {
		number := i + 1
		if number%2 == 0 {
			s.setGame(match.Tetro, number)
		}
		s.roster.SetDial(s.side(number), s.rivals(number), match.Dials[i%len(match.Dials)])
	}
}

// makeUpResult records a match in which the entrants finish in the given order, each with a chain of a length.
func (s *Screen) makeUpResult(entrants []int, chain int32) {
	result := people.Match{ID: s.roster.NewID(), Date: "2026-01-01"}
	var places [logic.MaxSeats]uint8
	for i, entrant := range entrants {
		places[i] = uint8(i + 1)
		result.Sides = append(result.Sides, people.Side{
			Player: s.side(entrant).Player,
			Chain:  chain,
			Points: int64(310 * chain * chain),
			Replay: "sample.rensa",
		})
	}
	s.roster.Commit(people.Change{Record: &result})

	next := s.roster.Evening().Clone()
	step := people.Step{Step: turns.Decided(entrants, places), Match: result.ID}
	s.Shell.Report(next.Take(step))
	s.roster.KeepEvening(next)
}
