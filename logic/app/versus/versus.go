// Package versus is the set-up of a match between two to four players at this computer. Start with Screen.
//
// Each player has a card. The cards stand in the order of the match's boards, without gaps. A card also has a seat, which
// is the place in the settings that holds its game, its team, and the kit of a guest or a CPU. A person's card has the
// seat of their pad. Under "Versus" the cards go to everybody who holds a pad, and under "Versus CPU" to whoever opened it.
// Fever and Swap on the Party page are like "Versus", each with a Mode of its own. So is the line-up of a boss fight,
// which may have a single card.
package versus

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/app/widgets"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/text"
)

const (
	// AwayTicks is how long somebody who is still choosing must have been still before the others may start without them.
	AwayTicks = 2 * logic.TicksPerSecond
	// JoinTicks is how long a pad that has just joined must leave Start alone before it can start a match.
	JoinTicks = logic.TicksPerSecond
)

// Links lead from the set-up to the rest of the game.
type Links struct {
	Start     play.Starter
	Help      func(text.Topic) // opens a page of "How to play"
	NextStage *logic.Stage     // the stage of the next match, unless the settings choose one
	// ChooseGiant takes the place of Start in the line-up of a boss fight. The set-up lacks its giant.
	ChooseGiant func(setup match.Setup, sides [logic.MaxSeats]seating.Side)
}

// Screen sets a match up. Every person on it has a cursor of their own.
type Screen struct {
	*widgets.VersusTerms
	links Links
	menu  *shell.MenuScene

	cards []card
	pads  padSlots // as they were when the cards last followed them

	mode        *Mode
	againstCPUs bool                        // the screen was opened as "Versus CPU"
	seatTeams   *[logic.MaxSeats]match.Team // where each seat's team is kept
	openedBy    int                         // the slot of the device that opened the screen

	hands     [logic.MaxSeats]hand // by seat
	keysSeat  int                  // the seat whose half of the keyboard was used last; it gets Enter
	pointedAt int                  // the item that the mouse has put a cursor on

	told      string // a passing answer to a press, which stands in the line under the cards
	toldTicks int32  // for how much longer it stands there
}

// card is one player of the coming match.
type card struct {
	who  match.Who
	seat int
	// spareSeat is the seat of the sofa whose kit a CPU plays with, if that of its own seat is somebody's. Otherwise it is 0.
	spareSeat int
}

func (c card) isPerson() bool { return c.who == match.Human }

func newScreen(terms *widgets.VersusTerms, links Links, mode *Mode) *Screen {
	s := &Screen{VersusTerms: terms, links: links, mode: mode}
	s.Fever = mode.fever
	if mode.together {
		s.Mode = match.Boss
	}
	s.openedBy = s.Seats.LastUsed()
	s.pads = s.padsNow()
	s.menu = s.Shell.NewMenu(mode.title, s.page)
	s.menu.Hook = func(in *input.Tick) bool {
		s.update(in)
		return true
	}
	return s
}

// Open shows the set-up.
func (s *Screen) Open() {
	s.followPlayers()
	for _, c := range s.cards {
		if !c.isPerson() {
			s.fitGame(c.seat)
		}
	}
	s.Shell.Push(s.menu)
}

// cardAt returns the index of the card that has a seat, or -1.
func (s *Screen) cardAt(seat int) int {
	return slices.IndexFunc(s.cards, func(c card) bool { return c.seat == seat })
}

// people returns the seats of the cards that people have.
func (s *Screen) people() (seats logic.SeatSet) {
	for _, c := range s.cards {
		if c.isPerson() {
			seats = seats.With(c.seat)
		}
	}
	return seats
}

// plays reports whether the person at a seat of the sofa has a card.
func (s *Screen) plays(seat int) bool { return seat >= 0 && s.people().Has(seat) }

func (s *Screen) sideOf(c card) seating.Side {
	return s.Seats.Roster.Seated(cmp.Or(c.spareSeat, c.seat), c.who)
}

// sides returns who has each card. The entries past the last card are zero.
func (s *Screen) sides() (sides [logic.MaxSeats]seating.Side) {
	for i, c := range s.cards {
		sides[i] = s.sideOf(c)
	}
	return sides
}

// sharing returns the device that each card's player would play with.
func (s *Screen) sharing() seating.Sharing {
	sides := s.sides()
	return s.Seats.Share(sides[:len(s.cards)])
}

// games returns the game of each card.
func (s *Screen) games() (games []match.Game) {
	for _, c := range s.cards {
		games = append(games, s.mode.games[c.seat])
	}
	return games
}

// offersTeams reports whether there are enough rivals for teams.
func (s *Screen) offersTeams() bool { return len(s.cards) > match.MinVersusSeats && !s.mode.together }

// isDuel reports whether the cards are one player against one other.
func (s *Screen) isDuel() bool { return len(s.cards) == match.MinVersusSeats && !s.mode.together }

// setup returns the match that the cards describe.
func (s *Screen) setup() match.Setup {
	sides := s.sides()
	setup := s.SetupOf(sides[:len(s.cards)], s.games())
	if s.mode.together {
		s.makeFight(&setup)
	}
	if s.offersTeams() {
		for i, team := range s.presentTeams() {
			setup.Seats[i].Team = team
		}
		s.Seats.Roster.FitDials(&setup, sides)
	}
	return setup
}

// name is what a card's player is called in a sentence.
func (s *Screen) name(index int) string {
	c := s.cards[index]
	if !c.isPerson() {
		return s.Shell.WhoName(c.who)
	}
	if name := s.Seats.Roster.SideName(s.sideOf(c)); name != "" {
		return name
	}
	return shell.SeatLabel(index)
}

// choosing reports whether the person at a seat is busy with anything but the Start button.
func (s *Screen) choosing(seat int) bool {
	item, _ := s.menu.CursorOf(seat)
	return item != view.StartItem || s.Seats.Choosing(seat)
}

// stillChoosing returns the seats of the people whom a match would catch unprepared.
func (s *Screen) stillChoosing() (seats logic.SeatSet) {
	for seat := range s.people().All() {
		if s.choosing(seat) {
			seats = seats.With(seat)
		}
	}
	return seats
}

// pressStart starts the match, unless somebody else is still choosing. A second press starts it even then, once those
// who are choosing have been still for AwayTicks.
func (s *Screen) pressStart() {
	own := &s.hands[s.menu.Hand]
	if own.joining > 0 {
		// Somebody who hammers a button to join goes on joining for as long as they do that.
		own.joining = JoinTicks
		return
	}

	for seat := range s.stillChoosing().Without(s.menu.Hand).All() {
		stillFor := s.menu.Age - s.hands[seat].usedAt
		if !own.ready || stillFor < AwayTicks {
			own.ready = true
			return
		}
	}
	s.start()
}

// start opens the match as the cards show it. A team goes on to choose its giant first.
func (s *Screen) start() {
	for _, c := range s.cards {
		s.hands[c.seat].ready = false
		s.takeHovered(c.seat)
	}
	if s.mode.together {
		s.chooseGiant()
		return
	}

	if !s.againstCPUs {
		s.mode.draft = draft{}
	}
	if unclaimed := s.unclaimedCard(); unclaimed >= 0 && s.Seats.OnPad() {
		s.Shell.Notify(text.PlaysOnKeys, s.name(unclaimed))
	}
	s.links.Start(s.setup(), s.sides(), challenge{versus: s})
}
