package app

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/online"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/app/title"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/netplay"
	"rensa/logic/netplay/wire"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// pair is two games on one wire. Whichever is played, the other and the wire keep up.
func pair(tb testing.TB) (host, guest *rig, line *wire.Wire) {
	host, guest, line = newRig(tb), newRig(tb), wire.New(1)
	line.Weather = wire.Weather{Delay: 3, Jitter: 2, Loss: 5}
	for _, both := range [...][2]*rig{{host, guest}, {guest, host}} {
		both[0].network, both[0].alongside = line, func() { line.Tick(); both[1].tickAlone() }
	}
	host.App.roster.AddPerson("Aki", host.App.roster.SeatKit(0))
	host.App.roster.Sit(0, host.App.roster.IDOf("Aki"))
	return host, guest, line
}

func (r *rig) shows(words string) bool {
	m := r.Menu()
	return m != nil && strings.Contains(m.Title+m.Body+m.Note, words)
}

func (r *rig) awaitWords(words string) {
	r.tb.Helper()
	r.until(words, func() bool { return r.shows(words) })
}

func (r *rig) inLobby() bool { return r.Menu() != nil && r.Menu().Shape == menu.Cards }

// meet brings two to the lobby, on the home network.
func meet(tb testing.TB) (host, guest *rig, line *wire.Wire) {
	host, guest, line = pair(tb)
	host.Settings.Versus.FirstTo = 1
	host.choose("Online", "Host a match")
	guest.choose("Online", "Find a host at home", "Aki")
	host.awaitWords("Somebody wants to play")
	host.choose("Let them in")
	guest.until("the lobby", guest.inLobby)
	guest.wait(60)
	return host, guest, line
}

// start has both press the button that the lobby's cursor is on.
func start(host, guest *rig) {
	host.keys("Enter")
	guest.keys("Enter")
	guest.until("the match", func() bool { return guest.Menu() == nil })
	guest.countDown()
}

func (r *rig) onlyReplay() *replay.Replay {
	r.tb.Helper()
	if len(r.files) != 1 {
		r.tb.Fatalf("%d replays are stored", len(r.files))
	}
	must(r.tb, r.replays[r.files[0].Name].Verify())
	return r.replays[r.files[0].Name]
}

func TestAnEveningOnline(t *testing.T) {
	host, guest, _ := meet(t)
	guest.set("P2's game", "Blocks")
	guest.set("P2: Character", "Fuku")
	guest.set("P2: Handicap", guest.Say(text.DialSteps[4]))
	host.wait(60)
	equal(t, "the host sees the game", host.item("P2's game").Value, "Blocks")
	equal(t, "and cannot change it", host.item("P2's game").Inert(), true)
	equal(t, "nor the guest the terms", guest.item("First to").Inert(), true)
	host.choose("Ready?")
	guest.awaitWords("Aki is ready")
	guest.choose("Start")
	guest.until("the match", func() bool { return guest.Menu() == nil })
	guest.countDown()
	cast := host.Arena().Setup.Cast()
	equal(t, "the cast", [2]logic.Character(cast[:2]), [2]logic.Character{logic.Keko, logic.Fuku})
	equal(t, "the ping", guest.line().Ping, 133)

	guest.lose(input.LeftKeys)
	guest.awaitWords("Aki wins")
	host.awaitWords("Aki wins")
	equal(t, "the results", fmt.Sprint(guest.Menu().Table.Rows), fmt.Sprint(host.Menu().Table.Rows))
	ours, err := host.onlyReplay().Encode()
	must(t, err)
	theirs, err := guest.onlyReplay().Encode()
	must(t, err)
	equal(t, "the replays", string(ours), string(theirs))
	equal(t, "who played", host.onlyReplay().Setup.People(), 2)
	equal(t, "Aki's record", host.App.roster.Records(host.App.roster.IDOf("Aki")).Against[0].Wins, 1)
	equal(t, "people that the guest has saved", len(guest.App.roster.People), 0)

	// One who goes off to the review is not ready, and the line stays up meanwhile.
	guest.wait(shell.LateTicks)
	guest.choose("Rematch")
	host.awaitWords("P2 is ready")
	guest.choose("Review")
	guest.wait(2 * netplay.LostTicks)
	host.choose("Rematch")
	guest.wait(60)
	guest.wantScreen("Review")
	guest.choose("Back")
	guest.choose("Rematch")
	guest.until("the rematch", func() bool { return guest.Menu() == nil })
	host.lose(input.LeftKeys)
	host.awaitWords("P2 wins")
	host.wait(shell.LateTicks)
	host.choose("Change set-up")
	equal(t, "the tally", host.Menu().Body, "1 - 1")
	host.set("First to", "3")
	guest.awaitWords("The set-up has changed")
	equal(t, "a rematch on unseen terms", guest.item("Rematch").Disabled, true)

	host.choose("Disconnect", "Disconnect")
	guest.awaitWords("The other player has left")
	equal(t, "the results stay", guest.shows("P2 wins"), true)
	guest.choose("Back") // there is no set-up left to change
	guest.wait(2)
	guest.wantScreen("Not connected")
}

