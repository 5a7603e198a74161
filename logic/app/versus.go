package app

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// awayTicks is how long a seat that is not ready must have been still before the other may start without it.
const awayTicks = 2 * logic.TicksPerSecond

// versus sets a match up. Its two entries in the title menu remember their own players, and
// that for two people has a cursor for each.
type versus struct {
	sh    *shell
	seats *seats
	book  rulebook
	prefs *settings.Settings
	who   *[2]match.Who
	tour  *logic.Stage // comes next, unless one is chosen
	play  func(match.Setup, [2]side, *occasion)
	turns func()

	starts [2]int  // each card's last item
	ready  [2]bool // and waits for the other
}

func (v *versus) open(title *text.Phrase) {
	m := v.sh.open(title, v.page)
	m.Cursor = v.starts[0]
	m.Other = v.starts[1]
	if v.who == &v.prefs.Versus.Friends {
		m.Twin = true
		m.hands = &hands{seats: v.seats, home: v.starts}
	}
	v.sh.refresh()
}

func (v *versus) sides() [2]side {
	return [2]side{v.seats.roster.seated(0, v.who[0]), v.seats.roster.seated(1, v.who[1])}
}

func (v *versus) setup(sides [2]side, games [2]match.Game) match.Setup {
	setup := v.terms([2]people.Kit{v.seats.roster.kit(sides[0]), v.seats.roster.kit(sides[1])}, games)
	setup.Seats[0].Who, setup.Seats[1].Who = sides[0].Who, sides[1].Who
	return setup
}

// terms is a set-up but for its players.
func (v *versus) terms(kits [2]people.Kit, games [2]match.Game) match.Setup {
	choice := &v.prefs.Versus
	setup := match.Setup{FirstTo: choice.FirstTo}
	for seat, game := range games {
		kit := kits[seat]
		rules := v.book.find(game, match.Versus, choice.Rules[game])
		if colours := rules.Traits().Colours; colours != nil {
			*colours = cmp.Or(kit.Colours, choice.Colours, *colours)
		}
		if drop := rules.Traits().HardDrop; drop != nil && choice.HardDrop != settings.AsRules {
			*drop = choice.HardDrop == settings.ForceOn
		}
		setup.Seats[seat] = match.Seat{Rules: rules, GarbageRows: kit.GarbageRows, Dial: kit.Dial}
	}
	return setup
}

func (v *versus) page(m *menuScene) {
	sh := v.sh
	r := v.seats.roster
	sides := v.sides()
	setup := v.setup(sides, v.prefs.Versus.Games)
	pair := [2]people.Player{sides[0].Player, sides[1].Player}
	m.Shape, m.Stage = menu.Cards, cmp.Or(v.prefs.Stage, *v.tour)
	v.addSeat(m, &setup, 0, 40)
	v.addSeat(m, &setup, 1, 800)

	tally := r.Tally(pair)
	if tally != [2]int32{} {
		m.Body = text.Number(tally[0]) + " - " + text.Number(tally[1])
	}
	m.backButton()
	m.Button(text.SwapSeats, func() {
		slices.Reverse(v.who[:])
		v.seats.swap()
	})
	m.Button(text.ResetTally, func() {
		sh.ask(text.ResetQuestion, text.ResetTally, func() {
			r.change(people.Change{ResetTally: &pair})
			sh.pop()
		})
	}).Disabled = tally == [2]int32{}
	m.Button(text.TakeTurns, v.turns)
	m.pillRow(4, 250)
	m.Button(text.More, v.openMore).Place(menu.Pill, 540, 506, 200, pillHeight)

	// These come last, as their number changes under the other cursor.
	first := len(m.Items)
	v.addTerms(m, v.prefs.Versus.Games)
	m.pickerColumn(first)
	if setup.Check() != nil {
		v.lockStarts(m, sh.say(text.RaceAlone))
	}
}

// lockStarts keeps the match from starting, and shows the reason wherever the cursors are.
func (v *versus) lockStarts(m *menuScene, reason string) {
	for _, start := range v.starts {
		m.Items[start].Disabled = true
	}
	for i := range m.Items {
		m.Items[i].Note = reason
	}
}

// addTerms adds what holds for both seats.
func (v *versus) addTerms(m *menuScene, games [2]match.Game) {
	choice := &v.prefs.Versus
	for _, game := range slices.Compact(games[:]) {
		v.book.choice(m, v.sh.say(text.RulesOf, v.sh.gameName(game)), game, match.Versus, &choice.Rules[game])
	}
	m.Number(v.sh.say(text.FirstTo), &choice.FirstTo, append(menu.Span[int32](1, 10), 15, 20, 30, 50), text.None)
	menu.Named(&m.Menu, text.StageChoice, &v.prefs.Stage, text.Stages[:]...)
}

