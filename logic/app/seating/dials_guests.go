package seating

import (
	"slices"

	"rensa/logic/match"
	"rensa/logic/people"
)

// This file has the harder dials in which a guest has a part. Stored dials cannot tell one guest on the sofa from
// another, so theirs last only until the game is closed, or until the guest is saved under a name.

// guestDial is the harder dial of a guest against somebody, or of somebody against a guest.
type guestDial struct {
	player, rival people.Player
	dial          match.Dial
}

// isSofaGuest reports whether a side is the guest of a seat, as opposed to one of an evening.
func (s Side) isSofaGuest() bool { return s.IsGuest() && s.Seat != NoSeat }

// guestDialAgainst returns the harder dial that a player has against a rival, or else the even one.
func (r *Roster) guestDialAgainst(player, rival people.Player) match.Dial {
	for _, set := range r.guestDials {
		if set.player == player && set.rival == rival {
			return set.dial
		}
	}
	return match.EvenDial
}

// hardestGuestDial returns the hardest of a guest's own dial and those that they have against some rivals.
func (r *Roster) hardestGuestDial(guest Side, rivals []Side) match.Dial {
	dial := r.Kit(guest).Dial
	for _, rival := range rivals {
		against := r.guestDialAgainst(guest.Player, rival.Player)
		if against.Help() < min(dial.Help(), 0) {
			dial = against
		}
	}
	return dial
}

// eveningGuestDial returns the dial of a guest of the evening. If any entrant is helped, a harder dial is taken to be
// for their sake, and applies only against those who are.
func (r *Roster) eveningGuestDial(guest Side, rivals []Side) match.Dial {
	dial := r.Kit(guest).Dial
	if !dial.IsHarder() || r.Evening() == nil || slices.ContainsFunc(rivals, r.isHelped) {
		return dial
	}
	for _, entrant := range r.Evening().Present() {
		if r.isHelped(Side{Player: entrant.Player, Seat: NoSeat}) {
			return match.EvenDial
		}
	}
	return dial
}

// noteGuestDials sets a player's dial against the people among some rivals, wherever one of the two is a guest.
// It reports whether that has left any harder dial.
func (r *Roster) noteGuestDials(player Side, rivals []Side, dial match.Dial) (noted bool) {
	hasDial := func(rival people.Player) bool { return r.guestDialAgainst(player.Player, rival).IsHarder() }
	meant := people.MeantRivals(r.asRivals(rivals), hasDial)
	for _, rival := range rivals {
		r.guestDials = slices.DeleteFunc(r.guestDials, func(set guestDial) bool {
			return set.player == player.Player && set.rival == rival.Player
		})
	}

	for _, rival := range meant {
		if dial.IsHarder() && rival.Who == match.Human && (player.IsGuest() || rival.IsGuest()) {
			r.guestDials = append(r.guestDials, guestDial{player: player.Player, rival: rival.Player, dial: dial})
			noted = true
		}
	}
	return noted
}

// passDialsOn puts a person in a guest's place in every harder dial, and stores the dials that a person now has.
func (r *Roster) passDialsOn(guest, person people.Player) {
	for i := range r.guestDials {
		set := &r.guestDials[i]
		switch guest {
		case set.player:
			set.player = person
			r.storeDial(person, set.rival, set.dial)
		case set.rival:
			set.rival = person
			r.moveStoredDial(set.player, guest, person)
		}
	}
}

// moveStoredDial sets a saved player's dial against guests against one who has become a person. Unless it was meant
// for another guest too, it no longer applies to guests.
func (r *Roster) moveStoredDial(player, guest, person people.Player) {
	saved := r.Person(player.Person)
	if saved == nil {
		return
	}
	r.storeDial(player, person, saved.HarderAgainst(guest))
	isAgainstGuest := func(set guestDial) bool { return set.player == player && set.rival.IsGuest() }
	if !slices.ContainsFunc(r.guestDials, isAgainstGuest) {
		r.storeDial(player, guest, match.EvenDial)
	}
}

// storeDial sets a saved player's dial against one rival.
func (r *Roster) storeDial(player, rival people.Player, dial match.Dial) {
	was := r.Person(player.Person).HarderAgainst(rival)
	r.turn("", []people.DialTurn{{Player: player, Against: &rival, Was: was, Now: dial}})
}
