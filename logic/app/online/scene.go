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

// onlineScene is one meeting from the first call to the last goodbye. Its screen lies under all that is played, and its
// line is kept up whatever is on top.
type onlineScene struct {
	*Screens
	Meeting
	screen *shell.MenuScene

	door      netplay.Door // the host has these two
	reception *netplay.Reception
	call      netplay.Call // and the guest this
	session   *netplay.Session

	waiting
	showing phase
	seen    [3]int32         // what the screen on top was last built from
	start   int              // the lobby's item that says ready
	asker   *shell.MenuScene // on which the player said that they are ready

	play   *play.Match // the match that is on or has just ended, or nil
	driver *Driver     // of that match
	pad    logic.Pad
}

// phase is which page an onlineScene shows.
type phase uint8

const (
	hosting phase = iota
	knocked
	calling
	inLobby
	ended
)

func (r *onlineScene) open() {
	config := netplay.Config{Release: r.links.Release, Card: r.card(), Runner: r.newRunner, Terms: r.compose, Seed: *cmp.Or(r.Seed, new(r.links.NewSeed()))}
	if r.Terms != nil {
		config.Terms = netplay.FixedTerms(*r.Terms)
		config.Fixed = true
	}
	if r.door == nil {
		r.session = netplay.Join(r.call, config)
	} else if r.reception, r.addresses = netplay.Receive(r.door, config), r.door.Addresses(); r.Announce != nil {
		r.makeInvite()
	}
	r.showing = r.phase()
	r.screen = r.Shell.OpenMenu(nil, r.page)
	r.screen.OnBack = r.back
	r.screen.OnClose = r.close
	r.Shell.Background = r.tick
}

func (r *onlineScene) close() {
	r.Shell.Background = nil
	if r.reception != nil {
		r.reception.Close()
	} else {
		r.session.Leave()
	}
}

func (r *onlineScene) back() {
	switch leave := func() { r.Shell.Dismiss(r.screen) }; {
	case r.showing == knocked:
		r.answer(false)
	case r.showing == inLobby && r.Who == match.Human && r.session.Ready(r.session.Seat):
		r.session.SetReady(false)
	case r.showing == inLobby:
		r.Shell.Ask(text.LeaveQuestion, text.LeaveOnline, leave)
	default:
		leave()
	}
}

func (r *onlineScene) phase() phase {
	switch {
	case r.session == nil && r.knocker != nil:
		return knocked
	case r.session == nil:
		return hosting
	case r.session.Err != nil:
		return ended
	case r.session.Seated:
		return inLobby
	}
	return calling
}

func (r *onlineScene) page(m *shell.MenuScene) {
	[...]func(*shell.MenuScene){hosting: r.hostPage, knocked: r.knockPage, calling: r.callPage, inLobby: r.lobbyPage, ended: r.endPage}[r.showing](m)
}

// own is who plays here.
func (r *onlineScene) own() seating.Side { return r.Seats.Roster.Seated(0, r.Who) }

func (r *onlineScene) card() netplay.Card {
	return netplay.Card{Name: r.Seats.Roster.SideName(r.own()), Who: r.Who, Game: r.Settings.Versus.Games[0], Kit: r.Seats.Roster.Kit(r.own())}
}

// sides counts the other player as a guest, so that their name never touches somebody who is saved here.
// The same name takes up the day's tally again.
func (r *onlineScene) sides() (sides [logic.MaxSeats]seating.Side) {
	const firstNumber, numbers = 1000, 1 << 30
	seat := r.session.Seat
	card := r.session.Cards[r.session.OtherSeat()]
	sides[seat] = r.own()
	sides[r.session.OtherSeat()] = seating.Side{Player: people.Player{Who: card.Who, Number: firstNumber + int(crc32.ChecksumIEEE([]byte(card.Name))%numbers)}, Seat: seating.NoSeat}
	return sides
}

// rival is the other player's name, or what their board is called without one.
func (r *onlineScene) rival() string {
	seat := r.session.OtherSeat()
	if card := r.session.Cards[seat]; card.Name != "" || card.Who.Level() > 0 {
		return cmp.Or(card.Name, r.Shell.WhoName(card.Who))
	}
	return shell.SeatLabel(seat)
}

func (r *onlineScene) tick(in *input.Tick) {
	if r.reception != nil {
		r.receive()
	} else {
		r.dial()
	}
	if r.session != nil {
		r.converse(in)
	}
	if now := r.phase(); now != r.showing {
		r.turnTo(now)
	}
}

