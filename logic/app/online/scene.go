package online

import (
	"cmp"
	"hash/crc32"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/cpu"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/netplay"
	"rensa/logic/people"
	"rensa/logic/text"
)

// onlineScene shows one netplay.Flow, from the first call to the goodbye. Its screen has a page for each phase of
// the flow, and lies under the matches that are played. The flow is ticked whichever scene is on top.
type onlineScene struct {
	*Screens
	flow   *netplay.Flow
	who    match.Who // who plays on this computer
	harder harderDial

	screen  *shell.MenuScene
	showing netplay.Phase // the phase whose page the screen has
	waiting

	shown     lobbyState // what the menu on top was last built from
	readyItem int        // the index of the lobby's button for being ready
	// readyOn is the menu on which the player last pressed the button for being ready or for a rematch.
	readyOn *shell.MenuScene

	play *play.Match // the match that is on or has just ended, or nil
	// driver is the driver of the match that is on or has just ended.
	driver *Driver
	pad    logic.Pad // the buttons that the own board gets on its next tick
}

// harderDial is a dial that a player has turned against themselves in the lobby. It is meant for the rival there, and so
// ends with the session. The zero value is none.
type harderDial struct {
	player people.Player
	dial   match.Dial
}

// lobbyState changes whenever a menu that shows the session has to be built again.
type lobbyState struct {
	changes int32
	quality netplay.Quality
	second  int32 // The ping is shown anew once a second.
}

func (s *onlineScene) open(plan netplay.Plan) error {
	s.who = plan.Who
	config := netplay.Config{Release: s.links.Release, Card: s.card(), Runner: s.newRunner, Terms: s.terms}
	flow, err := netplay.Open(s.links.Network, plan, config, s.links.NewSeed)
	if err != nil {
		return err
	}

	s.flow = flow
	s.showing = flow.Phase()
	if flow.Hosts() {
		s.addresses = flow.Addresses()
		s.copyWanted = plan.MakeInvite
	}

	s.screen = s.Shell.OpenMenu(nil, s.page)
	s.screen.OnBack = s.back
	s.screen.OnClose = s.close
	s.Shell.Background = s.tick
	return nil
}

func (s *onlineScene) close() {
	s.Shell.Background = nil
	s.flow.Close()
}

func (s *onlineScene) back() {
	session := s.flow.Session
	inLobby := s.showing == netplay.Connected
	switch {
	case s.showing == netplay.Asking:
		s.answer(false)
	case inLobby && s.who == match.Human && session.Ready(session.Seat):
		session.SetReady(false)
	case inLobby:
		s.askToLeave()
	default:
		s.leave()
	}
}

func (s *onlineScene) askToLeave() { s.Shell.Ask(text.LeaveQuestion, text.LeaveOnline, s.leave) }

func (s *onlineScene) leave() { s.Shell.Dismiss(s.screen) }

func (s *onlineScene) page(m *shell.MenuScene) {
	switch s.showing {
	case netplay.Listening:
		s.hostPage(m)
	case netplay.Asking:
		s.callerPage(m)
	case netplay.Calling:
		s.callPage(m)
	case netplay.Connected:
		s.lobbyPage(m)
	case netplay.Ended:
		s.endPage(m)
	}
}

func (s *onlineScene) endPage(m *shell.MenuScene) {
	session := s.flow.Session
	m.Title = s.Shell.Say(text.Disconnected)
	m.Body = s.Shell.ErrorSentence(session.Err)
	if session.Round != nil {
		m.Note = s.Shell.Say(text.RoundsSaved)
	}
	m.BackButton()
}

// own returns who plays on this computer. On either side of the match, that is whoever has the first seat here.
func (s *onlineScene) own() seating.Side { return s.Seats.Roster.Alone(s.who) }

// ownDial is the dial with which the player at this computer plays online.
func (s *onlineScene) ownDial() match.Dial {
	own := s.own()
	if s.harder.dial != 0 && s.harder.player == own.Player {
		return s.harder.dial
	}
	return s.Seats.Roster.OwnDial(own)
}

func (s *onlineScene) card() netplay.Card {
	own := s.own()
	kit := s.Seats.Roster.Kit(own)
	kit.Dial = s.ownDial()
	return netplay.Card{
		Name: s.Seats.Roster.SideName(own),
		Who:  s.who,
		Game: s.Settings.Versus.Games[0],
		Kit:  kit,
	}
}

// sides returns who plays at each seat, as this computer's records know them.
func (s *onlineScene) sides() (sides [logic.MaxSeats]seating.Side) {
	session := s.flow.Session
	rival := session.OtherSeat()
	sides[session.Seat] = s.own()
	sides[rival] = seating.Side{Player: remotePlayer(session.Cards[rival]), Seat: seating.NoSeat}
	return sides
}

// remotePlayer counts the other player as an unsaved guest, so that they are never mistaken for a saved person of the
// same name. The guest's number comes from the name, so the count of the day's wins goes on whenever that name is met
// again.
func remotePlayer(card netplay.Card) people.Player {
	const numbers = 1 << 30
	hash := crc32.ChecksumIEEE([]byte(card.Name))
	return people.Player{Who: card.Who, Number: people.FirstRemoteNumber + int(hash%numbers)}
}

