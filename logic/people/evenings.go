package people

import (
	"slices"

	"rensa/logic/match"
	"rensa/logic/turns"
)

// maxEvenings is the most evenings that a roster stores.
const maxEvenings = 8

// Evening returns the present evening, for reading, or nil.
func (r *Roster) Evening() *Evening {
	if len(r.Evenings) == 0 {
		return nil
	}
	return &r.Evenings[len(r.Evenings)-1]
}

// DayOf is the date of an evening's last match, or "" if that is not known.
func (r *Roster) DayOf(e *Evening) string {
	if last := e.LastResult(); last >= 0 && r.hasMatch(e.Steps[last].Match) {
		return r.match(e.Steps[last].Match).Date
	}
	return ""
}

// KeepEvening makes an evening the present one. It replaces only the stored evening from which it was made, so if two
// running copies of the game go on from the same evening, both outcomes are kept.
type KeepEvening struct {
	Replaces ID      `json:"replaces,omitempty"`
	Evening  Evening `json:"evening"`
	// Fresh is set for a new evening, as opposed to a later state of the one that it replaces.
	Fresh bool `json:"fresh,omitempty"`
}

// Keeping returns the change that puts an evening, under a new id, in the place of the present one. An evening
// that has no id yet is a fresh one.
func (r *Roster) Keeping(next *Evening, id ID) Change {
	keep := &KeepEvening{Evening: *next.Clone(), Fresh: next.ID == ""}
	keep.Evening.ID = id
	if present := r.Evening(); present != nil {
		keep.Replaces = present.ID
	}
	return Change{KeepEvening: keep}
}

func (r *Roster) keepEvening(c KeepEvening) {
	if c.Evening.check() != nil {
		return
	}
	r.Evenings = slices.DeleteFunc(r.Evenings, func(e Evening) bool {
		return e.ID == c.Replaces || e.ID == c.Evening.ID
	})
	if len(r.Evenings) >= maxEvenings {
		// The oldest evening that is not under way is dropped to make room, or else the oldest of all.
		idle := slices.IndexFunc(r.Evenings, func(e Evening) bool { return !e.UnderWay() })
		dropped := max(idle, 0)
		r.Evenings = slices.Delete(r.Evenings, dropped, dropped+1)
	}
	r.Evenings = append(r.Evenings, *c.Evening.Clone())
	r.useMainIDs(r.Evening())

	if !c.Fresh {
		r.takeTrophiesBack(c.Replaces)
	}
	r.awardTrophies(r.Evening())
}

// ResumeEvening makes the latest evening that is under way the present one, if there is any.
func (r *Roster) ResumeEvening() {
	for _, evening := range slices.Backward(r.Evenings) {
		if evening.UnderWay() {
			r.ReturnToEvening(evening.ID)
			return
		}
	}
}

// ReturnToEvening makes the evening with an id the present one, and reports whether there is such an evening.
// It only reorders the evenings, so it is no Change.
func (r *Roster) ReturnToEvening(id ID) bool {
	index := slices.IndexFunc(r.Evenings, func(e Evening) bool { return e.ID == id })
	if index < 0 {
		return false
	}
	evening := r.Evenings[index]
	r.Evenings = slices.Delete(r.Evenings, index, index+1)
	r.Evenings = append(r.Evenings, evening)
	return true
}

// useMainIDs replaces each entrant's alias by their person's own id. If two entrants turn out to be one person, the
// second becomes a guest. An id that nobody has stays, because its person may be in a file that cannot be read just
// now.
func (r *Roster) useMainIDs(e *Evening) {
	for i := range e.Entrants {
		entrant := &e.Entrants[i]
		entrant.Person = r.mainID(entrant.Person)
		if e.Number(entrant.Player) != i+1 {
			entrant.Player = e.Unnamed(match.Human)
		}
	}
}

// replaceWithGuest gives a guest the place and the kit of somebody in an evening, if they have a place.
func (e *Evening) replaceWithGuest(gone *Person) {
	if number := e.Number(Player{Person: gone.ID}); number != turns.Nobody {
		entrant := e.Entrant(number)
		entrant.Player = e.Unnamed(match.Human)
		entrant.Kit = gone.Kit
	}
}

func (r *Roster) isOfAnEvening(id ID) bool {
	for i := range r.Evenings {
		if slices.ContainsFunc(r.Evenings[i].Steps, func(s Step) bool { return s.Match == id }) {
			return true
		}
	}
	return false
}
