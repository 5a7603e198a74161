package app

import (
	"cmp"
	"slices"

	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// roster is the saved people, and who of them has which seat. Its data is only changed through change.
type roster struct {
	people.Roster
	sh      *shell
	prefs   *settings.Settings
	storage Storage
	pending []people.Change
	guests  [2]int // the number of each seat's guest, which goes with them in a swap
}

// side is a player, and the seat whose kit they use unless they have their own.
type side struct {
	people.Player
	seat int
}

// noSeat is that of a side from an evening or the list of people.
const noSeat = -1

func (r *roster) change(c people.Change) {
	c(&r.Roster)
	r.pending = append(r.pending, c)
	r.sh.changed()
}

func (r *roster) save() {
	if kits := [2]people.Kit{r.prefs.Profiles[0].Kit, r.prefs.Profiles[1].Kit}; len(r.People) > 0 && kits != r.Seats {
		r.Seats, r.pending = kits, append(r.pending, func(all *people.Roster) { all.Seats = kits })
	}
	if len(r.pending) > 0 {
		r.sh.saved(r.storage.ChangePeople(r.pending))
		r.pending = nil
	}
}

// open makes people of the names in the settings, and begins a new day's tallies.
func (r *roster) open() {
	for seat, profile := range r.prefs.Profiles {
		if person := r.Find(profile.Name); person != nil {
			r.setKit(r.seated(seat, match.Human), edited(person.Kit, r.Seats[seat], profile.Kit))
		} else if profile.Name != "" {
			r.change(func(all *people.Roster) { all.Add(profile.Name, profile.Kit) })
		}
	}
	if r.Evening != nil && underWay(r.Evening.State()) {
		r.sh.remark(r.sh.say(text.EveningWaits), problemTicks)
	} else if len(r.Tallies) > 0 && r.Day != r.storage.Today() {
		r.change(func(all *people.Roster) { all.Tallies = nil })
	}
}

// edited carries what was changed by hand in a seat's settings over to the person who has that seat.
func edited(own, was, now people.Kit) people.Kit {
	before, after := was.Params(""), now.Params("")
	for i, param := range own.Params("") {
		if old, value := before[i].Get(), after[i].Get(); was != (people.Kit{}) && (old.Int != value.Int || old.Text != value.Text) {
			_ = param.Set(value) // it has passed the same check in the settings
		}
	}
	return own
}

// seated is who has a seat when such a kind of player does.
func (r *roster) seated(seat int, who match.Who) side {
	if name := r.prefs.Profiles[seat].Name; who == match.Human && name != "" {
		return side{people.Player{Name: name}, seat}
	} else if who == match.Human {
		return side{people.Player{Number: r.guests[seat]}, seat}
	}
	return side{people.Player{Who: who}, seat}
}

// sides are who plays a set-up that does not say. Someone who plays alone is the first seat's person, wherever they sit.
func (r *roster) sides(setup *match.Setup) (sides [2]side) {
	for i, seat := range setup.Playing() {
		if sides[i] = r.seated(i, seat.Who); seat.Who == match.Human && setup.People() == 1 {
			sides[i] = r.seated(0, match.Human)
		}
	}
	return sides
}

func (r *roster) usesSeat(s side) bool { return s.seat != noSeat && r.Find(s.Name) == nil }

func (r *roster) kit(s side) people.Kit {
	if kit := r.Kit(s.Player); kit != nil && !r.usesSeat(s) {
		return *kit
	}
	return r.prefs.Profiles[max(s.seat, 0)].Kit // also for somebody who is deleted in mid-match
}

func (r *roster) seatKit(seat int) people.Kit { return r.kit(r.seated(seat, match.Human)) }

func (r *roster) setKit(s side, kit people.Kit) {
	switch {
	case kit == r.kit(s):
	case r.usesSeat(s):
		r.prefs.Profiles[s.seat].Kit = kit
		r.sh.changed()
	default:
		r.change(func(all *people.Roster) {
			if own := all.Kit(s.Player); own != nil {
				*own = kit
			}
		})
	}
}

// editable returns a kit for a page's items to point into. What they change is kept.
func (r *roster) editable(m *menuScene, s side) *people.Kit {
	kit, was := r.kit(s), r.kit(s)
	m.commits = append(m.commits, func() {
		if kit != was {
			r.setKit(s, kit)
		}
	})
	return &kit
}

// sit gives a seat to a person, or with "" to a guest. One who had the other seat leaves it to this one's.
func (r *roster) sit(seat int, name string) {
	own, other := &r.prefs.Profiles[seat].Name, &r.prefs.Profiles[1-seat].Name
	if name != "" && *other == name {
		*other = *own
	}
	*own = name
	r.sh.changed()
}

// challenge is sit for somebody who has just come: a guest is then a new one, with a tally of their own.
func (r *roster) challenge(seat int, name string) {
	r.sit(seat, name)
	r.guests[seat] = max(r.guests[0], r.guests[1]) + 1
}

// swap has the two change seats, with all that is theirs.
func (r *roster) swap() {
	slices.Reverse(r.prefs.Profiles[:])
	slices.Reverse(r.prefs.Versus.Games[:])
	slices.Reverse(r.guests[:])
}

// add saves somebody new, or says why it cannot.
func (r *roster) add(name string, kit people.Kit) bool {
	if r.sh.failed(text.Plainly, cmp.Or(r.CheckName(name), r.CheckRoom())) {
		return false
	}
	r.change(func(all *people.Roster) { all.Add(name, kit) })
	return true
}

// rename reports whether the person now has the new name.
func (r *roster) rename(from, to string) bool {
	if from == to || r.sh.failed(text.Plainly, r.CheckName(to)) {
		return from == to
	}
	r.change(func(all *people.Roster) { all.Rename(from, to) })
	r.reseat(from, to)
	return true
}

func (r *roster) remove(name string) {
	r.change(func(all *people.Roster) { all.Delete(name) })
	r.reseat(name, "")
}

func (r *roster) reseat(from, to string) {
	for seat := range r.prefs.Profiles {
		if profile := &r.prefs.Profiles[seat]; profile.Name == from {
			profile.Name = to
		}
	}
}

// playerName says who somebody is, in a list.
func (sh *shell) playerName(p people.Player) string {
	name := sh.say(text.Guest)
	switch {
	case p.Name != "":
		return p.Name
	case p.Who != match.Human:
		if name = sh.whoName(p.Who); p.Number > 1 {
			name += " (" + text.Number(p.Number) + ")"
		}
	case p.Number > 0:
		name += " " + text.Number(p.Number)
	}
	return name
}

// stars is the progress of whoever plays alone: the first seat's person.
func (r *roster) stars() people.Stars { return r.ProgressOf(r.prefs.Profiles[0].Name).Stars }

func (r *roster) earn(exercise string, stars uint8) {
	name := r.prefs.Profiles[0].Name
	r.change(func(all *people.Roster) { all.ProgressOf(name).Stars.Earn(exercise, stars) })
}
