package app

import (
	"fmt"
	"testing"

	"rensa/logic"
	"rensa/logic/app/versus"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/replay"
)

// The tests of this file change who plays in the course of an evening, and check that everybody keeps their choices.

// wantParts checks the values that one part of the taken cards shows.
func (r *rig) wantParts(part int, want string) {
	r.tb.Helper()
	var shown []string
	for card := range view.LineupOf(r.Menu()).Count {
		shown = append(shown, r.Menu().Items[view.CardItem(card, part)].Value)
	}
	equal(r.tb, "values", fmt.Sprint(shown), want)
}

func (r *rig) setTeams(teams string) {
	r.tb.Helper()
	r.choose("More")
	r.set("Teams", teams)
	r.choose("Back")
}

// launchWithPlayers starts the game with settings that say who plays under Versus.
func launchWithPlayers(t *testing.T, first, second string) *rig {
	stored := map[string]logic.Value{"p1_player": logic.Text(first), "p2_player": logic.Text(second)}
	return launch(t, &host{replays: map[string]*replay.Replay{}, settings: stored}, "")
}

func TestAGuestWhoSitsOutForACPUComesBackAsTheyWere(t *testing.T) {
	r := openVersusWith(t, 4)
	r.set("P2's game", "Blocks")
	r.turnDial("P2", -3)
	r.choose("P2: Sit out", "Add a CPU")
	r.wantParts(view.DialPart, "[Even Even Even Even]")

	r.set("P4's game", "Rensa")
	r.set("P4: Character", "Gekka")
	r.turnDial("P4", 1)
	r.pad(padB, "south")
	r.wantCards("P1, P2, P3, P4")
	r.wantParts(view.GamePart, "[Rensa Blocks Rensa Rensa]")
	r.wantParts(view.DialPart, "[Even Little Even Even]")
	equal(t, "character", r.item("P2: Character").Value, "Hibana")
}

func TestVersusCPULeavesAnotherPlayersChoicesAlone(t *testing.T) {
	r := openVersusWith(t, 2)
	r.set("P2's game", "Blocks")
	r.turnDial("P2", -3)
	r.choose("Back", "Versus CPU")
	r.wantParts(view.DialPart, "[Even Even]")
	r.set("P2's game", "Rensa")
	r.turnDial("P2", 1)

	r.ToTitle()
	r.choose("Versus")
	r.wantParts(view.GamePart, "[Rensa Blocks]")
	r.wantParts(view.DialPart, "[Even Little]")
}

func TestACPUDoesNotTakeOverTheDialOfAChildWhoIsAway(t *testing.T) {
	r := openVersusWith(t, 2)
	r.turnDial("P2", -3)

	r = r.relaunch()
	r.choose("Versus CPU")
	r.wantParts(view.DialPart, "[Even Even]")
	r.turnDial("P2", 1)
	equal(t, "the child's dial", r.Settings.Profiles[1].Dial, match.Little)
}

func TestAFamilysEveningKeepsEverybodysChoices(t *testing.T) {
	const games, dials = "[Blocks Rensa Blocks Rensa]", "[Even Even Even Little]"
	r := openVersusWith(t, 4)
	r.Settings.Versus.FirstTo = 1
	r.set("P1's game", "Blocks")
	r.set("P3's game", "Blocks")
	r.turnDial("P4", -3)
	r.setTeams("2 v 2")
	r.pad(padA, "east", "south", "start")
	r.loseInTurn(padA, padB)

	// The second player goes to bed during the results, and the other three play on.
	r.unplug(padB)
	r.choose("Change set-up")
	r.wantParts(view.GamePart, "[Blocks Blocks Rensa]")
	r.wantParts(view.DialPart, "[Even Even Little]")
	r.pad(padC, "start")
	r.wantDials("[3 3 little]")
	equal(t, "three play in teams", r.Arena().Setup.HasTeams(), false)
	r.loseInTurn(padA, padC)

	r.join(padB)
	r.choose("Change set-up")
	r.wantParts(view.GamePart, games)
	r.wantParts(view.TeamPart, "[Sun Sun Bolt Bolt]")

	r = r.relaunch()
	r.join(sofaPads...)
	r.choose("Versus")
	r.wantParts(view.GamePart, games)
	r.wantParts(view.DialPart, dials)
	r.wantParts(view.TeamPart, "[Sun Sun Bolt Bolt]")
}

