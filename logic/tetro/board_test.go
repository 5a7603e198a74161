package tetro

import (
	"slices"
	"testing"

	"rensa/logic"
)

// well is full but for the column in which an I stands after one clockwise turn.
const well = "#####.####"

func (g *game) dropUpright() { g.drop(logic.Down, logic.Clockwise) }

func TestRowsThatAreNotAdjacentClear(t *testing.T) {
	for _, rules := range []Rules{modern(), classic(600)} {
		g := newGame(t, rules, "I",
			"T.........",
			"JJJJJ.JJJJ",
			".SSSS.SSSS",
			"ZZZZZ.ZZZ.",
			"LLLLL.LLLL",
		)
		g.dropUpright()
		g.idle(int(rules.ClearDelay) - 1)
		rows, progress := g.ClearingRows()
		equal(t, "rows", rows, 0b1001)
		equal(t, "progress", progress, Unit*(rules.ClearDelay-1)/rules.ClearDelay)
		g.wantEvents(logic.EventShatter)
		g.idle(1)
		g.wantStack(
			"T.........",
			".SSSSISSSS",
			"ZZZZZIZZZ.",
		)
		g.wantEvents(logic.EventLineClear, 2)
		equal(t, "shattered cells", len(g.emitted(logic.EventShatter)), 2*Width)
		last := logic.Event{Kind: logic.EventShatter, X: 9, Y: 3, Colour: uint8(J)}
		equal(t, "last event", g.events.List[len(g.events.List)-1], last)
	}
}

func TestAComboFromStartToEnd(t *testing.T) {
	g := newGame(t, modern(), "IIO", repeated(well, 8)...)
	g.dropUpright()
	equal(t, "attack in the tick of the clear", g.Status().Attack, 4)
	equal(t, "clear", g.LastClear(), Clear{Lines: 4, Points: 800, Attack: 4})
	g.await(0)
	equal(t, "attack later", g.Status().Attack, 0)
	equal(t, "ticks to the next piece", g.LastClear().Age, 35+7)
	equal(t, "chaining", g.Status().Chaining, true)

	g.dropUpright()
	equal(t, "clear", g.LastClear(), Clear{Lines: 4, Combo: 1, BackToBack: true, Perfect: true, Points: 4450, Attack: 10})
	g.drop()
	g.wantEvents(logic.EventCombo, 1)
	g.wantEvents(logic.EventAllClear, 0)
	drops := int64(1+2*12) + (1 + 2*16) + 2*19 + 2*4
	equal(t, "status", g.Status(), logic.Status{Score: 5250 + drops, Pieces: 3, BestChain: 1, BestChainScore: 5250, Feat: 8})
}

func TestAClearScoresAtTheLevelBeforeIt(t *testing.T) {
	g := newGame(t, classic(600), "III", repeated(well, 13)...)
	for range 3 {
		g.dropUpright()
	}
	equal(t, "score", g.Status().Score, 3*1200)
	g.wantEvents(logic.EventLevelUp, 2)
}

func TestALaterStartLevelRisesWhenTheLinesCatchUp(t *testing.T) {
	rules := modern()
	rules.StartLevel = 5
	equal(t, "level at 49 lines", rules.level(49), 5)
	equal(t, "level at 50 lines", rules.level(50), 6)
}

func TestGoalEndsOnlyASoloGame(t *testing.T) {
	for name, goal := range map[string]int32{"sprint": 40, "marathon": 150} {
		for versus, want := range map[bool]logic.Outcome{false: logic.Cleared, true: logic.Playing} {
			rules, _ := Preset(name)
			g := waitingGame(t, rules, logic.Start{Versus: versus}, "II", repeated(well, 5)...)
			g.lines = goal - 5
			g.dropUpright()
			equal(t, name+" a line short", g.Status().Outcome, logic.Playing)
			g.dropUpright()
			equal(t, name+" at the goal", g.Status().Outcome, want)
			ticks := g.Ticks()
			g.idle(1)
			equal(t, name+" clock runs", g.Ticks() > ticks, versus)
		}
	}
}

func TestHoldWorksOncePerLock(t *testing.T) {
	g := newGame(t, modern(), "STI")
	g.tap(logic.Hold, logic.Hold)
	kind, used := g.Held()
	equal(t, "held", kind, S)
	equal(t, "used", used, true)
	equal(t, "piece", g.fall.Kind, T)

	rules := modern()
	rules.Hold = false
	g = newGame(t, rules, "ST")
	g.tap(logic.Hold)
	equal(t, "piece without a hold", g.fall.Kind, S)
}

func TestTapsWaitForTheNextPieceButNotForTheFirst(t *testing.T) {
	g := waitingGame(t, modern(), logic.Start{Countdown: 10}, "TTS")
	g.tap(logic.Left, logic.Clockwise, logic.Hold)
	g.await(0)
	equal(t, "first piece", g.fall.Piece, Piece{Kind: T, X: 3, Y: 18})
	g.drop()
	g.tap(logic.Left, logic.Clockwise, logic.Hold)
	g.await(0)
	equal(t, "second piece", g.fall.Piece, Piece{Kind: S, State: 1, X: 2, Y: 18})
}

func TestWaysToLose(t *testing.T) {
	const tower = "....#....."
	lost := func(g *game) bool { return g.Status().Outcome == logic.Lost && len(g.emitted(logic.EventTopOut)) == 1 }

	g := newGame(t, modern(), "T", repeated(tower, 20)...)
	equal(t, "row of a piece that had no room lower", g.bottom(), 20)
	equal(t, "danger", g.Status().Danger, true)
	g.drop()
	equal(t, "locking out of sight", lost(g), true)

	g = newGame(t, modern(), "T", repeated(tower, 19)...)
	g.drop()
	equal(t, "locking half in sight", lost(g), false)
	g.await(0)
	equal(t, "no room for the next piece", lost(g), true)

	g = newGame(t, classic(600), "IT", repeated(tower, 19)...)
	equal(t, "room for a flat piece under the ceiling", lost(g), false)
	g.tap(logic.Hold)
	equal(t, "no room for the piece from the hold", lost(g), true)
}

func TestDealing(t *testing.T) {
	for _, rules := range []Rules{modern(), classic(600)} {
		q := newQueue(&rules, 1)
		var counts [L + 1]int
		fullBags := 0
		for range 1000 {
			var bag [7]Cell
			for i := range bag {
				bag[i] = q.take(&rules)
				counts[bag[i]]++
			}
			slices.Sort(bag[:])
			if bag == [...]Cell{I, O, T, S, Z, J, L} {
				fullBags++
			}
		}
		if rules.Deal == DealBags && fullBags != 1000 || rules.Deal == DealRandom && fullBags > 20 {
			t.Errorf("deal %d: %d of 1000 sevens had one of each", rules.Deal, fullBags)
		}
		if slices.Min(counts[I:]) < 900 || slices.Max(counts[I:]) > 1100 {
			t.Errorf("deal %d is uneven: %v", rules.Deal, counts[I:])
		}
	}
}

func TestSightEndsWithThePreviews(t *testing.T) {
	equal(t, "modern", newGame(t, modern(), "IOTSZJ").Visible().Next, [MaxPreviews]Cell{O, T, S, Z, J})
	equal(t, "classic", newGame(t, classic(600), "IOTSZJ").Visible().Next, [MaxPreviews]Cell{O})
}
