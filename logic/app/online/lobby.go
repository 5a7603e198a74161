package online

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/app/widgets"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/netplay"
	"rensa/logic/people"
	"rensa/logic/text"
)

// cardLeft is where each seat's card begins on the screen.
var cardLeft = [...]int32{netplay.HostSeat: 40, netplay.GuestSeat: 800}

// terms makes a host's set-up from its own settings and the players' cards.
func (s *onlineScene) terms(cards [logic.MaxSeats]netplay.Card) match.Setup {
	var kits [logic.MaxSeats]loadout.Kit
	for seat, card := range cards {
		kits[seat] = card.Kit
	}
	setup := s.ForKits(kits, gamesOf(cards))
	setup.Stage = s.Settings.Stage

	seatPlayers := netplay.FixedTerms(setup)
	return seatPlayers(cards)
}

// gamesOf returns the game that each seat has chosen.
func gamesOf(cards [logic.MaxSeats]netplay.Card) (games [logic.MaxSeats]match.Game) {
	for seat, card := range cards {
		games[seat] = card.Game
	}
	return games
}

// choosesTerms reports whether the rules, the rounds and the stage can be changed on this computer.
func (s *onlineScene) choosesTerms() bool { return s.flow.Hosts() && !s.flow.Session.Fixed }

// lobbyPage looks like the set-up of a match at one computer, but each side can change only what is its own.
func (s *onlineScene) lobbyPage(m *shell.MenuScene) {
	session := s.flow.Session
	m.Shape = menu.Cards
	m.Stage = session.Offer.Stage
	m.Note = s.readiness()
	m.Content = s.builds()
	s.showTally(m)

	s.addOwnCard(m)
	s.addRivalCard(m)
	m.Button(text.LeaveOnline, s.askToLeave)
	m.Button(text.More, s.openMore)
	m.PillRow(2, 250)

	firstTerm := len(m.Items)
	if s.choosesTerms() {
		games := gamesOf(session.Cards)
		s.AddTermsOf(m, games[:match.MinVersusSeats])
	} else {
		s.addOffer(m)
	}
	widgets.PickerColumn(m, firstTerm)

	underCursor := m.Items[min(m.Cursor, len(m.Items)-1)]
	if underCursor.Inert() {
		m.Cursor = s.readyItem
	}
}

// builds returns the drop set and the power of each seat in the set-up that the host offers.
func (s *onlineScene) builds() (builds view.Builds) {
	if session := s.flow.Session; session.Playable {
		for i, seat := range session.Offer.Playing() {
			builds[i] = widgets.BuildOf(s.Shell, seat)
		}
	}
	return builds
}

// rulesAt returns a seat's rules in the set-up that the host offers. While there is no playable set-up, it returns the
// usual rules of the game on the seat's card.
func (s *onlineScene) rulesAt(seat int) *match.Rules {
	session := s.flow.Session
	if session.Playable {
		return &session.Offer.Seats[seat].Rules
	}
	return new(session.Cards[seat].Game.DefaultRules(match.Versus))
}

// showTally shows how often each of the two players has beaten the other today, once they have played.
func (s *onlineScene) showTally(m *shell.MenuScene) {
	sides := s.sides()
	players := [2]people.Player{sides[netplay.HostSeat].Player, sides[netplay.GuestSeat].Player}
	tally := s.Seats.Roster.Tally(players)
	if tally != [2]int32{} {
		m.Body = text.Number(tally[0]) + " - " + text.Number(tally[1])
	}
}

// readiness says who waits for whom, or what keeps the next match from beginning.
func (s *onlineScene) readiness() string {
	sh := s.Shell
	session := s.flow.Session
	games := gamesOf(session.Cards)
	clashing, clashes := widgets.Clash(games[:match.MinVersusSeats])
	switch {
	case session.Err != nil:
		return sh.ErrorSentence(session.Err)
	case session.Quality() == netplay.Silent:
		return sh.Say(text.SilentLine, s.rivalName())
	case !session.Playable && clashes:
		return sh.Say(text.Together[clashing.String()].InLobby)
	case session.Ready(session.Seat):
		return sh.Say(text.WaitingOnline, s.rivalName())
	case session.Ready(session.OtherSeat()):
		return sh.Say(text.RivalReady, s.rivalName())
	case session.Quality() == netplay.Poor:
		return sh.Say(text.PoorLine)
	default:
		return ""
	}
}

func (s *onlineScene) addOwnCard(m *shell.MenuScene) {
	session := s.flow.Session
	seat := session.Seat

	// The one player at this computer has the devices that they would have in a solo game.
	slot := s.Seats.SlotIn(&match.Setup{Mode: match.Solo}, 0)
	card := menu.Card{Seat: seat, Device: s.Shell.DeviceName(slot)}

	var kit *loadout.Kit
	if s.who == match.Human {
		kit = widgets.AddOwnCard(m, s.Seats, card, cardLeft[seat])
	} else {
		widgets.AddFixedCard(m, card, cardLeft[seat], s.Shell.WhoName(s.who), s.characterOf(seat))
	}

	if kit != nil && !session.Fixed {
		s.addOwnGameAndDial(m, kit)
	} else {
		s.addFixedLines(m, seat)
	}
	s.addReadyButton(m)
}

