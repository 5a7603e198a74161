package seating

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
)

// This file says who sits where, and what they play with.

// Side is one player of a match: a person, a guest or a CPU. Seat is the seat in the settings whose
// kit they use if they have none of their own.
type Side struct {
	people.Player
	Seat int
}

// NoSeat is the Seat of a side that comes from an evening or from the list of people, and not from the settings.
const NoSeat = -1

// Seated returns the side at a seat, given the kind of player there. A human is the person whom the
// settings name for the seat, or else its guest.
func (r *Roster) Seated(seat int, who match.Who) Side {
	if who != match.Human {
		return Side{people.Player{Who: who}, seat}
	}
	if person := r.Named(r.settings.Profiles[seat].Name); person != nil {
		return Side{people.Player{Person: person.ID}, seat}
	}
	return Side{people.Player{Number: r.guests[seat]}, seat}
}

// PersonAt is the person or the guest who has a seat in the settings.
func (r *Roster) PersonAt(seat int) Side { return r.Seated(seat, match.Human) }

// Occupant is who the menus show at a seat: whoever plays there in a match of an evening, and
// otherwise whoever has it in the settings.
func (r *Roster) Occupant(seat int) Side {
	if game, ok := r.Shell.TopGame().(Lineup); ok {
		if who, found := game.Occupant(seat); found {
			return who
		}
	}
	return r.PersonAt(seat)
}

// occupantName is the name of a seat's occupant, or "" for a guest who has it in the settings.
func (r *Roster) occupantName(seat int) string {
	who := r.Occupant(seat)
	if who.Seat == NoSeat {
		return r.PlayerName(who.Player)
	}
	return r.SideName(who)
}

// Sides returns the players of a set-up, as the settings seat them. Someone who plays alone is the
// first seat's person, wherever they sit.
func (r *Roster) Sides(setup *match.Setup) (sides [logic.MaxSeats]Side) {
	for i, seat := range setup.Playing() {
		sides[i] = r.Seated(i, seat.Who)
		if seat.Who == match.Human && setup.People() == 1 {
			sides[i] = r.PersonAt(0)
		}
	}
	return sides
}

// SideName returns the name of a side who is a saved person, or else "".
func (r *Roster) SideName(s Side) string { return r.NameOf(s.Person) }

// Kit returns a side's kit. A person has their own. A guest or a CPU has the kit of their seat, or of
// their place in the evening.
func (r *Roster) Kit(s Side) loadout.Kit {
	if person := r.Person(s.Person); person != nil {
		return person.Kit
	}
	if number := r.entrantNumber(s); number != 0 {
		return r.Evening().Entrant(number).Kit
	}
	return r.settings.Profiles[max(s.Seat, 0)].Kit
}

// entrantNumber returns a side's number in the evening, or 0 if they have a seat or are not in it.
func (r *Roster) entrantNumber(s Side) int {
	if s.Seat != NoSeat || r.Evening() == nil {
		return 0
	}
	return r.Evening().Number(s.Player)
}

// SeatKit is the kit of whoever has a seat.
func (r *Roster) SeatKit(seat int) loadout.Kit { return r.Kit(r.Occupant(seat)) }

// setKit stores a side's kit in the place where Kit finds it.
func (r *Roster) setKit(s Side, kit loadout.Kit) {
	was := r.Kit(s)
	switch {
	case kit == was:
		// The kit is unchanged, so there is nothing to store.
	case r.Person(s.Person) != nil:
		r.Commit(people.Change{EditKit: &people.EditKit{Person: s.Person, Was: was, Now: kit}})
	case r.entrantNumber(s) != 0:
		next := r.Evening().Clone()
		next.Entrant(r.entrantNumber(s)).Kit = kit
		r.KeepEvening(next)
	case s.Seat != NoSeat:
		r.settings.Profiles[s.Seat].Kit = kit
		r.Shell.SettingsChanged()
	}
}

// Editable returns a copy of a side's kit for a page's items to point into. The copy is stored after each change.
func (r *Roster) Editable(m *shell.MenuScene, s Side) *loadout.Kit {
	was := r.Kit(s)
	kit := was
	m.AfterChange = append(m.AfterChange, func() {
		if kit != was {
			r.setKit(s, kit)
		}
	})
	return &kit
}

// Sit gives a seat to a person or to a guest. If that person had another seat, whoever had this one moves there.
func (r *Roster) Sit(seat int, id people.ID) {
	name := r.NameOf(id)
	own := &r.settings.Profiles[seat]
	for i := range r.settings.Profiles {
		other := &r.settings.Profiles[i]
		if name != "" && other.Name == name {
			other.Name = own.Name
		}
	}
	own.Name = name
	r.Shell.SettingsChanged()
}

// Challenge gives a seat to somebody who has just come, as Sit does. A guest is then a new one, whose wins are counted
// apart from the last guest's.
func (r *Roster) Challenge(seat int, id people.ID) {
	r.Sit(seat, id)
	r.guests[seat] = slices.Max(r.guests[:]) + 1
}

// swap has the two players change seats, with their kits and their games.
func (r *Roster) swap() {
	slices.Reverse(r.settings.Profiles[:])
	slices.Reverse(r.settings.Versus.Games[:])
	slices.Reverse(r.guests[:])
}

// renameAtSeats replaces a name in the seats' settings.
func (r *Roster) renameAtSeats(from, to string) {
	for seat := range r.settings.Profiles {
		if profile := &r.settings.Profiles[seat]; profile.Name == from {
			profile.Name = to
		}
	}
}

// Lineup is a game that may seat other players than the settings do, as a match of an evening does.
type Lineup interface {
	Occupant(seat int) (who Side, found bool)
}

// MoveDial adjusts two players' handicap dials after a match. It returns the winner's and the loser's from before.
func (r *Roster) MoveDial(winner, loser Side) [2]match.Dial {
	before := [2]match.Dial{r.Kit(winner).Dial, r.Kit(loser).Dial}
	after := people.MovedDials(before)
	for i, player := range [...]Side{winner, loser} {
		kit := r.Kit(player)
		kit.Dial = after[i]
		r.setKit(player, kit)
	}
	return before
}
