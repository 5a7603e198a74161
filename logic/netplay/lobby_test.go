package netplay_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/nat"
	"rensa/logic/netplay"
	"rensa/logic/netplay/wire"
	"rensa/logic/replay"
)

func knocking(t *testing.T) *table {
	return knock(t, setupOf(t, "puyo:tsu", "puyo:tsu"), [logic.MaxSeats]match.Who{match.Idle, match.Idle}, 1)
}

func TestNobodyIsSeatedWithoutAYes(t *testing.T) {
	table := knocking(t)
	table.wait(2 * netplay.LostTicks)
	equal(t, "seated", table.acceptor.Seated != nil || table.guest().Seated, false)
	equal(t, "what the guest knows of the host", table.guest().Cards[0], netplay.Card{})
	equal(t, "who knocks", table.acceptor.Pending().Cards[1].Name, "Bo")
	table.acceptor.Answer(table.acceptor.Pending(), false)
	table.wait(2)
	equal(t, "refused", errors.Is(table.guest().Err, netplay.ErrRefused), true)
	equal(t, "the host waits on", table.Waiting() && table.acceptor.Pending() == nil, true)
}

func TestAnInviteSeatsItsGuestAheadOfAllWhoKnock(t *testing.T) {
	line := wire.New(1)
	listener, err := line.Host("")
	must(t, err)
	acceptor := netplay.NewAcceptor(listener, new(side).config("Aki", match.Idle))
	var guests []*netplay.Session
	add := func(call netplay.Call, err error) {
		must(t, err)
		guests = append(guests, netplay.Join(call, new(side).config(fmt.Sprint(len(guests)), match.Idle)))
		must(t, listener.Reply(wire.Reply))
		must(t, acceptor.Tick())
	}
	for range 10 {
		add(line.Dial(wire.Address))
	}
	add(line.DialInvite(wire.Invite, nat.Servers{}))
	for i, guest := range guests {
		guest.Tick(nil, nil)
		equal(t, fmt.Sprint("seated, and refused, of ", i), [2]bool{guest.Seated, errors.Is(guest.Err, netplay.ErrRefused)}, [2]bool{i == 10, i < 10})
	}
	equal(t, "the listener is open", line.Waiting(), false)
}

func TestAnotherReleaseIsNamedOnBothSides(t *testing.T) {
	table := knocking(t)
	call, err := table.Dial(wire.Address)
	must(t, err)
	config := new(side).config("Cy", match.Idle)
	config.Release = "2.0\x1b[2J"
	guest := netplay.Join(call, config)
	var told error
	for range 5 {
		told = errors.Join(told, table.acceptor.Tick())
		guest.Tick(nil, nil)
	}
	equal(t, "the host is told", fmt.Sprint(told), "the other player has Rensa 2.0[2J and this is 1.2.3: both need the same release, so get the newer one")
	equal(t, "the guest is told", strings.HasPrefix(fmt.Sprint(guest.Err), "the other player has Rensa 1.2.3 and this is 2.0"), true)
}

func TestAChangeOfTermsTakesReadyBackButOneOfLooksDoesNot(t *testing.T) {
	table := idlers(t)
	table.Delay = 5
	table.guest().SetReady(true)
	table.wait(20)
	card := table.host().Cards[0]
	card.Name, card.Kit.Character = "Akiko", logic.Fuku
	table.host().SetCard(card)
	table.wait(20)
	equal(t, "the cast", table.guest().Offer.Cast()[0], logic.Fuku)
	equal(t, "still ready", table.host().Ready(1) && table.guest().Ready(1), true)

	table.terms.FirstTo = 9
	table.tick()
	table.host().SetReady(true)
	table.wait(20)
	equal(t, "begun on terms that the guest has not seen", table.host().InMatch, false)
	equal(t, "ready", table.guest().Ready(1), false)
	table.begin()
	equal(t, "the set-ups", *table.guest().Setup, *table.host().Setup)
	equal(t, "first to", table.guest().Setup.FirstTo, 9)
}

func TestARaceAgainstAnotherGameCannotBegin(t *testing.T) {
	table := idlers(t)
	table.terms = setupOf(t, "drill:arcade", "puyo:tsu")
	for range 30 {
		table.tick()
		table.host().SetReady(true)
		table.guest().SetReady(true)
	}
	must(t, errors.Join(table.host().Err, table.guest().Err))
	equal(t, "playable", table.guest().Playable || table.host().InMatch, false)
}

