package party

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/input"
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

// padSeat returns the seat of an entrant's pad, or one past the last seat if they hold none.
func (s *Screen) padSeat(number int) int {
	all := s.currentHolders()
	if seat := slices.Index(all[:], holder{Player: s.side(number).Player, hasPad: true}); seat >= 0 {
		return seat
	}
	return len(all)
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

// settledHolders is currentHolders, except that after the first match a pad keeps its last known holder for as long as
// its name is being chosen.
func (s *Screen) settledHolders() holders {
	all := s.currentHolders()
	for seat := range all {
		if s.Seats.Choosing(seat) && s.roster.Evening().State().Matches > 0 {
			all[seat] = s.holders[seat]
		}
	}
	return all
}

// keepUp has the open page follow the pads, and reports whether that has used up the tick's input. The page is rebuilt at
// once, because its items know the entrants by numbers that may have changed.
func (s *Screen) keepUp(in *input.Tick, latecomers bool) (usedUp bool) {
	if s.settledHolders() == s.holders {
		return false
	}
	before := s.roster.Evening().Present()
	s.followPads(latecomers)
	s.Shell.Refresh()

	samePlayer := func(a, b people.Entrant) bool { return a.Player == b.Player }
	if slices.EqualFunc(before, s.roster.Evening().Present(), samePlayer) {
		return false
	}
	// A press was aimed at the page as it was. Only Start means the same whatever has moved.
	return !in.Start
}

// followPads lets the evening follow the pads that have joined, left or changed hands. After the first match, a new
// pad enters only where latecomers are welcome.
func (s *Screen) followPads(latecomers bool) {
	before := s.holders
	var newcomers []int
	for seat, now := range s.settledHolders() {
		if !now.hasPad || slices.Contains(before[:], now) {
			continue
		}
		newcomers = append(newcomers, seat)
		if was := before[seat]; was.hasPad && was.IsGuest() {
			s.roster.GivePlace(was.Player, now.Player)
		}
	}

	s.recogniseGuests()
	s.holders = s.settledHolders()
	if s.roster.Evening().State().Matches == 0 {
		s.enterHolders(before[:])
	} else if latecomers {
		s.enterLate(newcomers)
	}
}

// recogniseGuests gives the guests of an evening that is under way their pads again. A guest's number comes from the
// order in which the pads joined, which may differ after a relaunch. So a guest with a pad and no place is taken to be
// one who entered by a pad and now has none.
func (s *Screen) recogniseGuests() {
	evening := s.roster.Evening()
	if !evening.UnderWay() {
		return
	}
	for _, entrant := range evening.Present() {
		if !entrant.ByPad || !entrant.IsGuest() || s.roster.KeepsPad(entrant.Player) {
			continue
		}
		if side, found := s.waitingGuest(); found {
			s.roster.RenumberGuest(side.Seat, entrant.Number)
		}
	}
}

// enterHolders renews the entrants of an evening that has not begun. Whoever holds a pad enters, unless they are among
// those who are known to have held one before. Whoever had entered by a pad and has given it up is left out.
// Somebody whose pad has only switched off stays.
func (s *Screen) enterHolders(known []holder) {
	next := s.roster.Evening().Clone()
	entrants := slices.DeleteFunc(next.Present(), func(e people.Entrant) bool {
		return e.ByPad && !s.roster.KeepsPad(e.Player)
	})

	var pads int32
	for seat, held := range s.currentHolders() {
		if !held.hasPad {
			continue
		}
		pads++
		if !slices.Contains(known, held) {
			entrants = append(entrants, s.padEntrant(seat, entrants))
		}
	}

	if next.FollowsPads {
		next.Seats = min(max(pads, turns.LeastSeats), logic.MaxSeats)
	}
	s.keep(next.Drawn(entrants))
}

// padEntrant returns the holder of a seat's pad as an entrant.
func (s *Screen) padEntrant(seat int, others []people.Entrant) people.Entrant {
	entrant := s.newEntrant(s.roster.PersonAt(seat), others)
	entrant.ByPad = true
	return entrant
}

// enterLate enters the holders of some seats' pads into an evening that is under way, unless they are in it.
func (s *Screen) enterLate(seats []int) {
	for _, seat := range seats {
		if evening := s.roster.Evening(); !evening.IsPresent(s.roster.PersonAt(seat).Player) {
			s.enter(s.padEntrant(seat, evening.Present()))
		}
	}
}

// waitingGuest returns a guest who holds a pad, is not choosing a name and has not been in the evening, if there is one.
func (s *Screen) waitingGuest() (side seating.Side, found bool) {
	for _, side := range s.Seats.Holders() {
		if side.IsGuest() && !s.Seats.Choosing(side.Seat) && !s.roster.Evening().Includes(side.Player) {
			return side, true
		}
	}
	return seating.Side{}, false
}
