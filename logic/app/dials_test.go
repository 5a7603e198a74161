package app

import (
	"fmt"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
)

const offerButton = "Even it up"

// wantDials checks the dials of the match that is on.
func (r *rig) wantDials(want string) {
	r.tb.Helper()
	var dials []match.Dial
	for _, seat := range r.Arena().Setup.Playing() {
		dials = append(dials, seat.Dial)
	}
	equal(r.tb, "dials", fmt.Sprint(dials), want)
}

// offered returns the sentence of the offer on the results, or "" if there is none.
func (r *rig) offered() string {
	if !slices.ContainsFunc(r.Menu().Items, func(item menu.Item) bool { return item.Label == offerButton }) {
		return ""
	}
	return r.Menu().Captions[len(r.Menu().Captions)-1].Words
}

// startVersus starts a match between those whom the set-up opens with.
func (r *rig) startVersus() {
	r.tb.Helper()
	r.ToTitle()
	must(r.tb, r.Show("versus"))
	r.tick()
	r.keys("Enter")
	r.wantScreen("play")
}

// loseInTurn has the given slots lose one after the other, and waits until the results can be used.
func (r *rig) loseInTurn(slots ...int) {
	r.tb.Helper()
	for _, slot := range slots[:len(slots)-1] {
		out := r.count(logic.EventTopOut)
		dropping := func() { r.in.Slots[slot].Pad.Pressed = logic.HardDrop }
		r.until("a knock-out", func() bool { return r.count(logic.EventTopOut) > out }, dropping)
	}
	r.loseMatch(slots[len(slots)-1])
	r.wait(5 * logic.TicksPerSecond)
}

// loseThrice has the given slots lose three matches, and checks that nothing is offered before the third.
func (r *rig) loseThrice(slots ...int) {
	r.tb.Helper()
	for range 2 {
		r.loseInTurn(slots...)
		equal(r.tb, "an early offer", r.offered(), "")
		r.choose("Rematch")
	}
	r.loseInTurn(slots...)
}

// fourGuests is in a match of one round between four pads, in the given teams.
func fourGuests(t *testing.T, teams ...match.Team) *rig {
	r := newRig(t)
	r.Settings.Versus.FirstTo = 1
	copy(r.Settings.Versus.Teams[:], teams)
	r.join(sofaPads...)
	r.pad(padA, "south", "south")
	r.wantScreen("play")
	return r
}

func TestAHarderDialDoesNotFollowAParent(t *testing.T) {
	r := household(t)
	r.choose("Versus")
	r.turnDial("P2", -3)
	r.turnDial("P1", 2)
	cy, _ := r.App.roster.AddPerson("Cy", loadout.NewKit(logic.Mofu))

	r = r.relaunch()
	r.startVersus()
	r.wantDials("[5 little]")

	r.App.roster.Sit(1, cy)
	r.startVersus()
	r.wantDials("[3 3]")

	r.App.roster.Sit(1, r.App.roster.IDOf("Ann"))
	r.App.roster.Sit(0, r.App.roster.IDOf("Bo"))
	r.startVersus()
	r.wantDials("[little 5]")

	r.Settings.Versus.Friends[0] = match.CPU(2)
	r.startVersus()
	r.wantDials("[3 3]")
}

func TestAHarderDialDoesNotApplyBesideAMate(t *testing.T) {
	r := household(t)
	r.choose("Versus")
	r.turnDial("P1", 2)
	r.Settings.Versus.Friends[2] = match.CPU(1)
	r.startVersus()
	r.wantDials("[5 3 3]")

	r.Settings.Versus.Teams = [logic.MaxSeats]match.Team{match.Sun, match.Sun}
	r.startVersus()
	r.wantDials("[3 3 3]")
}

func TestAHarderDialInTheSettingsIsSetAgainstTheNextRival(t *testing.T) {
	r := household(t)
	r.Close()
	r.settings["p1_dial"] = logic.Int(4)
	r = launch(t, r.host, "")
	r.startVersus()
	r.wantDials("[4 3]")
	r.loseMatch(input.RightKeys)
	r.choose("Rematch")
	r.wantDials("[4 3]")

	r = r.relaunch()
	r.App.roster.Sit(1, people.Guest)
	r.startVersus()
	r.wantDials("[3 3]")
}

func TestAPersonsPageListsAndChangesTheirHarderDials(t *testing.T) {
	r := household(t)
	r.choose("Versus")
	r.turnDial("P1", 1)
	r.ToTitle()
	r.choose("People", "Ann", "Edit")
	equal(t, "the own dial", r.item("Handicap").Value, "Even")
	equal(t, "the dial against Bo", r.item("Against Bo").Value, "Harder")

	r.point("Against Bo")
	r.keys("Left", "Left")
	equal(t, "at the easy end", r.item("Against Bo").Value, "Even")
	r.keys("Right", "Right", "Right")
	r = r.relaunch()
	r.startVersus()
	r.wantDials("[5 3]")
}

func TestTheDialsFollowTheResultsOfADuel(t *testing.T) {
	r := household(t)
	r.Settings.Versus.MoveDial = true
	r.startVersus()
	for _, want := range []string{"[3 2]", "[3 1]", "[4 1]", "[5 1]", "[5 1]"} {
		r.loseMatch(input.RightKeys)
		r.choose("Rematch")
		r.wantDials(want)
	}
	equal(t, "the last replay's dial", r.newest().Setup.Seats[1].Dial, 1)
	equal(t, "the winner's own dial", r.stored().Named("Ann").Dial, match.EvenDial)

	for _, want := range []string{"[4 1]", "[3 1]", "[3 2]", "[3 3]", "[2 3]"} {
		r.loseMatch(input.LeftKeys)
		r.choose("Rematch")
		r.wantDials(want)
	}
}

