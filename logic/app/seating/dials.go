package seating

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/people"
)

// This file reads and sets the handicap dial of a side within a line-up. A person's harder dial is set against their
// rivals, as package people explains, and dials_guests.go does the same for guests. A CPU has just the one dial of its
// kit, whoever it plays.

// Rivals returns the sides that play against a seat.
func Rivals(setup *match.Setup, sides [logic.MaxSeats]Side, seat int) (rivals []Side) {
	for other := range setup.Boards() {
		if !setup.Mates(seat).Has(other) {
			rivals = append(rivals, sides[other])
		}
	}
	return rivals
}

// Dial returns the dial with which a side plays against some rivals.
func (r *Roster) Dial(s Side, rivals []Side) match.Dial {
	if person := r.Person(s.Person); person != nil {
		return person.DialAgainst(r.asRivals(rivals))
	}
	if s.isSofaGuest() {
		return r.hardestGuestDial(s, rivals)
	}
	if s.IsGuest() {
		return r.eveningGuestDial(s, rivals)
	}
	return r.Kit(s).Dial
}

// SetDial sets the dial with which a side plays against some rivals.
func (r *Roster) SetDial(s Side, rivals []Side, dial match.Dial) { r.SetDialAfter("", s, rivals, dial) }

// SetDialAfter is SetDial for a dial that follows from a recorded match. To undo that match turns the dial back.
func (r *Roster) SetDialAfter(result people.ID, s Side, rivals []Side, dial match.Dial) {
	if person := r.Person(s.Person); person != nil {
		r.turn(result, person.Turning(r.asRivals(rivals), dial))
		r.noteGuestDials(s, rivals, dial)
		return
	}

	kit := r.Kit(s)
	if result != "" {
		r.turn(result, []people.DialTurn{{Player: s.Player, Was: kit.Dial, Now: dial}})
	}
	kit.Dial = dial
	if s.isSofaGuest() && r.noteGuestDials(s, rivals, dial) {
		kit.Dial = match.EvenDial
	}
	r.setKit(s, kit)
}

// FitDials gives each seat of a set-up the dial with which its side plays against that seat's rivals.
func (r *Roster) FitDials(setup *match.Setup, sides [logic.MaxSeats]Side) {
	for seat := range setup.Boards() {
		setup.Seats[seat].Dial = r.Dial(sides[seat], Rivals(setup, sides, seat))
	}
}

// OwnDial returns the dial that a side takes to a rival who is not at this computer: their help, but no harder dial.
func (r *Roster) OwnDial(s Side) match.Dial {
	if dial := r.Kit(s).Dial; dial.IsHelp() {
		return dial
	}
	return match.EvenDial
}

// SettleDials follows a recorded match. If somebody played it with a harder dial that was not set against anybody yet,
// it now is.
func (r *Roster) SettleDials(result people.ID, setup *match.Setup, sides [logic.MaxSeats]Side) {
	for seat := range setup.Boards() {
		r.turn(result, r.Settling(sides[seat].Person, r.asRivals(Rivals(setup, sides, seat))))
	}
}

func (r *Roster) turn(result people.ID, turned []people.DialTurn) {
	if len(turned) > 0 {
		r.Commit(people.Change{TurnDials: &people.TurnDials{Turns: turned, Match: result}})
	}
}

func (r *Roster) isHelped(s Side) bool { return r.Kit(s).Dial.IsHelp() }

func (r *Roster) asRivals(sides []Side) (rivals []people.Rival) {
	for _, side := range sides {
		rivals = append(rivals, people.Rival{Player: side.Player, Helped: r.isHelped(side)})
	}
	return rivals
}
