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
	"rensa/logic/match"
	"rensa/logic/netplay"
	"rensa/logic/people"
	"rensa/logic/replay"
	"rensa/platform/network"
	"rensa/platform/shutdown"
	"rensa/platform/store"
)

// restTicks is the time between two rounds, for a person on the other side.
const restTicks = 2 * logic.TicksPerSecond

var errStopped = errors.New("stopped before the match had ended")

// terminalMatch is one online match without a window. The terminal takes the place of screen and clipboard.
type terminalMatch struct {
	*onlineFlags
	asked   context.Context // it is polled with the clock
	clock   *time.Ticker
	ticks   int
	archive replay.Replay
	code    string // that was last printed
}

func (f *onlineFlags) playHeadless() (err error) {
	if f.launch.Events != "" || f.launch.Stats {
		return wrongUsage("--events and --stats need the window: leave out --headless")
	}
	asked, stop := shutdown.Watch()
	defer stop()
	shutdown.SurviveBrokenPipes()
	t := &terminalMatch{onlineFlags: f, asked: asked, clock: time.NewTicker(time.Second / logic.TicksPerSecond)}
	defer t.clock.Stop()
	lines := &network.Network{Listen: f.launch.Listen}
	defer lines.Wait()

	seat := netplay.GuestSeat
	if f.meeting.Terms != nil {
		seat = netplay.HostSeat
	}
	config := netplay.Config{Release: Version(), Card: netplay.Card{Who: f.meeting.Who, Kit: people.NewKit(logic.DefaultCast[seat])}}
	config.Runner = func(setup *match.Setup, shown *match.Round, seat int) match.Runner {
		return cpu.NewRunner(netplay.Alone(setup, seat, f.meeting.Who), shown)
	}
	if seat == netplay.HostSeat {
		err = t.host(lines, config)
	} else {
		err = t.join(lines, config)
	}
	if f.launch.Record != "" && len(t.archive.Rounds) > 0 {
		err = errors.Join(err, store.WriteReplay(f.launch.Record, &t.archive))
	}
	return err
}

// tick waits for the next one.
func (t *terminalMatch) tick() error {
	<-t.clock.C
	t.ticks++
	if t.asked.Err() != nil || t.launch.Ticks > 0 && t.ticks > t.launch.Ticks {
		return errStopped
	}
	return nil
}

// announce prints a code once, on a line of its own.
func (t *terminalMatch) announce(heading, code string) (fresh bool) {
	fresh = code != "" && code != t.code
	if fresh {
		t.code = code
		t.say(heading)
		t.say(code)
	}
	return fresh
}

func (t *terminalMatch) host(lines netplay.Network, config netplay.Config) error {
	door, err := lines.Host("")
	if err != nil {
		return err
	}
	config.Terms, config.Fixed, config.Seed = netplay.FixedTerms(*t.meeting.Terms), true, *cmp.Or(t.meeting.Seed, new(uint64(defaultSeed)))
	reception := netplay.Receive(door, config)
	typed := readLines(t.Stdin)
	defer reception.Close()
	t.say("Waiting at " + strings.Join(door.Addresses(), " and "))
	if t.meeting.Announce != nil {
		door.Invite(t.headlessServers())
	}
	for asking := (*netplay.Session)(nil); reception.Seated == nil; {
		if err := t.tick(); err != nil {
			return err
		} else if err := reception.Tick(); err != nil {
			t.warn(err.Error())
		}
		if code, problem := door.Code(); t.announce("Send this invite to your friend. If they send a reply code, paste it here.", code) && problem != nil {
			t.warn(problem.Error())
		}
		knocker := reception.Knocking()
		if knocker != nil && t.meeting.Accept {
			reception.Answer(knocker, true)
		} else if knocker != nil && knocker != asking {
			card := knocker.Cards[netplay.GuestSeat]
			t.say(fmt.Sprintf("%s (%s) wants to play. Let them in? [y/n]", cmp.Or(card.Name, "A guest"), card.Who))
		}
		asking = knocker
		if knocker != nil && !t.meeting.Accept || t.code != "" {
			t.listen(typed, door, reception, knocker)
		}
	}
	return t.play(reception.Seated, func() {})
}

// listen takes a line of the host's, if one has been typed: a reply code, or the answer to whoever knocks.
func (t *terminalMatch) listen(typed <-chan string, door netplay.Door, reception *netplay.Reception, knocker *netplay.Session) {
	select {
	case line, open := <-typed:
		line = strings.ToLower(strings.TrimSpace(line))
		switch {
		case knocker != nil && !network.IsCode(line):
			reception.Answer(knocker, line == "y" || line == "yes")
			if !open {
				t.warn("turned away, as there is no input to answer with: --accept lets the first guest in")
			}
		case line == "":
		default:
			if err := door.Reply(line); err != nil {
				t.warn(err.Error())
			}
		}
	default:
	}
}

func readLines(in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(in); scanner.Scan(); {
			lines <- scanner.Text()
		}
	}()
	return lines
}

func (t *terminalMatch) join(lines netplay.Network, config netplay.Config) (err error) {
	var call netplay.Call
	if t.meeting.Invite != nil {
		call, err = lines.Use(*t.meeting.Invite, t.headlessServers())
	} else {
		call, err = lines.Dial(t.meeting.Address)
	}
	if err != nil {
		return usageError{err}
	}
	session := netplay.Join(call, config)
	defer session.Leave()
	return t.play(session, func() {
		t.announce("No answer yet. Send this reply to the host. If that does not help within half a minute, swap who hosts, forward the port, or use a VPN or a relay.", call.Reply())
	})
}

// play ends once both sides have come to the same end of a match.
func (t *terminalMatch) play(s *netplay.Session, meanwhile func()) error {
	var (
		sums   totals
		duel   *netplay.Duel
		rested = restTicks
		seated bool
	)
	for s.Err == nil && (!s.Decided() || !s.Duel.Agreed()) {
		if err := t.tick(); err != nil {
			return err
		}
		s.SetReady(rested >= restTicks && !s.Decided())
		s.Tick(nil, nil)
		if !s.Seated {
			meanwhile()
		} else if !seated {
			seated = true
			t.say("Connected")
		}
		if s.Duel != duel && s.Duel != nil {
			duel = s.Duel
			rested = 0
			t.archive.Add(s.Setup, duel.Recording)
		}
		if duel != nil && !s.InMatch && !s.Decided() && s.Err == nil {
			return errors.New("the other player has ended the match")
		}
		if duel != nil && duel.Known.Over {
			rested++
			if rested == 1 {
				sums.add(newRoundResult(duel.Known))
				t.say(fmt.Sprintf("Round %d: %d - %d, ping %d ms", sums.rounds, sums.Wins[0], sums.Wins[1], s.Ping()))
			}
		}
	}
	if !s.Decided() || errors.Is(s.Err, netplay.ErrDiverged) {
		return s.Err
	}
	_ = t.print(sums.summary(s.Setup)) // as with say
	return nil
}