func TestTwoPadsBecomeThreeAndTwoAgain(t *testing.T) {
	r := openVersusWith(t, 2)
	r.set("P2's game", "Blocks")
	r.join(padC)
	r.turnDial("P3", -1)
	r.setTeams("1 v 2")
	r.unplug(padA)
	r.wantParts(view.GamePart, "[Blocks Rensa]")
	r.pad(padB, "east", "south", "start")
	r.wantDials("[3 2]")
	r.countDown()
	r.pad(padC, "dpleft")
	equal(t, "the column of the third pad's pair", r.state(1).Control.Piece.X, 1)
}

func TestGameAndTeamFollowPeopleToOtherSeats(t *testing.T) {
	r := household(t)
	r.choose("Versus", "Add a CPU")
	r.set("P1's game", "Blocks")
	r.setTeams("1 v 2")

	r.App.roster.Sit(0, r.App.roster.IDOf("Bo"))
	r.tick()
	r.wantCards("Bo, Ann, CPU 1")
	r.wantParts(view.GamePart, "[Rensa Blocks Rensa]")
	r.wantParts(view.TeamPart, "[Bolt Sun Bolt]")

	r.seats.Swap()
	r.tick()
	r.wantCards("Ann, Bo, CPU 1")
	r.wantParts(view.GamePart, "[Blocks Rensa Rensa]")
	r.wantParts(view.TeamPart, "[Sun Bolt Bolt]")
}

func TestAPersonWhoTakesAnotherPadAtTheNextLaunchKeepsTheirGame(t *testing.T) {
	r := household(t)
	r.choose("Versus")
	r.set("P2's game", "Blocks")

	r = r.relaunch()
	r.App.roster.Sit(0, r.App.roster.IDOf("Bo"))
	r.choose("Versus")
	r.wantCards("Bo, Ann")
	r.wantParts(view.GamePart, "[Blocks Rensa]")
}

func TestTheTeamsOfFourRestWhileThreePlay(t *testing.T) {
	r := openVersusWith(t, 4)
	r.setTeams("2 v 2")
	r.unplug(padB)
	r.wantParts(view.TeamPart, "[No team No team No team]")
	r.join(padB)
	r.wantParts(view.TeamPart, "[Sun Sun Bolt Bolt]")

	r = r.relaunch()
	r.join(sofaPads[:3]...)
	r.pad(padA, "south", "south")
	equal(t, "three play in teams", r.Arena().Setup.HasTeams(), false)

	r.Pop()
	r.set("P3: Team", "Sun")
	r.wantParts(view.TeamPart, "[No team No team Sun]")
}

func TestAFourthPlayerJoinsTheSmallerTeam(t *testing.T) {
	r := openVersusWith(t, 3)
	r.setTeams("1 v 2")
	r.join(sofaPads[3])
	r.wantParts(view.TeamPart, "[Sun Bolt Bolt Sun]")
}

func TestVersusCPUHasTeamsOfItsOwn(t *testing.T) {
	r := openVersusWith(t, 4)
	r.setTeams("2 v 2")
	r.choose("Back", "Versus CPU")
	r.keys("Right Bracket", "Right Bracket")
	r.wantParts(view.TeamPart, "[No team No team No team No team]")
	r.setTeams("People v CPUs")

	r.ToTitle()
	r.choose("Versus")
	r.wantParts(view.TeamPart, "[Sun Sun Bolt Bolt]")
}

func TestAChallengerWithAPadJoinsARace(t *testing.T) {
	r := household(t)
	cy, _ := r.App.roster.AddPerson("Cy", loadout.NewKit(logic.Mofu))
	r.join(sofaPads[:3]...)
	r.App.roster.Sit(2, cy)
	r.choose("Versus", "P3: Sit out")
	r.set("P1's game", "Drill")
	r.choose("All play Drill")
	r.pad(padA, "start")
	r.countDown()
	r.round().Concede(1, nil)
	r.match().ConcludeRound()
	r.awaitMenu()

	r.choose("Next challenger", "Cy")
	r.wantScreen("play")
	equal(t, "the challenger", r.Arena().Names[1], "Cy")
	must(t, r.Arena().Setup.Check())
}