func (v *versus) addSeat(m *menuScene, setup *match.Setup, seat int, x int32) {
	sh := v.sh
	games := &v.prefs.Versus.Games
	card := menu.Card{Seat: seat}
	if level := v.who[seat].Level(); level > 0 {
		card.Device = sh.say(text.LevelNames[level-1])
	} else if v.who[seat] == match.Human && m.Twin {
		card.Device = sh.deviceName(v.seats.slotOf(seat))
	} else if v.who[seat] == match.Human {
		card.Device = sh.deviceName(v.seats.slotIn(setup, seat))
	}
	kit := m.addCard(v.seats, card, x, v.who)
	line := m.addGameAndDial(&games[seat], kit)
	m.Items[line].Then(func() {
		if v.who[1-seat] != match.Human && (games[0].Info().Races || games[1].Info().Races) {
			games[1-seat] = games[seat] // a CPU comes along to a race, and back
		}
	})

	v.starts[seat], v.ready[seat] = len(m.Items), v.ready[seat] && !v.away(m, seat)
	start := m.startButton(text.Start, func() { v.press(m) })
	if v.ready[seat] {
		start.Label, start.Note = sh.say(text.Ready), sh.say(text.WaitingFor, v.seats.name(1-seat))
	} else if v.away(m, 0) || v.away(m, 1) {
		start.Label = sh.say(text.AskReady)
		start.Look = menu.Pill
	}
}

// away reports whether a seat's person is busy with something else than starting.
func (v *versus) away(m *menuScene, seat int) bool {
	return m.Twin && v.who[seat] == match.Human && !slices.Contains(v.starts[:], m.CursorOf(seat))
}

// press starts the match, unless the other seat is still choosing.
func (v *versus) press(m *menuScene) {
	if other := 1 - m.Hand; v.away(m, other) && (!v.ready[m.Hand] || m.age-m.hands.usedAt[other] < awayTicks) {
		v.ready[m.Hand] = true
		return
	}
	v.ready = [2]bool{}
	v.start()
}

func (v *versus) start() {
	v.play(v.setup(v.sides(), v.prefs.Versus.Games), v.sides(), &occasion{challenge: func(p *play) {
		seat := 2 - p.MatchWinner()
		hasPlayed := func(id people.ID) bool { return id == p.sides[0].Person || id == p.sides[1].Person }
		choosePlayer(v.seats, playerChoice{title: text.NextChallenger, cpus: true, busy: hasPlayed}, func(next people.Player) {
			v.who[seat] = next.Who
			if next.Who == match.Human {
				v.seats.roster.challenge(seat, next.Person)
			}
			v.sh.close(p)
			v.start()
		})
	}})
}

// openMore offers what is changed less often.
func (v *versus) openMore() {
	sh := v.sh
	choice := &v.prefs.Versus
	sh.open(text.MoreTitle, func(m *menuScene) {
		setup := v.setup(v.sides(), choice.Games)
		m.Toggle(text.MoveDial, &choice.MoveDial).Note = sh.say(text.MoveDialNote)
		m.Button(text.OtherHandicaps, v.openHandicap)
		m.Button(text.Seats, func() { openSeats(sh, v.seats) })
		v.addOverrides(m, &setup)
		m.backButton()
	})
}

// addOverrides adds the rules that can be changed without a rules file.
func (v *versus) addOverrides(m *menuScene, setup *match.Setup) {
	choice := &v.prefs.Versus
	one := setup.Seats[0].Rules.Traits()
	two := setup.Seats[1].Rules.Traits()
	if one.Colours != nil || two.Colours != nil {
		m.Number(v.sh.say(text.Colours), &choice.Colours, colourCounts, text.AsRules)
	}
	if one.HardDrop != nil || two.HardDrop != nil {
		menu.Named(&m.Menu, text.HardDrop, &choice.HardDrop, text.AsRules, text.On, text.Off)
	}
}

func (v *versus) openHandicap() {
	v.sh.open(text.Handicap, func(m *menuScene) {
		m.Note = v.sh.say(text.HandicapNote)
		for seat, who := range v.sides() {
			addHandicap(m, v.sh.whose(cmp.Or(v.seats.roster.name(who), seatLabel(seat))), v.seats.roster.editable(m, who), v.prefs.Versus.Games[seat])
		}
		m.backButton()
	})
}
