package app

import (
	"testing"

	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
)

// connect plugs a pad into a slot.
func (r *rig) connect(slot int, device input.Device) {
	r.plugged++
	device.ID = r.plugged
	r.in.Slots[slot] = input.Slot{Device: device}
	r.tick()
}

// seat plugs a pad in and presses a button that no menu uses.
func (r *rig) seat(slot int, device input.Device) {
	r.connect(slot, device)
	r.pad(slot, "west")
	r.wait(10)
}

// pullBoth has two pads begin a match, and unplugs them.
func pullBoth(t *testing.T, first, second input.Device) *rig {
	r := newRig(t)
	r.seat(padA, first)
	r.seat(padB, second)
	r.begin(twoPeople())
	r.unplug(padA)
	r.unplug(padB)
	r.wait(shell.LateTicks)
	return r
}

// wantSeats resumes the match, and checks which pad moves which pair.
func (r *rig) wantSeats(first, second int) {
	r.tb.Helper()
	r.wantScreen("Paused")
	r.pad(first, "start")
	r.countIn()
	r.pad(first, "dpleft")
	r.pad(second, "dpright")
	equal(r.tb, "columns", r.columns(), [2]int{1, 3})
}

func TestPadsOfTwoModelsComeBackToTheirOwnSeats(t *testing.T) {
	one, two := input.Device{Model: "one"}, input.Device{Model: "two"}
	r := pullBoth(t, one, two)
	r.seat(padA, two)
	r.seat(padB, one)
	r.wantSeats(padB, padA)
}

func TestAPadComesBackToItsSeatInTheMenusAndAfterASwap(t *testing.T) {
	one, two := input.Device{Model: "one"}, input.Device{Model: "two"}
	r := newRig(t)
	r.seat(padA, one)
	r.seat(padB, two)
	r.unplug(padA)
	r.unplug(padB)
	r.seats.Swap()
	r.seat(padA, one)
	equal(t, "the seat", r.seats.SeatOf(padA), 1)
}

func TestTheGameAsksWhoseAPadIsWhereItCannotTell(t *testing.T) {
	same := input.Device{Model: "same"}
	r := pullBoth(t, same, same)
	r.seat(padA, same)
	equal(t, "the question", r.bubbleOf(padA).Title, "Whose pad is this?")
	r.pad(padA, "south")
	equal(t, "the seat of somebody who only presses on", r.seats.SeatOf(padA), -1)

	r.wait(10)
	r.pad(padA, "south")
	r.pickOwn(padA, "P2")
	r.wait(10)
	r.seat(padB, same)
	r.wantSeats(padB, padA)
}

func TestTheQuestionGoesWithItsPad(t *testing.T) {
	same := input.Device{Model: "same"}
	r := pullBoth(t, same, same)
	r.seat(padA, same)
	r.unplug(padA)
	equal(t, "bubbles", len(r.Frame().Sofa.Bubbles), 0)
	r.seat(padB, same)
	equal(t, "the choices", r.bubbleOf(padB).rows(), "P1, P2, Not playing")
}

func TestASparePadIsAskedWhetherItStandsIn(t *testing.T) {
	one := input.Device{Model: "one"}
	r := newRig(t)
	r.seat(padA, one)
	r.connect(padB, one)
	r.unplug(padA)
	r.pad(padB, "west")
	r.pickOwn(padB, "Guest")
	r.wait(10)
	r.seat(padA, one)
	r.wantDevices(padA, padB)
}

func TestAnOnlookersPadDisturbsNoMatch(t *testing.T) {
	buttons := []string{"start", "south", "east", "select", "dpleft", "dpup", "start"}
	for name, begin := range map[string]func(*testing.T) *rig{
		"of two people": twoPads,
		"against a CPU": func(t *testing.T) *rig {
			r := newRig(t)
			r.join(padA, padB)
			r.begin(setupOf(match.Versus, match.Puyo, match.Human, match.Idle))
			return r
		},
		"online": func(t *testing.T) *rig {
			host, guest, _ := meet(t)
			host.join(padA, padB)
			start(host, guest)
			return host
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := begin(t)
			r.plug(padC, "spare")
			for _, button := range buttons {
				r.pad(padC, button)
				r.wantScreen("play")
			}
			equal(t, "P1's column", r.columns()[0], 2)

			r.keys("P")
			r.wait(shell.LateTicks)
			for _, button := range buttons {
				r.pad(padC, button)
				r.wantScreen("Paused")
			}
			r.keys("P")
			r.unplug(padC)
			r.wantScreen("play")
		})
	}
}

func TestOnlyThePadThatIsPlayedWithStopsAMatchOnline(t *testing.T) {
	host, guest, _ := meet(t)
	start(host, guest)
	host.plug(padA, "spare")
	host.pad(padA, "start", "start", "start")
	host.wantScreen("play")
	host.unplug(padA)
	host.wait(60)
	host.wantScreen("play")
	equal(t, "what holds the guest up", guest.line().Holdup, "")

	host.join(padA)
	host.pad(padA, "dpleft")
	host.unplug(padA)
	host.wantScreen("Paused")
}

func TestAnUnusedPadThatSwitchesOffStopsNothing(t *testing.T) {
	r := twoPads(t)
	r.keys("Right")
	r.unplug(padB)
	r.wantScreen("play") // P2 plays on the keyboard
	r.unplug(padA)
	r.wantScreen("Paused")

	r = newRig(t)
	r.join(padA, padB)
	r.choose("Solo", "Start")
	r.countDown()
	r.pad(padA, "dpleft")
	r.pad(padB, "start")
	r.unplug(padB)
	r.wantScreen("play")
	r.unplug(padA)
	r.wantScreen("Paused")
}

func TestAThirdPadPlaysTheGameThatItBeganAlone(t *testing.T) {
	r := newRig(t)
	r.join(padA, padB)
	r.join(padC)
	r.choose("Play alone")
	r.point("Solo")
	r.pad(padC, "south", "south")
	r.countDown()
	r.pad(padC, "dpleft")
	equal(t, "column", int(r.state(0).Control.Piece.X), 1)

	r.unplug(padC)
	r.wantScreen("Paused")
	r.plug(padC, "third")
	r.pad(padC, "start", "start")
	r.wantScreen("play")
	equal(t, "the seat", r.seats.SeatOf(padC), 2)
}
