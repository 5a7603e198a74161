package app

import (
	"cmp"

	"rensa/logic/people"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// roster is the saved people, and who of them has which seat. Its data is altered only through change.
type roster struct {
	people.Roster
	sh      *shell
	prefs   *settings.Settings
	storage Storage
	scores  *scoreBook
	ids     people.IDSource
	pending []people.Change // made here, and not yet handed to the storage
	guests  [2]int          // the number of each seat's guest, which goes with them in a swap
}

func (r *roster) change(changes ...people.Change) {
	for _, change := range changes {
		r.Apply(change)
	}
	r.pending = append(r.pending, changes...)
	r.sh.changed()
}

// save hands the pending changes to the storage, which saves all of them or none.
func (r *roster) save() {
	if len(r.pending) > 0 {
		r.storage.ChangePeople(r.pending)
		r.pending = nil
	}
}

// noteSeats records the seats as the settings are about to be saved, for takeHandEdits at the next launch.
func (r *roster) noteSeats() {
	edit := people.EditSeats{Was: r.Seats}
	for seat, profile := range r.prefs.Profiles {
		edit.Now[seat] = people.Seat(profile)
	}
	if len(r.People) > 0 && edit.Now != edit.Was {
		change := people.Change{EditSeats: &edit}
		r.Apply(change)
		r.pending = append(r.pending, change)
	}
}

// open makes people of the names in the settings, and begins a new day's tallies.
func (r *roster) open() {
	for seat, profile := range r.prefs.Profiles {
		if r.Named(profile.Name) != nil {
			r.takeHandEdits(seat)
		} else if profile.Name != "" {
			r.add(profile.Name, profile.Kit)
		}
	}
	r.ResumeEvening()
	if evening := r.Evening(); evening != nil && evening.UnderWay() {
		r.sh.remark(r.sh.say(text.EveningWaits), problemTicks)
	}
	if today := r.storage.Today(); r.HasTallies() && r.LastDay() < today {
		r.change(people.Change{NewDay: today})
	}
}

// takeHandEdits carries what was changed by hand in a seat's settings over to the person who has that seat.
func (r *roster) takeHandEdits(seat int) {
	was := r.Seats[seat]
	now := people.Seat(r.prefs.Profiles[seat])
	// The settings and the people are saved one after the other, so only one of them may know of a swap.
	if was == (people.Seat{}) || now == r.Seats[1-seat] {
		return
	}
	person := r.personAt(seat)
	r.setKit(person, r.kit(person).Edited(was.Kit, now.Kit))
}

// replace takes a roster that holds other copies' changes too. People keep their seats under any new name.
func (r *roster) replace(latest people.Roster) {
	for seat := range r.prefs.Profiles {
		profile := &r.prefs.Profiles[seat]
		person := r.Named(profile.Name)
		if person != nil && latest.NameOf(person.ID) != profile.Name {
			profile.Name = latest.NameOf(person.ID)
			r.sh.changed()
		}
	}
	// Each copy notes its own seats, and only when they change.
	latest.Seats = r.Seats
	r.Roster = latest
	r.ResumeEvening()
}

// add saves somebody new, or says why it cannot.
func (r *roster) add(name string, kit people.Kit) (id people.ID, added bool) {
	if r.sh.failed(text.Plainly, cmp.Or(r.CheckName(name), r.CheckRoom())) {
		return people.Guest, false
	}
	id = r.ids.Next()
	r.change(people.Change{Add: &people.Add{ID: id, Name: name, Kit: kit}})
	return id, true
}

// rename gives a person a new name, at their seat and in the best scores too, or says why it cannot.
func (r *roster) rename(id people.ID, name string) {
	old := r.NameOf(id)
	if name == old || r.sh.failed(text.Plainly, r.CheckName(name)) {
		return
	}
	r.change(people.Change{Rename: &people.Rename{Person: id, Name: name}})
	r.scores.change(settings.ScoreChange{Rename: &settings.RenameScorer{Person: id, From: old, To: name}})
	r.reseat(old, name)
}

func (r *roster) remove(id people.ID) {
	r.reseat(r.NameOf(id), "")
	r.change(people.Change{Delete: id})
}

// keepEvening puts an evening in the place of the present one.
func (r *roster) keepEvening(next *people.Evening) { r.change(r.Keeping(next, r.ids.Next())) }

// playerName says who somebody is, in a list.
func (r *roster) playerName(p people.Player) string {
	if person := r.Person(p.Person); person != nil {
		return person.Name
	}
	return r.sh.unnamedPlayer(p)
}

// soloist is whoever plays alone: the first seat's person, or a guest.
func (r *roster) soloist() people.ID { return r.IDOf(r.prefs.Profiles[0].Name) }

// stars are those of whoever plays alone.
func (r *roster) stars() people.Stars { return r.ProgressOf(r.soloist()).Stars }

// earn saves at once, because the next lesson begins before a pause in which to.
func (r *roster) earn(exercise string, stars uint8) {
	r.change(people.Change{EarnStars: &people.EarnStars{Person: r.soloist(), Exercise: exercise, Stars: stars}})
	r.save()
}
