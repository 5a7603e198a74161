package netplay_test

import (
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/netplay"
	"rensa/logic/netplay/wire"
)

const release = "1.2.3"

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func equal[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s = %v, want %v", what, got, want)
	}
}

// setupOf takes "game:preset" for each seat.
func setupOf(tb testing.TB, one, two string) match.Setup {
	tb.Helper()
	setup := match.Setup{FirstTo: 1}
	for i, seat := range [...]string{one, two} {
		name, preset, _ := strings.Cut(seat, ":")
		game, err := match.ParseGame(name)
		must(tb, err)
		setup.Seats[i].Rules, err = match.Preset(game, preset)
		must(tb, err)
	}
	return setup
}

// side is one of two programs.
type side struct {
	*netplay.Session
	pressed []logic.Pad // in the latest round, noted apart from the protocol
	player  logic.Player
	events  logic.Events // of the last tick
}

func (s *side) Buttons(view logic.View) logic.Pad {
	pad := s.player.Buttons(view).Only(logic.GameButtons)
	s.pressed = append(s.pressed, pad)
	return pad
}

func (s *side) config(name string, who match.Who) netplay.Config {
	return netplay.Config{
		Release: release, Card: netplay.Card{Name: name, Who: who, Kit: loadout.NewKit(logic.Keko)},
		Runner: func(setup *match.Setup, shown *match.Round, seat int) match.Runner {
			runner := cpu.NewRunner(netplay.Alone(setup, seat, who), shown)
			s.player, s.pressed, runner.Players[seat] = runner.Players[seat], s.pressed[:0], s
			return runner
		},
	}
}

func (s *side) tick() {
	s.events.Reset()
	s.Tick(nil, &s.events)
}

// table is a host and a guest on a wire.
type table struct {
	*wire.Wire
	tb       testing.TB
	terms    match.Setup
	acceptor *netplay.Acceptor
	sides    [2]side
	call     netplay.Call // the guest's end
}

// knock has a guest call a host.
func knock(tb testing.TB, terms match.Setup, who [logic.MaxSeats]match.Who, seed uint64) *table {
	t := &table{Wire: wire.New(seed), tb: tb, terms: terms}
	listener, err := t.Host("Aki")
	must(tb, err)
	config := t.sides[0].config("Aki", who[0])
	config.Seed, config.Terms = seed, func(cards [logic.MaxSeats]netplay.Card) match.Setup { return netplay.FixedTerms(t.terms)(cards) }
	t.acceptor = netplay.NewAcceptor(listener, config)
	t.call, err = t.Dial(wire.Address)
	must(tb, err)
	t.sides[1].Session = netplay.Join(t.call, t.sides[1].config("Bo", who[1]))
	return t
}

// seat brings both to the lobby.
func seat(tb testing.TB, terms match.Setup, who [logic.MaxSeats]match.Who, seed uint64) *table {
	t := knock(tb, terms, who, seed)
	t.until("a knock", func() bool { return t.acceptor.Pending() != nil })
	t.acceptor.Answer(t.acceptor.Pending(), true)
	t.until("an offer", func() bool { return t.guest().Playable })
	return t
}

// idlers are seated for Puyo, and press nothing.
func idlers(tb testing.TB) *table {
	return seat(tb, setupOf(tb, "puyo:classic", "puyo:classic"), [logic.MaxSeats]match.Who{match.Idle, match.Idle}, 1)
}

func (t *table) host() *side  { return &t.sides[0] }
func (t *table) guest() *side { return &t.sides[1] }

func (t *table) tick() {
	t.Tick()
	if t.host().Session == nil {
		_ = t.acceptor.Tick() // those who care tick it themselves
		t.host().Session = t.acceptor.Seated
	} else {
		t.host().tick()
	}
	t.guest().tick()
}

func (t *table) wait(ticks int) {
	for range ticks {
		t.tick()
	}
}

func (t *table) until(what string, done func() bool) {
	t.tb.Helper()
	for ticks := 0; !done(); ticks++ {
		t.tick()
		if ticks > 10*60*logic.TicksPerSecond {
			t.tb.Fatalf("%s never came", what)
		}
	}
}

// begin starts the next round on both sides.
func (t *table) begin() {
	t.tb.Helper()
	before := t.guest().Round
	t.until("a round", func() bool {
		t.host().SetReady(true)
		t.guest().SetReady(t.guest().Round == before)
		return t.guest().Round != before
	})
}

// play comes to where pieces fall.
func (t *table) play() *table {
	t.begin()
	t.until("control", func() bool { return t.guest().Round.Shown.Clock() > 30 })
	return t
}

func (t *table) finish() {
	t.tb.Helper()
	t.until("the round's end", func() bool { return t.host().Round.Agreed() && t.guest().Round.Agreed() })
}

func (t *table) clocks() [2]int32 {
	return [2]int32{t.host().Round.Shown.Tick, t.guest().Round.Shown.Tick}
}
