package seating

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
)

// This file says who sits where, and what they play with.

// Side is one player of a match: a person, a guest or a CPU. Seat is the seat on the sofa whose
// kit they use if they have none of their own.
type Side struct {
	people.Player
	Seat int
}

// NoSeat is the Seat of a side that comes from an evening or from the list of people, and not from the sofa.
const NoSeat = -1

// Seated returns the side at a seat, given the kind of player there. A human is the person whose
// name the seat has, or else its guest.
func (r *Roster) Seated(seat int, who match.Who) Side {
	if who != match.Human {
		return Side{people.Player{Who: who}, seat}
	}
	if person := r.Named(r.profile(seat).Name); person != nil {
		return Side{people.Player{Person: person.ID}, seat}
	}
	return Side{people.Player{Number: r.sofa.guests[seat]}, seat}
}

// PersonAt is the person or the guest who has a seat.
func (r *Roster) PersonAt(seat int) Side { return r.Seated(seat, match.Human) }

// SoloSeat is the seat of whoever opened the present mode. Every mode for one is played as that person.
func (r *Roster) SoloSeat() int { return r.soloSeat }

// Alone returns the side of the only player at this computer, given the kind of player.
func (r *Roster) Alone(who match.Who) Side { return r.Seated(r.soloSeat, who) }

// Occupant is who the menus show at a board: whoever plays there in the match that is open, and
// otherwise whoever has the seat of that number.
func (r *Roster) Occupant(board int) Side {
	if game, ok := r.Shell.TopGame().(Lineup); ok {
		if who, found := game.Occupant(board); found {
			return who
		}
	}
	return r.PersonAt(board)
}

// Label returns a side's name. A guest who has a seat goes by the number of that seat.
func (r *Roster) Label(s Side) string {
	if s.Seat == NoSeat || s.Who != match.Human {
		return r.PlayerName(s.Player)
	}
	return cmp.Or(r.SideName(s), seatLabels[s.Seat])
}

// Sides returns the players of a set-up, as the settings seat them. Someone who plays alone is whoever
// opened the mode, at any board.
func (r *Roster) Sides(setup *match.Setup) (sides [logic.MaxSeats]Side) {
	for i, seat := range setup.Playing() {
		sides[i] = r.Seated(i, seat.Who)
		if seat.Who == match.Human && setup.People() == 1 {
			sides[i] = r.Alone(match.Human)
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
	return r.profile(max(s.Seat, 0)).Kit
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
		r.profile(s.Seat).Kit = kit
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

// Lineup is a game that knows who plays at each of its boards, and with what.
type Lineup interface {
	// Occupant returns who plays at a board, if the game has that board.
	Occupant(board int) (who Side, found bool)
	// Sharing returns the devices of the game's players. The seats change it when somebody takes another device.
	Sharing() *Sharing
}
