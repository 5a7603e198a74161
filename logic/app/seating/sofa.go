package seating

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/people"
	"rensa/logic/settings"
)

// SofaSeats is how many seats the sofa has, which is one for every pad that can be plugged in.
const SofaSeats = input.SlotCount - input.FirstPad

// seatLabels are the names of the seats' guests. They are made once, so that drawing allocates nothing.
var seatLabels = func() (labels [SofaSeats]string) {
	for seat := range labels {
		labels[seat] = shell.SeatLabel(seat)
	}
	return labels
}()

// sofa is what the seats have besides their settings. None of it is stored.
type sofa struct {
	holds [SofaSeats]hold
	// guests holds the number of each seat's guest, which goes with them to another seat.
	guests [SofaSeats]int
	// further holds the name and the guest's kit of each seat that the settings do not have.
	further [SofaSeats - logic.MaxSeats]settings.Profile
}

// hold is a seat's pad, or what is known of the one that it had.
type hold struct {
	pad      int // the pad's slot, or 0 for none
	lost     lostPad
	missing  bool // the pad was unplugged in a game, and its player has no other device yet
	unnamed  bool // the pad has joined, and its holder has not said yet who they are
	borrower Side // who last played with the pad in place of its holder
	bubble   bubble
}

// newSofa returns a sofa with a guest in every seat.
func newSofa() (s sofa) {
	for seat := range s.guests {
		s.guests[seat] = seat + 1
	}
	for i := range s.further {
		s.further[i].Kit = loadout.NewKit(furtherCast[i])
	}
	return s
}

// furtherCast holds the characters of the guests in the seats that the settings do not have.
var furtherCast = func() (cast []logic.Character) {
	for character := logic.Mofu; len(cast) < SofaSeats-logic.MaxSeats; character++ {
		if !slices.Contains(logic.DefaultCast[:], character) {
			cast = append(cast, character)
		}
	}
	return cast
}()

// profile returns the name on a seat, with the kit of its guest.
func (r *Roster) profile(seat int) *settings.Profile {
	if seat < logic.MaxSeats {
		return &r.settings.Profiles[seat]
	}
	return &r.sofa.further[seat-logic.MaxSeats]
}

// seatOf returns the seat of a person or of a numbered guest, or NoSeat.
func (r *Roster) seatOf(p people.Player) int {
	for seat := range SofaSeats {
		if r.PersonAt(seat).Player == p {
			return seat
		}
	}
	return NoSeat
}

// refreshed returns whoever now has a side's seat, or the side itself if it has none.
func (r *Roster) refreshed(s Side) Side {
	if s.Seat == NoSeat {
		return s
	}
	return r.Seated(s.Seat, s.Who)
}

// HoldsPad reports whether a saved person has a pad of their own.
func (r *Roster) HoldsPad(id people.ID) bool {
	seat := r.seatOf(people.Player{Person: id})
	return seat != NoSeat && r.sofa.holds[seat].pad != 0 && !r.sofa.holds[seat].unnamed
}

// Sit gives a seat to a person or to a guest. Somebody who holds a pad brings it along, and anybody else takes over
// the seat's. If that person had another seat, whoever had this one moves there.
func (r *Roster) Sit(seat int, id people.ID) {
	if r.HoldsPad(id) {
		r.exchange(seat, r.seatOf(people.Player{Person: id}))
		return
	}
	r.putName(seat, r.NameOf(id))
}

// putName puts a name on a seat, and leaves the pads where they are. A seat that had the name gets this one's.
func (r *Roster) putName(seat int, name string) {
	own := r.profile(seat)
	if name != "" {
		r.renameAtSeats(name, own.Name)
	}
	own.Name = name
	r.Shell.SettingsChanged()
}

// Challenge gives a seat to somebody who has just come, as Sit does. A guest is then a new one, whose wins are counted
// apart from the last guest's.
func (r *Roster) Challenge(seat int, id people.ID) {
	r.Sit(seat, id)
	r.sofa.guests[seat] = slices.Max(r.sofa.guests[:]) + 1
}

// PlayAloneAs has the present mode for one played as a person or a guest. Somebody who holds a pad stays in their
// seat, and anybody else takes the seat of whoever opened the mode.
func (r *Roster) PlayAloneAs(id people.ID) {
	if r.HoldsPad(id) {
		r.soloSeat = r.seatOf(people.Player{Person: id})
		r.Shell.Invalidate()
		return
	}
	r.soloSeat = r.opener
	r.Sit(r.opener, id)
}

// openAs notes that the person at a seat has opened a mode.
func (r *Roster) openAs(seat int) {
	r.opener = seat
	r.soloSeat = seat
}

// exchange has the people of two seats change places, with their pads, their kits and their games.
func (r *Roster) exchange(a, b int) {
	first := r.profile(a)
	second := r.profile(b)
	*first, *second = *second, *first
	r.sofa.holds[a], r.sofa.holds[b] = r.sofa.holds[b], r.sofa.holds[a]
	r.sofa.guests[a], r.sofa.guests[b] = r.sofa.guests[b], r.sofa.guests[a]
	if max(a, b) < logic.MaxSeats {
		games := &r.settings.Versus.Games
		games[a], games[b] = games[b], games[a]
		feverGames := &r.settings.Party.FeverGames
		feverGames[a], feverGames[b] = feverGames[b], feverGames[a]
	}
	r.Shell.SettingsChanged()
}

// renameAtSeats replaces a name on the seats.
func (r *Roster) renameAtSeats(from, to string) {
	for seat := range SofaSeats {
		if profile := r.profile(seat); profile.Name == from {
			profile.Name = to
		}
	}
}
