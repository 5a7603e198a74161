package versus

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/text"
)

// This file has what differs in the line-up of a boss fight, whose one to four cards are all one team.

// mateLevel is the level of the first CPU that is added to a team.
const mateLevel = 3

// BossMode returns the mode of the boss fight. Its Start button leads to Links.ChooseGiant.
func BossMode(seats *seating.Seats) *Mode {
	choice := &seats.Settings.Boss
	mode := partyMode(seats, text.BossFight, &choice.Games)
	mode.players = &choice.Players
	mode.offered = match.Games(match.Boss)
	mode.topic = text.TopicBoss
	mode.together = true
	return mode
}

// dealTeam gives a card to the holder of each pad, or else to one person at the keyboard. Somebody who is alone gets the
// CPUs that last played beside a single person.
func (s *Screen) dealTeam() {
	holders := s.padHolders()
	if holders == 0 {
		holders = logic.OnlySeat(0)
	}
	for seat := range holders.All() {
		s.cards = append(s.cards, card{who: match.Human, seat: seat})
	}
	if holders.Count() > 1 {
		return
	}

	for seat, who := range *s.mode.players {
		if who == match.Human || len(s.cards) == logic.MaxSeats {
			continue
		}
		if s.cardAt(seat) >= 0 {
			seat = s.freeSeat()
		}
		s.cards = append(s.cards, card{who: who, seat: seat})
	}
}

// rememberMates stores the CPUs of somebody who plays alone. Those of a larger team would surprise whoever comes next.
func (s *Screen) rememberMates() {
	if s.people().Count() != 1 {
		return
	}
	clear(s.mode.players[:])
	for _, c := range s.cards {
		s.mode.players[c.seat] = c.who
	}
}

// makeFight turns the set-up of the cards into that of a fight, in which only the giant is yet to be chosen.
func (s *Screen) makeFight(setup *match.Setup) {
	setup.Mode = match.Boss
	setup.Count = int32(len(s.cards))
	setup.FirstTo = 1
	s.Seats.Roster.FitDials(setup, s.sides())
}

// chooseGiant goes on to the giants. It puts every cursor on Start, so that after a stray press of Back there, one press
// leads on again.
func (s *Screen) chooseGiant() {
	for _, c := range s.cards {
		s.menu.MoveCursor(c.seat, view.StartItem)
	}
	s.links.ChooseGiant(s.setup(), s.sides())
}

// teamHint says what would make a team's fight better, or returns "".
func (s *Screen) teamHint(setup *match.Setup) string {
	if len(s.cards) == 1 {
		return s.Shell.Say(text.AloneHint)
	}
	isLittle := func(seat match.Seat) bool { return seat.Dial == match.Little }
	if setup.People() < 2 || slices.ContainsFunc(setup.Playing(), isLittle) {
		return ""
	}
	return s.Shell.Say(text.LittleHint, s.Shell.Say(text.DialSteps[match.Little]))
}
