package people

// Progress is what somebody has achieved outside versus matches.
type Progress struct {
	Stars    Stars    `json:"stars,omitempty"`
	Journeys Journeys `json:"adventure,omitempty"`
	Medals   Medals   `json:"bosses,omitempty"`
	Katas    Katas    `json:"dojo,omitempty"`
	// Trends holds the recent results of each kind of play, except those of the matches that are still in
	// Roster.Matches. The method Roster.Trends adds those.
	Trends Trends `json:"trends,omitempty"`
	// EarlierDailies sums up the stars of the daily puzzles that are no longer in Stars.
	EarlierDailies int32 `json:"earlier_dailies,omitempty"`
	// GuestMatches counts the matches that were played without a name, which are in nobody's records.
	GuestMatches int32    `json:"guest_matches,omitempty"`
	Wardrobe     Wardrobe `json:"wardrobe,omitzero"`

	Bookmarks Bookmarks `json:"bookmarks,omitzero"`
}

// ProgressOf returns the progress of a person or of the guests, for reading. Somebody who has been deleted has none.
func (r *Roster) ProgressOf(id ID) Progress {
	if progress := r.progress(id); progress != nil {
		return *progress
	}
	return Progress{}
}

// progress returns the progress of a person or of the guests, or nil for somebody who has been deleted.
func (r *Roster) progress(id ID) *Progress {
	if id == Guest {
		return &r.Guests
	}
	if person := r.Person(id); person != nil {
		return &person.Progress
	}
	return nil
}

// adopt gives the guests' progress to a person who has none, as when a guest takes a name.
func (r *Roster) adopt(id ID) {
	person := r.Person(id)
	if person == nil {
		return
	}
	achieved := len(person.Stars) + len(person.Journeys) + len(person.Medals) + len(person.Katas)
	if achieved+len(person.Wardrobe.Given)+len(r.Trends(id)) > 0 {
		return
	}
	person.Progress = r.Guests
	r.Guests = Progress{}
	r.seatInGuestsTeams(person.ID)
	for i := range r.Matches {
		for side := range r.Matches[i].Sides {
			attack := &r.Matches[i].Sides[side].Attack
			if attack.Counts && attack.Owner == Guest {
				attack.Owner = person.ID
			}
		}
	}
}
