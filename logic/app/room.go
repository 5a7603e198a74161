package app

import (
	"cmp"
	"hash/crc32"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/netplay"
	"rensa/logic/people"
	"rensa/logic/text"
)

// room is one meeting from the first call to the last goodbye. Its screen lies under all that is played, and its
// line is kept up whatever is on top.
type room struct {
	*online
	Meeting
	screen *menuScene

	door      netplay.Door // the host has these two
	reception *netplay.Reception
	call      netplay.Call // and the guest this
	session   *netplay.Session

	waiting
	showing phase
	seen    [3]int32   // what the screen on top was last built from
	start   int        // the lobby's item that says ready
	asker   *menuScene // on which the player said that they are ready

	play *play // the match that is on or has just ended, or nil
	pad  logic.Pad
}

// phase is which page a room shows.
type phase uint8

const (
	hosting phase = iota
	knocked
	calling
	inLobby
	ended
)

func (r *room) open() {
	config := netplay.Config{Release: r.release, Card: r.card(), Runner: r.newRunner, Terms: r.compose, Seed: *cmp.Or(r.Seed, new(r.newSeed()))}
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
	r.screen = r.sh.open(nil, r.page)
	r.screen.back = r.back
	r.screen.closed = r.close
	r.sh.meanwhile = r.tick
}

func (r *room) close() {
	r.sh.meanwhile = nil
	if r.reception != nil {
		r.reception.Close()
	} else {
		r.session.Leave()
	}
}

func (r *room) back() {
	switch leave := func() { r.sh.close(r.screen) }; {
	case r.showing == knocked:
		r.answer(false)
	case r.showing == inLobby && r.Who == match.Human && r.session.Ready(r.session.Seat):
		r.session.SetReady(false)
	case r.showing == inLobby:
		r.sh.ask(text.LeaveQuestion, text.LeaveOnline, leave)
	default:
		leave()
	}
}

func (r *room) phase() phase {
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

func (r *room) page(m *menuScene) {
	[...]func(*menuScene){hosting: r.hostPage, knocked: r.knockPage, calling: r.callPage, inLobby: r.lobbyPage, ended: r.endPage}[r.showing](m)
}

// own is who plays here.
func (r *room) own() side { return r.seats.roster.seated(0, r.Who) }

func (r *room) card() netplay.Card {
	return netplay.Card{Name: r.seats.roster.name(r.own()), Who: r.Who, Game: r.prefs.Versus.Games[0], Kit: r.seats.roster.kit(r.own())}
}

// sides counts the other player as a guest, so that their name never touches somebody who is saved here.
// The same name takes up the day's tally again.
func (r *room) sides() (sides [2]side) {
	const firstNumber, numbers = 1000, 1 << 30
	seat := r.session.Seat
	card := r.session.Cards[1-r.session.Seat]
	sides[seat] = r.own()
	sides[1-seat] = side{people.Player{Who: card.Who, Number: firstNumber + int(crc32.ChecksumIEEE([]byte(card.Name))%numbers)}, noSeat}
	return sides
}

// rival is the other player's name, or what their board is called without one.
func (r *room) rival() string {
	seat := 1 - r.session.Seat
	if card := r.session.Cards[seat]; card.Name != "" || card.Who.Level() > 0 {
		return cmp.Or(card.Name, r.sh.whoName(card.Who))
	}
	return seatLabel(seat)
}

func (r *room) tick(in *input.Tick) {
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

func (r *room) converse(in *input.Tick) {
	s := r.session
	top := r.sh.topMenu()
	if r.play != nil && !r.sh.shows(r.play) {
		r.play = nil
	}
	if !s.InMatch && s.Err == nil {
		s.SetCard(r.card())
		if r.Who != match.Human {
			s.SetReady(r.play == nil || r.play.SinceOver >= nextRoundTicks)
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
	s.Tick(in.Deadline, &r.sh.Events)
	if s.Duel != duel && s.Duel != nil {
		r.beginRound()
	}
	if r.play != nil {
		r.play.followDuel()
	}
	if now := [...]int32{s.Changes, int32(s.Quality()), r.sh.Ticks / logic.TicksPerSecond}; now != r.seen && r.sh.topMenu() != nil {
		r.seen = now
		r.sh.stale = true
	}
}

// turnTo changes the page. Somebody who looks at the results, or at a replay, is only told that the line has ended.
func (r *room) turnTo(next phase) {
	r.showing = next
	r.screen.Cursor = 0
	r.screen.age = 0
	r.sh.stale = true
	switch next {
	case knocked:
		r.screen.Cursor = 1 // on No, so that a press meant for the last page lets nobody in
		r.sh.blip(logic.EventKnock)
	case inLobby:
		r.sh.popTo(r.screen)
		r.screen.Cursor = r.start
		r.sh.blip(logic.EventConnect)
	case ended:
		r.sh.blip(logic.EventDisconnect)
		if r.play != nil && r.play.MatchWinner() != 0 {
			r.sh.refused(r.session.Err)
		} else {
			r.sh.popTo(r.screen)
		}
	default:
	}
}

// toggleReady is pressed on the screen on top, and holds for as long as that stays there.
func (r *room) toggleReady() {
	r.asker = r.sh.topMenu()
	r.sh.stale = true
	r.session.SetReady(!r.session.Ready(r.session.Seat))
}

func (r *room) endPage(m *menuScene) {
	m.Title, m.Body = r.sh.say(text.Disconnected), r.sh.sentence(r.session.Err)
	if r.session.Duel != nil {
		m.Note = r.sh.say(text.RoundsSaved)
	}
	m.backButton()
}
