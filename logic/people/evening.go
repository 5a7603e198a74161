package people

import (
	"slices"

	"rensa/logic"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/turns"
)

// maxSteps is the most steps in an evening. A step is a join, a leave or a result, and no real evening has so many.
const maxSteps = 2000

// DefaultGoal is how many wins end an evening in the format in which the winner stays on.
const DefaultGoal = 5

// Evening is a series of matches in which three or more entrants take turns.
type Evening struct {
	ID       ID           `json:"id"` // changes with every alteration; see KeepEvening
	Format   turns.Format `json:"format"`
	Goal     int32        `json:"goal"`
	Entrants []Entrant    `json:"entrants"` // the first is number 1
	Steps    []Step       `json:"steps"`
}

// Entrant is a player of an evening, with the kit that they use in it if they are a guest or a CPU.
type Entrant struct {
	Player
	Kit loadout.Kit `json:"kit"`
}

// Step is one thing that happened in an evening. A result also holds what is needed to undo it.
type Step struct {
	turns.Step
	Match ID `json:"match,omitempty"`
	// Dials holds the winner's and the loser's dial from before the match, if the result moved one of them.
	Dials [2]match.Dial `json:"dials,omitzero"`
}

// Clone returns a copy that shares nothing.
func (e *Evening) Clone() *Evening {
	clone := *e
	clone.Entrants = slices.Clone(e.Entrants)
	clone.Steps = slices.Clone(e.Steps)
	return &clone
}

// replay works out where the evening stands by taking each of its steps in turn.
func (e *Evening) replay() (*turns.State, error) {
	state := &turns.State{Format: e.Format, Goal: int(e.Goal)}
	for _, step := range e.Steps {
		if step.Join > len(e.Entrants) {
			return state, logic.Errorf("evening.stranger", "somebody joins who is not among the entrants")
		}
		if err := state.Apply(step.Step); err != nil {
			return state, err
		}
	}
	return state, nil
}

// State is where the evening stands.
func (e *Evening) State() *turns.State {
	state, _ := e.replay() // Each step was checked as it was taken or read.
	return state
}

// UnderWay reports whether the evening has had a match, and has another to come.
func (e *Evening) UnderWay() bool {
	state := e.State()
	_, playing := state.Next()
	return playing && state.Matches > 0
}

// Entrant returns the entrant with a number, from 1.
func (e *Evening) Entrant(number int) *Entrant { return &e.Entrants[number-1] }

// Number returns a player's number as an entrant, or turns.Nobody.
func (e *Evening) Number(p Player) int {
	return 1 + slices.IndexFunc(e.Entrants, func(entrant Entrant) bool { return entrant.Player == p })
}

// Unnamed returns a guest or a CPU of the given kind, numbered so that they differ from every entrant of the evening.
func (e *Evening) Unnamed(who match.Who) Player {
	p := Player{Who: who, Number: 1}
	for e.Number(p) != turns.Nobody {
		p.Number++
	}
	return p
}

var errTooLong = logic.Errorf("evening.too_long", "an evening has at most %d entrants and %d steps", turns.MostEntrants, maxSteps)

// Take adds a step to the evening, or says why it cannot.
func (e *Evening) Take(step Step) error {
	if len(e.Steps) >= maxSteps || step.Join > turns.MostEntrants {
		return errTooLong
	}
	if err := e.State().Apply(step.Step); err != nil {
		return err
	}
	e.Steps = append(e.Steps, step)
	return nil
}

// Join adds an entrant to the evening, or brings back one who has left.
func (e *Evening) Join(entrant Entrant) error {
	number := e.Number(entrant.Player)
	isNew := number == turns.Nobody
	if isNew {
		number = len(e.Entrants) + 1
	}
	if err := e.Take(Step{Step: turns.Step{Join: number}}); err != nil {
		return err
	}
	if isNew {
		e.Entrants = append(e.Entrants, entrant)
	}
	return nil
}

// LastResult returns the index in Steps of the last match's result, or -1 if there is none.
func (e *Evening) LastResult() int {
	for i, step := range slices.Backward(e.Steps) {
		if step.Winner != turns.Nobody {
			return i
		}
	}
	return -1
}
