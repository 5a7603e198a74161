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
		s.Shell.Notify(text.CardsFull)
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

	s.add(card{match.Human, seat})
	s.hands[seat].joining = JoinTicks
}

// joinOnKeys gives a card to somebody who has no pad, if there is a device for them.
func (s *Screen) joinOnKeys() {
	seat := 0
	for s.plays(seat) || s.pads[seat] != 0 {
		seat++
		if seat == logic.MaxSeats {
			s.Shell.Notify(text.PressOwnPad)
			return
		}
	}

	sides := s.sides()
	joined := append(sides[:len(s.cards)], s.Seats.Roster.PersonAt(seat))
	if !s.Seats.Share(joined).Enough {
		s.Shell.Notify(text.PressOwnPad)
		return
	}
	s.join(seat)
}

// addCPU gives an empty card to a CPU.
func (s *Screen) addCPU() { s.add(card{s.nextCPU(), s.freeSeat()}) }

// nextCPU returns the CPU to add. It is as strong as the last one on the cards, or else as the rival under "Versus CPU".
func (s *Screen) nextCPU() match.Who {
	level := 1
	for _, who := range s.Settings.Versus.Machines {
		level = max(level, who.Level())
	}
	if last := s.lastCPU(); last >= 0 {
		level = max(s.cards[last].who.Level(), 1)
	}
	return match.CPU(level)
}

// unclaimedCard returns the card that stands for the keyboard beside a single pad, if nobody has touched its keys,
// and otherwise -1. The pad's holder is then probably alone.
func (s *Screen) unclaimedCard() int {
	if len(s.cards) != match.MinVersusSeats || s.people().Count() != len(s.cards) {
		return -1
	}
	for i, c := range s.cards {
		other := s.cards[match.OtherSeat(i)]
		if s.pads[c.seat] == 0 && s.pads[other.seat] != 0 && !s.hands[c.seat].used {
			return i
		}
	}
	return -1
}

// quickCPU is the shortcut that adds a CPU. It takes the place of a keyboard that nobody has touched.
func (s *Screen) quickCPU() {
	unclaimed := s.unclaimedCard()
	if unclaimed < 0 {
		s.addCPU()
		return
	}
	s.cards[unclaimed].who = s.nextCPU()
	s.fitGame(s.cards[unclaimed].seat)
	s.remember()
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

// moveCPU gives a CPU's card another seat, and takes along what the card shows.
func (s *Screen) moveCPU(index, to int) {
	from := s.cards[index].seat
	s.cards[index].seat = to

	choice := &s.Settings.Versus
	choice.Games[from], choice.Games[to] = choice.Games[to], choice.Games[from]
	choice.Teams[from], choice.Teams[to] = choice.Teams[to], choice.Teams[from]
	left := &s.Settings.Profiles[from].Kit
	taken := &s.Settings.Profiles[to].Kit
	left.Character, taken.Character = taken.Character, left.Character
	left.Dial, taken.Dial = taken.Dial, left.Dial
}

// add puts a card after the others, with its cursor on Start.
func (s *Screen) add(c card) {
	s.cards = append(s.cards, c)
	s.hands[c.seat] = hand{usedAt: s.menu.Age}
	s.menu.MoveCursor(c.seat, view.StartItem)
	s.fitGame(c.seat)
	s.Shell.Greet(len(s.cards)-1, s.characterOf(c))
	s.remember()
}

// remove takes a card away. The cards after it close up, and the cursors on them go along.
func (s *Screen) remove(index int) {
	for _, c := range s.cards {
		item, _ := s.menu.CursorOf(c.seat)
		onLaterCard := item >= view.CardItem(index+1, 0) && item < view.CardItem(len(s.cards), 0)
		onThisCard := item >= view.CardItem(index, 0) && item < view.CardItem(index+1, 0)
		if onLaterCard {
			s.menu.MoveCursor(c.seat, item-view.CardParts)
		} else if onThisCard {
			s.menu.MoveCursor(c.seat, view.StartItem)
		}
	}
	s.cards = slices.Delete(s.cards, index, index+1)
	s.remember()
}

// fitGame gives a seat the game of another card if either is a race, since a race cannot face another game.
// A person's card is followed rather than a CPU's.
func (s *Screen) fitGame(seat int) {
	leader, found := s.people().Without(seat).First()
	if !found {
		leader = s.cards[0].seat
	}
	s.followRace(seat, leader)
}

// followRace gives a seat the leader's game, if either of the two has chosen a race.
func (s *Screen) followRace(seat, leader int) {
	games := &s.Settings.Versus.Games
	if games[seat].Info().Races || games[leader].Info().Races {
		games[seat] = games[leader]
	}
}

// bringCPUsAlong has the CPUs follow a seat that has just gone into a race, or out of one.
func (s *Screen) bringCPUsAlong(leader int) {
	for _, c := range s.cards {
		if !c.isPerson() {
			s.followRace(c.seat, leader)
		}
	}
}
