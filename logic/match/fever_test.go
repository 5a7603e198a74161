package match_test

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// newFeverRig returns a round of the fever preset in which every piece is a pair, and takes minutes to fall by itself.
func newFeverRig(t *testing.T, seats int, change func(*match.Setup)) *rig {
	setup := setupOf(match.Versus, repeatTo(seats, "puyo:fever")...)
	for seat := range seats {
		rules := &setup.Seats[seat].Rules.Puyo
		rules.DropSet = puyo.DropSet{}
		rules.FallTicks = 600
	}
	if change != nil {
		change(setup)
	}
	return newRig(t, setup)
}

// threeLinksOfFours pops at the next lock, if the piece falls where it appears.
func threeLinksOfFours() []string {
	return []string{
		".....B",
		".....B",
		".....B",
		"....BG",
		"....YR",
		"....GR",
		"....GR",
		"....GR",
	}
}

// drop holds down for a seat until its piece locks.
func (r *rig) drop(seat int) {
	var pads match.Pads
	pads[seat].Held = logic.Down
	for pieces := r.Status[seat].Pieces; r.Status[seat].Pieces == pieces; {
		r.Step(pads, &r.events)
	}
}

// fire has a seat begin a chain of three links.
func (r *rig) fire(seat int) {
	r.setField(seat, threeLinksOfFours()...)
	r.drop(seat)
}

// enterFever fills a seat's gauge, and has it pop something, so that no garbage falls before its fever.
func (r *rig) enterFever(seat int) {
	r.board(seat).Hear(puyo.FeverNews{Lamps: 7}, nil)
	r.setField(seat, "....RR", "....RR")
	r.drop(seat)
	r.until(logic.EventFeverStart, seat, 0, 0)
}

func TestOffsettingLightsLampsAndGivesTheAttackerSeconds(t *testing.T) {
	r := newFeverRig(t, 2, func(s *match.Setup) { s.Seats[0].Rules.Puyo.Fever.StartLamps = 5 })
	r.AddGarbage(0, 10)
	r.fire(0)
	r.until(logic.EventFeverStart, 0, 0, 0)

	wantEqual(t, "points", r.Status[0].Score, 1600)
	r.wantAmounts(logic.EventOffset, 0, 1, 4, 5)
	r.wantAmounts(logic.EventSend, 0, 3)
	r.wantAmounts(logic.EventLamp, 0, 6, 7)
	wantEqual(t, "the rival's timer", r.state(1).Fever.TicksLeft, 18*logic.TicksPerSecond)
}

func TestALinkCancelsTheFeverTrayAndThenTheHeldOne(t *testing.T) {
	r := newFeverRig(t, 2, func(s *match.Setup) { s.Seats[0].Rules.Puyo.Fever.SeedLinks = 8 })
	r.AddGarbage(0, 50)
	r.board(0).BeginFever(nil)
	r.until(logic.EventSpawn, 0, 0, 0)
	r.AddGarbage(0, 4)
	wantEqual(t, "trays before", r.Tray(0), logic.Tray{Due: 4, Held: 50})

	r.fire(0)
	r.until(logic.EventSeed, 0, 0, 0)
	wantEqual(t, "points", r.Status[0].Score, 1280)
	wantEqual(t, "trays after", r.Tray(0), logic.Tray{Held: 44})
	wantEqual(t, "the next seed", r.state(0).Fever.SeedLinks, 6)
	r.wantAmounts(logic.EventTimeGained, 0, 30)
}

func TestHeldGarbageFallsOnlyAfterTheFever(t *testing.T) {
	r := newFeverRig(t, 2, nil)
	r.AddGarbage(0, 7)
	r.enterFever(0)
	r.until(logic.EventSpawn, 0, 0, 0)
	r.AddGarbage(0, 2)
	r.setField(0)
	r.drop(0)
	r.until(logic.EventSpawn, 0, 0, 0)
	r.wantAmounts(logic.EventGarbage, 0, 2)

	r.AddGarbage(0, 3)
	r.wait(15 * logic.TicksPerSecond)
	r.setField(0)
	r.drop(0)
	r.until(logic.EventFeverEnd, 0, 0, 0)
	wantEqual(t, "the merged tray", r.Tray(0), logic.Tray{Due: 9})
	r.until(logic.EventSpawn, 0, 0, 0)
	r.wantAmounts(logic.EventGarbage, 0, 2, 9)
}

