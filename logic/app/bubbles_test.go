package app

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/match"
)

// shownBubble is a name bubble as it is drawn.
type shownBubble struct{ view.Bubble }

func (b shownBubble) rows() string {
	var labels []string
	for _, row := range b.Rows {
		labels = append(labels, row.Label)
	}
	return strings.Join(labels, ", ")
}

func (b shownBubble) selected() string { return b.Rows[b.Cursor].Label }

func (r *rig) bubbleAt(seat int) shownBubble {
	r.tb.Helper()
	for _, bubble := range r.Frame().Sofa.Bubbles {
		if bubble.Seat == seat {
			return shownBubble{bubble}
		}
	}
	r.tb.Fatalf("seat %d has no bubble", seat)
	return shownBubble{}
}

func (r *rig) bubbleOf(slot int) shownBubble {
	r.tb.Helper()
	return r.bubbleAt(r.seats.SeatOf(slot))
}

// tap presses a button on the device in a slot.
func (r *rig) tap(slot int, button logic.Buttons) {
	r.in.Slots[slot].Pad.Pressed = button
	r.tick()
}

// pick has the device in a slot choose a row of a seat's bubble.
func (r *rig) pick(slot, seat int, label string) {
	r.tb.Helper()
	for range 20 {
		if r.bubbleAt(seat).selected() == label {
			r.tap(slot, logic.Confirm)
			return
		}
		r.tap(slot, logic.Down)
	}
	r.tb.Fatalf("the bubble has no row %q", label)
}

func (r *rig) pickOwn(slot int, label string) {
	r.tb.Helper()
	r.pick(slot, r.seats.SeatOf(slot), label)
}

// spell has a pad write a letter in its bubble.
func (r *rig) spell(slot int, letter rune) {
	r.tb.Helper()
	want := slices.Index(r.bubbleOf(slot).Letters, string(letter))
	if want < 0 {
		r.tb.Fatalf("the bubble has no letter %q", letter)
	}
	for r.bubbleOf(slot).Cursor/view.SpellerColumns != want/view.SpellerColumns {
		r.tap(slot, logic.Down)
	}
	for r.bubbleOf(slot).Cursor != want {
		r.tap(slot, logic.Right)
	}
	r.tap(slot, logic.Confirm)
}

// save saves people, and gives them no seats.
func (r *rig) save(names ...string) {
	for _, name := range names {
		r.App.roster.AddPerson(name, loadout.NewKit(logic.Mofu))
	}
}

// family returns a game in which each name has joined with a pad of its own model, from padA on.
func family(tb testing.TB, names ...string) *rig {
	r := newRig(tb)
	r.save(names...)
	for i, name := range names {
		r.seat(padA+i, input.Device{Model: name, Serial: name})
		r.pickOwn(padA+i, name)
		r.wait(seating.SettleTicks)
	}
	return r
}

// strip lists the names in the strip.
func (r *rig) strip() string {
	var names []string
	for _, chip := range r.Frame().Sofa.Chips {
		names = append(names, chip.Name)
	}
	return strings.Join(names, ", ")
}

func TestEightPadsJoinAsGuestsAndStartNothing(t *testing.T) {
	r := newRig(t)
	for slot := input.SlotCount - 1; slot >= input.FirstPad; slot-- {
		r.plug(slot, "common")
		r.pad(slot, "start")
		r.wait(10)
		r.wantScreen("title")
		equal(t, "bubbles while nobody is saved", len(r.Frame().Sofa.Bubbles), 0)
	}
	equal(t, "the strip", r.strip(), "P1, P2, P3, P4, P5, P6, P7, P8")
	equal(t, "the last pad's seat", r.seats.SeatOf(padA), 7)
	equal(t, "allocations of a frame", testing.AllocsPerRun(5, func() { r.Frame() }), 0)
}

func TestFourPeopleSpellTheirNamesAtOnce(t *testing.T) {
	r := newRig(t)
	names := []string{"Dad", "May", "Emi", "Ken"}
	r.join(padA, padB, padC, padD)
	for i := range names {
		r.pad(padA+i, "leftshoulder", "south")
	}
	for letter := range 3 {
		for i, name := range names {
			r.spell(padA+i, rune(name[letter]))
		}
	}
	for i := range names {
		r.pad(padA+i, "start")
	}
	r.wantScreen("title")
	equal(t, "the strip", r.strip(), "Dad, May, Emi, Ken")

	r = r.relaunch()
	r.join(padD, padC)
	equal(t, "the strip on the next evening", r.strip(), "Dad, May")
}

func TestANameThatIsHeldOrEmptyIsNotTaken(t *testing.T) {
	r := family(t, "A")
	r.seat(padB, input.Device{Model: "b"})
	equal(t, "the choices", r.bubbleOf(padB).rows(), "Guest, New name, Not playing")
	r.pickOwn(padB, "New name")
	r.pad(padB, "south", "start")
	equal(t, "the refusal", r.noticed("called A already"), true)
	r.pad(padB, "east", "start", "east")
	equal(t, "the strip", r.strip(), "A, P2")
	equal(t, "people", len(r.App.roster.People), 1)
}

