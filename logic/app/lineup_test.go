package app

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/versus"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/replay"
)

// sofaPads are the slots of four pads.
var sofaPads = []int{padA, padB, padC, padC + 1}

// openVersusWith joins the first pads, and opens the set-up from the first.
func openVersusWith(t *testing.T, pads int) *rig {
	r := newRig(t)
	r.join(sofaPads[:pads]...)
	r.pad(padA, "south")
	r.wait(10)
	r.wantScreen("Versus")
	return r
}

// wantCards checks the names on the cards that are taken.
func (r *rig) wantCards(names string) {
	r.tb.Helper()
	var shown []string
	for card := range view.LineupOf(r.Menu()).Count {
		shown = append(shown, r.Menu().Items[view.CardItem(card, view.NamePart)].Value)
	}
	equal(r.tb, "cards", strings.Join(shown, ", "), names)
}

// turnDial clicks on the arrows of a card's handicap. Negative steps go towards more help.
func (r *rig) turnDial(card string, steps int) {
	r.tb.Helper()
	box := r.item(card + ": Handicap").Box
	for range max(steps, 0) {
		r.clickAt(box.X+box.W-1, box.Y+1)
	}
	for range max(-steps, 0) {
		r.clickAt(box.X+1, box.Y+1)
	}
}

// wantPlayers checks that a match has begun between the given kinds of player.
func (r *rig) wantPlayers(want ...match.Who) {
	r.tb.Helper()
	r.wantScreen("play")
	var got []match.Who
	for _, seat := range r.Arena().Setup.Playing() {
		got = append(got, seat.Who)
	}
	if !slices.Equal(got, want) {
		r.tb.Errorf("players = %v, want %v", got, want)
	}
}

func TestAMatchOfFourIsSixPressesFromLaunch(t *testing.T) {
	r := newRig(t)
	presses := 0
	press := func(slot int, control string) {
		presses++
		r.pad(slot, control)
		r.wait(10)
	}
	for _, slot := range sofaPads {
		r.plug(slot, "common")
		press(slot, "south")
	}
	for r.Menu() != nil && presses < 20 {
		press(padA, "south")
	}
	r.wantPlayers(match.Human, match.Human, match.Human, match.Human)
	equal(t, "presses", presses, 6)
}

func TestOnePadMeetsACPUInFourPresses(t *testing.T) {
	r := openVersusWith(t, 1)
	equal(t, "the offer on the keyboard's card", view.LineupOf(r.Menu()).Cards[1].Shortcut.Label, "Play a CPU")
	r.pad(padA, "rightshoulder", "south")
	r.wantPlayers(match.Human, match.CPU(1))
}

func TestACPUDoesNotTakeTheCardOfSomebodyAtTheKeyboard(t *testing.T) {
	r := openVersusWith(t, 1)
	r.keys("Down")
	r.pad(padA, "rightshoulder")
	r.wantCards("P1, P2, CPU 1")
}

func TestAPadThatIsJoiningNeverStartsAMatch(t *testing.T) {
	for _, button := range []string{"south", "start"} {
		r := openVersusWith(t, 2)
		r.plug(padC, "common")
		for range 12 {
			r.pad(padC, button)
			r.wait(versus.JoinTicks / 3)
		}
		r.wantCards("P1, P2, P3")
		r.wait(versus.JoinTicks)
		r.pad(padC, button)
		r.wantPlayers(match.Human, match.Human, match.Human)
	}
}

func TestAPadThatTakesItsNameWithStartDoesNotStartTheMatch(t *testing.T) {
	r := household(t)
	r.keys("Enter")
	r.plug(padA, "common")
	r.pad(padA, "start")
	r.wait(5 * versus.JoinTicks)
	equal(t, "the list of names is open", view.LineupOf(r.Menu()).Cards[0].Naming, true)
	r.keys("Right Shift")
	r.wantRemark("Waiting for Ann. If they have gone, press again.")
	r.pad(padA, "start")
	r.wantCards("Ann, Bo")
}

func TestAFifthPadDisturbsNothing(t *testing.T) {
	r := openVersusWith(t, 4)
	const fifth = padA + 4
	r.join(fifth)
	r.wait(versus.JoinTicks)
	r.pad(fifth, "start", "south", "east")
	r.wantScreen("Versus")
	r.wantRemark("Four are playing already. Take turns, under Party, has room for everybody.")

	r.pad(padC, "east")
	r.wantCards("P1, P2, P3")
	r.pad(fifth, "south")
	r.pad(padA, "start")
	r.wantPlayers(match.Human, match.Human, match.Human, match.Human)
	r.countDown()
	r.pad(fifth, "dpleft")
	equal(t, "its pair has moved", r.state(2).Control.Piece.X, r.state(0).Control.Piece.X-1)
}