func TestAChainFromBeforeTheFeverFillsTheHeldTrayAndTheNextDoesNot(t *testing.T) {
	r := newFeverRig(t, 2, nil)
	r.fire(1)
	r.enterFever(0)
	wantEqual(t, "the rival's chain runs", r.Status[1].Chaining, true)
	r.until(logic.EventSpawn, 1, 0, 0)
	wantEqual(t, "after the first chain", r.Tray(0), logic.Tray{Held: 12})

	r.fire(1)
	r.until(logic.EventSpawn, 1, 0, 0)
	wantEqual(t, "after the second", r.Tray(0), logic.Tray{Due: 13, Held: 12})
}

func TestTheSecondGoesOnlyToThoseWhoseGarbageWasCancelled(t *testing.T) {
	r := newFeverRig(t, 3, nil)
	r.fire(2)
	r.until(logic.EventSpawn, 2, 0, 0)
	r.fire(0)
	r.until(logic.EventSpawn, 0, 0, 0)
	r.wantAmounts(logic.EventTimeGained, 1)
	r.wantAmounts(logic.EventTimeGained, 2, 60, 60, 60)
}

func TestASeatThatIsKnockedOutInFeverLosesBothTrays(t *testing.T) {
	r := newFeverRig(t, 3, nil)
	r.AddGarbage(0, 50)
	r.board(0).BeginFever(nil)
	r.until(logic.EventSpawn, 0, 0, 0)
	r.AddGarbage(0, 40)
	r.setField(0, slices.Repeat([]string{"..O..."}, 9)...)
	r.drop(0)
	r.until(logic.EventTopOut, 0, 0, 0)

	wantEqual(t, "the round is over", r.Over, false)
	wantEqual(t, "the trays", r.Tray(0), logic.Tray{})
	wantEqual(t, "the garbage written off", r.Ledger(0).WrittenOff, 60)
}

func TestOnlineALampForYoungGarbageComesLate(t *testing.T) {
	const lag = 20
	r := newFeverRig(t, 2, func(s *match.Setup) { s.Lag = lag })
	r.setField(0, "....RR", "....RR")
	r.setField(1, "....RR", "....RR")
	for range 5 {
		r.step(logic.Pad{}, logic.Pad{Held: logic.Down})
	}
	r.until(logic.EventOffset, 0, logic.Down, logic.Down)

	cancelledAt := r.Tick
	r.until(logic.EventLamp, 0, 0, 0)
	wantEqual(t, "ticks to the lamp", r.Tick-cancelledAt, lag+1)
	r.wantAmounts(logic.EventTimeGained, 1, 60)
}

func TestASeatTakesItsCharactersBuild(t *testing.T) {
	setup := versus("puyo:fever")
	setup.Seats[1].Character = logic.Pachi
	rules := puyo.Fever()
	wantEqual(t, "without a character", setup.RulesInPlay(0).Puyo.Build, rules.Build)
	wantEqual(t, "with one", setup.RulesInPlay(1).Puyo.DropSet, rules.Cast.DropSets[logic.Pachi-1])
	wantEqual(t, "the character of the bare set-up", setup.Bare().Seats[1].Character, logic.Pachi)
}

func TestANonstopRoundBeginsInFeverWithHeldGarbage(t *testing.T) {
	r := newRig(t, versus("puyo:nonstop"))
	r.wantTrays(logic.Tray{Held: 270}, logic.Tray{Held: 270})
	wantEqual(t, "in fever", r.Status[0].InFever, true)
	wantEqual(t, "timed", r.state(0).Fever.Timed, false)
	wantEqual(t, "the first seeds", r.state(0).Field, r.state(1).Field)
}
