package online

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/netplay"
	"rensa/logic/people"
	"rensa/logic/text"
)

// compose makes a host's set-up from its own choices and the two cards.
func (r *onlineScene) compose(cards [logic.MaxSeats]netplay.Card) match.Setup {
	var kits [logic.MaxSeats]loadout.Kit
	for seat, card := range cards {
		kits[seat] = card.Kit
	}
	setup := r.ForKits(kits, gamesOf(cards))
	setup.Stage = r.Settings.Stage
	return netplay.FixedTerms(setup)(cards)
}

// gamesOf returns the game that each seat has chosen.
func gamesOf(cards [logic.MaxSeats]netplay.Card) (games [logic.MaxSeats]match.Game) {
	for seat, card := range cards {
		games[seat] = card.Game
	}
	return games
}

// lobbyPage is the set-up of the sofa, in which each side changes only what is its own.
func (r *onlineScene) lobbyPage(m *shell.MenuScene) {
	sh := r.Shell
	s := r.session
	sides := r.sides()
	m.Shape, m.Stage, m.Note = menu.Cards, s.Offer.Stage, r.readiness()
	if tally := r.Seats.Roster.Tally([2]people.Player{sides[0].Player, sides[1].Player}); tally != [2]int32{} {
		m.Body = text.Number(tally[0]) + " - " + text.Number(tally[1])
	}
	cardX := [...]int32{40, 800}
	r.addOwnCard(m, cardX[s.Seat])
	r.addRivalCard(m, cardX[s.OtherSeat()])
	m.Button(text.LeaveOnline, func() { sh.Ask(text.LeaveQuestion, text.LeaveOnline, func() { sh.Dismiss(r.screen) }) })
	m.Button(text.More, r.openMore)
	m.PillRow(2, 250)

	first := len(m.Items)
	if s.Seat == netplay.HostSeat && !s.Fixed {
		r.AddTerms(m, gamesOf(s.Cards))
	} else {
		r.addOffer(m)
	}
	widgets.PickerColumn(m, first)
	if m.Items[min(m.Cursor, len(m.Items)-1)].Inert() {
		m.Cursor = r.start
	}
}

// readiness says who waits for whom.
func (r *onlineScene) readiness() string {
	switch s := r.session; {
	case s.Err != nil:
		return r.Shell.ErrorSentence(s.Err)
	case s.Quality() == netplay.Silent:
		return r.Shell.Say(text.SilentLine, r.rival())
	case !s.Playable && s.Cards[0].Game != s.Cards[1].Game:
		return r.Shell.Say(text.RaceAlone)
	case s.Ready(s.Seat):
		return r.Shell.Say(text.WaitingOnline, r.rival())
	case s.Ready(s.OtherSeat()):
		return r.Shell.Say(text.RivalReady, r.rival())
	case s.Quality() == netplay.Poor:
		return r.Shell.Say(text.PoorLine)
	}
	return ""
}

func (r *onlineScene) addOwnCard(m *shell.MenuScene, x int32) {
	s := r.session
	kit := (*loadout.Kit)(nil)
	card := menu.Card{Seat: s.Seat, Device: r.Shell.DeviceName(r.Seats.SlotIn(new(match.Setup{Mode: match.Solo}), 0))}
	if r.Who == match.Human {
		kit = widgets.AddCard(m, r.Seats, card, x, nil)
	} else {
		widgets.AddFixedCard(m, card, x, r.Shell.WhoName(r.Who), r.characterOf(s.Seat))
	}
	if kit != nil && !s.Fixed {
		widgets.AddGameAndDial(m, &r.Settings.Versus.Games[0], kit)
	} else {
		r.addFixedLines(m, s.Seat)
	}
	r.start = len(m.Items)
	start := widgets.StartButton(m, text.AskReady, r.toggleReady)
	start.Disabled = !s.Playable
	if s.Ready(s.Seat) {
		start.Label = r.Shell.Say(text.Ready)
	} else if start.Look = menu.Pill; s.Ready(s.OtherSeat()) {
		start.Label = r.Shell.Say(text.Start)
		start.Look = menu.MainPill
	}
}

func (r *onlineScene) addRivalCard(m *shell.MenuScene, x int32) {
	seat := r.session.OtherSeat()
	widgets.AddFixedCard(m, menu.Card{Seat: seat, Device: r.Shell.Say(text.Ping, text.Number(r.session.Ping()))}, x, r.rival(), r.characterOf(seat))
	r.addFixedLines(m, seat)
	if state := widgets.StartButton(m, text.Ready, nil); !r.session.Ready(seat) {
		state.Label = r.Shell.Say(text.Choosing)
		state.Disabled = true
	}
}

func (r *onlineScene) characterOf(seat int) logic.Character {
	if card := r.session.Cards[seat]; !r.session.Playable {
		return cmp.Or(card.Who.Style(), card.Kit.Character, logic.DefaultCast[seat])
	}
	return r.session.Offer.Cast()[seat]
}

// addFixedLines shows a seat's game and dial as they will be played.
func (r *onlineScene) addFixedLines(m *shell.MenuScene, seat int) {
	card := r.session.Cards[seat]
	if offered := &r.session.Offer.Seats[seat]; r.session.Playable {
		card.Game, card.Kit.Dial, card.Kit.GarbageRows = offered.Rules.Game, cmp.Or(offered.Dial, match.EvenDial), offered.GarbageRows
	}
	line := widgets.AddGameAndDial(m, &card.Game, &card.Kit)
	m.Items[line].Change, m.Items[line+1].Change = nil, nil
}

// addOffer shows the terms to one who cannot change them.
func (r *onlineScene) addOffer(m *shell.MenuScene) {
	sh := r.Shell
	offer := &r.session.Offer
	if offer.FirstTo == 0 {
		m.Add(menu.Item{Label: sh.Say(text.HostChooses), Value: "-"})
		return
	}
	for _, seat := range slices.CompactFunc(slices.Clone(offer.Seats[:]), func(a, b match.Seat) bool { return a.Rules.Game == b.Rules.Game && a.Rules.Name == b.Rules.Name }) {
		name, _ := sh.RulesLabel(&seat.Rules)
		m.Add(menu.Item{Label: sh.Say(text.RulesOf, sh.GameName(seat.Rules.Game)), Value: name})
	}
	m.Add(menu.Item{Label: sh.Say(text.FirstTo), Value: text.Number(offer.FirstTo)})
	m.Add(menu.Item{Label: sh.Say(text.StageChoice), Value: sh.Say(text.Stages[offer.Stage])})
}

func (r *onlineScene) openMore() {
	sh, s := r.Shell, r.session
	sh.OpenMenu(text.MoreTitle, func(m *shell.MenuScene) {
		kit := r.Seats.Roster.Editable(m, r.own())
		if !s.Fixed {
			widgets.AddHandicap(m, sh.Whose(shell.SeatLabel(s.Seat)), kit, s.Cards[s.Seat].Game)
		}
		widgets.AddRepeat(m, sh.Plainly, kit)
		m.Button(text.Handling, func() { widgets.OpenHandling(r.Seats, r.own()) })
		if s.Seat == netplay.HostSeat && !s.Fixed {
			r.AddOverrides(m, &s.Offer)
		}
		m.BackButton()
	})
}
