package party

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/turns"
)

// This file enters those who hold a pad into the evening.

// holder is whoever has a seat of the sofa, if they hold a pad.
type holder struct {
	people.Player
	hasPad bool
}

type holders [seating.SofaSeats]holder

func (s *Screen) currentHolders() (all holders) {
	for seat := range all {
		if s.Seats.PadOf(seat) != 0 {
			all[seat] = holder{Player: s.roster.PersonAt(seat).Player, hasPad: true}
		}
	}
	return all
}

// seatedWithoutPads lists the saved people who have the two halves of the keyboard.
func (s *Screen) seatedWithoutPads() (entrants []people.Entrant) {
	for seat := range match.MinVersusSeats {
		if side := s.roster.PersonAt(seat); side.Person != people.Guest && s.Seats.PadOf(seat) == 0 {
			entrants = append(entrants, s.newEntrant(side, entrants))
		}
	}
	return entrants
}

// followPads lets the evening follow any pad that has joined or changed hands since the last tick. After the first
// match, a new pad enters only where latecomers are welcome.
func (s *Screen) followPads(latecomers bool) {
	before := s.holders
	s.holders = s.currentHolders()
	if s.holders == before {
		return
	}
	s.Shell.Invalidate()
	if s.roster.Evening().State().Matches == 0 {
		s.enterHolders(before[:])
		return
	}
	for seat, now := range s.holders {
		if s.Seats.Choosing(seat) {
			// Who holds the pad is not settled until they have picked their name.
			s.holders[seat] = before[seat]
		} else if now.hasPad && !slices.Contains(before[:], now) {
			s.nameGuest(before[seat], now)
			if latecomers {
				s.enterLate(seat)
			}
		}
	}
}

// enterHolders renews the entrants of an evening that has not begun. Whoever holds a pad enters, unless they are among
// those who are known to have held one before. Whoever had entered by a pad that they no longer hold is left out.
func (s *Screen) enterHolders(known []holder) {
	current := s.currentHolders()
	next := s.roster.Evening().Clone()
	entrants := slices.DeleteFunc(next.Present(), func(e people.Entrant) bool {
		return e.ByPad && !slices.Contains(current[:], holder{Player: e.Player, hasPad: true})
	})

	var pads int32
	for seat, held := range current {
		if !held.hasPad {
			continue
		}
		pads++
		if !slices.Contains(known, held) {
			entrant := s.newEntrant(s.roster.PersonAt(seat), entrants)
			entrant.ByPad = true
			entrants = append(entrants, entrant)
		}
	}

	if next.FollowsPads {
		next.Seats = min(max(pads, turns.LeastSeats), logic.MaxSeats)
	}
	s.keep(next.Drawn(entrants))
}

// nameGuest lets somebody who has been playing as a guest, and has only now picked a name, keep that guest's place.
func (s *Screen) nameGuest(was, now holder) {
	next := s.roster.Evening().Clone()
	guest := next.Number(was.Player)
	wasGuest := was.hasPad && was.Person == people.Guest && guest != turns.Nobody
	if wasGuest && next.Number(now.Player) == turns.Nobody {
		next.Entrant(guest).Player = now.Player
		s.keep(next)
	}
}

// enterLate enters the holder of a seat's pad into an evening that is under way, unless they are in it.
func (s *Screen) enterLate(seat int) {
	side := s.roster.PersonAt(seat)
	evening := s.roster.Evening()
	if !evening.State().Standings[evening.Number(side.Player)].Present {
		s.enter(s.newEntrant(side, evening.Present()))
	}
}

// waitingGuest returns a guest who holds a pad and has not been in the evening, if there is one.
func (s *Screen) waitingGuest() (side seating.Side, found bool) {
	for _, side := range s.Seats.Holders() {
		if side.Person == people.Guest && s.roster.Evening().Number(side.Player) == turns.Nobody {
			return side, true
		}
	}
	return seating.Side{}, false
}
