package people

import "cmp"

// Progress is what somebody has achieved alone.
type Progress struct {
	Stars    Stars    `json:"stars,omitempty"`
	Journeys Journeys `json:"adventure,omitempty"`
	Trends   Trends   `json:"trends,omitempty"`
}

// guests is the Progress that all guests share, under the keys that it has in a roster.
type guests struct {
	Stars    Stars    `json:"guest_stars,omitempty"`
	Journeys Journeys `json:"guest_adventure,omitempty"`
	Trends   Trends   `json:"guest_trends,omitempty"`
}

// ProgressOf returns that of a person, or for any other name that of the guests.
func (r *Roster) ProgressOf(name string) *Progress {
	if person := r.Find(name); person != nil {
		return &person.Progress
	}
	return (*Progress)(&r.guests)
}

// Adopt gives the guests' progress to a person who has none, as when a guest takes a name.
func (r *Roster) Adopt(name string) {
	if person := r.Find(name); person != nil && person.Stars == nil && person.Journeys == nil && person.Trends == nil {
		person.Progress, r.guests = Progress(r.guests), guests{}
	}
}

func (p *Progress) check() error {
	return cmp.Or(p.Stars.check(), p.Journeys.check(), p.Trends.check())
}
