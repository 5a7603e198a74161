// Package versus is the set-up of a match between two at this computer. Start with Screen.
package versus

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// AwayTicks is how long a seat that is not ready must have been still before the other may start without it.
const AwayTicks = 2 * logic.TicksPerSecond

// Links lead from the set-up to the rest of the game.
type Links struct {
	Start     play.Starter
	TakeTurns func()
	NextStage *logic.Stage // the stage of the next match, unless the settings choose one
}

// Screen sets a match up. The title menu has one for two people and one for a person against the CPU,
// and each remembers its own players. The one for two people has a cursor for each seat.
type Screen struct {
	*widgets.VersusTerms
	who     *[logic.MaxSeats]match.Who
	links   Links
	cursors *seatCursors // nil if there is only one cursor

	starts [logic.MaxSeats]int  // the index of each seat's Start item
	ready  [logic.MaxSeats]bool // the seat has pressed Start and waits for the other
}

// New returns the set-up for one of the settings' pairs of players.
func New(terms *widgets.VersusTerms, who *[logic.MaxSeats]match.Who, links Links) *Screen {
	return &Screen{VersusTerms: terms, who: who, links: links}
}

// Open shows the set-up.
func (s *Screen) Open(title *text.Phrase) {
	m := s.Shell.OpenMenu(title, s.page)
	m.Cursor = s.starts[0]
	m.Other = s.starts[1]
	if s.who == &s.Settings.Versus.Friends {
		m.Twin = true
		s.cursors = &seatCursors{seats: s.Seats, home: s.starts}
		m.Hook = func(in *input.Tick) bool {
			s.cursors.update(m, in)
			return true
		}
	}
	s.Shell.Refresh()
}

// sides returns who has each seat.
func (s *Screen) sides() (sides [logic.MaxSeats]seating.Side) {
	for seat, who := range s.who {
		sides[seat] = s.Seats.Roster.Seated(seat, who)
	}
	return sides
}

func (s *Screen) page(m *shell.MenuScene) {
	sides := s.sides()
	setup := s.Setup(sides, s.Settings.Versus.Games)
	m.Shape = menu.Cards
	m.Stage = cmp.Or(s.Settings.Stage, *s.links.NextStage)
	s.addSeat(m, &setup, 0, 40)
	s.addSeat(m, &setup, 1, 800)

	pair := [2]people.Player{sides[0].Player, sides[1].Player}
	tally := s.Seats.Roster.Tally(pair)
	havePlayed := tally != [2]int32{}
	if havePlayed {
		m.Body = text.Number(tally[0]) + " - " + text.Number(tally[1])
	}

	m.BackButton()
	m.Button(text.SwapSeats, s.swapSeats)
	reset := m.Button(text.ResetTally, func() { s.askResetTally(pair) })
	reset.Disabled = !havePlayed
	m.Button(text.TakeTurns, s.links.TakeTurns)
	m.PillRow(4, 250)
	m.Button(text.More, s.OpenMore).Place(menu.Pill, 540, 506, 200, shell.PillHeight)

	// The items for the rules, rounds and stage come last, because their number changes, which would shift the items
	// under the other seat's cursor.
	first := len(m.Items)
	s.AddTerms(m, s.Settings.Versus.Games)
	widgets.PickerColumn(m, first)

	if setup.Check() != nil {
		s.lockStarts(m, s.Shell.Say(text.RaceAlone))
	}
}

func (s *Screen) swapSeats() {
	slices.Reverse(s.who[:])
	s.Seats.Swap()
}

// askResetTally offers to forget how often each of two players has beaten the other.
func (s *Screen) askResetTally(pair [2]people.Player) {
	s.Shell.Ask(text.ResetQuestion, text.ResetTally, func() {
		s.Seats.Roster.Commit(people.Change{ResetTally: &pair})
		s.Shell.Pop()
	})
}

// lockStarts keeps the match from starting, and shows the reason wherever the cursors are.
func (s *Screen) lockStarts(m *shell.MenuScene, reason string) {
	for _, start := range s.starts {
		m.Items[start].Disabled = true
	}
	for i := range m.Items {
		m.Items[i].Note = reason
	}
}