func TestEachPadWorksItsOwnCardAtTheSameTime(t *testing.T) {
	r := openVersusWith(t, 4)
	together := func(controls ...string) {
		for i, name := range controls {
			r.touch(sofaPads[i], control(t, name))
		}
		r.tick()
	}
	together("dpup", "dpup", "dpup", "dpdown")
	together("south", "dpleft", "dpright", "dpright")
	together("dpleft", "south", "south", "south")
	together("dpleft", "dpright", "dpright")
	cards := view.LineupOf(r.Menu()).Cards
	equal(t, "P1's handicap", cards[0].Dial, match.MostHelp)
	equal(t, "P2's game", cards[1].Game, match.Tetro)
	equal(t, "P3's team", cards[2].Team, match.Sun)
	equal(t, "P4's character", cards[3].Character, logic.Hibana)

	r.pad(padA, "start", "start")
	r.pad(padB, "start")
	r.wantScreen("Versus")
	equal(t, "P1 is ready", view.LineupOf(r.Menu()).Cards[0].Ready, true)
	r.wantRemark("Waiting for P3. If they have gone, press again.")
	r.pad(padC, "start")
	r.wantScreen("play")
	equal(t, "cast", r.Arena().Setup.Cast(), [...]logic.Character{logic.Keko, logic.Hibana, logic.Mofu, logic.Hibana})
}

func TestBackClosesAValueBeforeTheScreen(t *testing.T) {
	r := openVersusWith(t, 2)
	r.pad(padB, "dpup", "south", "dpleft", "east", "dpleft")
	equal(t, "handicap", r.item("P2: Handicap").Value, "Some help")
	equal(t, "cursor", r.Menu().Cursor, r.find("P2's game"))
	r.pad(padB, "east")
	r.wantScreen("title")
}

func TestATokenChangesACharacterOnlyWhereItStops(t *testing.T) {
	r := openVersusWith(t, 2)
	r.pad(padA, "dpdown", "dpdown")
	equal(t, "the character on show", view.LineupOf(r.Menu()).Cards[0].Character, logic.Hibana)
	r.pad(padA, "dpdown")
	equal(t, "cursor", r.Menu().Cursor, r.find("P1"))
	equal(t, "the character after passing through", view.LineupOf(r.Menu()).Cards[0].Character, logic.Keko)
	r.pad(padA, "dpup", "dpright", "start")
	equal(t, "the character that plays", r.Arena().Setup.Cast()[0], logic.Pachi)
}

func TestASeatThatHasWalkedAwayHoldsNobodyUp(t *testing.T) {
	r := newRig(t)
	r.keys("Enter", "Up", "Space")
	r.wantScreen("Versus")
	r.wait(versus.AwayTicks)
	r.keys("Space")
	r.wantScreen("play")
}

func TestACPUMovesOverForAPadAndMakesWayWhenThereIsNoRoom(t *testing.T) {
	r := openVersusWith(t, 2)
	r.choose("Add a CPU")
	r.set("P3", "CPU 4")
	r.set("P3's game", "Blocks")
	r.join(padC)
	r.wantCards("P1, P2, CPU 4, P4")
	equal(t, "games", [2]string{r.item("P3's game").Value, r.item("P4's game").Value}, [2]string{"Blocks", "Rensa"})
	r.join(sofaPads[3])
	r.wantCards("P1, P2, P3, P4")
}

func TestACardGoesAndComesWithItsPad(t *testing.T) {
	r := openVersusWith(t, 3)
	r.unplug(padC)
	r.wantCards("P1, P2")
	r.join(padC)
	r.wantCards("P1, P2, P3")

	r = r.relaunch()
	r.keys("Enter", "Enter")
	r.wantPlayers(match.Human, match.Human)
}

func TestTheKeyboardCanJoinTwoPads(t *testing.T) {
	r := openVersusWith(t, 2)
	r.choose("Press any button")
	r.wantCards("P1, P2, P3")
	r.keys("S", "D", "Space")
	equal(t, "the character chosen on the keys", r.item("P3: Character").Value, "Keko")
}

func TestAddedCPUsOutlastBackButNotAMatchOrALaunch(t *testing.T) {
	r := newRig(t)
	r.keys("Enter", "Right Bracket", "Escape", "Enter")
	r.wantCards("P1, P2, CPU 1")
	r.keys("Enter")
	r.wantPlayers(match.Human, match.Human, match.CPU(1))
	r.Pop()
	r.wantCards("P1, P2, CPU 1")
	r.keys("Escape", "Enter")
	r.wantCards("P1, P2")

	r.keys("Right Bracket")
	r = r.relaunch()
	r.keys("Enter", "Enter")
	r.wantPlayers(match.Human, match.Human)
}

