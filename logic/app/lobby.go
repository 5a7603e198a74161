package app

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/netplay"
	"rensa/logic/people"
	"rensa/logic/text"
)

// compose makes a host's set-up from its own choices and the two cards.
func (r *room) compose(cards [2]netplay.Card) match.Setup {
	setup := r.terms([2]people.Kit{cards[0].Kit, cards[1].Kit}, [2]match.Game{cards[0].Game, cards[1].Game})
	setup.Stage = r.prefs.Stage
	return netplay.FixedTerms(setup)(cards)
}

// lobbyPage is the set-up of the sofa, in which each side changes only what is its own.
func (r *room) lobbyPage(m *menuScene) {
	sh := r.sh
	s := r.session
	sides := r.sides()
	m.Shape, m.Stage, m.Note = menu.Cards, s.Offer.Stage, r.readiness()
	if tally := r.seats.roster.Tally([2]people.Player{sides[0].Player, sides[1].Player}); tally != [2]int32{} {
		m.Body = text.Number(tally[0]) + " - " + text.Number(tally[1])
	}
	cardX := [...]int32{40, 800}
	r.addOwnCard(m, cardX[s.Seat])
	r.addRivalCard(m, cardX[1-s.Seat])
	m.Button(text.LeaveOnline, func() { sh.ask(text.LeaveQuestion, text.LeaveOnline, func() { sh.close(r.screen) }) })
	m.Button(text.More, r.openMore)
	m.pillRow(2, 250)

	first := len(m.Items)
	if s.Seat == netplay.HostSeat && !s.Fixed {
		r.addTerms(m, [2]match.Game{s.Cards[0].Game, s.Cards[1].Game})
	} else {
		r.addOffer(m)
	}
	m.pickerColumn(first)
	if m.Items[min(m.Cursor, len(m.Items)-1)].Inert() {
		m.Cursor = r.start
	}
}

// readiness says who waits for whom.
func (r *room) readiness() string {
	switch s := r.session; {
	case s.Err != nil:
		return r.sh.sentence(s.Err)
	case s.Quality() == netplay.Silent:
		return r.sh.say(text.SilentLine, r.rival())
	case !s.Playable && s.Cards[0].Game != s.Cards[1].Game:
		return r.sh.say(text.RaceAlone)
	case s.Ready(s.Seat):
		return r.sh.say(text.WaitingOnline, r.rival())
	case s.Ready(1 - s.Seat):
		return r.sh.say(text.RivalReady, r.rival())
	case s.Quality() == netplay.Poor:
		return r.sh.say(text.PoorLine)
	}
	return ""
}

func (r *room) addOwnCard(m *menuScene, x int32) {
	s := r.session
	kit := (*people.Kit)(nil)
	card := menu.Card{Seat: s.Seat, Device: r.sh.deviceName(r.seats.slotIn(new(match.Setup{Mode: match.Solo}), 0))}
	if r.Who == match.Human {
		kit = m.addCard(r.seats, card, x, nil)
	} else {
		m.addFixedCard(card, x, r.sh.whoName(r.Who), r.characterOf(s.Seat))
	}
	if kit != nil && !s.Fixed {
		m.addGameAndDial(&r.prefs.Versus.Games[0], kit)
	} else {
		r.addFixedLines(m, s.Seat)
	}
	r.start = len(m.Items)
	start := m.startButton(text.AskReady, r.toggleReady)
	start.Disabled = !s.Playable
	if s.Ready(s.Seat) {
		start.Label = r.sh.say(text.Ready)
	} else if start.Look = menu.Pill; s.Ready(1 - s.Seat) {
		start.Label = r.sh.say(text.Start)
		start.Look = menu.MainPill
	}
}

func (r *room) addRivalCard(m *menuScene, x int32) {
	seat := 1 - r.session.Seat
	m.addFixedCard(menu.Card{Seat: seat, Device: r.sh.say(text.Ping, text.Number(r.session.Ping()))}, x, r.rival(), r.characterOf(seat))
	r.addFixedLines(m, seat)
	if state := m.startButton(text.Ready, nil); !r.session.Ready(seat) {
		state.Label = r.sh.say(text.Choosing)
		state.Disabled = true
	}
}

func (r *room) characterOf(seat int) logic.Character {
	if card := r.session.Cards[seat]; !r.session.Playable {
		return cmp.Or(card.Who.Style(), card.Kit.Character, logic.DefaultCast[seat])
	}
	return r.session.Offer.Cast()[seat]
}

// addFixedLines shows a seat's game and dial as they will be played.
func (r *room) addFixedLines(m *menuScene, seat int) {
	card := r.session.Cards[seat]
	if offered := &r.session.Offer.Seats[seat]; r.session.Playable {
		card.Game, card.Kit.Dial, card.Kit.GarbageRows = offered.Rules.Game, cmp.Or(offered.Dial, match.EvenDial), offered.GarbageRows
	}
	line := m.addGameAndDial(&card.Game, &card.Kit)
	m.Items[line].Change, m.Items[line+1].Change = nil, nil
}

// addOffer shows the terms to one who cannot change them.
func (r *room) addOffer(m *menuScene) {
	sh := r.sh
	offer := &r.session.Offer
	if offer.FirstTo == 0 {
		m.Add(menu.Item{Label: sh.say(text.HostChooses), Value: "-"})
		return
	}
	for _, seat := range slices.CompactFunc(slices.Clone(offer.Seats[:]), func(a, b match.Seat) bool { return a.Rules.Game == b.Rules.Game && a.Rules.Name == b.Rules.Name }) {
		name, _ := sh.rulesLabel(&seat.Rules)
		m.Add(menu.Item{Label: sh.say(text.RulesOf, sh.gameName(seat.Rules.Game)), Value: name})
	}
	m.Add(menu.Item{Label: sh.say(text.FirstTo), Value: text.Number(offer.FirstTo)})
	m.Add(menu.Item{Label: sh.say(text.StageChoice), Value: sh.say(text.Stages[offer.Stage])})
}

func (r *room) openMore() {
	sh, s := r.sh, r.session
	sh.open(text.MoreTitle, func(m *menuScene) {
		kit := r.seats.roster.editable(m, r.own())
		if !s.Fixed {
			addHandicap(m, sh.whose(seatLabel(s.Seat)), kit, s.Cards[s.Seat].Game)
		}
		addRepeat(m, sh.plainly, kit)
		m.Button(text.Handling, func() { openHandling(r.seats, r.own()) })
		if s.Seat == netplay.HostSeat && !s.Fixed {
			r.addOverrides(m, &s.Offer)
		}
		m.backButton()
	})
}
