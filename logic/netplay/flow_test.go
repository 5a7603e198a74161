package netplay_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/netplay"
	"rensa/logic/netplay/wire"
	"rensa/logic/replay"
)

// flowSide is a flow, with the news that it has given so far.
type flowSide struct {
	*netplay.Flow
	told []string
}

func (s *flowSide) tick() {
	news := s.Tick(nil, nil)
	note := func(happened bool, word string) {
		if happened {
			s.told = append(s.told, word)
		}
	}
	note(news.NewCaller, "caller")
	note(news.CodeReady, "code")
	note(news.Connected, "connected")
	note(news.MatchBegan, "match")
	note(news.RoundBegan, "round")
	note(news.RoundEnded, "over")
	note(news.NotArchived, "unarchived")
}

// flows is a host's flow and a guest's on one wire.
type flows struct {
	t           *testing.T
	wire        *wire.Wire
	host, guest flowSide
}

func openFlows(t *testing.T, host, guest netplay.Plan) *flows {
	f := &flows{t: t, wire: wire.New(1)}
	open := func(name string, plan netplay.Plan) flowSide {
		flow, err := netplay.Open(f.wire, plan, new(side).config(name, match.Random), func() uint64 { return 7 })
		must(t, err)
		return flowSide{Flow: flow}
	}
	host.Terms = new(setupOf(t, "tetro:swift", "tetro:swift"))
	host.Terms.Seats[0].GarbageRows = match.MaxGarbageRows // So a round is short, and is not drawn.
	f.host = open("Aki", host)
	f.guest = open("Bo", guest)
	return f
}

func (f *flows) wait(ticks int) {
	for range ticks {
		f.wire.Tick()
		f.host.tick()
		f.guest.tick()
	}
}

func (f *flows) wantPhases(host, guest netplay.Phase) {
	f.t.Helper()
	f.wait(5)
	equal(f.t, "the host's phase", f.host.Phase(), host)
	equal(f.t, "the guest's phase", f.guest.Phase(), guest)
}

func (f *flows) beginMatch() {
	f.wait(5)
	f.host.Session.SetReady(true)
	f.guest.Session.SetReady(true)
	f.wait(5)
}

func (f *flows) playMatch() {
	f.t.Helper()
	f.beginMatch()
	for ticks := 0; !f.host.Settled() || !f.guest.Settled(); ticks++ {
		f.wait(1)
		if ticks > 10*60*logic.TicksPerSecond {
			f.t.Fatal("the match does not end")
		}
	}
}

func TestAFlowGoesFromTheCallThroughARematchToTheEnd(t *testing.T) {
	var archive replay.Replay
	f := openFlows(t, netplay.Plan{}, netplay.Plan{Address: wire.Address, Archive: &archive})
	f.wantPhases(netplay.Asking, netplay.Calling)
	caller, _ := f.host.Caller()
	equal(t, "the caller", caller.Name, "Bo")

	f.host.Answer(true)
	f.wantPhases(netplay.Connected, netplay.Connected)
	f.playMatch()
	equal(t, "a rematch is possible", f.guest.MayRematch(), true)
	f.playMatch()

	f.guest.Close()
	f.wantPhases(netplay.Ended, netplay.Ended)
	equal(t, "a rematch is possible", f.host.MayRematch(), false)
	equal(t, "the host's news", fmt.Sprint(f.host.told), "[caller connected match round over match round over]")
	equal(t, "the guest's news", fmt.Sprint(f.guest.told), "[connected match round over match round over]")
	equal(t, "the archived rounds", len(archive.Rounds), 2)
	equal(t, "the second seed", archive.Rounds[1].Seed, 8)
}

func TestAHostWhoSaysNoGoesOnListening(t *testing.T) {
	f := openFlows(t, netplay.Plan{}, netplay.Plan{Address: wire.Address})
	f.wait(5)
	f.host.Answer(false)
	f.wantPhases(netplay.Listening, netplay.Ended)
	equal(t, "refused", errors.Is(f.guest.Session.Err, netplay.ErrRefused), true)
}

func TestAnInviteAndItsReplyAreAnnouncedOnce(t *testing.T) {
	var codes []string
	announce := func(code string) { codes = append(codes, code) }
	host := netplay.Plan{MakeInvite: true, Announce: announce}
	f := openFlows(t, host, netplay.Plan{Invite: new(wire.Invite), Announce: announce})
	f.wantPhases(netplay.Listening, netplay.Calling)

	must(t, f.host.UseReply(f.guest.Code))
	f.wantPhases(netplay.Connected, netplay.Connected)
	if !slices.Equal(codes, []string{wire.Invite, wire.Reply}) {
		t.Errorf("announced %q", codes)
	}
}

func TestAnAbandonedMatchLeavesBothConnected(t *testing.T) {
	f := openFlows(t, netplay.Plan{Accept: true}, netplay.Plan{Address: wire.Address})
	f.beginMatch()
	equal(t, "abandoned during the match", f.host.Abandoned(), false)

	f.guest.Session.Abandon()
	f.wantPhases(netplay.Connected, netplay.Connected)
	equal(t, "abandoned on both sides", f.host.Abandoned() && f.guest.Abandoned(), true)
	equal(t, "the host's news", fmt.Sprint(f.host.told), "[connected match round]")
}
