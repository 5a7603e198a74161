package app

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/input"
	"rensa/logic/match"
)

// wantDevices checks the slots that the first two seats are shown with.
func (r *rig) wantDevices(first, second int) {
	r.tb.Helper()
	equal(r.tb, "devices", [2]int{r.seats.SlotOf(0), r.seats.SlotOf(1)}, [2]int{first, second})
}

func TestAPadsFirstPressOnlyJoins(t *testing.T) {
	r := newRig(t)
	r.plug(padA, "common")
	r.pad(padA, "+lefty")
	r.wantDevices(input.LeftKeys, input.RightKeys)
	r.pad(padA, "south")
	r.wantScreen("title")
	r.wantDevices(padA, input.RightKeys)

	r.begin(twoPeople())
	r.plug(padB, "common")
	r.in.Slots[padB].Pad = logic.Push(logic.Left)
	r.wait(20)
	equal(t, "columns while the joining press is held", r.columns(), [2]int{2, 2})
	r.in.Slots[padB].Pad = logic.Pad{}
	r.pad(padB, "dpleft")
	equal(t, "columns", r.columns(), [2]int{2, 1})
}

func TestTwoIdenticalPadsAndBothHalvesPlayTheirOwnSeats(t *testing.T) {
	r := newRig(t)
	r.join(padB, padA, padC)
	r.begin(twoPeople())
	r.touch(padB, control(t, "dpleft"))
	r.pad(padA, "dpright")
	equal(t, "columns", r.columns(), [2]int{1, 3})
	r.keys("A", "Right")
	r.pad(padC, "dpright")
	equal(t, "columns after the keys and a third pad", r.columns(), [2]int{0, 4})
}

func TestAPadThatAppearsTwiceTakesOneSeatAndPressesOnce(t *testing.T) {
	for lag := range seating.EchoTicks + 1 {
		r := newRig(t)
		r.plug(padA, "real")
		r.plug(padB, "virtual")
		both := func(first, second int, name string) {
			r.touch(first, control(t, name))
			r.wait(lag)
			r.pad(second, name)
			r.wait(10)
		}
		both(padA, padB, "south")
		both(padA, padB, "dpright")
		both(padB, padA, "dpright")
		r.wantDevices(padA, input.RightKeys)
		equal(t, "cursor", r.Menu().Cursor, r.find("Play alone"))
	}
}

func TestTwoPeopleWhoPressTogetherBothGetSeats(t *testing.T) {
	r := newRig(t)
	r.plug(padA, "common")
	r.plug(padB, "common")
	r.touch(padA, control(t, "south"))
	r.pad(padB, "south")
	r.wait(30)
	r.pad(padB, "south")
	r.wait(seating.EchoTicks)
	r.wantDevices(padA, padB)
}

func TestSwapAndLeave(t *testing.T) {
	r := newRig(t)
	r.join(padA)
	must(t, r.Show("seats"))
	r.choose("Swap P1 and P2")
	r.wantDevices(input.RightKeys, padA)
	r.begin(twoPeople())
	r.keys("Left")
	r.pad(padA, "dpright")
	equal(t, "columns", r.columns(), [2]int{1, 3})

	r.keys("P")
	r.choose("Seats", "P2")
	r.pick(input.SharedKeys, 1, "Not playing")
	r.wantDevices(input.RightKeys, input.LeftKeys)
	r.pad(padA, "west")
	r.wantDevices(padA, input.LeftKeys)
}

func TestUnpluggingPausesAndTheNextPadTakesTheSeat(t *testing.T) {
	for _, start := range []func(*rig){
		func(r *rig) { r.choose("Versus", "Start") },
		func(r *rig) { r.Play(twoPeople(), 1, nil) },
	} {
		r := newRig(t)
		start(r)
		r.join(padA, padB)
		r.countDown()
		r.unplug(padB)
		r.pad(padA, "south")
		r.wantScreen("Paused")
		equal(t, "the message names P2", strings.HasPrefix(r.Menu().Body, "P2's pad is unplugged"), true)

		r.wait(10)
		r.plug(padC, "other")
		r.pad(padC, "start")
		r.wantScreen("Paused")
		equal(t, "message", r.Menu().Body, "")
		r.pad(padC, "start")
		r.countIn()
		r.pad(padC, "dpright")
		r.pad(padA, "dpleft")
		equal(t, "columns", r.columns(), [2]int{1, 3})
		equal(t, "devices", r.Arena().Devices, [logic.MaxSeats]string{"Pad 1", "Pad 2"})
	}
}

func TestTheKeyboardTakesOverAndTheSeatWaits(t *testing.T) {
	r := newRig(t)
	r.join(padA)
	must(t, r.Show("seats"))
	r.choose("Swap P1 and P2", "Swap keyboard halves", "Done")
	r.begin(twoPeople())
	r.unplug(padA)
	r.keys("Enter", "Escape", "Q", "Left", "Enter")
	r.wantScreen("Paused")
	r.keys("Slash", "Enter")
	r.countIn()
	r.keys("Left", "P")
	equal(t, "columns", r.columns(), [2]int{2, 1})
	equal(t, "message at the next pause", r.Menu().Body, "")
	r.join(padA)
	equal(t, "devices", r.Arena().Devices, [logic.MaxSeats]string{"Keyboard, left", "Pad 2"})
}

func TestAPadLostInTheMenusIsOnlyNoted(t *testing.T) {
	r := newRig(t)
	r.join(padA)
	r.unplug(padA)
	equal(t, "notice", r.noticed("P1's pad is unplugged"), true)
	r.keys("Enter", "Enter", "P")
	equal(t, "message in a later game", r.Menu().Body, "")
}

func TestAPersonAlonePlaysWithTheWholeKeyboardAndTheirOwnPad(t *testing.T) {
	r := newRig(t)
	r.join(padA, padB, padC)
	r.begin(setupOf(match.Versus, match.Puyo, match.Idle, match.Human))
	r.keys("A", "Left")
	equal(t, "columns after the keys", r.columns(), [2]int{2, 0})
	for _, slot := range []int{padA, padB, padC} {
		r.wait(5)
		r.pad(slot, "dpright")
	}
	equal(t, "columns after the pads", r.columns(), [2]int{2, 1})
	r.keys("X", "Z")
	equal(t, "turns", r.count(logic.EventRotate), 2)
}

func TestRumble(t *testing.T) {
	bury := func(r *rig, seat, slot int) {
		r.rumbled = nil
		r.round().AddGarbage(seat, 6)
		r.in.Slots[slot].Pad.Pressed = logic.HardDrop
		r.wait(30)
	}
	r, setup := newRig(t), twoPeople()
	r.join(padA, padB)
	r.begin(setup)
	bury(r, 1, padB)
	equal(t, "garbage shakes its own pad", slices.Equal(r.rumbled, []int{padB}), true)

	r.keys("P")
	r.choose("Options", "Rumble", "Back", "Resume")
	r.countIn()
	bury(r, 0, padA)
	equal(t, "landings", r.count(logic.EventGarbage), 2)
	equal(t, "shakes with the switch off", len(r.rumbled), 0)

	r.Settings.Rumble = true
	r.begin(setupOf(match.Versus, match.Puyo, match.Human, match.Idle))
	bury(r, 0, input.LeftKeys)
	equal(t, "shakes of a pad that lies on the table", len(r.rumbled), 0)

	setup.Field = fieldOf(t, fourChain...)
	r.begin(setup)
	r.pad(padA, "dpup")
	r.wait(200)
	equal(t, "a chain of four shakes its sender's pad", slices.Equal(r.rumbled, []int{padA}), true)
}