// addSeat adds a seat's card with its items, whose left edge is at x.
func (s *Screen) addSeat(m *shell.MenuScene, setup *match.Setup, seat int, x int32) {
	card := menu.Card{Seat: seat, Device: s.deviceLabel(m, setup, seat)}
	kit := widgets.AddCard(m, s.Seats, card, x, s.who)
	gameItem := widgets.AddGameAndDial(m, &s.Settings.Versus.Games[seat], kit)
	m.Items[gameItem].Then(func() { s.bringCPUAlong(seat) })
	s.addStart(m, seat)
}

// deviceLabel names a person's device, or a CPU's level.
func (s *Screen) deviceLabel(m *shell.MenuScene, setup *match.Setup, seat int) string {
	who := s.who[seat]
	switch {
	case who.Level() > 0:
		return s.Shell.Say(text.LevelNames[who.Level()-1])
	case who != match.Human:
		return ""
	case m.Twin:
		return s.Shell.DeviceName(s.Seats.SlotOf(seat))
	}
	return s.Shell.DeviceName(s.Seats.SlotIn(setup, seat))
}

// bringCPUAlong gives a CPU the game that the other seat has just chosen, if either game is a race. A race cannot be
// played against another game.
func (s *Screen) bringCPUAlong(chooser int) {
	games := &s.Settings.Versus.Games
	other := match.OtherSeat(chooser)
	eitherRaces := games[0].Info().Races || games[1].Info().Races
	if s.who[other] != match.Human && eitherRaces {
		games[other] = games[chooser]
	}
}

// addStart adds a seat's Start item. While somebody is still choosing, it only says that the seat is ready.
func (s *Screen) addStart(m *shell.MenuScene, seat int) {
	s.ready[seat] = s.ready[seat] && !s.away(m, seat)
	s.starts[seat] = len(m.Items)

	start := widgets.StartButton(m, text.Start, func() { s.pressStart(m) })
	switch {
	case s.ready[seat]:
		start.Label = s.Shell.Say(text.Ready)
		start.Note = s.Shell.Say(text.WaitingFor, s.Seats.Name(match.OtherSeat(seat)))
	case s.away(m, 0) || s.away(m, 1):
		start.Label = s.Shell.Say(text.AskReady)
		start.Look = menu.Pill
	}
}

// away reports whether a seat's person has their cursor on anything but a Start item.
func (s *Screen) away(m *shell.MenuScene, seat int) bool {
	return m.Twin && s.who[seat] == match.Human && !slices.Contains(s.starts[:], m.CursorOf(seat))
}

// pressStart starts the match, unless the other seat is still choosing. A second press starts it even
// then, once the other seat has been still for AwayTicks.
func (s *Screen) pressStart(m *shell.MenuScene) {
	other := match.OtherSeat(m.Hand)
	if s.away(m, other) {
		stillFor := m.Age - s.cursors.usedAt[other]
		if !s.ready[m.Hand] || stillFor < AwayTicks {
			s.ready[m.Hand] = true
			return
		}
	}

	s.ready = [logic.MaxSeats]bool{}
	s.start()
}

// OpenMore offers what is changed less often.
func (s *Screen) OpenMore() {
	sh := s.Shell
	choice := &s.Settings.Versus
	sh.OpenMenu(text.MoreTitle, func(m *shell.MenuScene) {
		setup := s.Setup(s.sides(), choice.Games)
		moveDial := m.Toggle(text.MoveDial, &choice.MoveDial)
		moveDial.Note = sh.Say(text.MoveDialNote)
		m.Button(text.OtherHandicaps, s.OpenHandicap)
		m.Button(text.Seats, func() { seating.OpenMenu(sh, s.Seats) })
		s.AddOverrides(m, &setup)
		m.BackButton()
	})
}

// OpenHandicap offers the handicaps other than the dial.
func (s *Screen) OpenHandicap() {
	roster := s.Seats.Roster
	s.Shell.OpenMenu(text.Handicap, func(m *shell.MenuScene) {
		m.Note = s.Shell.Say(text.HandicapNote)
		for seat, side := range s.sides() {
			name := cmp.Or(roster.SideName(side), shell.SeatLabel(seat))
			widgets.AddHandicap(m, s.Shell.Whose(name), roster.Editable(m, side), s.Settings.Versus.Games[seat])
		}
		m.BackButton()
	})
}

func (s *Screen) start() {
	sides := s.sides()
	s.links.Start(s.Setup(sides, s.Settings.Versus.Games), sides, challenge{versus: s})
}
