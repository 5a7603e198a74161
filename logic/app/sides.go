package app

import (
	"slices"

	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/text"
)

// This file says who sits where, and what they play with.

// side is a player, and the seat whose kit they use unless they have their own.
type side struct {
	people.Player
	seat int
}

// noSeat is that of a side from an evening or the list of people.
const noSeat = -1

// seated is who has a seat when such a kind of player does.
func (r *roster) seated(seat int, who match.Who) side {
	if who != match.Human {
		return side{people.Player{Who: who}, seat}
	}
	if person := r.Named(r.prefs.Profiles[seat].Name); person != nil {
		return side{people.Player{Person: person.ID}, seat}
	}
	return side{people.Player{Number: r.guests[seat]}, seat}
}

// personAt is the person or the guest who has a seat in the settings.
func (r *roster) personAt(seat int) side { return r.seated(seat, match.Human) }

// occupant is who the menus show at a seat: whoever plays there in a match of an evening, and
// otherwise whoever has it in the settings.
func (r *roster) occupant(seat int) side {
	if p, playing := r.sh.game.(*play); playing && p.inTurn() {
		return side{r.Evening().Entrant(p.occasion.entrants[seat]).Player, noSeat}
	}
	return r.personAt(seat)
}

// occupantName is the name of a seat's occupant, or "" for a guest who has it in the settings.
func (r *roster) occupantName(seat int) string {
	who := r.occupant(seat)
	if who.seat == noSeat {
		return r.playerName(who.Player)
	}
	return r.name(who)
}

// sides are who plays a set-up that does not say. Someone who plays alone is the first seat's person, wherever they sit.
func (r *roster) sides(setup *match.Setup) (sides [2]side) {
	for i, seat := range setup.Playing() {
		sides[i] = r.seated(i, seat.Who)
		if seat.Who == match.Human && setup.People() == 1 {
			sides[i] = r.personAt(0)
		}
	}
	return sides
}

// name is that of a side who is a saved person, or "".
func (r *roster) name(s side) string { return r.NameOf(s.Person) }

// kit is a person's own. A guest or a CPU has that of their seat, or of their place in the evening.
func (r *roster) kit(s side) people.Kit {
	if person := r.Person(s.Person); person != nil {
		return person.Kit
	}
	if number := r.entrantNumber(s); number != 0 {
		return r.Evening().Entrant(number).Kit
	}
	return r.prefs.Profiles[max(s.seat, 0)].Kit
}

// entrantNumber is that of a side who has no seat and is in the evening, or else 0.
func (r *roster) entrantNumber(s side) int {
	if s.seat != noSeat || r.Evening() == nil {
		return 0
	}
	return r.Evening().Number(s.Player)
}

func (r *roster) seatKit(seat int) people.Kit { return r.kit(r.occupant(seat)) }

func (r *roster) setKit(s side, kit people.Kit) {
	was := r.kit(s)
	switch {
	case kit == was:
	case r.Person(s.Person) != nil:
		r.change(people.Change{EditKit: &people.EditKit{Person: s.Person, Was: was, Now: kit}})
	case r.entrantNumber(s) != 0:
		next := r.Evening().Clone()
		next.Entrant(r.entrantNumber(s)).Kit = kit
		r.keepEvening(next)
	case s.seat != noSeat:
		r.prefs.Profiles[s.seat].Kit = kit
		r.sh.changed()
	}
}

// editable returns a kit for a page's items to point into. What they change is kept.
func (r *roster) editable(m *menuScene, s side) *people.Kit {
	was := r.kit(s)
	kit := was
	m.commits = append(m.commits, func() {
		if kit != was {
			r.setKit(s, kit)
		}
	})
	return &kit
}

// sit gives a seat to a person or to a guest. One who had the other seat leaves it to this one's.
func (r *roster) sit(seat int, id people.ID) {
	name := r.NameOf(id)
	own := &r.prefs.Profiles[seat]
	other := &r.prefs.Profiles[1-seat]
	if name != "" && other.Name == name {
		other.Name = own.Name
	}
	own.Name = name
	r.sh.changed()
}

// challenge is sit for somebody who has just come: a guest is then a new one, with a tally of their own.
func (r *roster) challenge(seat int, id people.ID) {
	r.sit(seat, id)
	r.guests[seat] = max(r.guests[0], r.guests[1]) + 1
}

// swap has the two change seats, with all that is theirs.
func (r *roster) swap() {
	slices.Reverse(r.prefs.Profiles[:])
	slices.Reverse(r.prefs.Versus.Games[:])
	slices.Reverse(r.guests[:])
}

func (r *roster) reseat(from, to string) {
	for seat := range r.prefs.Profiles {
		if profile := &r.prefs.Profiles[seat]; profile.Name == from {
			profile.Name = to
		}
	}
}

// unnamedPlayer says who a guest or a CPU is, in a list.
func (sh *shell) unnamedPlayer(p people.Player) string {
	switch {
	case p.Who == match.Human && p.Number > 0:
		return sh.say(text.Guest) + " " + text.Number(p.Number)
	case p.Who == match.Human:
		return sh.say(text.Guest)
	case p.Number > 1:
		return sh.whoName(p.Who) + " (" + text.Number(p.Number) + ")"
	}
	return sh.whoName(p.Who)
}
