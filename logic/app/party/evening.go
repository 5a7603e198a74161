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

// These are the indices of the page's first two items.
const (
	startItem = iota
	joinItem
)

// besideStandings is the box on the right of the page.
var besideStandings = menu.Box{X: 800, Y: 30, W: 450, H: 536}

// Screen is shown between the matches of an evening, which are played under the versus set-up's rules.
// The evening knows each of its players, or entrants, by a number.
type Screen struct {
	*widgets.VersusTerms
	roster *seating.Roster
	start  play.Starter
}

// New returns the screen of the roster's evening.
func New(terms *widgets.VersusTerms, start play.Starter) Screen {
	return Screen{VersusTerms: terms, roster: terms.Seats.Roster, start: start}
}

// Open shows the evening. If there is none, it begins one with the people who have the seats.
func (s Screen) Open() {
	if s.roster.Evening() == nil {
		s.begin(&people.Evening{Goal: people.DefaultGoal}, s.seated())
	}

	m := s.Shell.OpenMenu(text.TakeTurns, s.page)
	if m.Items[startItem].Disabled {
		m.Cursor = joinItem
		s.Shell.Invalidate()
	}
}

// seated lists the saved people who have the seats.
func (s Screen) seated() (entrants []people.Entrant) {
	for _, profile := range s.Settings.Profiles {
		if person := s.roster.Named(profile.Name); person != nil {
			entrants = append(entrants, people.Entrant{Player: people.Player{Person: person.ID}, Kit: person.Kit})
		}
	}
	return entrants
}

// keep stores the evening at once, so that a crash loses nothing of it.
func (s Screen) keep(next *people.Evening) {
	s.roster.KeepEvening(next)
	s.roster.Save()
}

// begin starts a new evening with the entrants, in the format of the evening like.
func (s Screen) begin(like *people.Evening, entrants []people.Entrant) {
	fresh := &people.Evening{Format: like.Format, Goal: like.Goal}
	for _, entrant := range entrants {
		_ = fresh.Join(entrant) // Only somebody who is listed twice is refused.
	}
	s.keep(fresh)
}

// presentExcept lists the entrants in the order in which they came, leaving out the one with a given number.
func (s Screen) presentExcept(except int) (entrants []people.Entrant) {
	for _, number := range slices.Sorted(slices.Values(s.roster.Evening().State().Present())) {
		if number != except {
			entrants = append(entrants, *s.roster.Evening().Entrant(number))
		}
	}
	return entrants
}

func (s Screen) side(number int) seating.Side {
	return seating.Side{Player: s.roster.Evening().Entrant(number).Player, Seat: seating.NoSeat}
}

func (s Screen) name(number int) string { return s.roster.PlayerName(s.side(number).Player) }

// games returns the game of each seat. In an evening everybody plays the same one.
func (s Screen) games() [logic.MaxSeats]match.Game {
	return [logic.MaxSeats]match.Game{s.Settings.Versus.Games[0], s.Settings.Versus.Games[0]}
}

func (s Screen) page(m *shell.MenuScene) {
	evening := s.roster.Evening()
	state := evening.State()
	next, playing := state.Next()
	m.Shape = menu.Sheet
	m.Stage = logic.Festival
	m.Note = s.Shell.Say(text.FormatNotes[evening.Format], text.Number(evening.Goal))
	m.Panels = append(m.Panels, s.standings(state))

	start := m.Button(text.Start, func() { s.startMatch(next) })
	switch {
	case state.Matches == 0 && len(state.Present()) < turns.LeastPresent:
		start.Disabled = true
		m.Panels = append(m.Panels, menu.Panel{Box: besideStandings, Body: s.Shell.Say(text.NeedThree)})
	case playing:
		s.addNext(m, next)
	default:
		start.Label = s.Shell.Say(text.NewEvening)
		start.Choose = func() { s.askRestart(evening, s.Shell.Pop) }
		s.addChampions(m, state.Champions())
	}

	join := m.Button(text.JoinOrLeave, s.openEntrants)
	join.Disabled = state.Matches > 0 && !playing
	m.Button(text.Rules, s.openRules)
	undo := m.Button(text.UndoResult, s.askUndo)
	undo.Disabled = !s.roster.CanUndo()
	m.BackButton()

	m.PillRow(len(m.Items), 222)
	if !m.Items[startItem].Disabled {
		m.Items[startItem].Look = menu.MainPill
	}
}

