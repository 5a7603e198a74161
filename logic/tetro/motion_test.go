package tetro

import (
	"math"
	"slices"
	"testing"

	"rensa/logic"
)

func TestPiecesAppearInTheirPlaces(t *testing.T) {
	for piece, want := range map[string][]string{
		"I": {"...IIII..."},
		"O": {"....OO....", "....OO...."},
		"T": {"....T.....", "...TTT...."},
		"S": {"....SS....", "...SS....."},
		"Z": {"...ZZ.....", "....ZZ...."},
		"J": {"...J......", "...JJJ...."},
		"L": {".....L....", "...LLL...."},
	} {
		equal(t, piece+" under the ceiling", int(newGame(t, classic(600), piece).bottom()), VisibleRows-len(want))
		g := newGame(t, modern(), piece)
		equal(t, piece+" on the top row", g.bottom(), VisibleRows-1)
		g.drop()
		g.wantStack(want...)
	}
}

func TestOnlyModernStandardPiecesKick(t *testing.T) {
	custom := withPieces(t, modern(), pieceValue("tee", "#ffffff", ".#.", "###"))
	for _, c := range []struct {
		rules Rules
		piece string
		want  State
	}{{modern(), "T", 1}, {classic(600), "T", 0}, {custom, "", 0}} {
		g := newGame(t, c.rules, c.piece)
		g.land()
		g.tap(logic.Clockwise)
		equal(t, "state after a turn on the floor", g.fall.State, c.want)
	}
}

func TestModernGravityFollowsItsFormula(t *testing.T) {
	rules := modern()
	for level := int32(1); level <= 30; level++ {
		n := float64(level - 1)
		want := min(20, 1/(60*math.Pow(0.8-0.007*n, n)))
		if got := float64(rules.Motion(nil, level).gravity) / Unit; math.Abs(got/want-1) > 0.001 {
			t.Errorf("level %d: %f rows a tick, want %f", level, got, want)
		}
	}
}

func TestClassicPiecesLockAtTheFirstStepThatFails(t *testing.T) {
	for _, c := range []struct {
		preset    string
		level     int32
		ticksARow int
	}{
		{"classic-easy", 1, 60}, {"classic", 1, 36}, {"classic-hard", 1, 24}, {"classic-expert", 1, 15},
		{"classic", 2, 30}, {"classic-expert", 2, 12}, {"classic-easy", 20, 12},
	} {
		rules, _ := Preset(c.preset)
		rules.StartLevel = c.level
		g := newGame(t, rules, "O")
		fidget := func(int) logic.Buttons { return logic.Clockwise }
		equal(t, c.preset+" ticks for 18 rows and one more step", 1+g.ticksToLock(fidget), 19*c.ticksARow)
	}
}

func TestDropsScoreByTheRow(t *testing.T) {
	rules := modern()
	rules.StartLevel = 3
	g := newGame(t, rules, "O")
	g.step(logic.Push(logic.Down))
	g.keep(logic.Down, 8)
	g.wantEvents(logic.EventSoftDrop, 1, 1, 1, 1, 1)
	g.drop()
	equal(t, "score", g.Status().Score, 5+2*14)
	want := logic.Event{Kind: logic.EventHardDrop, Colour: uint8(O), X: 5, Y: 0, N: 14}
	equal(t, "hard drop reported", slices.Contains(g.events.List, want), true)
}

func TestLockDelay(t *testing.T) {
	g := newGame(t, modern(), "O")
	g.land()
	g.idle(15)
	equal(t, "progress", g.LockProgress(), Unit/2)
	equal(t, "ticks left", g.ticksToLock(nothing), 15)

	g = newGame(t, modern(), "O")
	g.land()
	ticks := g.ticksToLock(func(tick int) logic.Buttons {
		if tick%29 == 28 {
			return [...]logic.Buttons{logic.Left, logic.Clockwise, logic.Right}[tick/29%3]
		}
		return 0
	})
	equal(t, "ticks with every reset used late", ticks, 15*29)
}

func TestOnlyANewLowestRowRefillsResets(t *testing.T) {
	g := newGame(t, modern(), "T", "#####.....")
	g.land()
	g.tap(logic.Left, logic.Left, logic.Clockwise, logic.Clockwise)
	g.land()
	equal(t, "resets after a kick up", g.fall.resets, 11)
	g.tap(logic.Right, logic.Right, logic.Right, logic.Right)
	g.land()
	equal(t, "resets a row lower", g.fall.resets, 15)
}

func TestNoKickUpWithoutResets(t *testing.T) {
	g := newGame(t, modern(), "T")
	g.land()
	g.fall.resets = 0
	g.tap(logic.Clockwise)
	g.wantStack(
		"....T.....",
		"...TTT....",
	)
}

func TestSpins(t *testing.T) {
	slot := []string{
		"####......",
		"###...####",
		"####.#####",
	}
	noSpins := modern()
	noSpins.Spins = false
	for name, c := range map[string]struct {
		rules Rules
		stack []string
		moves []string
		lines int32
		spin  Spin
	}{
		"double":       {modern(), slot, []string{"cw", "drop", "cw"}, 2, FullSpin},
		"switched off": {noSpins, slot, []string{"cw", "drop", "cw"}, 2, NoSpin},
		"fallen in":    {modern(), slot, []string{"cw", "drop"}, 1, NoSpin},
		"mini":         {modern(), []string{".#########"}, []string{"left", "left", "left", "drop", "cw"}, 1, MiniSpin},
		"two corners":  {modern(), slot[1:], []string{"cw", "drop", "cw"}, 2, NoSpin},
		"fifth kick": {modern(), []string{
			"###.......",
			"##........",
			"##.#######",
			"##..######",
			"##..######",
		}, []string{"drop", "left", "cw"}, 2, FullSpin},
	} {
		g := newGame(t, c.rules, "T", c.stack...)
		g.enter(c.moves)
		g.drop()
		equal(t, name+" lines", g.LastClear().Lines, c.lines)
		equal(t, name+" spin", g.LastClear().Spin, c.spin)
		equal(t, name+" event", slices.Equal(g.emitted(logic.EventSpin), []int32{c.lines}), c.spin != NoSpin)
	}
}
