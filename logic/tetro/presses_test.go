package tetro

import (
	"testing"

	"rensa/logic"
)

func TestATapTheOtherWayDoesNotShortenTheDelay(t *testing.T) {
	g := newGame(t, swiftWith(func(r *Rules) { r.Repeat = logic.Repeat{Delay: 10} }), "O")
	g.step(logic.Push(logic.Right))
	g.step(logic.Pad{Held: logic.Sideways, Pressed: logic.Left})
	g.keep(logic.Sideways, 2)
	g.keep(logic.Right, 6)
	equal(t, "the column in tick 9", g.column(), 4)
	g.keep(logic.Right, 1)
	equal(t, "and in tick 10", g.column(), 8)
}

// clearingGame stands in a line clear, with a T to come.
func clearingGame(t *testing.T, rules Rules) *game {
	t.Helper()
	g := newGame(t, rules, "ITT", "###....###")
	g.drop()
	equal(t, "the phase", g.phase, Clearing)
	return g
}

// Of any taps between two pieces, the game plays one shift and one turn at most, which is never too many.
func TestIgnoredPressesAreNoFinesseFault(t *testing.T) {
	buttons := []logic.Buttons{logic.Left, logic.Right, logic.Clockwise, logic.Anticlockwise}
	for seed := range uint64(200) {
		random := logic.NewRand(seed, logic.PieceStream)
		rules := modern()
		rules.EarlyTurn = Early(random.Intn(len(EarlyNames)))
		g := clearingGame(t, rules)
		for range 2 + random.Intn(5) {
			g.tap(buttons[random.Intn(len(buttons))])
		}
		g.drop()
		if faults := g.Figures().Faults; faults != 0 {
			t.Fatalf("seed %d: %d faults", seed, faults)
		}
	}
}

func TestAPressThatWaitedForItsPieceStillCounts(t *testing.T) {
	for _, waiting := range []logic.Buttons{logic.Left, logic.Left | logic.Hold} {
		g := clearingGame(t, modern())
		g.tap(waiting)
		g.drop(logic.Right, logic.Right)
		equal(t, "faults after left, right and right", g.Figures().Faults, 1)
	}
}