func TestACPUChallengerDoesNotInheritTheLosersHelp(t *testing.T) {
	r := newRig(t)
	r.Settings.Versus.FirstTo = 1
	r.Settings.Profiles[1].Dial = match.MostHelp
	r.keys("Enter", "Enter")
	r.loseMatch(input.RightKeys)
	r.choose("Next challenger", "CPU 2")
	r.wantDials("[3 3]")
}

func TestBackOnAPadClosesTheScreenOnNobody(t *testing.T) {
	r := openVersusWith(t, 4)
	r.pad(padB, "dpup", "east")
	r.wantCards("P1, P2, P3, P4")
	r.pad(padB, "east", "east", "east")
	r.wantScreen("Versus")
	r.wantCards("P1, P2, P3")

	r.pad(padC, "dpdown")
	r.pad(padA, "east")
	r.wantRemark("P2 is still choosing. To leave anyway, choose the arrow in the corner.")
	r.wait(5 * logic.TicksPerSecond)
	r.wantRemark("")
	r.pad(padC, "east")
	r.pad(padA, "east")
	r.wantScreen("title")
}

func TestBackOfOneOfAPairWaitsForTheOther(t *testing.T) {
	r := openVersusWith(t, 2)
	r.pad(padA, "dpdown")
	r.pad(padB, "east", "east")
	r.wantScreen("Versus")
	r.keys("Escape")
	r.wantScreen("title")
}

func TestAnOnlookersBackDoesNotCloseVersusCPU(t *testing.T) {
	r := newRig(t)
	r.join(padA, padB)
	r.pad(padA, "dpup", "dpdown")
	r.choose("Versus CPU")
	r.pad(padB, "east")
	r.wantCards("P1, CPU 1")
}

func TestALonePadIsToldThatItsRivalIsTheKeyboard(t *testing.T) {
	const told = "P2 plays on the keyboard."
	r := openVersusWith(t, 1)
	shortcut := view.LineupOf(r.Menu()).Cards[1].Shortcut.Keys
	r.wantRemark(told + " If nobody is there, press " + shortcut + " to play a CPU.")
	r.pad(padA, "start")
	equal(t, "it is told again as the match begins", r.noticed(told), true)

	pair := openVersusWith(t, 1)
	pair.keys("Right Shift")
	pair.wantPlayers(match.Human, match.Human)
	equal(t, "a pair is told", pair.noticed(told), false)
}

func TestSomebodyWhoseRivalsPadHasGoneIsOfferedACPU(t *testing.T) {
	r := openVersusWith(t, 2)
	r.pad(padB, "dpup", "dpdown")
	r.unplug(padB)
	r.pad(padA, "rightshoulder")
	r.wantCards("P1, CPU 1")
}

func TestADuelWithACPUIsRememberedUntilTwoPadsCome(t *testing.T) {
	r := openVersusWith(t, 1)
	r.pad(padA, "rightshoulder")
	r.set("P2", "CPU 3")

	r = r.relaunch()
	r.join(padA)
	r.choose("Versus")
	r.wantCards("P1, CPU 3")

	r.ToTitle()
	r.join(padB, padC)
	r.unplug(padB)
	r.choose("Versus")
	r.wantCards("P1, P2")
}

func TestOnePadPlaysTheCPUThatTheSettingsPutInTheFirstSeat(t *testing.T) {
	r := launchWithPlayers(t, "cpu:3", "human")
	r.join(padA)
	r.choose("Versus")
	r.set("P1", "CPU 4")
	r.wait(versus.JoinTicks)
	r.pad(padA, "start")
	r.wantPlayers(match.CPU(4), match.Human)
	equal(t, "stored", r.relaunch().Settings.Versus.Friends, [logic.MaxSeats]match.Who{match.CPU(4)})
}

func TestOnePadWatchesTheTwoCPUsOfTheSettings(t *testing.T) {
	r := launchWithPlayers(t, "cpu:1", "cpu:2")
	r.join(padA)
	r.pad(padA, "south", "start")
	r.wantPlayers(match.CPU(1), match.CPU(2))
}
