package versus

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
)

// This file says who is there as the set-up opens, and what is remembered of a change.

// New returns the set-up for everybody who holds a pad. With fewer than two pads, the first two cards are as the settings
// have them: each is a CPU or a person, who plays on a half of the keyboard if they have no pad.
func New(terms *widgets.VersusTerms, links Links, mode *Mode) *Screen {
	s := newScreen(terms, links, mode)
	s.seatTeams = s.mode.teams
	if draft := mode.draft; draft.cards != nil && draft.pads == s.pads {
		s.cards = slices.Clone(draft.cards)
		return s
	}

	friends := *s.mode.players
	holders := s.padHolders()
	namesCPU := friends[0] != match.Human || friends[1] != match.Human
	switch {
	case mode.together:
		s.dealTeam()
	case namesCPU && holders.Count() < match.MinVersusSeats:
		s.dealStored(friends)
		if holder, found := holders.First(); found {
			s.seatPersonAt(holder)
		}
	default:
		s.dealToPeople(holders)
	}
	s.spareGuestsKits()
	return s
}

// NewAgainstCPUs returns the set-up for whoever has opened it, against the CPUs that were last played there.
func NewAgainstCPUs(terms *widgets.VersusTerms, links Links, mode *Mode) *Screen {
	s := newScreen(terms, links, mode)
	s.againstCPUs = true
	s.seatTeams = &mode.teamsAgainstCPUs
	s.dealStored(s.Settings.Versus.Machines)

	// Somebody at the keyboard stays where the settings have them.
	if opener := s.Seats.Roster.SoloSeat(); s.pads[opener] != 0 {
		s.seatPersonAt(opener)
	}
	s.spareGuestsKits()
	return s
}

// padHolders returns those of the settings' seats that have a pad.
func (s *Screen) padHolders() (seats logic.SeatSet) {
	for seat := range logic.MaxSeats {
		if s.pads[seat] != 0 {
			seats = seats.With(seat)
		}
	}
	return seats
}

// dealToPeople gives a card to the holder of each pad, and to the halves of the keyboard until there are two players. A CPU
// that the settings name for the third or the fourth seat plays too.
func (s *Screen) dealToPeople(holders logic.SeatSet) {
	players := holders
	for seat := 0; players.Count() < match.MinVersusSeats; seat++ {
		players = players.With(seat)
	}
	for seat, who := range *s.mode.players {
		if players.Has(seat) {
			s.cards = append(s.cards, card{who: match.Human, seat: seat})
		} else if who != match.Human && seat >= match.MinVersusSeats {
			s.cards = append(s.cards, card{who: who, seat: seat})
		}
	}
}

// dealStored gives a card to each player of a line-up in the settings.
func (s *Screen) dealStored(lineup [logic.MaxSeats]match.Who) {
	for seat, who := range lineup {
		if who != match.Human || seat < match.MinVersusSeats {
			s.cards = append(s.cards, card{who: who, seat: seat})
		}
	}
}

// seatPersonAt gives the first person's card to whoever has a seat of the sofa.
func (s *Screen) seatPersonAt(seat int) {
	own := slices.IndexFunc(s.cards, card.isPerson)
	switch {
	case own < 0:
		// The CPUs play by themselves.
	case seat >= logic.MaxSeats:
		s.Seats.Exchange(seat, s.cards[own].seat)
		s.pads = s.padsNow()
	default:
		s.reseat(own, seat)
	}
}

// remember keeps the cards after they have been changed.
func (s *Screen) remember() {
	s.Shell.SettingsChanged()
	if s.againstCPUs {
		s.rememberMachines()
		return
	}

	s.mode.draft = draft{cards: slices.Clone(s.cards), pads: s.pads}
	if s.mode.together {
		s.rememberMates()
	} else {
		s.rememberFriends()
	}
}

// rememberFriends stores who plays a duel. Of any other line-up it stores no new CPU, which would surprise whoever comes
// next, but a CPU that the settings name already follows its card.
func (s *Screen) rememberFriends() {
	friends := s.mode.players
	if len(s.cards) == match.MinVersusSeats {
		*friends = [logic.MaxSeats]match.Who{s.cards[0].who, s.cards[1].who}
		return
	}

	for seat, who := range friends {
		if who == match.Human {
			continue
		}
		friends[seat] = match.Human
		if index := s.cardAt(seat); index >= 0 {
			friends[seat] = s.cards[index].who
		}
	}
}

// rememberMachines stores the CPUs with one person, who must have one of the first two seats. Anybody else who has
// joined is left out.
func (s *Screen) rememberMachines() {
	var lineup []match.Who
	for _, c := range s.cards {
		if !c.isPerson() {
			lineup = append(lineup, c.who)
		}
	}
	cpus := len(lineup)
	if own := slices.IndexFunc(s.cards, card.isPerson); own >= 0 {
		lineup = slices.Insert(lineup, min(own, 1), match.Human)
	}
	if cpus > 0 && len(lineup) >= match.MinVersusSeats {
		s.Settings.Versus.Machines = [logic.MaxSeats]match.Who{}
		copy(s.Settings.Versus.Machines[:], lineup)
	}
}
