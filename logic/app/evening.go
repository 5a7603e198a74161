package app

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
	"rensa/logic/turns"
	"slices"
	"strings"
)

// evening is the screen between the matches of three or more who take turns. It plays under the versus set-up's rules.
type evening struct {
	*versus
	roster *roster
}

func (e evening) open() {
	if e.roster.Evening() == nil {
		var entrants []people.Entrant
		for _, profile := range e.prefs.Profiles {
			if person := e.roster.Named(profile.Name); person != nil {
				entrants = append(entrants, people.Entrant{Player: people.Player{Person: person.ID}, Kit: person.Kit})
			}
		}
		e.begin(&people.Evening{Goal: people.DefaultGoal}, entrants)
	}
	m := e.sh.open(text.TakeTurns, e.page)
	if m.Items[0].Disabled {
		m.Cursor = 1
		e.sh.stale = true
	}
}

// keep stores the evening at once, so that a crash loses nothing of it.
func (e evening) keep(next *people.Evening) {
	e.roster.keepEvening(next)
	e.roster.save()
}

// begin starts afresh, in the format of another evening.
func (e evening) begin(like *people.Evening, entrants []people.Entrant) {
	fresh := &people.Evening{Format: like.Format, Goal: like.Goal}
	for _, entrant := range entrants {
		_ = fresh.Join(entrant) // only one who is there twice is refused
	}
	e.keep(fresh)
}

// present lists those who take part, but for one, in the order in which they came.
func (e evening) present(but int) (entrants []people.Entrant) {
	for _, number := range slices.Sorted(slices.Values(e.roster.Evening().State().Present())) {
		if number != but {
			entrants = append(entrants, *e.roster.Evening().Entrant(number))
		}
	}
	return entrants
}

func (e evening) side(number int) side {
	return side{e.roster.Evening().Entrant(number).Player, noSeat}
}
func (e evening) name(number int) string { return e.roster.playerName(e.side(number).Player) }
func (e evening) games() [2]match.Game {
	return [2]match.Game{e.prefs.Versus.Games[0], e.prefs.Versus.Games[0]}
}

func (e evening) page(m *menuScene) {
	sh := e.sh
	now := e.roster.Evening()
	state := now.State()
	next, playing := state.Next()
	m.Shape = menu.Sheet
	m.Stage = logic.Festival
	m.Panels = append(m.Panels, e.standings(state))
	start := m.Button(text.Start, func() {
		sides := [2]side{e.side(next[0]), e.side(next[1])}
		e.play(e.setup(sides, e.games()), sides, &occasion{entrants: next, challenge: func(p *play) { sh.close(p) }})
	})
	switch {
	case state.Matches == 0 && len(state.Present()) < turns.LeastPresent:
		start.Disabled = true
		m.Panels = append(m.Panels, menu.Panel{Box: besideStandings, Body: sh.say(text.NeedThree)})
	case playing:
		e.addNext(m, next)
	default:
		start.Label = sh.say(text.NewEvening)
		start.Choose = func() {
			sh.ask(text.RestartQuestion, text.NewEvening, func() {
				e.begin(now, e.present(turns.Nobody))
				sh.pop()
			})
		}
		e.addChampions(m, state.Champions())
	}
	m.Button(text.JoinOrLeave, e.openEntrants).Disabled = state.Matches > 0 && !playing
	m.Button(text.Rules, e.openRules)
	m.Button(text.UndoResult, e.askUndo).Disabled = !e.roster.CanUndo()
	m.backButton()
	m.pillRow(len(m.Items), 222)
	if !m.Items[0].Disabled {
		m.Items[0].Look = menu.MainPill
	}
	m.Note = sh.say(text.FormatNotes[now.Format], text.Number(now.Goal))
}

var besideStandings = menu.Box{X: 800, Y: 30, W: 450, H: 536}

// addNext shows who plays next, and on which pad.
func (e evening) addNext(m *menuScene, next [2]int) {
	m.Panels = append(m.Panels, menu.Panel{Box: menu.Box{X: 800, Y: 30, W: 450, H: 56}, Title: e.sh.say(text.NextUp)})
	for seat, number := range next {
		who := e.side(number)
		kit := e.roster.kit(who)
		card := &menu.Card{Seat: seat, Title: e.name(number), Character: kit.Character}
		if who.Who == match.Human {
			card.Device = e.sh.deviceName(e.seats.slotOf(seat))
		}
		if kit.Dial != match.EvenDial {
			card.Note = e.sh.say(text.DialSteps[kit.Dial])
		}
		m.Panels = append(m.Panels, menu.Panel{Box: menu.Box{X: 800, Y: 108 + 240*int32(seat), W: 450, H: 218}, Card: card})
	}
}

func (e evening) addChampions(m *menuScene, champions []int) {
	if len(champions) == 0 {
		return
	}
	var names []string
	for _, number := range champions {
		names = append(names, e.name(number))
	}
	card := &menu.Card{Title: e.sh.say(text.Champion), Character: e.roster.kit(e.side(champions[0])).Character, Note: strings.Join(names, ", ")}
	m.Panels = append(m.Panels, menu.Panel{Box: besideStandings, Card: card, Cheering: true})
}

func (e evening) askUndo() {
	now := e.roster.Evening()
	last := now.Steps[now.LastResult()]
	result := e.sh.say(text.Beat, e.name(last.Winner), e.name(last.Loser))
	e.sh.askAbout(text.UndoQuestion, result, text.UndoResult, func() {
		e.roster.change(e.roster.Undoing(e.roster.ids.Next())...)
		e.roster.save()
		e.sh.pop()
	})
}

func (e evening) openRules() {
	sh := e.sh
	choice := &e.prefs.Versus
	sh.open(text.Rules, func(m *menuScene) {
		draft := e.roster.Evening().Clone()
		begun := draft.State().Matches > 0
		restart := func() { e.begin(draft, e.present(turns.Nobody)) }
		format := menu.Named(&m.Menu, text.Format, &draft.Format, text.Formats[:]...).Then(restart)
		format.Disabled, format.Note = begun, sh.say(text.FormatNotes[draft.Format], text.Number(draft.Goal))
		m.Number(sh.say(text.WinsToEnd), &draft.Goal, menu.Span[int32](1, turns.MaxGoal), text.None).Then(restart).Disabled = begun || draft.Format != turns.WinnerStays
		m.gameChoice(sh.say(text.Game), &choice.Games[0], match.Versus).Then(func() { choice.Games[1] = choice.Games[0] })
		e.addTerms(m, e.games())
		m.Toggle(text.MoveDial, &choice.MoveDial).Note = sh.say(text.MoveDialNote)
		m.Button(text.NewEvening, func() {
			sh.ask(text.RestartQuestion, text.NewEvening, func() {
				restart()
				sh.popTo(m)
			})
		}).Disabled = !begun
		m.backButton()
	})
}
