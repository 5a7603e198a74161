package puyo

import (
	"fmt"
	"slices"
	"testing"

	"rensa/logic"
)

func TestFirstPairAppearsAsTheCountdownEnds(t *testing.T) {
	b := New(Classic(), logic.Start{Countdown: 120})
	coming := b.Visible().Next
	for range 119 {
		b.Step(logic.Pad{}, 0, nil)
	}
	wantEqual(t, "phase", b.Visible().Phase, Waiting)
	b.Step(logic.Pad{}, 0, nil)
	wantEqual(t, "phase", b.Visible().Phase, Steering)
	wantEqual(t, "pair", b.Visible().Control.Piece, Piece{X: 2, Y: 11, Colours: coming[0]})
	wantEqual(t, "next", b.Visible().Next[0], coming[1])
}

func TestTicksFromALock(t *testing.T) {
	for _, c := range []struct {
		name, preset string
		rows         []string
		press        logic.Buttons
		due          int32
		pops         []int32
		spawn        int32
	}{
		{"nothing pops", "classic", nil, 0, 0, nil, 8},
		{"a half falls", "classic", stack(9, "..O..."), cw, 0, nil, 8},
		{"garbage falls", "classic", nil, 0, 30, nil, 8},
		{"a half falls and pops", "classic", []string{"..O...", "PPO.PP", "OOOOOP"}, cw, 0, []int32{5}, 5 + 30 + 6 + 8},
		{"two links", "classic", twoLinks(), 0, 0, []int32{0, 30 + 6}, 36 + 30 + 8},
		{"nothing pops", "tsu", nil, 0, 0, nil, 20 + 12},
		{"a half falls one row", "tsu", stack(1, "..O..."), cw, 0, nil, 10 + 20 + 12},
		{"a half falls nine rows", "tsu", stack(9, "..O..."), cw, 0, nil, 40 + 20 + 12},
		{"garbage falls", "tsu", nil, 0, 6, nil, 20 + 48 + 12},
		{"two links", "tsu", twoLinks(), 0, 0, []int32{20, 20 + 50 + 2 + 20}, 92 + 50 + 12},
	} {
		t.Run(c.preset+": "+c.name, func(t *testing.T) {
			rules, _ := Preset(c.preset)
			r := newRig(t, rules, "RP", c.rows...)
			r.due = c.due
			r.tap(c.press)
			lock := r.place()
			wantEqual(t, "spawn", r.until(logic.EventSpawn, 0)-lock, c.spawn)
			for i := range c.pops {
				c.pops[i] += lock
			}
			r.wantTimes(logic.EventPop, c.pops...)
		})
	}
}

func TestClassicLinkTakesThirtyToFortyTicks(t *testing.T) {
	rules := Classic()
	for rows := range Height + 1 {
		if ticks := rules.PopTicks + rules.settleTicks(rows); ticks < 30 || ticks > 40 {
			t.Errorf("a link with a fall of %d rows takes %d ticks", rows, ticks)
		}
		if ticks := rules.GarbageTicks.For(rows); ticks > 10 {
			t.Errorf("garbage takes %d ticks for %d rows", ticks, rows)
		}
	}
}

func TestGarbageFallsOnlyAfterLockAndChain(t *testing.T) {
	underBoth(t, func(t *testing.T, rules Rules) {
		r := newRig(t, rules, "RP", twoLinks()...)
		r.due = 6
		r.wait(100)
		r.wantField(twoLinks()...)
		r.until(logic.EventGarbage, 0)
		wantEqual(t, "links before it", len(r.attacks), 2)
		r.wantField(
			"..O...",
			"OOPOOO",
		)
	})
}

func TestGarbageFallsInFullRowsThenDistinctColumns(t *testing.T) {
	chosen := map[Field]bool{}
	for due := int32(1); due <= 40; due++ {
		for seed := range uint64(20) {
			b := New(Classic(), logic.Start{Seed: seed})
			b.takeGarbage(due, nil)
			fallen := int(min(due, 30))
			wantEqual(t, "taken", int(b.Status().Taken), fallen)
			wantEqual(t, "cells", b.field.Holding(Garbage).Count(), fallen)
			for x := range Width {
				if extra := b.field.Top(x) - fallen/Width; extra != 0 && extra != 1 {
					t.Fatalf("%d garbage fell as %q", due, b.field.Rows())
				}
			}
			if due == 1 {
				chosen[b.field] = true
			}
		}
	}
	wantEqual(t, "columns that a single garbage took", len(chosen), Width)
}

func TestGarbageBeyondThirtyWaitsForTheNextLock(t *testing.T) {
	underBoth(t, func(t *testing.T, rules Rules) {
		r := newRig(t, rules, "RG")
		r.due = 42
		for _, want := range []int32{12, 0} {
			r.until(logic.EventSpawn, down)
			wantEqual(t, "still due", r.due, want)
		}
	})
}

func TestGarbageThatDoesNotFitIsLost(t *testing.T) {
	underBoth(t, func(t *testing.T, rules Rules) {
		r := newRig(t, rules, "RG", stack(12, "O.....")...)
		r.due = 18
		r.until(logic.EventGarbage, down)
		wantEqual(t, "taken", r.status.Taken, 18)
		wantEqual(t, "spilled", r.status.Spilled, 2)
		wantEqual(t, "first column", r.field.Top(0), Height)
		wantEqual(t, "cells reported", r.log[len(r.log)-1].N, 16)
	})
}

