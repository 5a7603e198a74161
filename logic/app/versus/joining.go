package versus

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/text"
)

// This file adds and removes cards.

// padSlots holds the slot of the pad at each seat of the sofa, or 0 for none.
type padSlots [seating.SofaSeats]int

func (s *Screen) padsNow() (pads padSlots) {
	for seat := range pads {
		pads[seat] = s.Seats.PadOf(seat)
	}
	return pads
}

// followPads gives a card to each pad that has come, and takes it from each that has gone.
func (s *Screen) followPads() {
	was := s.pads
	now := s.padsNow()
	if now == was {
		return
	}
	s.pads = now

	for seat, slot := range was {
		if slot == 0 || now[seat] != 0 || !s.plays(seat) {
			continue
		}
		movedTo := slices.Index(now[:], slot)
		keysTakeOver := seat < match.MinVersusSeats && !s.offersTeams()
		if s.mode.together {
			keysTakeOver = s.people().Count() == 1
		}
		switch {
		case movedTo >= 0 && movedTo < logic.MaxSeats && !s.plays(movedTo):
			s.reseat(s.cardAt(seat), movedTo)
		case !keysTakeOver && len(s.cards) > 1:
			s.remove(s.cardAt(seat))
		}
	}
	for seat, slot := range now {
		if slot != 0 && !slices.Contains(was[:], slot) {
			s.join(seat)
		}
	}
}

// reseat gives a card another seat. A card that had that seat gets the one that is given up.
func (s *Screen) reseat(index, seat int) {
	if other := s.cardAt(seat); other >= 0 {
		s.cards[other].seat = s.cards[index].seat
	}
	s.cards[index].seat = seat
}

// join gives a card to the person at a seat of the sofa. If none is empty, a CPU makes way.
func (s *Screen) join(seat int) {
	if s.plays(seat) {
		s.hands[seat].joining = JoinTicks
		return
	}
	if s.people().Count() == logic.MaxSeats {
		s.tell(text.CardsFull)
		return
	}

	if len(s.cards) == logic.MaxSeats {
		s.remove(s.lastCPU())
	}
	if seat >= logic.MaxSeats {
		free := s.freeSeat()
		s.Seats.Exchange(seat, free)
		s.pads = s.padsNow()
		seat = free
	}
	if cpu := s.cardAt(seat); cpu >= 0 {
		s.moveCPU(cpu, s.freeSeat())
	}

	s.add(card{who: match.Human, seat: seat})
	s.hands[seat].joining = JoinTicks
}

// joinOnKeys gives a card to somebody who has no pad, if there is a device for them.
func (s *Screen) joinOnKeys() {
	seat := 0
	for s.plays(seat) || s.pads[seat] != 0 {
		seat++
		if seat == logic.MaxSeats {
			s.tell(text.PressOwnPad)
			return
		}
	}

	sides := s.sides()
	joined := append(sides[:len(s.cards)], s.Seats.Roster.PersonAt(seat))
	if !s.Seats.Share(joined).Enough {
		s.tell(text.PressOwnPad)
		return
	}
	s.join(seat)
}

// freeSeat returns a seat that no card has, and if possible one without a pad. There must be an empty card.
func (s *Screen) freeSeat() int {
	free := -1
	for seat := range logic.MaxSeats {
		switch {
		case s.cardAt(seat) >= 0:
		case s.pads[seat] == 0:
			return seat
		case free < 0:
			free = seat
		}
	}
	return free
}

// add puts a card among the others, with its cursor on Start. The cards after it make room, and the cursors on them go
// along.
func (s *Screen) add(c card) {
	index := s.placeFor(c)
	s.shiftCursors(index, view.CardParts)
	s.cards = slices.Insert(s.cards, index, c)
	s.hands[c.seat] = hand{usedAt: s.menu.Age}
	s.menu.MoveCursor(c.seat, view.StartItem)

	s.followPlayers()
	s.fitGame(c.seat)
	s.evenTeamsWith(index)
	s.Shell.Greet(index, s.characterOf(c))
	s.remember()
}

// placeFor returns the index for a new card. That is the last, except that people stand in the order of their seats, so
// that somebody who comes back has their old board again.
func (s *Screen) placeFor(c card) int {
	later := slices.IndexFunc(s.cards, func(other card) bool { return other.isPerson() && other.seat > c.seat })
	if c.isPerson() && later >= 0 {
		return later
	}
	return len(s.cards)
}

// remove takes a card away. The cards after it close up, and the cursors on them go along.
func (s *Screen) remove(index int) {
	for _, c := range s.cards {
		item, _ := s.menu.CursorOf(c.seat)
		if item >= view.CardItem(index, 0) && item < view.CardItem(index+1, 0) {
			s.menu.MoveCursor(c.seat, view.StartItem)
		}
	}
	s.shiftCursors(index+1, -view.CardParts)
	s.cards = slices.Delete(s.cards, index, index+1)
	s.remember()
}

// shiftCursors moves the cursors that are on a card, or on a later one that is taken, by a number of items.
func (s *Screen) shiftCursors(firstCard, items int) {
	for _, c := range s.cards {
		item, _ := s.menu.CursorOf(c.seat)
		if item >= view.CardItem(firstCard, 0) && item < view.CardItem(len(s.cards), 0) {
			s.menu.MoveCursor(c.seat, item+items)
		}
	}
}
