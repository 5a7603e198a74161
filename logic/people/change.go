package people

import (
	"slices"

	"rensa/logic"
	"rensa/logic/loadout"
	"rensa/logic/match"
)

// Change is one thing that was done to a roster. Exactly one of its fields is set.
//
// It says what happened, and not what the roster looked like afterwards, so it can be applied to
// a roster that another copy of the game has altered. It is plain data, so it can wait in a file.
type Change struct {
	Add    *Add    `json:"add,omitempty"`
	Rename *Rename `json:"rename,omitempty"`
	Delete ID      `json:"delete,omitempty"` // the person to delete
	// Adopt is a new person, who takes over the progress that the guests have made.
	Adopt     ID         `json:"adopt,omitempty"`
	EditKit   *EditKit   `json:"edit_kit,omitempty"`
	Record    *Match     `json:"record,omitempty"`
	TurnDials *TurnDials `json:"turn_dials,omitempty"`
	NoteOffer *NoteOffer `json:"note_offer,omitempty"`
	// Strike is a match whose result is taken back.
	Strike     ID         `json:"strike,omitempty"`
	ResetTally *[2]Player `json:"reset_tally,omitempty"`
	// NewDay is a date. The tallies, which count each pair's wins in a day, drop the matches from before it.
	NewDay      string       `json:"new_day,omitempty"`
	KeepEvening *KeepEvening `json:"keep_evening,omitempty"`
	EarnStars   *EarnStars   `json:"earn_stars,omitempty"`
	AddToTrend  *AddToTrend  `json:"add_to_trend,omitempty"`
	Encounter   *Encounter   `json:"encounter,omitempty"`
	MeetGoals   *MeetGoals   `json:"meet_goals,omitempty"`
	StartOver   *StartOver   `json:"start_over,omitempty"`
	BeatBoss    *BeatBoss    `json:"beat_boss,omitempty"`
	NoteLoss    *NoteLoss    `json:"note_loss,omitempty"`
	TryKata     *TryKata     `json:"try_kata,omitempty"`
	EditSeats   *EditSeats   `json:"edit_seats,omitempty"`
	Give        *Give        `json:"give,omitempty"`
	Wear        *Wear        `json:"wear,omitempty"`

	MoveBookmarks *MoveBookmarks `json:"move_bookmarks,omitempty"`
}

// Apply makes a change to the roster. Afterwards the two share no memory that either would write to.
func (r *Roster) Apply(c Change) {
	switch {
	case c.Add != nil:
		r.add(*c.Add)
	case c.Rename != nil:
		r.rename(*c.Rename)
	case c.Delete != "":
		r.deletePerson(c.Delete)
	case c.Adopt != "":
		r.adopt(c.Adopt)
	case c.EditKit != nil:
		r.editKit(*c.EditKit)
	case c.Record != nil:
		r.record(*c.Record)
	case c.TurnDials != nil:
		r.turnDials(*c.TurnDials)
	case c.NoteOffer != nil:
		r.noteOffer(*c.NoteOffer)
	case c.Strike != "":
		r.strike(c.Strike)
	case c.ResetTally != nil:
		r.resetTally(*c.ResetTally)
	case c.NewDay != "":
		r.newDay(c.NewDay)
	case c.KeepEvening != nil:
		r.keepEvening(*c.KeepEvening)
	case c.EarnStars != nil:
		r.earnStars(*c.EarnStars)
	case c.AddToTrend != nil:
		r.addToTrend(*c.AddToTrend)
	case c.Encounter != nil:
		r.encounter(*c.Encounter)
	case c.MeetGoals != nil:
		r.meetGoals(*c.MeetGoals)
	case c.StartOver != nil:
		r.startOver(*c.StartOver)
	case c.BeatBoss != nil:
		r.beatBoss(*c.BeatBoss)
	case c.NoteLoss != nil:
		r.noteLoss(*c.NoteLoss)
	case c.TryKata != nil:
		r.tryKata(*c.TryKata)
	case c.EditSeats != nil:
		r.editSeats(*c.EditSeats)
	case c.Give != nil:
		r.give(*c.Give)
	case c.Wear != nil:
		r.wear(*c.Wear)
	case c.MoveBookmarks != nil:
		r.moveBookmarks(*c.MoveBookmarks)
	}
}