func TestFallingHalfIsStillShownWhenGarbageComesWithIt(t *testing.T) {
	r := newRig(t, Classic(), "RG", stack(3, "..O...")...)
	r.due = 6
	r.tap(cw)
	r.place()
	half, _ := r.Falls().At(3, 0)
	garbage, _ := r.Falls().At(3, 1)
	wantEqual(t, "rows fallen by the half and the garbage on it", [2]int{half, garbage}, [2]int{3, 12})
}

func TestTopOut(t *testing.T) {
	for _, c := range []struct {
		name, pair string
		rows       []string
		due        int32
		want       logic.Outcome
	}{
		{"just below the mark", "RG", stack(9, "..O..."), 0, logic.Playing},
		{"on the mark", "RG", stack(10, "..O..."), 0, logic.Lost},
		{"other columns may be full", "RG", stack(13, "OO.OOO"), 0, logic.Playing},
		{"garbage fills the mark", "RG", stack(9, "..O..."), 6, logic.Lost},
		{"a pop saves the board", "RR", stack(8, "..O...", "..R...", "..R..."), 0, logic.Playing},
		{"the hidden row does not pop", "RR", stack(9, "..O...", "..R...", "..R..."), 0, logic.Lost},
	} {
		t.Run(c.name, func(t *testing.T) {
			underBoth(t, func(t *testing.T, rules Rules) {
				r := newRig(t, rules, c.pair, c.rows...)
				r.due = c.due
				r.place()
				for r.phase != Steering && r.phase != Over {
					r.wait(1)
				}
				wantEqual(t, "outcome", r.Status().Outcome, c.want)
				wantEqual(t, "top-out reported", len(r.times(logic.EventTopOut)) == 1, c.want == logic.Lost)
			})
		})
	}
}

func TestLostBoardStandsStill(t *testing.T) {
	r := newRig(t, Classic(), "RG", stack(12, "..O...")...)
	r.due = 30
	r.tap(left, cw, drop)
	r.wait(100)
	r.wantField(stack(12, "..O...")...)
	wantEqual(t, "events", fmt.Sprint(r.log), fmt.Sprint([]timedEvent{{logic.Event{Kind: logic.EventTopOut}, 0}}))
}

func TestAFullBoardMayBeSweptInsteadOfLost(t *testing.T) {
	rules := Classic()
	rules.WhenFull = Sweep
	r := newRig(t, rules, "RG", stack(10, "..O...")...)
	r.until(logic.EventSpawn, 0)
	r.wantField()
	r.wantTimes(logic.EventAllClear)
	wantEqual(t, "outcome", r.Status().Outcome, logic.Playing)
}

func TestDangerFollowsTheSpawnColumn(t *testing.T) {
	r := newRig(t, Classic(), "RG", stack(7, "..O...")...)
	wantEqual(t, "at 7 rows", r.Status().Danger, false)
	r.place()
	wantEqual(t, "at 9 rows", r.Status().Danger, true)
}

func TestHandicapIsRowsOfGarbage(t *testing.T) {
	wantRows(t, New(Classic(), logic.Start{GarbageRows: 3}).field, stack(3, "OOOOOO")...)
}

func TestFieldSetDuringAChainLosesNothingToTheOldLink(t *testing.T) {
	r := newRig(t, Classic(), "RP", twoLinks()...)
	r.until(logic.EventPop, down)
	r.SetField(fieldOf(t, "YBYBYB"))
	r.until(logic.EventSpawn, 0)
	r.wantField("YBYBYB")
}

func TestOutlookForetellsARunningChain(t *testing.T) {
	underBoth(t, func(t *testing.T, rules Rules) {
		type outlook struct {
			field Field
			chain Chain
			end   int32
		}
		r := newRig(t, rules, "RP", fiveLinks()...)
		var outlooks []outlook
		r.place()
		for r.phase != Waiting {
			state := r.Visible()
			field, chain, ticks := state.Outlook()
			outlooks = append(outlooks, outlook{field, chain, r.ticks + ticks})
			r.wait(1)
		}
		if want := (outlook{r.field, r.chain, r.ticks}); !slices.Equal(slices.Compact(outlooks), []outlook{want}) {
			t.Errorf("the chain ended as %+v, unlike some outlook", want)
		}
	})
}

func TestEveryClearedCellShattersOnce(t *testing.T) {
	r := newRig(t, Classic(), "RP", "RR.ROO")
	r.until(logic.EventSpawn, down)
	var shattered Field
	for _, event := range r.log {
		if event.Kind == logic.EventShatter {
			shattered.Drop(int(event.X), Cell(event.Colour))
		}
	}
	wantRows(t, shattered, "RRRRO.")
	r.wantField("..P..O")
}

func TestEachStepOfMarginTimeIsAnnouncedInVersus(t *testing.T) {
	rules := Tsu()
	rules.FallTicks = 0
	for versus, want := range map[bool]string{true: "[96:52 112:35 128:26]", false: "[]"} {
		board, steps := New(rules, logic.Start{Versus: versus}), []string{}
		var events logic.Events
		for tick := range 130 * logic.TicksPerSecond {
			events.Reset()
			board.Step(logic.Pad{}, 0, &events)
			if events.Has(logic.EventMargin) {
				steps = append(steps, fmt.Sprintf("%d:%d", tick/logic.TicksPerSecond, events.List[0].N))
			}
		}
		wantEqual(t, "seconds and target points", fmt.Sprint(steps), want)
	}
}