func TestTheDialsFollowTheResultsOfFour(t *testing.T) {
	r := fourGuests(t)
	r.Settings.Versus.MoveDial = true
	r.loseInTurn(padC, padA, padB)
	r.choose("Rematch")
	r.wantDials("[3 3 2 3]")

	r = fourGuests(t, match.Sun, match.Bolt, match.Sun, match.Bolt)
	r.Settings.Versus.MoveDial = true
	r.loseInTurn(padA, padC)
	r.choose("Rematch")
	r.wantDials("[2 3 2 3]")
}

func TestOneSidedDuelsOfferHelpUpToLittleAndThenAHarderDial(t *testing.T) {
	r := household(t)
	r.startVersus()
	r.loseThrice(input.RightKeys)
	for _, step := range []struct{ sentence, dials string }{
		{"A closer match? Give Bo stronger attacks (Some help).", "[3 2]"},
		{"A closer match? Give Bo stronger attacks (Big help).", "[3 1]"},
		{"A closer match? Give Bo a gentler game (Little).", "[3 little]"},
		{"A closer match? Give Ann softer attacks (Harder).", "[4 little]"},
		{"A closer match? Give Ann softer attacks (Hardest).", "[5 little]"},
	} {
		equal(t, "the offer", r.offered(), step.sentence)
		equal(t, "under the cursor", r.Menu().Items[r.Menu().Cursor].Label, "Rematch")
		r.choose(offerButton)
		equal(t, "the offer once it is taken", r.offered(), "")
		r.keys("Enter")
		r.wantDials(step.dials)
		r.loseInTurn(input.RightKeys)
	}
	equal(t, "an offer with no step left", r.offered(), "")
	equal(t, "the stored help", r.stored().Named("Bo").Dial, match.Little)
	equal(t, "the winner's own dial", r.stored().Named("Ann").Dial, match.EvenDial)
}

func TestAnOfferThatIsPassedOverDoesNotComeBack(t *testing.T) {
	r := household(t)
	r.startVersus()
	r.loseThrice(input.RightKeys)
	r.keys("Right")
	r.item(offerButton)
	r.choose("Rematch")
	r.wantDials("[3 3]")

	r = r.relaunch()
	r.startVersus()
	r.loseThrice(input.RightKeys)
	equal(t, "the offer", r.offered(), "")
}

func TestSomebodyWhoKeepsLosingToACPUIsOfferedHelp(t *testing.T) {
	r := household(t)
	r.Settings.Versus.Friends[1] = match.CPU(2)
	r.startVersus()
	r.loseThrice(input.LeftKeys)
	r.choose(offerButton)
	equal(t, "the note", r.Menu().Note, "Done! The handicap for Ann is now: Some help.")
	r.choose("Rematch")
	r.wantDials("[2 3]")
}

func TestAMatchFromTheCommandLineOffersNothing(t *testing.T) {
	r := household(t)
	setup := twoPeople()
	setup.FirstTo = 1
	r.begin(setup)
	r.loseThrice(input.RightKeys)
	equal(t, "the offer", r.offered(), "")
}

func TestTheGuestWhoIsAlwaysLastOfFourIsOfferedHelp(t *testing.T) {
	r := fourGuests(t)
	r.loseThrice(padC, padA, padB)
	equal(t, "the offer", r.offered(), "A closer match? Give P3 stronger attacks (Some help).")
	r.choose(offerButton, "Rematch")
	r.wantDials("[3 3 2 3]")
}

func TestOfALosingTeamTheOneWhoIsHelpedIsOfferedMore(t *testing.T) {
	r := fourGuests(t, match.Sun, match.Bolt, match.Sun, match.Bolt)
	r.Settings.Profiles[2].Dial = match.MostHelp
	r.loseThrice(padA, padC)
	r.choose(offerButton, "Rematch")
	r.wantDials("[3 3 little 3]")
}

func TestAPadTakesTheOfferOfARace(t *testing.T) {
	r := household(t)
	r.Settings.Versus.Games = [logic.MaxSeats]match.Game{match.Drill, match.Drill}
	r.Settings.Versus.Friends[1] = match.CPU(match.CPULevels)
	r.join(padA)
	r.startVersus()
	for range 2 {
		r.awaitMenu()
		r.choose("Rematch")
	}
	r.awaitMenu()
	r.wait(5 * logic.TicksPerSecond)
	equal(t, "the offer", r.offered(), "A closer race? Give Ann a nearer goal (Some help).")
	r.pad(padA, "dpup", "south", "south")
	r.wantDials("[2 3]")
}

func TestAnUndoTurnsBackTheOfferOfAnEvening(t *testing.T) {
	r := familyWithPads(t, 3)
	r.choose("Take turns")
	for range 2 {
		r.playHeat("Emi", "Maya")
	}
	r.choose("Start")
	r.loseInTurn(padC, padB)
	r.choose(offerButton, "Next challenger")
	equal(t, "the help", r.stored().Named("Emi").Dial, 2)
	r.choose("Undo result", "Undo result")
	equal(t, "after the undo", r.stored().Named("Emi").Dial, match.EvenDial)
}
