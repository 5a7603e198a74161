package app

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
)

// This file tests that an evening loses nothing as pads, names and people come and go.

// guestsInTurns is on the entrants' page with a guest for each of some pads. Matches have one round.
func guestsInTurns(t *testing.T, slots ...int) *rig {
	r := newRig(t)
	r.Settings.Versus.FirstTo = 1
	r.join(slots...)
	r.choose("Take turns", "Join or leave")
	return r
}

// giveLittle sets an entrant to Little and Blocks, from the entrants' page.
func (r *rig) giveLittle(name string) {
	r.choose(name)
	r.set("Game", "Blocks")
	r.point("Handicap")
	r.keys("Left", "Left", "Left")
	r.choose("Back")
}

func (r *rig) wantLittle(name string) {
	r.tb.Helper()
	equal(r.tb, name+"'s dial", r.entrantCard(name).Dial, match.Little)
	equal(r.tb, name+"'s game", r.entrantCard(name).Game, match.Tetro)
}

// moveToRow moves the cursor of the only open bubble down until it is on a row.
func (r *rig) moveToRow(label string, down func()) {
	r.tb.Helper()
	r.until("the row "+label, func() bool {
		bubble := r.seats.Sofa().Bubbles[0]
		return bubble.Rows[bubble.Cursor].Label == label
	}, down)
}

// saveGuestAs types a new name into the bubble of a seat's guest.
func (r *rig) saveGuestAs(seat int, name string) {
	r.tb.Helper()
	r.seats.AskName(seat, input.SharedKeys)
	r.moveToRow("New name", func() { r.keys("Down") })
	r.keys("Enter")
	r.typeName(name)
	r.tick()
	equal(r.tb, "the seat's name", r.seats.Name(seat), name)
}

// joinAs plugs a pad in, and chooses the row with a name in its bubble.
func (r *rig) joinAs(slot int, name string) {
	r.tb.Helper()
	r.plug(slot, "common")
	r.pad(slot, "south")
	r.moveToRow(name, func() { r.pad(slot, "dpdown") })
	r.pad(slot, "south")
	r.wait(10)
}

func TestAnEntrantWhoseBatteryDiesKeepsTheirPlaceAndHandicap(t *testing.T) {
	r := guestsInTurns(t, padA, padB, padC)
	r.giveLittle("Guest 3")
	r.unplug(padC)
	r.wantLittle("Guest 3")

	r.choose("Done", "Back", "Take turns", "Join or leave")
	r.join(padC)
	r.wantEntrantCards("Guest 1", "Guest 2", "Guest 3")
	r.wantLittle("Guest 3")
}

func TestAPressAsAnEntrantGoesChoosesNobodyElse(t *testing.T) {
	for seat, name := range []string{"Guest 1", "Guest 2", "Guest 3"} {
		r := guestsInTurns(t, padA, padB, padC)
		r.point(name)
		r.seats.Leave(seat)
		r.keys("Enter")
		r.wantScreen("Join or leave")
	}
}

func TestAPressAsTheThirdEntrantGoesStartsNoMatch(t *testing.T) {
	r := guestsInTurns(t, padA, padB, padC)
	r.choose("Done")
	r.seats.Leave(2)
	r.pad(padA, "start")
	equal(t, "a match has begun", r.TopGame() != nil, false)
}

func TestTheCursorStaysOnDoneAsAPadEnters(t *testing.T) {
	r := guestsInTurns(t, padA, padB, padC)
	r.point("Done")
	r.join(padD)
	equal(t, "the cursor", r.labelUnderCursor(), "Done")
}

func TestAGuestWhoIsSavedKeepsTheirGameAndHandicap(t *testing.T) {
	r := guestsInTurns(t, padA, padB, padC)
	r.giveLittle("Guest 3")
	r.saveGuestAs(2, "Emi")
	r.wantLittle("Emi")
}

func TestAGuestWhoIsSavedOnTheTitleKeepsTheirPlace(t *testing.T) {
	r := guestsInTurns(t, padA, padB, padC)
	r.choose("Done", "Start")
	r.loseInTurn(padA, padB)
	r.ToTitle()
	r.saveGuestAs(2, "Emi")
	r.choose("Take turns", "Finish", "Finish")
	equal(t, "the champion", view.EveningOf(r.Menu()).Ceremony.Name, "Emi")
}

func TestAGuestGetsTheirPlaceBackThoughThePadsJoinInAnotherOrder(t *testing.T) {
	for _, openFirst := range []bool{false, true} {
		r := familyWithPads(t, 2)
		r.joinAs(padC, "Guest")
		r.choose("Take turns", "Join or leave")
		r.giveLittle("Guest 3")
		r.choose("Done")
		r.playHeat("Dad", "Maya")

		r = r.relaunch()
		if openFirst {
			r.choose("Take turns", "Join or leave")
		}
		r.joinAs(padA, "Guest")
		r.joinAs(padB, "Maya")
		r.joinAs(padC, "Dad")
		if !openFirst {
			r.choose("Take turns", "Join or leave")
		}
		r.wantEntrantCards("Dad", "Maya", "Guest 3")
		r.wantLittle("Guest 3")
		equal(t, "the guest's device", r.entrantCard("Guest 3").DeviceName, "Pad 1")
	}
}

