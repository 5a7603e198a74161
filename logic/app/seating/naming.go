package seating

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/people"
	"rensa/logic/text"
)

// take carries out the row under the cursor of a seat's bubble, which the device in a slot has chosen.
func (s *Seats) take(seat, slot int) {
	b := &s.sofa.holds[seat].bubble
	switch row := b.cursor; row.kind {
	case lostHolder:
		s.reclaim(seat, row.seat)
	case savedPerson, guest:
		s.name(seat, row.person)
	case newName:
		s.askNewName(seat, slot)
	case leave:
		s.Shell.Blip(logic.EventCancel)
		s.Leave(seat)
	}
}

// name gives a seat and its pad to a person or a guest, and closes its bubble.
func (s *Seats) name(seat int, id people.ID) {
	r := s.Roster
	displaced := r.PersonAt(seat).Person
	joining := s.sofa.holds[seat].unnamed
	r.putName(seat, r.NameOf(id))
	s.closeBubble(seat)
	s.Shell.Blip(logic.EventAccept)
	if joining && displaced != people.Guest {
		s.moveAlong(displaced, seat)
	}
}

// moveAlong finds another seat for a person whose seat a joining pad has taken, as they may be at the keyboard or
// about to join too. A mode that they have opened stays theirs.
func (s *Seats) moveAlong(id people.ID, from int) {
	r := s.Roster
	person := people.Player{Person: id}
	for seat := from + 1; seat < SofaSeats && r.seatOf(person) == NoSeat; seat++ {
		if hold := &s.sofa.holds[seat]; s.isGuest(seat) && hold.pad == 0 && !hold.isLost() {
			r.putName(seat, r.NameOf(id))
		}
	}
	if r.soloSeat == from && r.seatOf(person) != NoSeat {
		r.openAs(r.seatOf(person))
	}
}

// askNewName lets a name be spelt in the bubble with a pad, or typed in the name editor.
func (s *Seats) askNewName(seat, slot int) {
	if s.Shell.Failed(text.Plainly, s.Roster.CheckRoom()) {
		return
	}
	s.Shell.Blip(logic.EventAccept)
	if slot >= input.FirstPad {
		s.sofa.holds[seat].bubble.speller = newSpeller(s.Shell.Language())
		return
	}
	s.closeBubble(seat)
	s.lastUsed = input.SharedKeys
	shell.OpenNameEditor(s.Shell, s.OnPad, "", func(name string) {
		if name != "" {
			s.nameAnew(seat, name)
		}
	})
}

// nameAnew gives a seat to the person with a name that was written, and saves them if they are new.
// If that cannot be done, it says why.
func (s *Seats) nameAnew(seat int, name string) {
	r := s.Roster
	known := r.IDOf(name)
	if known != people.Guest && (!r.HoldsPad(known) || known == r.PersonAt(seat).Person) {
		s.name(seat, known)
		return
	}

	// A guest who takes a name keeps their kit. If they are the first to be saved, what guests have earned is theirs.
	wasGuest := s.isGuest(seat)
	kit := r.profile(seat).Kit
	if !wasGuest {
		kit = loadout.NewKit(kit.Character)
	}
	id, added := r.AddPerson(name, kit)
	if !added {
		return
	}
	if wasGuest && len(r.People) == 1 {
		r.Commit(people.Change{Adopt: id})
	}
	if wasGuest && !s.sofa.holds[seat].unnamed {
		r.succeedGuest(seat, id)
	}
	s.name(seat, id)
}
