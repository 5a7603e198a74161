package boss

import (
	"slices"
	"testing"

	"rensa/logic"
)

const red, green = 2, 3

// rig is a fight whose reports are written by hand.
type rig struct {
	Fight
	t      *testing.T
	events logic.Events
}

func newRig(t *testing.T, giant logic.Character, seats int, little logic.SeatSet) *rig {
	team := Team{Seats: logic.FirstSeats(seats), Little: little, Colours: 1<<red | 1<<green}
	return &rig{Fight: New(Terms{Giant: giant, Difficulty: logic.Normal}, team, 1), t: t}
}

func (r *rig) step(bySeat ...Report) Orders {
	var reports Reports
	copy(reports[:], bySeat)
	r.events.Reset()
	return r.Step(&reports, &r.events)
}

// until passes ticks in which the seats do nothing, and returns the orders of the first that has such an event.
func (r *rig) until(kind logic.Kind) Orders {
	r.t.Helper()
	for range 60 * second {
		orders := r.step()
		if r.events.Has(kind) {
			return orders
		}
	}
	r.t.Fatalf("no %v comes", kind)
	return Orders{}
}

// untilWarning lets the giant make its moves until it shows the given one.
func (r *rig) untilWarning(move Move) {
	r.t.Helper()
	for range MoveCount {
		r.until(logic.EventBossWarning)
		if r.Warning.Move == move {
			return
		}
	}
	r.t.Fatalf("the move %d is not shown", move)
}

func (r *rig) enrage() { r.step(Report{Attack: (r.FullHealth + 1) / 2}) }

func pop(puyos, link int32) Report {
	return Report{Clear: Clear{Puyos: puyos, Colours: 1 << red, Streak: link}}
}

func lines(count int32) Report { return Report{Clear: Clear{Lines: count, Streak: 1}} }

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestAnAttackCoversTheFullestGrownMateAndThenHurts(t *testing.T) {
	r := newRig(t, logic.Mofu, 4, logic.OnlySeat(3))
	orders := r.step(Report{Attack: 20}, Report{Tray: 5}, Report{Tray: 8}, Report{Tray: 9})
	want(t, "orders", orders, Orders{2: {Covered: 8}})
	want(t, "health lost", r.FullHealth-r.Health, 12)
	want(t, "deeds", r.Seats[0].Deeds, Deeds{Damage: 12, Covered: 8})

	orders = r.step(Report{Attack: 10}, Report{Attack: 30}, Report{Tray: 8})
	want(t, "a tray that two mates cover", orders, Orders{2: {Covered: 8}})
	want(t, "the second mate's deeds", r.Seats[1].Deeds, Deeds{Damage: 24, Covered: 6})
}

func TestLittleSeatsAddNoHealthAndNoGauge(t *testing.T) {
	alone := newRig(t, logic.Keko, 1, 0)
	for _, r := range []*rig{newRig(t, logic.Keko, 3, 0b110), newRig(t, logic.Keko, 2, 0b11)} {
		want(t, "health", r.FullHealth, alone.FullHealth)
		want(t, "gauge", r.FullGauge, alone.FullGauge)
	}
	want(t, "health against three", newRig(t, logic.Keko, 3, 0).FullHealth, 3*alone.FullHealth)
}

func TestAFullGaugeWaitsOnlyForTheChainsThatWereRunning(t *testing.T) {
	r := newRig(t, logic.Mofu, 2, 0)
	r.step(Report{Clear: Clear{Puyos: 4, Garbage: 2, Streak: 1}}, lines(2))
	want(t, "gauge", r.Gauge, 16)

	filling := pop(r.FullGauge, 1)
	filling.Busy = true
	r.step(filling)
	r.step(Report{Busy: true}, Report{Busy: true})
	want(t, "phase while the chain runs", r.Phase, Fighting)
	orders := r.step(Report{}, Report{Busy: true})
	want(t, "orders", orders, Orders{{Cue: PutAside}, {Cue: PutAside}})
}

