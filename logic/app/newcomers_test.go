package app

import (
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/input"
)

// hammer has a pad press a button six times a second, for three seconds.
func (r *rig) hammer(slot int, button string) {
	for range 18 {
		r.pad(slot, button)
		r.wait(9)
	}
}

func TestHammeringAButtonToJoinWorksNobodyElsesMenu(t *testing.T) {
	for _, screen := range []string{"title", "versus", "knockout"} {
		for _, button := range []string{"south", "east", "start", "select"} {
			for _, r := range []*rig{family(t, "Dad", "Maya", "Emi"), guests(t, padA, padB, padC)} {
				must(t, r.Show(screen))
				before := r.screen()
				r.plug(padD, "common")
				r.hammer(padD, button)
				equal(t, "the screen after "+button, r.screen(), before)
				equal(t, "the newcomer's seat", r.seats.SeatOf(padD), 3)
			}
		}
	}
}

// guests returns a game in which nobody is saved, and some pads have joined.
func guests(t *testing.T, slots ...int) *rig {
	r := newRig(t)
	r.join(slots...)
	return r
}

func TestANewcomerIsHeardAfterAShortRest(t *testing.T) {
	r := guests(t, padA)
	r.plug(padB, "common")
	r.hammer(padB, "south")
	r.pad(padB, "dpright")
	r.wait(seating.SettleTicks)
	r.pad(padB, "south")
	r.wantScreen("Party")
}

func TestSomebodyWhoMashesKeepsNobodyFromJoining(t *testing.T) {
	r := guests(t, padA)
	r.plug(padB, "common")
	r.begin(twoPeople())
	for range 10 {
		r.pad(padA, "south")
		r.wait(5)
	}
	r.touch(padA, control(t, "south"))
	r.pad(padB, "south")
	equal(t, "the second pad's seat", r.seats.SeatOf(padB), 1)
}

func TestAPadThatAppearsTwiceStaysOneThroughMuchMashing(t *testing.T) {
	r := guests(t, padA)
	r.plug(padB, "real")
	r.plug(padC, "virtual")
	r.begin(twoPeople())
	for press := range 40 {
		if press > 0 && press%7 != 0 {
			r.touch(padA, control(t, "east"))
		}
		r.pad(padB, "south")
		r.pad(padC, "south")
		r.wait(5)
	}
	equal(t, "the pads that have joined", len(r.seats.Holders()), 2)
}

func TestAPadHasTheNumberOfItsSeat(t *testing.T) {
	r := newRig(t)
	r.plug(padA, "common")
	r.plug(padB, "common")
	r.join(padD, padC)
	names := func() (all [4]string) {
		for i := range all {
			all[i] = r.DeviceName(padA + i)
		}
		return all
	}
	equal(t, "the names", names(), [4]string{"Pad 3", "Pad 4", "Pad 2", "Pad 1"})
	r.pad(padB, "south")
	equal(t, "the names after another has joined", names(), [4]string{"Pad 4", "Pad 3", "Pad 2", "Pad 1"})
}

func TestJoiningIsAnnouncedOnlyWhereNoStripShowsIt(t *testing.T) {
	r := guests(t, padA)
	equal(t, "notices on the title", len(r.Notices()), 0)
	must(t, r.Show("options"))
	r.join(padB)
	equal(t, "the notice in the options", r.noticed("Pad 2"), true)
}

func TestAHalfSpeltNameOutlastsSomebodyElsesGame(t *testing.T) {
	r := guests(t, padA, padB)
	r.pad(padB, "leftshoulder", "south")
	r.spell(padB, 'M')
	r.pad(padA, "select")
	r.wantScreen("lesson")
	r.wait(10)

	r.ToTitle()
	r.tick()
	r.spell(padB, 'o')
	r.pad(padB, "start")
	equal(t, "the strip", r.strip(), "P1, Mo")
	equal(t, "the second seat's pad", r.seats.PadOf(1), input.FirstPad+1)
}

func TestAPadThatComesBackToTheSetUpGetsItsOwnersCard(t *testing.T) {
	r := newRig(t)
	r.save("Dad", "Maya", "Emi", "Ken")
	for i, name := range []string{"Dad", "Maya", "Emi", "Ken"} {
		r.seat(padA+i, input.Device{Model: "common"})
		r.pickOwn(padA+i, name)
		r.wait(seating.SettleTicks)
	}
	r.choose("Versus")
	r.unplug(padB)
	r.seat(padB, input.Device{Model: "common"})
	equal(t, "the badge of the bubble on the last card", r.bubbleOf(padB).Badge, 3)
	r.pickOwn(padB, "Maya")
	r.tick()
	r.wantCards("Dad, Emi, Ken, Maya")

	r.pad(padA, "start")
	r.countDown()
	r.wantBoards(padA, padC, padD, padB)
}

func TestALostPadIsNamedAsItsBoardIs(t *testing.T) {
	r := guests(t, padA, padB, padC, padD)
	r.choose("Versus")
	r.unplug(padB)
	r.pad(padA, "start")
	r.countDown()
	r.unplug(padC)
	equal(t, "the second board's name", r.Arena().Names[1], "P2")
	equal(t, "the message names P2", strings.HasPrefix(r.Menu().Body, "P2's pad"), true)
}

func TestAPadThatHasGoneForGoodCanLeaveTheStrip(t *testing.T) {
	r := family(t, "Dad", "Maya")
	r.unplug(padB)
	r.pad(padA, "leftshoulder")
	equal(t, "the question for Dad", r.bubbleOf(padA).Title, "Who are you?")
	r.pad(padA, "east")

	chip := r.Frame().Sofa.Chips[1].Box
	r.clickAt(chip.X+5, chip.Y+5)
	r.pick(input.SharedKeys, 1, "Not playing")
	equal(t, "the strip", r.strip(), "Dad")
}

func TestAnOnlookerWhoMashesDoesNotSkipTheResults(t *testing.T) {
	r := family(t, "Dad", "Maya", "Emi")
	duel := twoPeople()
	duel.FirstTo = 1
	r.begin(duel)
	r.until("the results", func() bool { return r.Menu() != nil }, func() {
		r.in.Slots[padA].Pad.Pressed = logic.HardDrop.If(!r.round().Over)
		r.in.Slots[padC].Pad.Pressed = logic.Confirm.If(r.Ticks%10 == 0)
	})
	r.hammer(padC, "south")
	equal(t, "the match stays over", r.Arena().Finished(), true)

	r.wait(seating.SettleTicks)
	r.pad(padC, "south")
	r.wantScreen("play")
}