func (s Screen) startMatch(entrants [2]int) {
	sides := [logic.MaxSeats]seating.Side{s.side(entrants[0]), s.side(entrants[1])}
	s.start(s.Setup(sides, s.games()), sides, turn{roster: s.roster, entrants: entrants})
}

// restart begins a new evening with those who are present, in the format of the given one.
func (s Screen) restart(like *people.Evening) { s.begin(like, s.presentExcept(turns.Nobody)) }

// askRestart restarts the evening if the player agrees, and then calls closeQuestion.
func (s Screen) askRestart(like *people.Evening, closeQuestion func()) {
	s.Shell.Ask(text.RestartQuestion, text.NewEvening, func() {
		s.restart(like)
		closeQuestion()
	})
}

// addNext shows who plays next, and on which pad.
func (s Screen) addNext(m *shell.MenuScene, next [2]int) {
	heading := menu.Panel{Box: menu.Box{X: 800, Y: 30, W: 450, H: 56}, Title: s.Shell.Say(text.NextUp)}
	m.Panels = append(m.Panels, heading)
	for seat, number := range next {
		who := s.side(number)
		kit := s.roster.Kit(who)
		card := &menu.Card{Seat: seat, Title: s.name(number), Character: kit.Character}
		if who.Who == match.Human {
			card.Device = s.Shell.DeviceName(s.Seats.SlotOf(seat))
		}
		if kit.Dial != match.EvenDial {
			card.Note = s.Shell.Say(text.DialSteps[kit.Dial])
		}
		m.Panels = append(m.Panels, menu.Panel{
			Box:  menu.Box{X: 800, Y: 108 + 240*int32(seat), W: 450, H: 218},
			Card: card,
		})
	}
}

// addChampions names the winners of a finished evening, under the character of the first.
func (s Screen) addChampions(m *shell.MenuScene, champions []int) {
	if len(champions) == 0 {
		return
	}
	var names []string
	for _, number := range champions {
		names = append(names, s.name(number))
	}
	card := &menu.Card{
		Title:     s.Shell.Say(text.Champion),
		Character: s.roster.Kit(s.side(champions[0])).Character,
		Note:      strings.Join(names, ", "),
	}
	m.Panels = append(m.Panels, menu.Panel{Box: besideStandings, Card: card, Cheering: true})
}

// askUndo offers to take back the last result.
func (s Screen) askUndo() {
	evening := s.roster.Evening()
	last := evening.Steps[evening.LastResult()]
	result := s.Shell.Say(text.Beat, s.name(last.Winner), s.name(last.Loser))
	s.Shell.AskAbout(text.UndoQuestion, result, text.UndoResult, func() {
		s.roster.Commit(s.roster.Undoing(s.roster.NewID())...)
		s.roster.Save()
		s.Shell.Pop()
	})
}

func (s Screen) openRules() { s.Shell.OpenMenu(text.Rules, s.rulesPage) }

// rulesPage offers the evening's format, which is fixed once a match has been played, and the matches' rules.
func (s Screen) rulesPage(m *shell.MenuScene) {
	sh := s.Shell
	draft := s.roster.Evening().Clone()
	begun := draft.State().Matches > 0
	restart := func() { s.restart(draft) }

	format := menu.Named(&m.Menu, text.Format, &draft.Format, text.Formats[:]...)
	format.Then(restart)
	format.Disabled = begun
	format.Note = sh.Say(text.FormatNotes[draft.Format], text.Number(draft.Goal))

	goal := m.Number(sh.Say(text.WinsToEnd), &draft.Goal, menu.Span[int32](1, turns.MaxGoal), text.None)
	goal.Then(restart)
	goal.Disabled = begun || draft.Format != turns.WinnerStays

	choice := &s.Settings.Versus
	game := m.GameChoice(sh.Say(text.Game), &choice.Games[0], match.Versus)
	game.Then(func() { choice.Games[1] = choice.Games[0] })
	s.AddTerms(m, s.games())
	moveDial := m.Toggle(text.MoveDial, &choice.MoveDial)
	moveDial.Note = sh.Say(text.MoveDialNote)

	backToRules := func() { sh.PopTo(m) }
	newEvening := m.Button(text.NewEvening, func() { s.askRestart(draft, backToRules) })
	newEvening.Disabled = !begun
	m.BackButton()
}
