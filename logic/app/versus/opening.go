package versus

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
)

// This file says who is there as the set-up opens, and what is remembered of a change.

// Draft is a line-up under "Versus" that has not been played yet. It comes back while the same pads are there, so that
// Back loses nothing. It is not stored, and a match ends it, so that its CPUs do not surprise whoever comes next.
type Draft struct {
	cards []card
	pads  padSlots
}

// New returns the set-up for everybody who holds a pad. The keyboard's halves make up two players.
func New(terms *widgets.VersusTerms, links Links, draft *Draft) *Screen {
	s := newScreen(terms, links)
	s.draft = draft
	if draft.cards != nil && draft.pads == s.pads {
		s.cards = slices.Clone(draft.cards)
		return s
	}

	onKeys := s.keyboardPlayers()
	for seat, who := range s.Settings.Versus.Friends {
		switch {
		case s.pads[seat] != 0, onKeys.Has(seat):
			s.cards = append(s.cards, card{match.Human, seat})
		case who != match.Human:
			s.cards = append(s.cards, card{who, seat})
		}
	}
	return s
}

// keyboardPlayers returns the seats whose halves of the keyboard are needed, because there are too few pads.
func (s *Screen) keyboardPlayers() (seats logic.SeatSet) {
	friends := s.Settings.Versus.Friends
	wanted := match.MinVersusSeats
	for seat, who := range friends {
		cpuInPlaceOfKeys := seat < match.MinVersusSeats && who != match.Human
		if s.pads[seat] != 0 || cpuInPlaceOfKeys {
			wanted--
		}
	}
	for seat, who := range friends[:match.MinVersusSeats] {
		if s.pads[seat] == 0 && who == match.Human && seats.Count() < wanted {
			seats = seats.With(seat)
		}
	}
	return seats
}

// NewAgainstCPUs returns the set-up for whoever has opened it, against the CPUs that were last played there.
func NewAgainstCPUs(terms *widgets.VersusTerms, links Links) *Screen {
	s := newScreen(terms, links)
	for seat, who := range s.Settings.Versus.Machines {
		if who != match.Human || seat < match.MinVersusSeats {
			s.cards = append(s.cards, card{who, seat})
		}
	}

	own := slices.IndexFunc(s.cards, card.isPerson)
	opener := s.Seats.Roster.SoloSeat()
	switch {
	case own < 0 || s.pads[opener] == 0:
		// CPUs play by themselves, or the person is at the keyboard, and so stays where the settings have them.
	case opener >= logic.MaxSeats:
		s.Seats.Exchange(opener, s.cards[own].seat)
		s.pads = s.padsNow()
	default:
		s.reseat(own, opener)
	}
	return s
}

// remember keeps the cards after they have been changed.
func (s *Screen) remember() {
	if s.draft == nil {
		s.rememberMachines()
	} else {
		*s.draft = Draft{cards: slices.Clone(s.cards), pads: s.pads}
		s.rememberFriends()
	}
	s.Shell.SettingsChanged()
}

// rememberFriends lets the CPUs that the settings name for "Versus" follow their cards. It never adds one.
func (s *Screen) rememberFriends() {
	friends := &s.Settings.Versus.Friends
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
