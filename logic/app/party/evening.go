// Package party is the screens of an evening, in which three or more players take turns. Start with Screen.
package party

import (
	"slices"
	"strings"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// Screen is the screen between the matches of three or more who take turns. It plays under the versus set-up's rules.
type Screen struct {
	*widgets.VersusTerms
	roster *seating.Roster
	start  play.Starter
}

// Open shows the evening. If there is none, it begins one with the people who have the seats.
func (e Screen) Open() {
	if e.roster.Evening() == nil {
		var entrants []people.Entrant
		for _, profile := range e.Settings.Profiles {
			if person := e.roster.Named(profile.Name); person != nil {
				entrants = append(entrants, people.Entrant{Player: people.Player{Person: person.ID}, Kit: person.Kit})
			}
		}
		e.begin(&people.Evening{Goal: people.DefaultGoal}, entrants)
	}
	m := e.Shell.OpenMenu(text.TakeTurns, e.page)
	if m.Items[0].Disabled {
		m.Cursor = 1
		e.Shell.Invalidate()
	}
}

// keep stores the evening at once, so that a crash loses nothing of it.
func (e Screen) keep(next *people.Evening) {
	e.roster.KeepEvening(next)
	e.roster.Save()
}

// begin starts afresh, in the format of another evening.
func (e Screen) begin(like *people.Evening, entrants []people.Entrant) {
	fresh := &people.Evening{Format: like.Format, Goal: like.Goal}
	for _, entrant := range entrants {
		_ = fresh.Join(entrant) // only one who is there twice is refused
	}
	e.keep(fresh)
}

// present lists those who take part, but for one, in the order in which they came.
func (e Screen) present(but int) (entrants []people.Entrant) {
	for _, number := range slices.Sorted(slices.Values(e.roster.Evening().State().Present())) {
		if number != but {
			entrants = append(entrants, *e.roster.Evening().Entrant(number))
		}
	}
	return entrants
}

func (e Screen) side(number int) seating.Side {
	return seating.Side{Player: e.roster.Evening().Entrant(number).Player, Seat: seating.NoSeat}
}

func (e Screen) name(number int) string { return e.roster.PlayerName(e.side(number).Player) }
func (e Screen) games() [logic.MaxSeats]match.Game {
	return [logic.MaxSeats]match.Game{e.Settings.Versus.Games[0], e.Settings.Versus.Games[0]}
}

func (e Screen) page(m *shell.MenuScene) {
	sh := e.Shell
	now := e.roster.Evening()
	state := now.State()
	next, playing := state.Next()
	m.Shape = menu.Sheet
	m.Stage = logic.Festival
	m.Panels = append(m.Panels, e.standings(state))
	start := m.Button(text.Start, func() {
		sides := [logic.MaxSeats]seating.Side{e.side(next[0]), e.side(next[1])}
		e.start(e.Setup(sides, e.games()), sides, turn{roster: e.roster, entrants: next})
	})
	switch {
	case state.Matches == 0 && len(state.Present()) < turns.LeastPresent:
		start.Disabled = true
		m.Panels = append(m.Panels, menu.Panel{Box: besideStandings, Body: sh.Say(text.NeedThree)})
	case playing:
		e.addNext(m, next)
	default:
		start.Label = sh.Say(text.NewEvening)
		start.Choose = func() {
			sh.Ask(text.RestartQuestion, text.NewEvening, func() {
				e.begin(now, e.present(turns.Nobody))
				sh.Pop()
			})
		}
		e.addChampions(m, state.Champions())
	}
	m.Button(text.JoinOrLeave, e.openEntrants).Disabled = state.Matches > 0 && !playing
	m.Button(text.Rules, e.openRules)
	m.Button(text.UndoResult, e.askUndo).Disabled = !e.roster.CanUndo()
	m.BackButton()
	m.PillRow(len(m.Items), 222)
	if !m.Items[0].Disabled {
		m.Items[0].Look = menu.MainPill
	}
	m.Note = sh.Say(text.FormatNotes[now.Format], text.Number(now.Goal))
}

var besideStandings = menu.Box{X: 800, Y: 30, W: 450, H: 536}

// addNext shows who plays next, and on which pad.
func (e Screen) addNext(m *shell.MenuScene, next [2]int) {
	m.Panels = append(m.Panels, menu.Panel{Box: menu.Box{X: 800, Y: 30, W: 450, H: 56}, Title: e.Shell.Say(text.NextUp)})
	for seat, number := range next {
		who := e.side(number)
		kit := e.roster.Kit(who)
		card := &menu.Card{Seat: seat, Title: e.name(number), Character: kit.Character}
		if who.Who == match.Human {
			card.Device = e.Shell.DeviceName(e.Seats.SlotOf(seat))
		}
		if kit.Dial != match.EvenDial {
			card.Note = e.Shell.Say(text.DialSteps[kit.Dial])
		}
		m.Panels = append(m.Panels, menu.Panel{Box: menu.Box{X: 800, Y: 108 + 240*int32(seat), W: 450, H: 218}, Card: card})
	}
}

func (e Screen) addChampions(m *shell.MenuScene, champions []int) {
	if len(champions) == 0 {
		return
	}
	var names []string
	for _, number := range champions {
		names = append(names, e.name(number))
	}
	card := &menu.Card{Title: e.Shell.Say(text.Champion), Character: e.roster.Kit(e.side(champions[0])).Character, Note: strings.Join(names, ", ")}
	m.Panels = append(m.Panels, menu.Panel{Box: besideStandings, Card: card, Cheering: true})
}

func (e Screen) askUndo() {
	now := e.roster.Evening()
	last := now.Steps[now.LastResult()]
	result := e.Shell.Say(text.Beat, e.name(last.Winner), e.name(last.Loser))
	e.Shell.AskAbout(text.UndoQuestion, result, text.UndoResult, func() {
		e.roster.Commit(e.roster.Undoing(e.roster.NewID())...)
		e.roster.Save()
		e.Shell.Pop()
	})
}

func (e Screen) openRules() {
	sh := e.Shell
	choice := &e.Settings.Versus
	sh.OpenMenu(text.Rules, func(m *shell.MenuScene) {
		draft := e.roster.Evening().Clone()
		begun := draft.State().Matches > 0
		restart := func() { e.begin(draft, e.present(turns.Nobody)) }
		format := menu.Named(&m.Menu, text.Format, &draft.Format, text.Formats[:]...).Then(restart)
		format.Disabled, format.Note = begun, sh.Say(text.FormatNotes[draft.Format], text.Number(draft.Goal))
		m.Number(sh.Say(text.WinsToEnd), &draft.Goal, menu.Span[int32](1, turns.MaxGoal), text.None).Then(restart).Disabled = begun || draft.Format != turns.WinnerStays
		m.GameChoice(sh.Say(text.Game), &choice.Games[0], match.Versus).Then(func() { choice.Games[1] = choice.Games[0] })
		e.AddTerms(m, e.games())
		m.Toggle(text.MoveDial, &choice.MoveDial).Note = sh.Say(text.MoveDialNote)
		m.Button(text.NewEvening, func() {
			sh.Ask(text.RestartQuestion, text.NewEvening, func() {
				restart()
				sh.PopTo(m)
			})
		}).Disabled = !begun
		m.BackButton()
	})
}

// New returns the screen of the roster's evening.
func New(terms *widgets.VersusTerms, start play.Starter) Screen {
	return Screen{VersusTerms: terms, roster: terms.Seats.Roster, start: start}
}