func TestACPUThatTheSettingsNameForVersusStaysUntilItIsRemoved(t *testing.T) {
	r := launch(t, &host{replays: map[string]*replay.Replay{}, settings: map[string]logic.Value{"p2_player": logic.Text("cpu:3")}}, "")
	r.keys("Enter")
	r.wantCards("P1, CPU 3")
	r.keys("Escape")
	r.join(padA, padB)
	r.pad(padA, "south")
	r.wantCards("P1, P2")

	r = r.relaunch()
	r.choose("Versus", "P2: Sit out")
	r = r.relaunch()
	r.keys("Enter")
	r.wantCards("P1, P2")
}

func TestVersusCPUIsForWhoeverOpensItAndRemembersItsCPUs(t *testing.T) {
	r := newRig(t)
	r.join(padA, padB)
	r.Settings.Profiles[1].Character = logic.Fuku
	r.point("Play alone")
	r.pad(padB, "south")
	r.point("Versus CPU")
	r.pad(padB, "south")
	r.wantCards("P1, CPU 1")
	r.set("P2: Character", "Keko")
	r.set("P2", "Keko 2")
	r.pad(padB, "rightshoulder", "start")
	r.wantPlayers(match.Human, match.Rival(logic.Keko, logic.GradeOf(2)), match.CPU(2))
	equal(t, "the opener's character", r.Arena().Setup.Cast()[0], logic.Fuku)

	r = r.relaunch()
	r.choose("Versus CPU")
	r.wantCards("P1, Keko 2, CPU 2")
}

func TestDrillMeetsOnlyDrill(t *testing.T) {
	r := newRig(t)
	r.choose("Versus", "Add a CPU")
	r.set("P1's game", "Drill")
	equal(t, "the CPU's game", r.item("P3's game").Value, "Drill")
	r.wantRemark("Drill is a race, so it cannot face another game. Everybody plays it, or nobody.")
	r.join(padA)
	r.wait(versus.JoinTicks)
	r.pad(padA, "start", "start")
	equal(t, "P2's game after Start", r.item("P2's game").Value, "Rensa")
	r.pad(padA, "south", "start")
	r.wantScreen("play")
	equal(t, "game", r.Arena().Game(), match.Drill)
}

func TestOneTeamCannotStartAndIsSplitAtOnePress(t *testing.T) {
	r := openVersusWith(t, 4)
	for _, card := range []string{"P1", "P2", "P3", "P4"} {
		r.set(card+": Team", "Bolt")
	}
	r.pad(padA, "start")
	r.wantRemark("Everybody is on the same team, so nobody has a rival.")
	r.pad(padA, "south", "start")
	r.wantScreen("play")
	equal(t, "P1's team", r.Arena().Setup.Mates(0), logic.FirstSeats(2))
}

func TestADuelHasNoTeams(t *testing.T) {
	r := newRig(t)
	r.Settings.Versus.Teams = [logic.MaxSeats]match.Team{match.Sun, match.Sun}
	r.keys("Enter")
	equal(t, "the choice is hidden", r.Menu().Items[view.CardItem(0, view.TeamPart)].Inert(), true)
	r.keys("Enter")
	equal(t, "teams", r.Arena().Setup.HasTeams(), false)
}

func TestSomebodyAloneAgainstThreeIsPointedToTheHandicap(t *testing.T) {
	r := openVersusWith(t, 4)
	r.pad(padA, "select")
	r.set("Teams", "1 v 3")
	r.pad(padA, "east")
	r.wantRemark("P1 is alone against 3. Some help on their card makes that fairer.")
	equal(t, "the mark", view.LineupOf(r.Menu()).Cards[0].NeedsHelp, true)
	r.turnDial("P1", -1)
	equal(t, "the mark after some help", view.LineupOf(r.Menu()).Cards[0].NeedsHelp, false)
}

func TestSomebodyLeftAloneIsOfferedACPU(t *testing.T) {
	r := newRig(t)
	r.choose("Versus", "P2: Sit out")
	r.wantCards("P1")
	r.keys("Enter", "Enter")
	r.wantPlayers(match.Human, match.CPU(1))
}

func TestRandomPressesOnFivePadsLeaveOnlyMatchesThatCanBePlayed(t *testing.T) {
	controls := []string{"dpup", "dpdown", "dpleft", "dpright", "south", "south", "east", "start", "rightshoulder", "select"}
	matches := 0
	for seed := range uint64(8) {
		r := newRig(t)
		random := logic.NewRand(seed, logic.PieceStream)
		for range 600 {
			if r.Depth() == 1 {
				must(t, r.Show([]string{"versus", "cpu"}[seed%2]))
			}
			slot := input.FirstPad + random.Intn(5)
			switch {
			case r.in.Slots[slot].Device.ID == 0:
				r.plug(slot, "common")
			case random.Chance(2):
				r.unplug(slot)
			default:
				r.pad(slot, controls[random.Intn(len(controls))])
				r.wait(random.Intn(30))
			}

			if r.Menu() == nil {
				matches++
				must(t, r.Arena().Setup.Check())
				r.Pop()
			}
			r.checkCursors()
		}
	}
	if matches < 8 {
		t.Errorf("only %d matches began", matches)
	}
}