func TestTwoPeopleWhoJoinInTheOtherOrderPickEachOthersGuess(t *testing.T) {
	r := family(t, "Dad", "Maya").relaunch()
	r.seat(padA, input.Device{Model: "a"})
	r.seat(padB, input.Device{Model: "b"})
	equal(t, "the guesses", r.bubbleOf(padA).selected()+r.bubbleOf(padB).selected(), "DadMaya")
	r.pickOwn(padA, "Maya")
	r.tick()
	equal(t, "what is left", r.bubbleOf(padB).rows(), "Dad, Guest, New name, Not playing")
	r.pad(padB, "south")
	equal(t, "the strip", r.strip(), "Maya, Dad")
	r.wantScreen("title")
}

func TestABubbleTakesOnlyItsOwnPadAndStartPassesThrough(t *testing.T) {
	r := family(t, "Dad", "Maya").relaunch()
	r.seat(padA, input.Device{Model: "a"})
	home := r.Menu().Cursor
	r.pad(padA, "dpright")
	equal(t, "the title's cursor", r.Menu().Cursor, home)
	r.keys("Right", "Down", "Up", "Left")
	equal(t, "the bubble's cursor", r.bubbleOf(padA).selected(), "Dad")

	r.point("Versus")
	r.pad(padA, "start")
	equal(t, "the bubble is open", r.seats.Choosing(0), false)
	equal(t, "a screen has opened", r.screen() != "title", true)
	equal(t, "the holder", r.seats.Name(0), "Dad")
}

func TestTheMouseNamesAPadAndLetsItLeave(t *testing.T) {
	r := newRig(t)
	r.join(padA)
	click := func(row int) {
		chip := r.Frame().Sofa.Chips[0].Box
		r.clickAt(chip.X+5, chip.Y+5)
		bubble := r.bubbleAt(0)
		r.clickAt(bubble.RowBox(row).X+5, bubble.RowBox(row).Y+5)
	}
	click(1)
	r.in.Typed = "Aki"
	r.keys("Enter")
	equal(t, "the strip", r.strip(), "Aki")
	click(3)
	equal(t, "the strip after leaving", r.strip(), "")
	r.wantScreen("title")
}

func TestAPadThatJoinsDuringAMatchIsAskedAfterIt(t *testing.T) {
	r := family(t, "Dad", "Maya")
	r.save("Emi")
	r.begin(twoPeople())
	r.seat(padC, input.Device{Model: "c"})
	r.pad(padA, "start")
	equal(t, "bubbles in the pause", len(r.Frame().Sofa.Bubbles), 0)
	r.pad(padA, "start")
	r.lose(padA)
	r.lose(padA)
	r.awaitMenu()
	r.tick()
	r.pickOwn(padC, "Emi")
	equal(t, "the holder", r.seats.Name(2), "Emi")
	equal(t, "the match stays over", r.Arena().Finished(), true)
}

func TestAModeForOneIsPlayedAsWhoeverOpenedIt(t *testing.T) {
	r := family(t, "Dad", "Maya", "Emi", "Ken", "Gran")
	roster := r.App.roster
	r.choose("Learn")
	r.point("School")
	r.pad(padD, "south")
	equal(t, "the pupil", roster.NameOf(roster.Soloist()), "Ken")
	roster.Earn("fall", 3)
	r.pad(padD, "east")
	r.passRewards()
	r.keys("Enter")
	equal(t, "the pupil at the keyboard", roster.NameOf(roster.Soloist()), "Dad")
	equal(t, "Dad's stars", roster.Stars()["fall"], 0)

	r.choose("Who is playing?", "Ken")
	equal(t, "Ken's stars", roster.Stars()["fall"], 3)
	r.ToTitle()
	equal(t, "the strip", r.strip(), "Dad, Maya, Emi, Ken, Gran")

	r.choose("Play alone")
	r.point("Solo")
	r.pad(padE, "south", "start")
	r.countDown()
	equal(t, "the game", r.Arena().Setup.Mode, match.Solo)
	equal(t, "the player", r.Arena().Names[0], "Gran")
	r.pad(padA, "dpright", "start")
	r.pad(padE, "dpleft")
	equal(t, "the column", r.state(0).Control.Piece.X, 1)
}

func TestAPadThatJoinsLeavesAnOpenModeToWhoeverOpenedIt(t *testing.T) {
	r := family(t, "Dad", "Maya").relaunch()
	r.choose("School")
	r.seat(padA, input.Device{Model: "a"})
	r.pickOwn(padA, "Maya")
	equal(t, "the pupil", r.App.roster.NameOf(r.App.roster.Soloist()), "Dad")
}

func TestChoosingPupilsOneAfterAnotherTakesNoOtherPersonsPad(t *testing.T) {
	r := family(t, "Dad", "Maya")
	r.save("Emi")
	r.choose("School", "Who is playing?", "Maya", "Who is playing?", "Emi")
	r.ToTitle()
	equal(t, "the strip", r.strip(), "Emi, Maya")
}
