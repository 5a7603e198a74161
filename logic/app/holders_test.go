package app

import (
	"strings"
	"testing"

	"rensa/logic/app/seating"
	"rensa/logic/app/view"
	"rensa/logic/input"
)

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
	card := view.LineupOf(r.Menu()).Cards[r.bubbleOf(padB).Badge]
	equal(t, "the seat of the card whose number the bubble wears", card.Seat, r.seats.SeatOf(padB))
	r.pickOwn(padB, "Maya")
	r.tick()

	r.pad(padA, "start")
	r.countDown()
	equal(t, "the second board's name", r.Arena().Names[1], "Maya")
	r.wantBoards(padA, padB, padC, padD)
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