// rivalName returns the other player's name, or else that of their CPU or their seat.
func (s *onlineScene) rivalName() string {
	seat := s.flow.Session.OtherSeat()
	card := s.flow.Session.Cards[seat]
	if card.Name == "" && card.Who.Level() <= 0 {
		return shell.SeatLabel(seat)
	}
	return cmp.Or(card.Name, s.Shell.WhoName(card.Who))
}

// tick gives the netplay.Flow the player's input, steps it, and shows what has come of that.
func (s *onlineScene) tick(in *input.Tick) {
	if s.play != nil && !s.Shell.Shows(s.play) {
		s.play = nil
	}
	if s.flow.Session != nil {
		s.passInput(in)
	}

	news := s.flow.Tick(in.Deadline, &s.Shell.Events)

	if s.flow.Hosts() {
		s.followHosting(news)
	} else {
		s.followCall(news)
	}
	if s.flow.Session != nil {
		s.followSession(news)
	}
	if phase := s.flow.Phase(); phase != s.showing {
		s.turnTo(phase)
	}
}

// passInput tells the session what the player has chosen and pressed.
func (s *onlineScene) passInput(in *input.Tick) {
	session := s.flow.Session
	topMenu := s.Shell.TopMenu()
	if !session.InMatch && session.Err == nil {
		session.SetCard(s.card())
		s.updateReady(topMenu)
	}

	// Any menu over the boards pauses the match, and the presses in it do not reach the board.
	session.Pause(session.InMatch && topMenu != nil)
	if topMenu != nil {
		s.pad = logic.Pad{}
		return
	}
	// A press is kept until the board has used it, since the board may skip this tick.
	s.pad.Held = in.All.Held
	s.pad.Pressed |= in.All.Pressed
}

// updateReady is called between matches. A CPU is ready as soon as the last result has been shown for a while.
// A person stays ready only while the menu on which they said so is on top.
func (s *onlineScene) updateReady(topMenu *shell.MenuScene) {
	switch {
	case s.who != match.Human:
		s.flow.Session.SetReady(s.play == nil || s.play.SinceOver >= shell.NextRoundTicks)
	case topMenu != s.readyOn:
		s.flow.Session.SetReady(false)
	}
}

func (s *onlineScene) toggleReady() {
	session := s.flow.Session
	s.readyOn = s.Shell.TopMenu()
	s.Shell.Invalidate()
	session.SetReady(!session.Ready(session.Seat))
}

// followSession brings the boards and the menu on top up to date with the session.
func (s *onlineScene) followSession(news netplay.News) {
	if news.RoundBegan {
		s.beginRound(news)
	}
	if s.play != nil {
		s.driver.follow(s.play, news)
	}

	session := s.flow.Session
	state := lobbyState{session.Changes, session.Quality(), s.Shell.Ticks / logic.TicksPerSecond}
	if state != s.shown && s.Shell.TopMenu() != nil {
		s.shown = state
		s.Shell.Invalidate()
	}
}

// turnTo changes the screen's page to the one for another phase of going online.
func (s *onlineScene) turnTo(phase netplay.Phase) {
	s.showing = phase
	s.screen.Cursor = 0
	s.screen.Age = 0
	s.Shell.Invalidate()

	switch phase {
	case netplay.Asking:
		s.screen.Cursor = turnAwayItem // A press that was meant for the last page must let nobody in.
		s.Shell.Blip(logic.EventKnock)
	case netplay.Connected:
		s.Shell.PopTo(s.screen)
		s.screen.Cursor = s.readyItem
		s.Shell.Blip(logic.EventConnect)
	case netplay.Ended:
		s.Shell.Blip(logic.EventDisconnect)
		s.showEnd()
	default:
	}
}

// showEnd closes what lies over the online screen, which then says why the session has ended. A player who is looking
// at the results of a match, or at its replay, may go on doing so, and only gets a notice.
func (s *onlineScene) showEnd() {
	if s.play != nil && s.play.MatchWinner() != 0 {
		s.Shell.Refused(s.flow.Session.Err)
		return
	}
	s.Shell.PopTo(s.screen)
}

func (s *onlineScene) newRunner(setup *match.Setup, shown *match.Round, seat int) match.Runner {
	runner := cpu.NewRunner(netplay.Alone(setup, seat, s.who), shown)
	if s.who == match.Human {
		runner.Players[seat] = seating.PadPlayer(&setup.Seats[seat].Rules, &s.pad)
	}
	return runner
}

// beginRound shows the round that the session has begun, which may be the first of a match.
func (s *onlineScene) beginRound(news netplay.News) {
	if !news.MatchBegan && s.play != nil {
		s.driver.NextRound(s.play)
		return
	}

	s.beginMatch()
	if news.NotArchived {
		s.Shell.Notify(text.NotRecorded)
	}
}

// beginMatch opens a match at its first round. A rematch keeps the count of matches won.
func (s *onlineScene) beginMatch() {
	session := s.flow.Session
	s.Shell.PopTo(s.screen)

	s.driver = &Driver{scene: s, line: &view.Line{Seat: session.Seat}, agreed: session.Setup}
	next := s.links.NewMatch(asSeenHere(session), s.driver)
	next.Sides = s.sides()
	next.Mode = s.driver.line
	if s.play != nil {
		next.MatchesWon = s.play.MatchesWon
	}
	s.play = next
	next.Open()
}
