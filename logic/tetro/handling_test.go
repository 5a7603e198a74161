package tetro

import (
	"testing"

	"rensa/logic"
)

func swiftWith(change func(*Rules)) Rules {
	r := swift()
	change(&r)
	return r
}

func (g *game) column() int8 { return g.fall.X + g.Shape(g.fall.Kind, g.fall.State).Left }

func TestInstantRepeatReachesTheWallInTheTickThatTheDelayEnds(t *testing.T) {
	g := newGame(t, swiftWith(func(r *Rules) { r.Repeat = logic.Repeat{Delay: 6} }), "TT")
	g.step(logic.Push(logic.Right))
	g.keep(logic.Right, 5)
	equal(t, "a tick before", g.column(), 4)
	g.keep(logic.Right, 1)
	equal(t, "then", g.column(), 7)
	g.step(logic.Pad{Held: logic.Right, Pressed: logic.HardDrop})
	g.keep(logic.Right, 1)
	equal(t, "the next piece in its first tick", g.column(), 7)
}

func TestTheRepeatPausesAfterATurnAndANewPiece(t *testing.T) {
	g := newGame(t, swiftWith(func(r *Rules) { r.Repeat, r.RepeatPause = logic.Repeat{Delay: 1}, 3 }), "II")
	g.tap(logic.Clockwise)
	g.step(logic.Push(logic.Left))
	equal(t, "a press in the pause", g.column(), 4)
	g.keep(logic.Left, 1)
	equal(t, "the pause's last tick", g.column(), 4)
	g.keep(logic.Left, 1)
	equal(t, "after it", g.column(), 0)
	g.step(logic.Pad{Held: logic.Left, Pressed: logic.HardDrop})
	g.keep(logic.Left, 3)
	equal(t, "a new piece", g.column(), 3)
	g.keep(logic.Left, 1)
	equal(t, "and after its pause", g.column(), 0)
}

func TestReleasingOneOfTwoDirections(t *testing.T) {
	for recharge, want := range map[bool]int{false: 4, true: 6} {
		g := newGame(t, swiftWith(func(r *Rules) { r.Repeat, r.Recharge = logic.Repeat{Delay: 5}, recharge }), "O")
		g.step(logic.Push(logic.Left))
		g.step(logic.Pad{Held: logic.Sideways, Pressed: logic.Right})
		ticks := 0
		for ; g.column() != 0; ticks++ {
			g.keep(logic.Left, 1)
		}
		equal(t, "ticks to the wall", ticks, want)
	}
}

func TestInstantSoftDropLandsAndDoesNotLock(t *testing.T) {
	for _, rules := range []Rules{swift(), classic(600)} {
		rules.SoftDrop = 0
		g := newGame(t, rules, "O", "....##....")
		g.step(logic.Push(logic.Down))
		g.keep(logic.Down, 3)
		equal(t, "row", g.bottom(), 1)
		equal(t, "locked", g.Status().Pieces, 0)
	}
}

func TestTurnAndHoldAtSpawn(t *testing.T) {
	for early, want := range map[Early][2]bool{IfPressed: {true, false}, IfHeld: {true, true}, Never: {false, false}} {
		for i, pad := range [...]logic.Pad{logic.Tap(logic.Clockwise | logic.Hold), {Held: logic.Clockwise | logic.Hold}} {
			rules := modern()
			rules.EarlyTurn, rules.EarlyHold = early, early
			g := newGame(t, rules, "OTL")
			g.idle(3)
			g.tap(logic.HardDrop)
			g.step(pad)
			for g.phase != Falling {
				g.keep(pad.Held, 1)
			}
			equal(t, EarlyNames[early]+": held", g.held == T, want[i])
			equal(t, EarlyNames[early]+": turned", g.fall.State == 1, want[i])
		}
	}
}

func TestSwiftMovesANewPieceInTheTickAfterALock(t *testing.T) {
	for _, stack := range []string{"..........", "###....###"} {
		g := newGame(t, swift(), "IT", stack)
		g.tap(logic.HardDrop, logic.Left)
		equal(t, "piece", g.fall.Kind, T)
		equal(t, "column", g.column(), 2)
		g.tap(logic.HardDrop)
		equal(t, "locked", g.Status().Pieces, 2)
	}
}

func TestHalfTurn(t *testing.T) {
	g := newGame(t, modern(), "T")
	g.tap(logic.Turns)
	equal(t, "under rules without it", g.fall.State, 0)

	// Flat on the floor, it can only turn by the first kick, one row up.
	g = newGame(t, swift(), "T")
	g.land()
	g.tap(logic.Turns, logic.HardDrop)
	g.wantStack(
		"...TTT....",
		"....T.....",
	)

	// Upright against a wall, it is kicked away from that.
	g = newGame(t, swift(), "L")
	g.tap(logic.Clockwise, logic.Left, logic.Left, logic.Left, logic.Left, logic.Turns, logic.HardDrop)
	g.wantStack(
		"LL........",
		".L........",
		".L........",
	)
}

func TestAClearAboveTheFieldSaves(t *testing.T) {
	for rules, want := range map[Rules]logic.Outcome{modern(): logic.Lost, swift(): logic.Playing} {
		stack := append([]string{"###....###"}, repeated(".#########", VisibleRows)...)
		g := newGame(t, rules, "IO", stack...)
		g.idle(3)
		g.tap(logic.HardDrop)
		g.await(0)
		equal(t, "outcome", g.Status().Outcome, want)
	}
	// After a clear, the next piece finds room higher up than it could otherwise.
	stack := append([]string{"....##....", "....##....", "....##...."}, repeated(".#########", VisibleRows-1)...)
	g := waitingGame(t, swift(), logic.Start{}, "O", stack...)
	g.streak.Clears = 1
	g.idle(1)
	equal(t, "the row in which it appears", g.bottom(), VisibleRows+2)
}

func TestScoreAttackEndsAfterTwoMinutes(t *testing.T) {
	rules, _ := Preset("score-attack")
	g := newGame(t, rules, "")
	g.SetGravity(false)
	g.idle(2*60*logic.TicksPerSecond - 1)
	equal(t, "a tick before", g.Status().Outcome, logic.Playing)
	g.idle(1)
	equal(t, "then", g.Status().Outcome, logic.Cleared)
}

func TestDigRaceRefillsAndEndsWithItsLastLine(t *testing.T) {
	rules, _ := Preset("dig-race")
	rules.DigLines, rules.DigRows = 8, 3
	g := newGame(t, withPieces(t, rules, pieceValue("dot", "#ffffff", "#")), "")
	for dug := range rules.DigLines {
		top := g.grid.Top()
		equal(t, "rows", int32(top), min(rules.DigRows-dug%3, rules.DigLines-dug))
		if top > 1 && g.grid.Row(top-1) == g.grid.Row(top-2) {
			t.Fatal("two holes are in line")
		}
		for g.fall.X = 0; g.grid.solid(int(g.column()), top-1); {
			g.fall.X++
		}
		g.tap(logic.HardDrop)
		g.await(0)
		equal(t, "progress", g.Progress(), dug+1)
	}
	equal(t, "outcome", g.Status().Outcome, logic.Cleared)
	equal(t, "splits", g.Splits(), Splits{3, 7, 11, 15})
}