func TestABurstIsDoubledOnceEveryGrownSeatHasJoined(t *testing.T) {
	r := newRig(t, logic.Mofu, 3, logic.OnlySeat(2))
	r.until(logic.EventBossWarning)
	shown := r.Warning.Move
	r.step(pop(r.FullGauge, 1))
	for r.Phase != Bursting {
		r.step()
	}

	link, fourLines := pop(4, 1), lines(4)
	link.InBurst, fourLines.InBurst = true, true
	r.step(link)
	want(t, "burst", r.Burst, Burst{Count: 1, Joined: 0b01, Hit: 3})
	r.step(link, fourLines)
	want(t, "burst", r.Burst, Burst{Count: 6, Joined: 0b11, Doubled: true, Hit: 36})

	for range BurstTicks + second {
		r.step(Report{Busy: true})
	}
	want(t, "phase while the last chain runs", r.Phase, Bursting)
	want(t, "time left", r.BurstTicksLeft(), 0)
	r.until(logic.EventBurstHit)
	want(t, "health lost", r.FullHealth-r.Health, 36)
	want(t, "gauge", r.Gauge, 0)
	r.until(logic.EventBossWarning)
	want(t, "the move that is shown again", r.Warning.Move, shown)
}

func TestEachTaskHasAFormForBothGames(t *testing.T) {
	placed := Report{Placed: true}
	combo := Report{Clear: Clear{Lines: 1, Streak: 2}}
	wrongColour := Report{Clear: Clear{Puyos: 4, Colours: 1 << green, Streak: 1}}
	for _, c := range []struct {
		kind    TaskKind
		reports []Report // of which only the last completes the task
	}{
		{PopColour, []Report{placed, wrongColour, pop(4, 1)}},
		{PopColour, []Report{placed, lines(1)}},
		{PopMany, []Report{pop(4, 1), placed, pop(4, 1)}},
		{PopMany, []Report{lines(2), placed, lines(1)}},
		{Chain, []Report{pop(9, 1), pop(4, 1), pop(4, 2)}},
		{Chain, []Report{lines(1), lines(1), lines(2)}},
		{Chain, []Report{lines(1), combo}},
		{Place, []Report{placed, placed, pop(4, 1), placed, placed, placed}},
	} {
		task := tasks[usualTasks][c.kind]
		task.Colour = red
		var seat Seat
		for i := range c.reports {
			if done := seat.work(&task, &c.reports[i]); done != (i == len(c.reports)-1) {
				t.Errorf("%+v: after report %d, done is %v", c, i, done)
			}
		}
	}
}

func TestATaskSparesWhoeverDoesItAndALittleSeatStandsInForAMate(t *testing.T) {
	r := newRig(t, logic.Mofu, 3, logic.OnlySeat(2))
	r.untilWarning(Shower)
	want(t, "asked", r.Warning.Asked, 0b011)
	r.step(pop(12, 1))
	orders := r.until(logic.EventBossMove)
	want(t, "who gets garbage", [...]bool{orders[0].Garbage > 0, orders[1].Garbage > 0, orders[2].Garbage > 0}, [...]bool{false, true, true})

	r.untilWarning(Shower)
	r.step(pop(12, 1), Report{}, pop(4, 1))
	want(t, "foiled", r.events.Has(logic.EventBossFoiled), true)
}

func TestTricksSpareALittleSeatAndAGrudgeHitsTheFiercest(t *testing.T) {
	r := newRig(t, logic.Pachi, 3, logic.OnlySeat(2))
	r.step(Report{Attack: 1}, Report{Attack: 2}, Report{Attack: 50})
	r.untilWarning(InkCloud)
	inked := Order{Trick: Inked, TrickTicks: TrickTicks}
	want(t, "orders", r.until(logic.EventBossMove), Orders{inked, inked})
	r.untilWarning(Grudge)
	want(t, "targets", r.Warning.Targets, logic.OnlySeat(1))
}

func TestThreeTopOutsLoseUnlessTheSeatIsLittleOrTheGiantFalls(t *testing.T) {
	out := Report{ToppedOut: true}
	r := newRig(t, logic.Mofu, 2, logic.OnlySeat(1))
	r.step(out, out)
	r.step(out, out)
	r.step(Report{}, out)
	want(t, "hearts", r.Hearts, 1)

	felling := *r
	r.step(out)
	want(t, "phase", r.Phase, Lost)
	felling.step(out, Report{Attack: r.FullHealth})
	want(t, "phase if the giant falls in the same tick", felling.Phase, Won)
}

func TestWoundsAreKept(t *testing.T) {
	terms := Terms{Giant: logic.Fuku}
	terms.Wounds = terms.FullHealth(1) - 1
	f := New(terms, Team{Seats: 1}, 1)
	want(t, "error", terms.Check(1), nil)
	want(t, "health", f.Health, 1)
	want(t, "enraged", f.Enraged, true)
	terms.Wounds++
	want(t, "a giant without health is refused", terms.Check(1) != nil, true)
}