func TestAPersonWhoIsDeletedPlaysOnAsAGuestWithTheirPadAndHandicap(t *testing.T) {
	r := familyWithPads(t, 3)
	r.choose("Take turns", "Join or leave")
	r.giveLittle("Emi")
	r.choose("Done")
	r.playHeat("Dad", "Maya")
	r.ToTitle()
	r.choose("People", "Emi", "Delete", "Delete")
	r.App.roster.RenamePerson(r.App.roster.IDOf("Dad"), "Daddy")
	r.ToTitle()

	r.choose("Take turns")
	r.wantEntrantCards("Daddy", "Maya", "Guest 1")
	r.wantLittle("Guest 1")
	equal(t, "the guest's device", r.entrantCard("Guest 1").DeviceName, "Pad 3")
}

func TestAnUndoOfTheOnlyResultListsThoseWhoHaveStayed(t *testing.T) {
	r := familyWithPads(t, 3)
	r.choose("Take turns")
	r.playHeat("Dad", "Maya")
	r.choose("Join or leave", "Dad", "Leave the evening", "Done", "Undo result", "Undo result")
	ladder := view.EveningOf(r.Menu()).Ladder
	equal(t, "the list", [2]string{ladder[0].Name, ladder[1].Name}, [2]string{"Maya", "Emi"})
}

func TestLeavingAKnockoutIsAskedAboutFirst(t *testing.T) {
	r := familyWithPads(t, 4)
	r.choose("Knockout")
	r.playHeat("Dad", "Maya", "Ren")
	r.choose("Join or leave", "Ren", "Leave the evening")
	equal(t, "the question names them", strings.HasPrefix(r.Menu().Body, "Ren will not"), true)
	r.keys("Enter")
	equal(t, "under way after a double press", r.App.roster.Evening().UnderWay(), true)

	r.choose("Leave the evening", "Leave the evening")
	equal(t, "the champion", view.EveningOf(r.Menu()).Ceremony.Name, "Emi")
}

func TestAGuestsHarderDialDoesNotFollowThem(t *testing.T) {
	r := newRig(t)
	r.choose("Versus")
	r.turnDial("P1", 2)
	r.startVersus()
	r.wantDials("[5 3]")

	r.Settings.Versus.Friends[1] = match.CPU(2)
	r.startVersus()
	r.wantDials("[3 3]")

	r.Settings.Versus.Friends[1] = match.Human
	r.startVersus()
	r.wantDials("[5 3]")

	r.App.roster.Challenge(1, people.Guest)
	r.startVersus()
	r.wantDials("[3 3]")
}

func TestInAnEveningAGuestsHarderDialIsForWhoeverIsHelped(t *testing.T) {
	r := guestsInTurns(t, padA, padB, padC)
	r.giveLittle("Guest 3")
	r.choose("Guest 1")
	r.set("Handicap", "Hardest")
	r.choose("Back", "Done", "Rules")
	r.set("Format", "Round robin")
	r.set("Players at a time", "2")
	r.choose("Back")

	dials := map[string]match.Dial{}
	for range 3 {
		next := r.nextUp()
		if parent := slices.Index(next, "Guest 1"); parent >= 0 {
			dials[next[1-parent]] = r.entrantCard("Guest 1").Dial
		}
		r.playTurn()
	}
	equal(t, "against the child", dials["Guest 3"], match.LeastHelp)
	equal(t, "against the other", dials["Guest 2"], match.EvenDial)
}

func TestATrophyIsGivenOnceThoughAnotherCopyPlaysOn(t *testing.T) {
	first := familyWithPads(t, 3)
	first.choose("Take turns")
	first.playHeat("Dad", "Maya")
	second := launch(t, first.host, "")
	first.choose("Finish", "Finish")

	second.wait(shell.SaveDelay + reloadInterval)
	second.choose("Party", "Take turns", "Play on")
	equal(t, "trophies while it goes on", first.trophiesOf("Emi"), 0)
	second.choose("Finish", "Finish")
	first.choose("New evening", "New evening")
	equal(t, "trophies", first.trophiesOf("Emi"), 1)
}

func TestAHarderDialStaysBetweenTwoGuestsAsTheyAreSaved(t *testing.T) {
	for _, order := range [][]int{{0, 1}, {1, 0}} {
		r := newRig(t)
		r.choose("Versus")
		r.turnDial("P1", 2)
		for _, seat := range order {
			r.ToTitle()
			r.saveGuestAs(seat, []string{"Dad", "Emi"}[seat])
			r.startVersus()
			r.wantDials("[5 3]")
		}

		r = r.relaunch()
		r.startVersus()
		r.wantDials("[5 3]")
		r.App.roster.Sit(1, people.Guest)
		r.startVersus()
		r.wantDials("[3 3]")
	}
}

func TestADialAgainstGuestsDoesNotPassToOneItWasNotSetFor(t *testing.T) {
	r := newRig(t)
	dad, _ := r.App.roster.AddPerson("Dad", loadout.NewKit(logic.Mofu))
	r.App.roster.Sit(0, dad)
	r.choose("Versus")
	r.turnDial("P1", 2)

	r = r.relaunch()
	r.saveGuestAs(1, "Mum")
	r.startVersus()
	r.wantDials("[3 3]")
}
