package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/netplay"
	"rensa/logic/replay"
	"rensa/platform/network"
	"rensa/platform/shutdown"
	"rensa/platform/store"
)

// restTicks is the time between two rounds, in case a person plays on the other side.
const restTicks = 2 * logic.TicksPerSecond

// These lines are printed above an invite code or a reply code.
const (
	inviteHeading = "Send this invite to your friend. If they send a reply code, paste it here."
	replyHeading  = "No answer yet. Send this reply to the host. If that does not help within half a minute, " +
		"swap who hosts, forward the port, or use a VPN or a relay."
)

var (
	errStopped   = errors.New("stopped before the match had ended")
	errAbandoned = errors.New("the other player has ended the match")
)

// headlessMatch is one online match without a window. It drives a netplay.Flow in real time, prints its news,
// and reads the host's answers from standard input.
type headlessMatch struct {
	*onlineFlags
	flow   *netplay.Flow
	typed  <-chan string // the lines of standard input, for a host
	rest   int           // ticks until this side is ready for the next round
	totals totals
}

func (f *onlineFlags) playHeadless() error {
	if f.launch.Events != "" || f.launch.Stats {
		return wrongUsage("--events and --stats need the window: leave out --headless")
	}
	ctx, stop := shutdown.Watch()
	defer stop()
	shutdown.SurviveBrokenPipes()

	sockets := &network.Network{Listen: f.launch.Listen}
	defer sockets.Wait()

	var archive replay.Replay
	flow, err := f.openFlow(sockets, &archive)
	if err != nil {
		return err
	}
	m := &headlessMatch{onlineFlags: f, flow: flow}
	err = m.play(ctx)

	if f.launch.Record != "" && len(archive.Rounds) > 0 {
		err = errors.Join(err, store.WriteReplay(f.launch.Record, &archive))
	}
	return err
}

// openFlow starts to host or to join, for a player who has no name and the default kit.
func (f *onlineFlags) openFlow(sockets netplay.Network, archive *replay.Replay) (*netplay.Flow, error) {
	plan := f.plan
	plan.Archive = archive
	if plan.MakeInvite || plan.Invite != nil {
		plan.Servers = f.headlessServers()
	}

	seat := netplay.GuestSeat
	if plan.Hosts() {
		seat = netplay.HostSeat
	}
	config := netplay.Config{
		Release: Version(),
		Card:    netplay.Card{Who: plan.Who, Kit: loadout.NewKit(logic.DefaultCast[seat])},
		Runner: func(setup *match.Setup, shown *match.Round, seat int) match.Runner {
			return cpu.NewRunner(netplay.Alone(setup, seat, plan.Who), shown)
		},
	}

	flow, err := netplay.Open(sockets, plan, config, func() uint64 { return defaultSeed })
	if err != nil && !plan.Hosts() {
		return nil, usageError{err}
	}
	return flow, err
}

// play runs the online match until both sides agree on its result, or the session ends. It then closes the connection.
func (m *headlessMatch) play(ctx context.Context) error {
	defer m.flow.Close()
	if m.flow.Hosts() {
		m.typed = readLines(m.Stdin)
		m.say("Waiting at " + strings.Join(m.flow.Addresses(), " and "))
	}

	clock := time.NewTicker(time.Second / logic.TicksPerSecond)
	defer clock.Stop()
	for ticks := 1; m.flow.Phase() != netplay.Ended && !m.flow.Settled(); ticks++ {
		<-clock.C
		outOfTime := m.launch.Ticks > 0 && ticks > m.launch.Ticks
		if ctx.Err() != nil || outOfTime {
			return errStopped
		}
		if err := m.tick(); err != nil {
			return err
		}
	}

	session := m.flow.Session
	if !session.Decided() || errors.Is(session.Err, netplay.ErrDiverged) {
		return session.Err
	}
	_ = m.print(m.totals.summary(session.Setup)) // The match has been played, whether or not anybody reads this.
	return nil
}

func (m *headlessMatch) tick() error {
	m.rest = max(m.rest-1, 0)
	if session := m.flow.Session; session != nil {
		session.SetReady(m.rest == 0 && !session.Decided())
	}

	news := m.flow.Tick(nil, nil)
	m.tellOfConnecting(news)
	if m.flow.Session == nil {
		m.readAnswer()
	}
	if m.flow.Abandoned() {
		return errAbandoned
	}
	if news.RoundEnded {
		m.rest = restTicks
		m.tellOfRound()
	}
	return nil
}

func (m *headlessMatch) tellOfConnecting(news netplay.News) {
	if news.TurnedAway != nil {
		m.warn(news.TurnedAway.Error())
	}
	if news.CodeReady {
		m.tellOfCode()
	}
	if news.NewCaller {
		card, _ := m.flow.Caller()
		m.say(fmt.Sprintf("%s (%s) wants to play. Let them in? [y/n]", cmp.Or(card.Name, "A guest"), card.Who))
	}
	if news.Connected {
		m.say("Connected")
	}
}

// tellOfCode prints the host's invite code or the guest's reply code on a line of its own, so that it is easy to copy.
func (m *headlessMatch) tellOfCode() {
	if m.flow.Hosts() {
		m.say(inviteHeading)
	} else {
		m.say(replyHeading)
	}
	m.say(m.flow.Code)
	if m.flow.CodeProblem != nil {
		m.warn(m.flow.CodeProblem.Error())
	}
}

func (m *headlessMatch) tellOfRound() {
	session := m.flow.Session
	m.totals.add(newRoundResult(session.Setup, session.Round.Known))
	wins := m.totals.Wins
	m.say(fmt.Sprintf("Round %d: %d - %d, ping %d ms",
		m.totals.rounds, wins[netplay.HostSeat], wins[netplay.GuestSeat], session.Ping()))
}

// readAnswer takes a line that the host has typed, if there is one: a reply code, or a yes or no for a caller.
// A line stays unread until there is something that it could answer.
func (m *headlessMatch) readAnswer() {
	asking := m.flow.Phase() == netplay.Asking
	if !asking && m.flow.Code == "" {
		return
	}

	var line string
	var hasInput bool
	select {
	case line, hasInput = <-m.typed:
		line = strings.ToLower(strings.TrimSpace(line))
	default:
		return
	}

	switch {
	case asking && !network.IsCode(line):
		m.flow.Answer(line == "y" || line == "yes")
		if !hasInput {
			m.warn("turned away, as there is no input to answer with: --accept lets the first guest in")
		}
	case line != "":
		if err := m.flow.UseReply(line); err != nil {
			m.warn(err.Error())
		}
	}
}

// readLines reads in the background, and closes the channel at the end of the input.
func readLines(in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		scanner := bufio.NewScanner(in)
		for scanner.Scan() {
			lines <- scanner.Text()
		}
	}()
	return lines
}
