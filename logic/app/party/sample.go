package party

import (
	"rensa/logic"
	"rensa/logic/app/widgets"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// Sample has five of the cast and a CPU take turns, with results by chance, for a screenshot.
func (s Screen) Sample(format turns.Format, matches int32) {
	random := logic.NewRand(1, logic.DecorationStream)
	s.begin(&people.Evening{Format: format, Goal: turns.MaxGoal}, nil)
	roster := s.roster
	for _, character := range widgets.Cast[:5] {
		name := s.Shell.Say(text.Characters[character])
		if roster.Named(name) == nil {
			roster.AddPerson(name, loadout.NewKit(character))
		}
		s.join(people.Player{Person: roster.IDOf(name)})
	}
	s.join(people.Player{Who: match.CPU(2)})

	for number := range matches {
		pair, _ := roster.Evening().State().Next()
		logic.Shuffle(&random, pair[:])
		chain := 2 + number/12 + int32(random.Intn(4))
		result := people.Match{ID: roster.NewID(), Date: "2026-01-01"}
		for i, entrant := range pair {
			result.Sides[i] = people.Side{
				Player: s.side(entrant).Player,
				Chain:  chain,
				Points: int64(310 * chain * chain),
				Replay: "sample.rensa",
			}
		}
		roster.Commit(people.Change{Record: &result})

		next := roster.Evening().Clone()
		step := people.Step{Step: turns.Step{Winner: pair[0], Loser: pair[1]}, Match: result.ID}
		s.Shell.Report(next.Take(step))
		roster.KeepEvening(next)
	}
}
