package people

import (
	"slices"

	"rensa/logic"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/turns"
)

// maxSteps is the most steps in an evening. No real evening has so many.
const maxSteps = 2000

// DefaultGoal is how many wins end an evening in the format in which the winner stays on.
const DefaultGoal = 5

// Evening is a series of matches in which three or more entrants take turns.
type Evening struct {
	ID     ID           `json:"id"` // changes with every alteration; see KeepEvening
	Format turns.Format `json:"format"`
	Goal   int32        `json:"goal"`
	// Seats is the most who play at a time. An evening that leaves it out has two.
	Seats int32 `json:"seats,omitempty"`
	// FollowsPads is set until somebody chooses Seats. Before the first match, that then follows the number of pads.
	FollowsPads bool `json:"follows_pads,omitempty"`
	// Draw is the seed of the order in which the entrants start.
	Draw     uint32    `json:"draw,omitempty"`
	Entrants []Entrant `json:"entrants"` // the first is number 1
	Steps    []Step    `json:"steps"`
}

// Entrant is a player of an evening, with the kit that they use in it if they are a guest or a CPU.
type Entrant struct {
	Player
	Kit loadout.Kit `json:"kit"`
	// Game is what the entrant plays. If it is left out, they play the first game of the versus set-up. Copies of an
	// evening share the value, so it is replaced and never altered.
	Game *match.Game `json:"game,omitempty"`
	// ByPad is set for somebody who is in the evening because they held a pad.
	ByPad bool `json:"by_pad,omitempty"`
}

// Step is one thing that happened in an evening. A result also holds what is needed to undo it.
type Step struct {
	turns.Step
	Match ID `json:"match,omitempty"`
	// Dials holds the winner's and the loser's dial from before the match, if the result moved one of them. Only
	// version 1 of the file has it. A later result's Match says what it did to the dials.
	Dials [2]match.Dial `json:"dials,omitzero"`
}

// Clone returns a copy that shares nothing.
func (e *Evening) Clone() *Evening {
	clone := *e
	clone.Entrants = slices.Clone(e.Entrants)
	clone.Steps = slices.Clone(e.Steps)
	return &clone
}

// Drawn returns the evening as it is before its first match, with the given entrants. They are numbered as they are
// listed, and start in the order of the draw. Anybody who is listed twice or finds no place is left out.
func (e *Evening) Drawn(entrants []Entrant) *Evening {
	drawn := *e
	drawn.Entrants = nil
	drawn.Steps = nil
	for _, entrant := range entrants {
		_ = drawn.Join(entrant) // A refusal leaves the evening as it was.
	}
	random := logic.NewRand(uint64(e.Draw), logic.PlayerStream)
	logic.Shuffle(&random, drawn.Steps)
	return &drawn
}

// Present lists the entrants who take part now, in the order of their numbers.
func (e *Evening) Present() (entrants []Entrant) {
	for _, number := range slices.Sorted(slices.Values(e.State().Present())) {
		entrants = append(entrants, *e.Entrant(number))
	}
	return entrants
}

// replay works out where the evening stands by taking each of its steps in turn.
func (e *Evening) replay() (*turns.State, error) {
	state := &turns.State{Format: e.Format, Goal: int(e.Goal), Seats: int(e.Seats)}
	if e.Seats != 0 && (e.Seats < turns.LeastSeats || e.Seats > logic.MaxSeats) {
		return state, logic.Errorf("evening.seats", "%d to %d play at a time", turns.LeastSeats, logic.MaxSeats)
	}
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

// Includes reports whether a player is an entrant, even one who has left.
func (e *Evening) Includes(p Player) bool { return e.Number(p) != turns.Nobody }

// IsPresent reports whether a player takes part now.
func (e *Evening) IsPresent(p Player) bool { return e.State().Standings[e.Number(p)].Present }

// CanComeBack reports whether an entrant who leaves now could join again at once.
func (e *Evening) CanComeBack(number int) bool {
	state := e.State()
	return state.Apply(turns.Step{Leave: number}) == nil && state.Apply(turns.Step{Join: number}) == nil
}

// Unnamed returns a guest or a CPU of the given kind, numbered so that they differ from every entrant of the evening.
func (e *Evening) Unnamed(who match.Who) Player {
	p := Player{Who: who, Number: 1}
	for e.Includes(p) {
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
		if len(step.Result()) > 0 {
			return i
		}
	}
	return -1
}

// EndedEarly reports whether somebody has ended the evening before its last match.
func (e *Evening) EndedEarly() bool { return len(e.Steps) > 0 && e.Steps[len(e.Steps)-1].End }

// Reopened returns the evening as it was before somebody ended it early.
func (e *Evening) Reopened() *Evening {
	reopened := e.Clone()
	reopened.Steps = slices.DeleteFunc(reopened.Steps, func(step Step) bool { return step.End })
	return reopened
}
