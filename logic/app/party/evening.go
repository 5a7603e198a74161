// Package party is the screens of an evening, in which three or more players take turns. Start with Screen.
package party

import (
	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/app/widgets"
	"rensa/logic/appearance"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// startItem is the index of the page's first item.
const startItem = 0

// Screen is shown between the matches of an evening, which are played under the versus set-up's rules.
// The evening knows each of its players, or entrants, by a number.
type Screen struct {
	*widgets.VersusTerms
	roster  *seating.Roster
	start   play.Starter
	newSeed func() uint64

	holders holders // who held the pads when the screen last looked
	cheered bool    // the champion of the present ceremony has been heard
}

// New returns the screen of the roster's evening. The function newSeed gives each new evening its draw.
func New(terms *widgets.VersusTerms, start play.Starter, newSeed func() uint64) *Screen {
	return &Screen{VersusTerms: terms, roster: terms.Seats.Roster, start: start, newSeed: newSeed}
}

// Open shows the evening. If there is none, or the last one ended on an earlier day, it begins one.
func (s *Screen) Open() {
	s.prepare()
	s.Show()
}

// OpenKnockout is Open for a knockout. An evening that is under way is shown as it is, whatever its format.
func (s *Screen) OpenKnockout() {
	s.prepare()
	if s.roster.Evening().State().Over() {
		s.restart()
	}

	if next := s.roster.Evening().Clone(); !next.UnderWay() {
		next.Format = turns.Knockout
		s.keep(next.Drawn(next.Present()))
	} else if next.Format != turns.Knockout {
		s.Shell.Notify(text.EveningGoesOn)
	}
	s.Show()
}

// prepare sees to it that there is an evening, and that one which has not begun has everybody who holds a pad.
func (s *Screen) prepare() {
	switch last := s.roster.Evening(); {
	case last == nil:
		s.begin(&people.Evening{Goal: people.DefaultGoal, FollowsPads: true}, s.seatedWithoutPads())
	case last.State().Over() && s.roster.DayOf(last) != s.roster.Today():
		s.begin(&people.Evening{Format: last.Format, Goal: last.Goal, FollowsPads: true}, s.seatedWithoutPads())
	case last.State().Matches == 0:
		s.enterHolders(nil)
	default:
		s.recogniseGuests()
	}
}

// Show opens the evening's page, and changes nothing.
func (s *Screen) Show() {
	s.holders = s.settledHolders()
	m := s.Shell.OpenMenu(text.TakeTurns, s.page)
	m.Hook = func(in *input.Tick) bool {
		s.cheer(m)
		return s.keepUp(in, false)
	}
}

// keep stores the evening at once, so that a crash loses nothing of it.
func (s *Screen) keep(next *people.Evening) {
	s.roster.KeepEvening(next)
	s.roster.Save()
}

// begin starts a new evening on the terms of another, with a new draw. Whoever holds a pad enters it too.
func (s *Screen) begin(terms *people.Evening, entrants []people.Entrant) {
	fresh := terms.Clone()
	fresh.ID = ""
	fresh.Draw = uint32(s.newSeed())
	s.keep(fresh.Drawn(entrants))
	s.enterHolders(nil)
}

// restart begins a new evening like the present one, with those who are present.
func (s *Screen) restart() { s.begin(s.roster.Evening(), s.roster.Evening().Present()) }

// take adds a step to the evening, or says why it cannot.
func (s *Screen) take(step turns.Step) {
	next := s.roster.Evening().Clone()
	err := next.Take(people.Step{Step: step})
	if !s.Shell.Failed(text.Plainly, err) {
		s.keep(next)
	}
}

func (s *Screen) side(number int) seating.Side {
	return seating.Side{Player: s.roster.Evening().Entrant(number).Player, Seat: seating.NoSeat}
}

func (s *Screen) sides(numbers []int) (sides []seating.Side) {
	for _, number := range numbers {
		sides = append(sides, s.side(number))
	}
	return sides
}

func (s *Screen) name(number int) string { return s.roster.PlayerName(s.side(number).Player) }

func (s *Screen) page(m *shell.MenuScene) {
	state := s.roster.Evening().State()
	m.Shape = menu.Standings
	m.Content = &view.Evening{}
	if state.Over() {
		s.ceremonyPage(m, state)
		return
	}

	m.Wallpaper = appearance.PinkWallpaper
	m.Note = s.formatNote(s.roster.Evening())
	start := m.Button(text.Start, s.startMatch)
	if missing := missingEntrants(state); missing > 0 {
		start.Disabled = true
		s.askForEntrants(m, missing)
	} else {
		start.Disabled = !s.addNextUp(m, state)
	}
	s.addStandings(view.EveningOf(&m.Menu), state)

	m.Button(text.JoinOrLeave, s.ShowEntrants)
	m.Button(text.Rules, s.openRules)
	s.addUndo(m)
	if state.Format != turns.Knockout {
		end := m.Button(text.EndEvening, s.askEnd)
		end.Disabled = !state.CanEnd()
	}
	m.BackButton()
	placeButtons(m)
}

// placeButtons makes a row of a page's items, of which the first starts play.
func placeButtons(m *shell.MenuScene) {
	const widest, rowWidth = 222, 1130
	m.PillRow(len(m.Items), min(widest, rowWidth/int32(len(m.Items))))
	if !m.Items[startItem].Disabled {
		m.Items[startItem].Look = menu.MainPill
	}
}

// missingEntrants is how many more have to enter before the evening can begin.
func missingEntrants(state *turns.State) int {
	if state.Matches > 0 {
		return 0
	}
	return max(turns.LeastPresent-len(state.Present()), 0)
}

// askForEntrants shows how to enter, in the place of the next match.
func (s *Screen) askForEntrants(m *shell.MenuScene, missing int) {
	view.EveningOf(&m.Menu).Vacancy = &view.Vacancy{
		Box:   view.NextUpBox,
		Words: s.Shell.Say(text.MoreEntrants, text.Number(missing)),
		Hint:  s.Shell.Say(text.HowToEnter),
	}
}

// nextSetup returns the set-up and the sides of a match between some entrants.
func (s *Screen) nextSetup(entrants []int) (setup match.Setup, sides [logic.MaxSeats]seating.Side) {
	copy(sides[:], s.sides(entrants))
	setup = s.SetupOf(sides[:len(entrants)], s.games(entrants))
	s.roster.FitDials(&setup, sides)
	return setup, sides
}

func (s *Screen) startMatch() {
	entrants := s.nextUp(s.roster.Evening().State())
	setup, sides := s.nextSetup(entrants)
	s.start(setup, sides, turn{roster: s.roster, entrants: entrants})
}

// addUndo adds the button that takes back the last result, or else the ending of an evening that was ended early.
func (s *Screen) addUndo(m *shell.MenuScene) {
	if s.roster.Evening().EndedEarly() {
		m.Button(text.PlayOnAfterEnd, func() {
			s.keep(s.roster.Evening().Reopened())
			m.Cursor = startItem
		})
		return
	}
	undo := m.Button(text.UndoResult, s.askUndo)
	undo.Disabled = !s.roster.CanUndo()
}

// askUndo offers to take back the last result.
func (s *Screen) askUndo() {
	evening := s.roster.Evening()
	result := evening.Steps[evening.LastResult()].Result()
	winner := s.name(result[0].Entrant)
	summary := s.Shell.Say(text.CameFirst, winner)
	if len(result) == turns.LeastSeats {
		summary = s.Shell.Say(text.Beat, winner, s.name(result[1].Entrant))
	}

	s.ask(text.UndoQuestion, summary, text.UndoResult, func() {
		s.roster.Commit(s.roster.Undoing(s.roster.NewID())...)
		s.roster.Save()
	})
}

// askEnd offers to end the evening now, and to give the trophy to whoever leads.
func (s *Screen) askEnd() {
	end := func() { s.take(turns.Step{End: true}) }
	s.ask(text.EndQuestion, s.Shell.Say(text.EndExplained), text.EndEvening, end)
}

// askRestart offers a new evening.
func (s *Screen) askRestart() { s.ask(text.RestartQuestion, "", text.NewEvening, s.restart) }

// ask opens a question that closes once it is answered. After a yes, the cursor below is on its page's first item.
func (s *Screen) ask(question *text.Phrase, subject string, answer *text.Phrase, do func()) {
	below := s.Shell.TopMenu()
	s.Shell.AskAbout(question, subject, answer, func() {
		do()
		below.Cursor = 0
		s.Shell.Pop()
	})
}
