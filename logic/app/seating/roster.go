package seating

import (
	"cmp"

	"rensa/logic/app/shell"
	"rensa/logic/app/system"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// Roster is the saved people, and who of them has which seat. Its data is altered only through Commit.
type Roster struct {
	people.Roster
	Shell    *shell.Shell
	settings *settings.Settings
	storage  system.Storage
	Scores   *ScoreBook
	ids      people.IDSource
	pending  []people.Change // made here, and not yet handed to the storage
	sofa     sofa
	opener   int // the seat of whoever opened the present mode
	soloSeat int // the seat of whoever it is played as, which is the opener unless they choose somebody else
	standIn  standIn
	// guestDials are the harder dials that have been set by or against a guest on the sofa since the launch.
	guestDials []guestDial
	// ownEvening is the id that the evening had when this run last changed it, or "".
	ownEvening people.ID
	// newDay is the date of the launch, if no match had been played on that day and none has been since.
	newDay string
}

// Commit applies changes to the roster, and keeps them for the next Save.
func (r *Roster) Commit(changes ...people.Change) {
	for _, change := range changes {
		if change.Record != nil {
			r.beginDay()
		}
		if change.KeepEvening != nil {
			r.ownEvening = change.KeepEvening.Evening.ID
		}
		r.Apply(change)
		r.pending = append(r.pending, change)
	}
	r.Shell.SettingsChanged()
}

// beginDay resets the counts of wins between pairs from earlier days, once in a run. That is done before the day's
// first match even if no such count is known here, because a file that cannot be read just now may have some.
func (r *Roster) beginDay() {
	if r.newDay != "" {
		change := people.Change{NewDay: r.newDay}
		r.newDay = ""
		r.Commit(change)
	}
}

// Save hands the pending changes to the storage, which saves all of them or none.
func (r *Roster) Save() {
	if len(r.pending) > 0 {
		r.storage.ChangePeople(r.pending)
		r.pending = nil
	}
}

// NoteSeats keeps a copy of the seats' settings in the roster, as those are about to be saved.
// At the next launch, takeHandEdits compares the two to find what was edited by hand.
func (r *Roster) NoteSeats() {
	edit := people.EditSeats{Was: r.Seats}
	for seat, profile := range r.settings.Profiles {
		edit.Now[seat] = people.Seat(profile)
	}
	if len(r.People) > 0 && edit.Now != edit.Was {
		change := people.Change{EditSeats: &edit}
		r.Apply(change)
		r.pending = append(r.pending, change)
	}
}

// Open prepares the roster at the launch. It makes people of the names in the settings, resumes an unfinished evening,
// and begins the count of a new day's wins.
func (r *Roster) Open() {
	r.freeDoubledSeats()
	for seat, profile := range r.settings.Profiles {
		switch {
		case profile.Name == "":
		case r.Named(profile.Name) != nil:
			r.takeHandEdits(seat)
		case profile.Name == r.Seats[seat].Name:
			// The game itself wrote this name, so its person has been renamed or deleted since.
			r.Sit(seat, r.IDOf(r.PresentName(profile.Name)))
		default:
			r.AddPerson(profile.Name, profile.Kit)
		}
	}

	r.ResumeEvening()
	if evening := r.Evening(); evening != nil && evening.UnderWay() {
		r.Shell.Remark(r.Shell.Say(text.EveningWaits), shell.ProblemTicks)
	}

	if today := r.storage.Today(); r.LastDay() < today {
		r.newDay = today
	}
	if r.HasTallies() {
		r.beginDay()
	}
}

// freeDoubledSeats leaves a person only one seat, where the settings also name them for P3 or P4. The seat that was
// given to them by hand is the one that they keep.
func (r *Roster) freeDoubledSeats() {
	profiles := &r.settings.Profiles
	for later := match.MinVersusSeats; later < len(profiles); later++ {
		for earlier := range later {
			name := profiles[later].Name
			if name == "" || name != profiles[earlier].Name {
				continue
			}
			freed := later
			if r.Seats[earlier].Name == profiles[earlier].Name {
				freed = earlier
			}
			profiles[freed].Name = ""
		}
	}
}

// takeHandEdits carries what was changed by hand in a seat's settings over to the person who has that seat.
func (r *Roster) takeHandEdits(seat int) {
	was := r.Seats[seat]
	now := people.Seat(r.settings.Profiles[seat])
	if was == (people.Seat{}) {
		return
	}
	// The settings are saved just before their copy in Roster.Seats. If the program was killed between the two, the
	// copy may have missed a swap of seats.
	for other, saved := range r.Seats {
		if other != seat && saved == now {
			return
		}
	}
	person := r.PersonAt(seat)
	r.setKit(person, r.Kit(person).Edited(was.Kit, now.Kit))
}

// replace swaps in a roster that includes the changes of other running copies of the game.
// A person who was renamed there keeps their seat here.
func (r *Roster) replace(latest people.Roster) {
	for seat := range SofaSeats {
		profile := r.profile(seat)
		person := r.Named(profile.Name)
		if person != nil && latest.NameOf(person.ID) != profile.Name {
			profile.Name = latest.NameOf(person.ID)
			r.Shell.SettingsChanged()
		}
	}
	// Each running copy of the game keeps its own copy of the seats' settings, and stores it only when they change.
	latest.Seats = r.Seats
	r.Roster = latest
	if !r.ReturnToEvening(r.ownEvening) {
		r.ResumeEvening()
	}
}

// AddPerson saves somebody new, or says why it cannot.
func (r *Roster) AddPerson(name string, kit loadout.Kit) (id people.ID, added bool) {
	err := cmp.Or(r.CheckName(name), r.CheckRoom())
	if r.Shell.Failed(text.Plainly, err) {
		return people.Guest, false
	}
	id = r.NewID()
	r.Commit(people.Change{Add: &people.Add{ID: id, Name: name, Kit: kit}})
	return id, true
}

// RenamePerson gives a person a new name, at their seat and in the best scores too, or says why it cannot.
func (r *Roster) RenamePerson(id people.ID, name string) {
	old := r.NameOf(id)
	if name == old || r.Shell.Failed(text.Plainly, r.CheckName(name)) {
		return
	}
	r.Commit(people.Change{Rename: &people.Rename{Person: id, Name: name}})
	r.Scores.change(settings.ScoreChange{Rename: &settings.RenameScorer{Person: id, From: old, To: name}})
	r.renameAtSeats(old, name)
}

// RemovePerson deletes a person, and leaves their seat to a guest.
func (r *Roster) RemovePerson(id people.ID) {
	r.renameAtSeats(r.NameOf(id), "")
	r.Commit(people.Change{Delete: id})
}

// KeepEvening puts an evening in the place of the present one.
func (r *Roster) KeepEvening(next *people.Evening) { r.Commit(r.Keeping(next, r.NewID())) }

// PlayerName says who somebody is, in a list.
func (r *Roster) PlayerName(p people.Player) string {
	if person := r.Person(p.Person); person != nil {
		return person.Name
	}
	return r.Shell.UnnamedPlayer(p)
}

// Soloist is whoever plays alone: the person who opened the mode, or a guest.
func (r *Roster) Soloist() people.ID { return r.Alone(match.Human).Person }

// SoloKit is the kit of whoever plays alone.
func (r *Roster) SoloKit() loadout.Kit { return r.Kit(r.Alone(match.Human)) }

// Stars returns the stars that whoever plays alone has earned in lessons and puzzles.
func (r *Roster) Stars() people.Stars { return r.ProgressOf(r.Soloist()).Stars }

// Earn gives whoever plays alone stars for an exercise. It saves them at once, because the next
// lesson may begin before the usual delay has passed.
func (r *Roster) Earn(exercise string, stars uint8) {
	r.Commit(people.Change{EarnStars: &people.EarnStars{Person: r.Soloist(), Exercise: exercise, Stars: stars}})
	r.Save()
}

// NewID returns an id that nothing else in the roster has.
func (r *Roster) NewID() people.ID { return r.ids.Next() }

// Today is the date as YYYY-MM-DD.
func (r *Roster) Today() string { return r.storage.Today() }

// HasUnsaved reports whether changes wait to be handed to the storage.
func (r *Roster) HasUnsaved() bool { return len(r.pending) > 0 }

// TakeLatest takes the people and the scores as they are stored, with other running copies' changes.
func (r *Roster) TakeLatest(latest *settings.Saved) {
	r.replace(latest.People)
	r.Scores.All = latest.Scores
}
