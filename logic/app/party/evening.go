// Package party is the screens of an evening, in which three or more players take turns. Start with Screen.
package party

import (
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/widgets"
	"rensa/logic/input"
	"rensa/logic/people"
	"rensa/logic/text"
	"rensa/logic/turns"
)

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