// Add saves a new person.
type Add struct {
	ID   ID          `json:"id"`
	Name string      `json:"name"`
	Kit  loadout.Kit `json:"kit"`
}

func (r *Roster) add(c Add) {
	if c.ID == Guest || r.Person(c.ID) != nil || CheckSpelling(c.Name) != nil {
		return
	}
	c.Kit.Complete()
	// Two running copies of the game that each add somebody of the same name mean the same person.
	if namesake := r.Named(c.Name); namesake != nil {
		namesake.Aliases = append(namesake.Aliases, c.ID)
		return
	}
	if len(r.People) < maxStoredPeople {
		r.People = append(r.People, Person{ID: c.ID, Name: c.Name, Kit: c.Kit})
	}
}

// Rename gives a person another name. If somebody else has taken that name meanwhile, a number is added to it.
type Rename struct {
	Person ID     `json:"person"`
	Name   string `json:"name"`
}

func (r *Roster) rename(c Rename) {
	person := r.Person(c.Person)
	if person == nil || CheckSpelling(c.Name) != nil {
		return
	}
	person.FormerName = person.Name
	person.Name = FreeName(c.Name, func(name string) bool {
		return name != person.Name && r.Named(name) != nil
	})
}

// EditKit sets those values of a person's kit that differ between Was and Now.
type EditKit struct {
	Person ID          `json:"person"`
	Was    loadout.Kit `json:"was"`
	Now    loadout.Kit `json:"now"`
}

func (r *Roster) editKit(c EditKit) {
	if person := r.Person(c.Person); person != nil {
		person.Kit = person.Edited(c.Was, c.Now)
	}
}

// EditSeats sets those values of the roster's Seats that differ between Was and Now, just as
// a save of the settings writes only the values that this copy has changed.
type EditSeats struct {
	Was [logic.MaxSeats]Seat `json:"was,omitzero"`
	Now [logic.MaxSeats]Seat `json:"now"`
}

func (r *Roster) editSeats(c EditSeats) {
	for i := range r.Seats {
		seat := &r.Seats[i]
		if *seat == (Seat{}) || c.Was[i] == (Seat{}) {
			*seat = c.Now[i]
			continue
		}
		seat.Kit = seat.Edited(c.Was[i].Kit, c.Now[i].Kit)
		if c.Was[i].Name != c.Now[i].Name {
			seat.Name = c.Now[i].Name
		}
	}
}

// deletePerson forgets somebody, and everybody's wins, losses and harder dials against them. In an evening,
// a guest takes their place.
func (r *Roster) deletePerson(id ID) {
	// An alias is the id under which another running copy of the game added the same name. A copy that deletes by an
	// alias has never seen the stored person, only the new one that it added.
	deleted := r.Person(id)
	if deleted == nil {
		return
	}
	if deleted.ID != id {
		deleted.Aliases = slices.DeleteFunc(deleted.Aliases, func(alias ID) bool { return alias == id })
		return
	}

	for i := range r.Evenings {
		r.Evenings[i].replaceWithGuest(deleted)
	}

	r.disbandTeamsOf(id)

	gone := Player{Person: id}
	isGone := func(s Score) bool { return s.Rival == gone }
	r.People = slices.DeleteFunc(r.People, func(p Person) bool { return p.ID == gone.Person })
	r.EarlierTallies = slices.DeleteFunc(r.EarlierTallies, func(t Tally) bool {
		return slices.Contains(t.Players[:], gone)
	})
	for i := range r.People {
		person := &r.People[i]
		person.Earlier.Against = slices.DeleteFunc(person.Earlier.Against, isGone)
		person.Earlier.Among = slices.DeleteFunc(person.Earlier.Among, isGone)
		person.setHarder(gone, match.EvenDial)
	}
}
