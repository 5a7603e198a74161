package people

import (
	"slices"

	"rensa/logic/turns"
)

// Trophy is what a person keeps of an evening that they have won.
type Trophy struct {
	Evening  ID           `json:"evening"` // the state of the evening in which they were its champion
	Date     string       `json:"date"`
	Format   turns.Format `json:"format"`
	Entrants int          `json:"entrants"` // how many were present at the end
}

// awardTrophies gives a trophy to each saved person who is a champion of an evening, if it is over.
func (r *Roster) awardTrophies(e *Evening) {
	r.takeTrophiesBack(e.ID) // A change that is applied twice gives no second trophy.
	state := e.State()
	trophy := Trophy{Evening: e.ID, Date: r.DayOf(e), Format: e.Format, Entrants: len(state.Present())}
	for _, number := range state.Champions() {
		if person := r.Person(e.Entrant(number).Person); person != nil {
			person.Trophies = append(person.Trophies, trophy)
		}
	}
}

// takeTrophiesBack removes the trophies for a state of an evening that no longer holds.
func (r *Roster) takeTrophiesBack(evening ID) {
	for i := range r.People {
		person := &r.People[i]
		person.Trophies = slices.DeleteFunc(person.Trophies, func(t Trophy) bool { return t.Evening == evening })
	}
}