func TestEveryGiantHasItsOwnSignatureChangeAndCycles(t *testing.T) {
	for giant := logic.Mofu; giant <= logic.Gekka; giant++ {
		g := Of(giant)
		for other := logic.Mofu; other < giant; other++ {
			if g.Signature == Of(other).Signature || g.Change == Of(other).Change {
				t.Errorf("giants %d and %d are alike", other, giant)
			}
		}
		want(t, "both cycles have the signature", slices.Contains(g.Cycle, g.Signature) && slices.Contains(g.EnragedCycle, g.Signature), true)

		r := newRig(t, giant, 1, 0)
		for _, cycle := range [][]Move{g.Cycle, g.EnragedCycle} {
			for _, move := range slices.Repeat(cycle, 2) {
				r.until(logic.EventBossWarning)
				want(t, "move", r.Warning.Move, move)
			}
			r.enrage()
		}
	}
}

func TestLullabyAndRepairDoLessForEachSeatThatDoesTheTask(t *testing.T) {
	r := newRig(t, logic.Mofu, 2, 0)
	r.untilWarning(Lullaby)
	r.step(pop(100, 1))
	r.until(logic.EventBossMove)
	want(t, "gauge", r.Gauge, 50)

	r = newRig(t, logic.Kaku, 2, 0)
	r.untilWarning(Repair)
	r.step(Report{Attack: 100, Clear: pop(4, 2).Clear})
	r.until(logic.EventBossMove)
	want(t, "health lost", r.FullHealth-r.Health, 80)
	r.untilWarning(Repair)
	r.until(logic.EventBossMove)
	want(t, "health lost after a second repair", r.FullHealth-r.Health, 80)

	r.untilWarning(Repair)
	for r.Warning.TicksLeft > 1 {
		r.step()
	}
	r.step(Report{Attack: r.Health})
	want(t, "phase if the last blow comes with a repair", r.Phase, Won)
}

// doings is what a giant does to a seat that stands by for two minutes.
type doings struct {
	warnings, falls, fallsFromBelow, tricksWithGarbage, longestTrick, easyTasks, borrowed, damage int32
}

func doingsOf(t *testing.T, giant logic.Character, enraged bool) (d doings) {
	count := func(counter *int32, happened bool) {
		if happened {
			*counter++
		}
	}
	r := newRig(t, giant, 1, 0)
	r.Enraged = enraged
	r.step(Report{Attack: 10})
	d.damage = r.FullHealth - r.Health
	for range 120 * second {
		order := r.step()[0]
		warned := r.events.Has(logic.EventBossWarning)
		count(&d.warnings, warned)
		count(&d.easyTasks, warned && !slices.Contains(tasks[harderTasks][:], r.Warning.Task))
		count(&d.borrowed, warned && r.Warning.Move >= Lullaby && r.Warning.Move != Of(giant).Signature)
		count(&d.falls, order.Garbage > 0)
		count(&d.fallsFromBelow, order.FromBelow)
		count(&d.tricksWithGarbage, order.Garbage > 0 && order.Trick != NoTrick)
		d.longestTrick = max(d.longestTrick, order.TrickTicks)
	}
	return d
}

func TestEveryGiantChangesAtHalfHealth(t *testing.T) {
	changed := [ChangeCount]func(calm, enraged doings) bool{
		WideAwake:  func(calm, enraged doings) bool { return enraged.warnings >= calm.warnings+2 },
		Drizzle:    func(calm, enraged doings) bool { return enraged.falls >= calm.falls+20 },
		LongTricks: func(calm, enraged doings) bool { return enraged.longestTrick == 2*calm.longestTrick },
		Undermining: func(calm, enraged doings) bool {
			return calm.fallsFromBelow < calm.falls && enraged.fallsFromBelow == enraged.falls
		},
		Armour:    func(calm, enraged doings) bool { return calm.damage == 10 && enraged.damage == 5 },
		Sparks:    func(calm, enraged doings) bool { return calm.tricksWithGarbage == 0 && enraged.tricksWithGarbage > 0 },
		Strict:    func(calm, enraged doings) bool { return calm.easyTasks > 0 && enraged.easyTasks == 0 },
		Borrowing: func(calm, enraged doings) bool { return calm.borrowed == 0 && enraged.borrowed >= 5 },
	}
	for giant := logic.Mofu; giant <= logic.Gekka; giant++ {
		calm, enraged := doingsOf(t, giant, false), doingsOf(t, giant, true)
		if !changed[Of(giant).Change](calm, enraged) {
			t.Errorf("%s does %+v, and when enraged %+v", logic.CharacterNames[giant], calm, enraged)
		}
	}
}