func TestNoSocketOpensUntilAWayIsChosenAndNoneOutlastsItsScreen(t *testing.T) {
	host, _, line := pair(t)
	host.wait(2 * title.DemoDelay)
	host.keys("Enter")
	host.choose("Online")
	equal(t, "opened", line.Opened, 0)
	host.choose("Host a match")
	equal(t, "waiting", line.Waiting(), true)
	host.Close()
	equal(t, "waiting after the end", line.Waiting(), false)
}

func TestAnInviteAndItsReplyGoByClipboard(t *testing.T) {
	host, guest, _ := pair(t)
	host.choose("Online", "Host a match")
	equal(t, "a reply before an invite", host.item("Paste the reply").Disabled, true)
	host.choose("Copy an invite")
	guest.choose("Online", "Paste an invite")
	guest.wantScreen("Online")
	equal(t, "an empty clipboard is refused", len(guest.Notices()), 1)
	guest.clipboard = host.clipboard
	guest.choose("Paste an invite")
	guest.awaitWords("Copy the reply")
	guest.choose("Copy the reply")
	host.clipboard = guest.clipboard
	host.choose("Paste the reply")
	guest.until("the lobby", guest.inLobby)
	equal(t, "the host is there without a question", host.inLobby(), true)
}

func TestAnAddressIsSpeltByPadAndRemembered(t *testing.T) {
	host, guest, _ := pair(t)
	host.choose("Online", "Host a match")
	guest.join(padA)
	guest.choose("Online", "Type an address")
	guest.choose(strings.Split(wire.Address, "")...)
	guest.pad(padA, "start")
	guest.awaitWords("The host is being asked")
	host.awaitWords("wants to play")
	host.keys("Enter") // the cursor is on No
	guest.awaitWords("The host said no")
	host.wantScreen("Waiting for a friend")
	equal(t, "remembered", guest.relaunch().Settings.Address, wire.Address)
}

func TestAPressWhileTheBoardWaitsIsNotLost(t *testing.T) {
	host, guest, line := meet(t)
	start(host, guest)
	line.Down = true
	guest.until("a stall", func() bool { return !guest.Arena().Moved })
	before := guest.columns()[1]
	guest.keys("Left")
	line.Down = false
	guest.until("the next move", func() bool { return guest.Arena().Moved })
	equal(t, "the column", guest.columns()[1], before-1)
	equal(t, "the line is called bad", guest.line().Poor, true)
}

func TestAPauseAndASilenceAreSaidInWords(t *testing.T) {
	host, guest, line := meet(t)
	start(host, guest)
	host.in.Interrupted = true
	host.wait(30)
	equal(t, "a lost focus stops the match", host.Menu() != nil || !guest.Arena().Moved, false)
	host.keys("Escape")
	guest.wait(30)
	equal(t, "the pause", guest.line().Holdup, "Aki has paused")
	host.choose("Resume")
	guest.wait(30)
	equal(t, "both count in", host.Arena().Resuming > 0 && guest.Arena().Resuming > 0, true)
	guest.countIn()
	guest.until("a piece", func() bool { return guest.round().Status[0].Pieces > 0 })

	line.Down = true
	guest.wait(60)
	equal(t, "the silence", guest.line().Holdup, "Nothing from Aki. Waiting...")
	for _, r := range []*rig{host, guest} {
		r.awaitWords("The line was lost")
		equal(t, "says where the round is", r.shows("Replays"), true)
		_, over, _ := r.onlyReplay().Rounds[0].Result()
		equal(t, "the round has a verdict", over, false)
		equal(t, "matches counted", len(r.App.roster.Matches), 0)
	}
}

func TestADesyncIsToldAndItsRoundSaved(t *testing.T) {
	host, guest, _ := meet(t)
	start(host, guest)
	guest.until("a piece", func() bool { return guest.round().Status[0].Pieces > 0 })
	guest.session().Round.Known.AddGarbage(0, 1)
	for _, r := range []*rig{host, guest} {
		r.awaitWords("no longer agree")
		equal(t, "replays", len(r.files), 1)
	}
}

func TestEitherMayEndAMatchForBoth(t *testing.T) {
	host, guest, _ := meet(t)
	start(host, guest)
	guest.keys("Escape")
	guest.choose("End the match", "End the match")
	host.until("the lobby", host.inLobby)
	equal(t, "told", host.noticed("without a winner") && guest.inLobby(), true)
	host.wait(60)
	start(host, guest)
}