// addOwnGameAndDial adds the own card's choices. A dial that helps is stored in the kit, but a harder one is not.
func (s *onlineScene) addOwnGameAndDial(m *shell.MenuScene, kit *loadout.Kit) {
	shown := *kit
	shown.Dial = s.ownDial()
	widgets.AddGameAndDial(m, &s.Settings.Versus.Games[0], s.rulesAt(s.flow.Session.Seat), &shown)

	dialItem := &m.Items[len(m.Items)-1]
	dialItem.Then(func() {
		if shown.Dial.IsHarder() {
			s.harder = harderDial{player: s.own().Player, dial: shown.Dial}
			return
		}
		s.harder = harderDial{}
		kit.Dial = shown.Dial
	})
}

func (s *onlineScene) addReadyButton(m *shell.MenuScene) {
	session := s.flow.Session
	s.readyItem = len(m.Items)
	button := widgets.StartButton(m, text.AskReady, s.toggleReady)
	button.Disabled = !session.Playable
	switch {
	case session.Ready(session.Seat):
		button.Label = s.Shell.Say(text.Ready)
	case session.Ready(session.OtherSeat()):
		button.Label = s.Shell.Say(text.Start)
		button.Look = menu.MainPill
	default:
		button.Look = menu.Pill
	}
}

func (s *onlineScene) addRivalCard(m *shell.MenuScene) {
	session := s.flow.Session
	seat := session.OtherSeat()

	// The card shows the ping, the time of a round trip, where a card usually names the device.
	card := menu.Card{Seat: seat, Device: s.Shell.Say(text.Ping, text.Number(session.Ping()))}
	widgets.AddFixedCard(m, card, cardLeft[seat], s.rivalName(), s.characterOf(seat))
	s.addFixedLines(m, seat)

	status := widgets.StartButton(m, text.Ready, nil)
	if !session.Ready(seat) {
		status.Label = s.Shell.Say(text.Choosing)
		status.Disabled = true
	}
}

// characterOf returns a seat's character in the set-up that the host offers, or the one on the seat's card while there
// is no playable set-up.
func (s *onlineScene) characterOf(seat int) logic.Character {
	session := s.flow.Session
	if session.Playable {
		return session.Offer.Cast()[seat]
	}
	card := session.Cards[seat]
	return cmp.Or(card.Who.Style(), card.Kit.Character, logic.DefaultCast[seat])
}

// addFixedLines shows a seat's game and handicap as they will be played, in lines that cannot be changed.
func (s *onlineScene) addFixedLines(m *shell.MenuScene, seat int) {
	session := s.flow.Session
	card := session.Cards[seat]
	if session.Playable {
		offered := &session.Offer.Seats[seat]
		card.Game = offered.Rules.Game
		card.Kit.Dial = cmp.Or(offered.Dial, match.EvenDial)
		card.Kit.GarbageRows = offered.GarbageRows
	}

	gameLine := widgets.AddGameAndDial(m, &card.Game, s.rulesAt(seat), &card.Kit)
	dialLine := gameLine + 1
	m.Items[gameLine].Change = nil
	m.Items[dialLine].Change = nil
}

// addOffer shows the rules, the rounds and the stage to a player who cannot change them.
func (s *onlineScene) addOffer(m *shell.MenuScene) {
	sh := s.Shell
	offer := &s.flow.Session.Offer
	// The host has not sent a set-up yet.
	if offer.FirstTo == 0 {
		m.Add(menu.Item{Label: sh.Say(text.HostChooses), Value: "-"})
		return
	}

	// Seats with the same rules share a line.
	seats := slices.CompactFunc(slices.Clone(offer.Playing()), sameRules)
	for _, seat := range seats {
		name, _ := sh.RulesLabel(&seat.Rules)
		m.Add(menu.Item{Label: sh.Say(text.RulesOf, sh.GameName(seat.Rules.Game)), Value: name})
	}
	m.Add(menu.Item{Label: sh.Say(text.FirstTo), Value: text.Number(offer.FirstTo)})
	m.Add(menu.Item{Label: sh.Say(text.StageChoice), Value: sh.Say(text.Stages[offer.Stage])})
}

func sameRules(a, b match.Seat) bool {
	return a.Rules.Game == b.Rules.Game && a.Rules.Name == b.Rules.Name
}

// openMore opens the choices that have no place on the lobby's own page.
func (s *onlineScene) openMore() {
	sh := s.Shell
	session := s.flow.Session
	sh.OpenMenu(text.MoreTitle, func(m *shell.MenuScene) {
		kit := s.Seats.Roster.Editable(m, s.own())
		if !session.Fixed {
			label := sh.Whose(shell.SeatLabel(session.Seat))
			widgets.AddHandicap(m, label, kit, s.rulesAt(session.Seat))
		}
		widgets.AddRepeat(m, sh.Plainly, kit)
		m.Button(text.Handling, func() { widgets.OpenHandling(s.Seats, s.own()) })
		if s.choosesTerms() {
			s.AddOverrides(m, &session.Offer)
		}
		m.BackButton()
	})
}
