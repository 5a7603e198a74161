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
func (e Screen) Sample(format turns.Format, matches int32) {
	random := logic.NewRand(1, logic.DecorationStream)
	e.begin(&people.Evening{Format: format, Goal: turns.MaxGoal}, nil)
	r := e.roster
	for _, character := range widgets.Cast[:5] {
		name := e.Shell.Say(text.Characters[character])
		if r.Named(name) == nil {
			r.AddPerson(name, loadout.NewKit(character))
		}
		e.join(people.Player{Person: r.IDOf(name)})
	}
	e.join(people.Player{Who: match.CPU(2)})
	for number := range matches {
		pair, _ := r.Evening().State().Next()
		logic.Shuffle(&random, pair[:])
		chain := 2 + number/12 + int32(random.Intn(4))
		result := people.Match{ID: r.NewID(), Date: "2026-01-01"}
		for i, entrant := range pair {
			result.Sides[i] = people.Side{Player: e.side(entrant).Player, Chain: chain, Points: int64(310 * chain * chain), Replay: "sample.rensa"}
		}
		r.Commit(people.Change{Record: &result})
		next := r.Evening().Clone()
		e.Shell.Report(next.Take(people.Step{Step: turns.Step{Winner: pair[0], Loser: pair[1]}, Match: result.ID}))
		r.KeepEvening(next)
	}
}