func TestAHostFromTheCommandLineKeepsItsTermsAndRecords(t *testing.T) {
	host, guest, _ := pair(t)
	terms, archive := setupOf(match.Versus, match.Tetro, match.Random, match.Idle), new(replay.Replay)
	must(t, host.Meet(netplay.Plan{Terms: &terms, Who: match.Random, Seed: new(uint64(5)), Accept: true, Archive: archive}))
	must(t, guest.Meet(netplay.Plan{Address: wire.Address}))
	guest.until("the lobby", guest.inLobby)
	guest.wait(60)
	equal(t, "the guest's game", fmt.Sprint(guest.item("P2's game").Value, guest.item("P2's game").Inert()), "Blockstrue")
	guest.keys("Enter")
	guest.awaitWords("wins")
	must(t, archive.Verify())
	equal(t, "recorded", fmt.Sprint(archive.Rounds[0].Seed, len(archive.Rounds) >= 2, archive.Setup.Seats[1].Who), "5 true human")
}

// Two monkeys share a line. Neither may ever take the other for a broken program.
func TestRandomInputsOnBothSides(t *testing.T) {
	visited := map[string]int{}
	for seed := range uint64(4) {
		host, guest, line := meet(t)
		monkeys := [...]*monkey{newMonkey(t, *monkeySeed*100+seed, nil), newMonkey(t, *monkeySeed*100+50+seed, nil)}
		monkeys[0].rig, monkeys[1].rig = host, guest
		rooms := [2]*netplay.Session{}
		guest.Settings.Versus.Games[0] = match.Game(seed % 2)
		guest.wait(60)
		start(host, guest)
		for i, m := range monkeys {
			rooms[i] = m.session()
		}
		for tick := 0; tick < 10_000 && rooms[0].Err == nil; tick++ {
			for _, m := range monkeys {
				switch top := m.TopMenu(); {
				case top != nil && (top.Heading == text.LeaveQuestion || top.Heading == text.QuitQuestion) && m.random.Chance(99):
					m.strike(control(t, "Escape"))
				case top == nil && m.random.Intn(300) > 0:
					m.play()
				case top != nil && top.Items[top.Cursor].Label == m.Say(text.QuitToTitle) && top.Shape == menu.Podium:
					top.Cursor = 0
				case m.inLobby() && m.random.Chance(2):
					top.Cursor = slices.IndexFunc(top.Items, func(item menu.Item) bool { return item.Box.Y == 504 && !item.Inert() })
					m.strike(control(t, "Enter"))
				case m.random.Chance(10):
					m.act()
				}
				m.tickAlone()
			}
			line.Tick()
		}
		for i, m := range monkeys {
			m.wait(120)
			if rooms[i].Err != nil && !errors.Is(rooms[i].Err, netplay.ErrLeft) {
				t.Errorf("seed %d: %v", seed, rooms[i].Err)
			}
			for _, recorded := range m.relaunch().replays {
				must(t, recorded.Verify())
				visited[recorded.Setup.Seats[i].Rules.Game.String()]++
			}
		}
	}
	t.Log(visited)
	if visited["puyo"] < 8 || visited["tetro"] < 2 {
		t.Error("too little was played to show anything")
	}
}

// session is that of the online match that is on.
func (r *rig) session() *netplay.Session {
	return r.TopGame().(*play.Match).Driver.(*online.Driver).Session()
}

func TestAHarderDialLastsForTheSessionAndHelpIsKept(t *testing.T) {
	host, guest, _ := meet(t)
	offered := func() match.Dial {
		guest.wait(60)
		guest.choose(english(text.AskReady))
		guest.wait(60)
		host.choose(english(text.Start))
		guest.until("the match", func() bool { return guest.Menu() == nil && host.Menu() == nil })
		return host.Arena().Setup.Seats[netplay.GuestSeat].Dial
	}
	stored := func() match.Dial { return guest.App.roster.Kit(guest.App.roster.Alone(match.Human)).Dial }

	guest.point("P2: Handicap")
	guest.keys("Left")
	equal(t, "stored help", stored(), 2)
	guest.keys("Right", "Right")
	equal(t, "the dial in play", offered(), 4)
	equal(t, "the stored dial", stored(), match.EvenDial)
}

func TestARivalOnlineIsNoGuestOfTheHouse(t *testing.T) {
	host, guest, _ := meet(t)
	start(host, guest)
	guest.lose(input.LeftKeys)
	host.awaitWords("Aki wins")
	equal(t, "the guests' matches where Aki played", host.App.roster.Guests.GuestMatches, 0)
	equal(t, "and where a guest played", guest.App.roster.Guests.GuestMatches, 1)
}