func TestAMatchHasItsRoundsAndTheRematchAnotherStage(t *testing.T) {
	setup := setupOf(t, "puyo:classic", "tetro:modern")
	setup.FirstTo = 2
	table := seat(t, setup, [logic.MaxSeats]match.Who{match.Random, match.Random}, 7)
	table.Weather = wire.Weather{Delay: 4, Jitter: 3, Loss: 20}
	for seed := uint64(7); !table.host().Decided(); seed++ {
		table.begin()
		table.terms.Seats[0].Dial = 1 // not before the match is over
		table.finish()
		equal(t, "seed", table.guest().Round.Known.Seed, seed)
		equal(t, "dial", table.guest().Setup.Seats[0].Dial, 0)
	}
	equal(t, "the tallies", table.guest().Tally, table.host().Tally)
	stage := table.guest().Setup.Stage
	table.begin()
	equal(t, "the rematch", fmt.Sprint(table.guest().Tally.Rounds, table.guest().Setup.Seats[0].Dial, table.guest().Setup.Stage), fmt.Sprint(0, 1, stage.Next()))
}

func TestWheneverAMatchIsAbandonedBothMeetInTheLobby(t *testing.T) {
	for n := range 48 {
		setup := setupOf(t, "tetro:swift", "tetro:swift")
		setup.FirstTo, setup.Seats[0].GarbageRows = 3, match.MaxGarbageRows
		table := seat(t, setup, [logic.MaxSeats]match.Who{match.Random, match.Random}, 1)
		table.Delay = 4
		table.play().finish()
		table.host().SetReady(true)
		table.guest().SetReady(true)
		table.wait(n / 3)
		for seat := range table.sides {
			if n%3 != seat {
				table.sides[seat].Abandon()
			}
		}
		table.wait(60)
		must(t, errors.Join(table.host().Err, table.guest().Err))
		equal(t, "in a match", table.host().InMatch || table.guest().InMatch, false)
		table.play().finish()
		equal(t, "the next match's rounds", [2]int32{table.host().Tally.Rounds, table.guest().Tally.Rounds}, [2]int32{1, 1})
	}
}

// forged is a guest whose host says whatever a test likes, after a proper greeting.
func forged(messages ...string) (*side, *wire.End) {
	guest := new(side)
	near, far := wire.New(1).Pair()
	guest.Session = netplay.Join(near, guest.config("Bo", match.Idle))
	for _, m := range append([]string{`{"hello":{"protocol":1,"release":"1.2.3"}}`, `{"card":{"name":"Aki","kit":{"character":"keko","dial":3}}}`}, messages...) {
		far.SendMessage([]byte(m))
		guest.tick()
	}
	return guest, far
}

func offerOf(tb testing.TB, change func(*match.Setup)) string {
	setup := setupOf(tb, "puyo:tsu", "tetro:modern")
	setup.Lag = netplay.Lag
	change(&setup)
	line, err := replay.EncodeSetup(&setup)
	must(tb, err)
	return `{"offer":{"revision":1,"setup":` + string(line) + "}}"
}

func TestWhatNoHonestHostSaysEndsTheSession(t *testing.T) {
	good := offerOf(t, func(*match.Setup) {})
	guest, _ := forged(good)
	equal(t, "a good offer is taken", guest.Playable, true)
	for what, messages := range map[string][]string{
		"a bot":        {offerOf(t, func(s *match.Setup) { s.Seats[0].Who = match.Bot })},
		"a bot's path": {strings.Replace(good, `"human"`, `"bot:/bin/sh"`, 1)},
		"a rules file": {strings.Replace(good, `"preset":"tsu"`, `"preset":"../x.toml"`, 1)},
		"a solo game":  {offerOf(t, func(s *match.Setup) { s.Mode = match.Solo })},
		"three seats": {offerOf(t, func(s *match.Setup) {
			s.Count = 3
			s.Seats[2] = s.Seats[1]
		})},
		"no lag":            {offerOf(t, func(s *match.Setup) { s.Lag = 0 })},
		"a rule too large":  {offerOf(t, func(s *match.Setup) { s.Seats[0].Rules.Puyo.Colours = 99 })},
		"a start unasked":   {good, `{"begin":{"seed":1,"first":true}}`},
		"a dial too large":  {`{"card":{"kit":{"character":"keko","dial":99}}}`},
		"an unknown game":   {`{"card":{"game":"chess","kit":{"character":"keko","dial":3}}}`},
		"a second hello":    {`{"hello":{"protocol":1,"release":"1.2.3"}}`},
		"nothing":           {`{}`},
		"no JSON":           {"\xff"},
		"a message too big": {`{"abandon":true` + strings.Repeat(" ", netplay.MaxMessage) + "}"},
	} {
		guest, _ := forged(messages...)
		equal(t, what, errors.Is(guest.Err, netplay.ErrGarbled), true)
	}
}

