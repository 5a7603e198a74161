package versus

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/match"
)

// This file gives cards to CPUs, and keeps them from using a guest's character and handicap.

// addCPU gives an empty card to a CPU.
func (s *Screen) addCPU() { s.add(s.cpuCard(s.nextCPU(), s.freeSeat())) }

// quickCPU is the shortcut that adds a CPU. It takes the place of a keyboard that nobody has touched.
func (s *Screen) quickCPU() {
	unclaimed := s.unclaimedCard()
	if unclaimed < 0 {
		s.addCPU()
		return
	}
	seat := s.cards[unclaimed].seat
	s.cards[unclaimed] = s.cpuCard(s.nextCPU(), seat)
	s.fitGame(seat)
	s.remember()
}

// unclaimedCard returns the card that stands for the keyboard beside a single pad, if nobody has touched its keys,
// and otherwise -1. The pad's holder is then probably alone.
func (s *Screen) unclaimedCard() int {
	if !s.isDuel() || s.people().Count() != len(s.cards) {
		return -1
	}
	sharing := s.sharing()
	for i, c := range s.cards {
		other := s.cards[match.OtherSeat(i)]
		onKeys := s.pads[c.seat] == 0 && !sharing.Grips[i].Borrowed
		if onKeys && s.pads[other.seat] != 0 && !s.hands[c.seat].usedKeys {
			return i
		}
	}
	return -1
}

// nextCPU returns the CPU to add. It is as strong as the last one on the cards, or else as the rival under "Versus CPU".
// A team's first CPU has mateLevel.
func (s *Screen) nextCPU() match.Who {
	level := 1
	for _, who := range s.Settings.Versus.Machines {
		level = max(level, who.Level())
	}
	if s.mode.together {
		level = mateLevel
	}
	if last := s.lastCPU(); last >= 0 {
		level = max(s.cards[last].who.Level(), 1)
	}
	return match.CPU(level)
}

// lastCPU returns the index of the last card that no person has, or -1.
func (s *Screen) lastCPU() int {
	for i, c := range slices.Backward(s.cards) {
		if !c.isPerson() {
			return i
		}
	}
	return -1
}

// cpuCard returns the card of a CPU that comes to a seat. It leaves the seat's kit alone if that seems to be somebody's:
// if it has a handicap, or if the seat's guest has been choosing or holds a pad.
func (s *Screen) cpuCard(who match.Who, seat int) card {
	c := card{who: who, seat: seat}
	hasHandicap := s.Settings.Profiles[seat].Dial != match.EvenDial
	guestIsHere := s.isGuest(seat) && (s.pads[seat] != 0 || s.hands[seat].used)
	if hasHandicap || guestIsHere {
		c.spareSeat = s.findSpareSeat()
	}
	return c
}

// spareGuestsKits gives a kit from elsewhere to each CPU that the settings have put at the seat of a guest with a pad,
// or of a small child.
func (s *Screen) spareGuestsKits() {
	for i, c := range s.cards {
		guestHasPad := s.isGuest(c.seat) && s.pads[c.seat] != 0
		isChilds := s.Settings.Profiles[c.seat].Dial == match.Little
		if !c.isPerson() && (guestHasPad || isChilds) {
			s.cards[i].spareSeat = s.findSpareSeat()
		}
	}
}

func (s *Screen) isGuest(seat int) bool { return s.Seats.Roster.PersonAt(seat).IsGuest() }

// findSpareSeat returns a seat at the far end of the sofa whose kit nobody uses, or 0 if there is none.
func (s *Screen) findSpareSeat() int {
	for seat := seating.SofaSeats - 1; seat >= logic.MaxSeats; seat-- {
		taken := slices.ContainsFunc(s.cards, func(c card) bool { return c.spareSeat == seat })
		if s.pads[seat] == 0 && !taken {
			return seat
		}
	}
	return 0
}

// moveCPU gives a CPU's card another seat, and takes along what the card shows.
func (s *Screen) moveCPU(index, to int) {
	from := s.cards[index].seat
	s.cards[index].seat = to

	games := s.mode.games
	games[from], games[to] = games[to], games[from]
	s.seatTeams[from], s.seatTeams[to] = s.seatTeams[to], s.seatTeams[from]
	if s.cards[index].spareSeat != 0 {
		return
	}
	left := &s.Settings.Profiles[from].Kit
	taken := &s.Settings.Profiles[to].Kit
	left.Character, taken.Character = taken.Character, left.Character
	left.Dial, taken.Dial = taken.Dial, left.Dial
}
