package app

import (
	"testing"

	"rensa/logic"
	"rensa/logic/app/seating"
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

func TestAChildWhoPlaysOnDuringAPauseEndsNoMatchOfFour(t *testing.T) {
	for _, pauser := range []int{padA, padD} {
		r := guests(t, padA, padB, padC, padD)
		r.begin(humans(4))
		round := r.round()
		r.pad(pauser, "start")
		for range 20 {
			r.pad(padD, "dpup")
			r.wait(10)
			r.pad(padD, "south")
			r.wait(10)
		}
		if r.screen() != "Paused" {
			r.pad(padA, "east")
		}
		r.pad(padA, "start")
		r.wantScreen("play")
		equal(t, "the round is the same", r.round(), round)
	}
}

func TestAMatchOfFourCanBeLeftOnPurpose(t *testing.T) {
	r := guests(t, padA, padB, padC, padD)
	r.begin(humans(4))
	r.pad(padB, "start", "dpup", "south")
	r.wait(seating.SettleTicks)
	r.pad(padB, "dpup", "south")
	r.wantScreen("title")
}