// A name is tidied by its sender and again by its reader, and both must show the same.
func TestATidyNameStaysAsItIs(t *testing.T) {
	equal(t, "cut after a space", netplay.Tidy("Anna Louise Berg"), "Anna Louise")
	rapid.Check(t, func(t *rapid.T) {
		once := netplay.Tidy(rapid.StringOf(rapid.RuneFrom([]rune("aれ \u3000\u0301\x00\n"))).Draw(t, "name"))
		if twice := netplay.Tidy(once); twice != once {
			t.Fatalf("%+q becomes %+q", once, twice)
		}
	})
}

func TestNamesFromTheOtherSideAreShortPlainLines(t *testing.T) {
	const name = "\x1b[2J\u202e../a\nb{1}%s and much more"
	guest, _ := forged(`{"card":{"name":"\u001b[2J\u202e../a\nb{1}%s and much more","kit":{"character":"keko","dial":3}}}`, offerOf(t, func(s *match.Setup) { s.Seats[0].Name = name }))
	equal(t, "on the card", guest.Cards[0].Name, "[2J../ab{1}%")
	equal(t, "in the set-up", guest.Offer.Seats[0].Name, "[2J../ab{1}%")
}

func TestServersAreRead(t *testing.T) {
	relay, err := nat.ParseTURN("me:p@ss:word@relay.example:99")
	must(t, err)
	equal(t, "a relay", relay, nat.Server{User: "me", Password: "p@ss:word", Host: "relay.example", Port: 99})
	stun, err := nat.ParseSTUN("192.0.2.1")
	must(t, err)
	equal(t, "the usual port", stun.Port, 3478)
	for _, bad := range []string{"", "a b", "host:0", "host:65536", "me:word@host", "stun://host"} {
		if _, err := nat.ParseSTUN(bad); err == nil {
			t.Errorf("%q is taken", bad)
		}
	}
	if _, err := nat.ParseTURN("relay.example"); err == nil {
		t.Error("a relay needs no password")
	}
}

// FuzzMessages sends lines to a guest who is always ready, and to a host.
func FuzzMessages(f *testing.F) {
	f.Add(offerOf(f, func(*match.Setup) {}) + "\n" + `{"ready":{"round":1,"revision":1}}` + "\n" + `{"begin":{"seed":1,"first":true}}` + "\n" + `{"abandon":true}`)
	f.Add(`{"card":{"name":"x","who":"human","game":"tetro","kit":{"character":"fuku","dial":1,"own_handling":true,"repeat":{"delay":3}}}}` + "\n" + `{"ready":{"round":1,"revision":2}}`)
	f.Add(`{"bye":"left"}`)
	f.Fuzz(func(t *testing.T, lines string) {
		guest, far := forged()
		table := idlers(t)
		for line := range strings.SplitSeq(lines, "\n") {
			far.SendMessage([]byte(line))
			table.call.SendMessage([]byte(line))
			for _, s := range []*side{guest, table.host()} {
				s.SetReady(true)
				s.tick()
				if name := s.Cards[1-s.Seat].Name; name != netplay.Tidy(name) || s.Playable && s.Offer.Check() != nil {
					t.Fatalf("%q or %+v was let in", name, s.Offer)
				}
			}
		}
	})
}

// FuzzPackets slips packets into a round. The session may end, but what it has recorded must hold.
func FuzzPackets(f *testing.F) {
	f.Add([]byte("\x00\x01\x00\x00\x00\x90\x00\x00\x00\x96\x00\x00\x00\x00\x00\x00\x00\x00\x01\x00\x00"+strings.Repeat("\x11\x01", 20)), uint8(3))
	f.Add([]byte("\x00\x02"+strings.Repeat("\x00", 17)+"\x01\x01"), uint8(0))
	f.Fuzz(func(t *testing.T, packet []byte, times uint8) {
		table := idlers(t).play()
		for range times%8 + 1 {
			table.call.SendPacket(packet)
			table.wait(5)
		}
		d := table.host().Round
		must(t, (&replay.Replay{Setup: *table.host().Setup, Rounds: []*replay.Recording{d.Recording}}).Verify())
		if lead := d.Shown.Tick - d.Known.Tick; lead < 0 || lead > 2*netplay.Lag+2 {
			t.Errorf("the own board is %d ticks ahead", lead)
		}
	})
}