func (r *onlineScene) converse(in *input.Tick) {
	s := r.session
	top := r.Shell.TopMenu()
	if r.play != nil && !r.Shell.Shows(r.play) {
		r.play = nil
	}
	if !s.InMatch && s.Err == nil {
		s.SetCard(r.card())
		if r.Who != match.Human {
			s.SetReady(r.play == nil || r.play.SinceOver >= shell.NextRoundTicks)
		} else if top != r.asker {
			s.SetReady(false)
		}
	}
	s.Pause(s.InMatch && top != nil)
	// A press is kept for a tick that the own board leaves out, but not through a pause.
	r.pad = (logic.Pad{Held: in.All.Held, Pressed: r.pad.Pressed | in.All.Pressed})
	if top != nil {
		r.pad = logic.Pad{}
	}
	duel := s.Duel
	s.Tick(in.Deadline, &r.Shell.Events)
	if s.Duel != duel && s.Duel != nil {
		r.beginRound()
	}
	if r.play != nil {
		r.driver.followDuel(r.play)
	}
	if now := [...]int32{s.Changes, int32(s.Quality()), r.Shell.Ticks / logic.TicksPerSecond}; now != r.seen && r.Shell.TopMenu() != nil {
		r.seen = now
		r.Shell.Invalidate()
	}
}

// turnTo changes the page. Somebody who looks at the results, or at a replay, is only told that the line has ended.
func (r *onlineScene) turnTo(next phase) {
	r.showing = next
	r.screen.Cursor = 0
	r.screen.Age = 0
	r.Shell.Invalidate()
	switch next {
	case knocked:
		r.screen.Cursor = 1 // on No, so that a press meant for the last page lets nobody in
		r.Shell.Blip(logic.EventKnock)
	case inLobby:
		r.Shell.PopTo(r.screen)
		r.screen.Cursor = r.start
		r.Shell.Blip(logic.EventConnect)
	case ended:
		r.Shell.Blip(logic.EventDisconnect)
		if r.play != nil && r.play.MatchWinner() != 0 {
			r.Shell.Refused(r.session.Err)
		} else {
			r.Shell.PopTo(r.screen)
		}
	default:
	}
}

// toggleReady is pressed on the screen on top, and holds for as long as that stays there.
func (r *onlineScene) toggleReady() {
	r.asker = r.Shell.TopMenu()
	r.Shell.Invalidate()
	r.session.SetReady(!r.session.Ready(r.session.Seat))
}

func (r *onlineScene) endPage(m *shell.MenuScene) {
	m.Title, m.Body = r.Shell.Say(text.Disconnected), r.Shell.ErrorSentence(r.session.Err)
	if r.session.Duel != nil {
		m.Note = r.Shell.Say(text.RoundsSaved)
	}
	m.BackButton()
}

func (r *onlineScene) newRunner(setup *match.Setup, shown *match.Round, seat int) match.Runner {
	runner := cpu.NewRunner(netplay.Alone(setup, seat, r.Who), shown)
	if r.Who == match.Human {
		runner.Players[seat] = seating.PadPlayer(&setup.Seats[seat].Rules, &r.pad)
	}
	return runner
}

// beginRound shows the round that the session has begun, which may be the first of a match.
func (r *onlineScene) beginRound() {
	s := r.session
	fresh := r.play == nil || r.driver.agreed != s.Setup
	if fresh {
		r.beginMatch()
	} else {
		r.driver.NextRound(r.play)
	}
	if r.Archive != nil && !r.Archive.Add(s.Setup, r.play.Recording) && fresh {
		r.Shell.Notify(text.NotRecorded)
	}
}

// beginMatch opens a match at its first round. A rematch keeps the count of matches won.
func (r *onlineScene) beginMatch() {
	s := r.session
	r.Shell.PopTo(r.screen)

	r.driver = &Driver{scene: r, line: &view.Line{Seat: s.Seat}, agreed: s.Setup, revision: s.Revision}
	next := r.links.NewMatch(asSeenHere(s.Setup, s.Seat), r.driver)
	next.Sides = r.sides()
	next.Mode = r.driver.line
	if r.play != nil {
		next.MatchesWon = r.play.MatchesWon
	}
	r.play = next
	next.Open()
}
