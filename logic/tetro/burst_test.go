package tetro

import (
	"testing"

	"rensa/logic"
)

func burstGame(t *testing.T, rules Rules, seed uint64, gentle bool) *game {
	g := newGame(t, rules, "T", "####.#####")
	g.BeginBurst(seed, 1, gentle)
	g.awaitPiece()
	return g
}

func (g *game) awaitPiece() {
	for g.phase != Falling {
		g.idle(1)
	}
}

// playMark presses the keys that turn the piece, move it to its mark and drop it. It returns the turns that it took.
func (g *game) playMark() (turns int) {
	g.t.Helper()
	mark, _ := g.Mark()
	for range 300 {
		button := logic.HardDrop
		switch {
		case g.fall.State != mark.State:
			button = logic.Clockwise
			turns++
		case g.fall.X < mark.X:
			button = logic.Right
		case g.fall.X > mark.X:
			button = logic.Left
		}
		g.tap(button)
		if g.phase != Falling {
			return turns
		}
	}
	g.t.Fatalf("the piece does not reach %+v", mark)
	return turns
}

func TestEveryCutOutIsClearedByItsKeys(t *testing.T) {
	const blocks = 6
	for _, preset := range presets() {
		kinds := map[Cell]bool{}
		for seed := range uint64(40) {
			g := burstGame(t, preset.rules, seed, false)
			g.goal = 0
			var previewed []Cell
			for block := range int8(blocks) {
				cutOut := g.burst.cutOut
				if cutOut.count < 1 || cutOut.count > min(block+1, mostCuts) {
					t.Fatalf("%s, seed %d: block %d has %d cuts", preset.name, seed, block, cutOut.count)
				}
				lines := g.lines
				for range cutOut.count {
					if len(previewed) > 0 {
						equal(t, "the piece that was previewed", g.fall.Kind, previewed[0])
					}
					previewed = append(previewed[:0], g.Previews()...)
					kinds[g.fall.Kind] = true
					g.playMark()
					g.awaitPiece()
				}
				equal(t, "lines", g.lines-lines, int32(cutOut.rows))
				equal(t, "pieces placed on the next block", g.burst.placed, 0)
			}
			g.wantEvents(logic.EventAllClear)
		}
		equal(t, "kinds of piece", len(kinds), 7)
	}
}

func TestAPieceThatMissesItsCutComesAgain(t *testing.T) {
	g := burstGame(t, modern(), 1, false)
	before := g.Visible()
	mark, _ := g.Mark()
	away := logic.Left
	if mark.X < Width/2 {
		away = logic.Right
	}
	g.keep(away, 60)
	g.tap(logic.Hold, logic.HardDrop)
	g.awaitPiece()

	after := g.Visible()
	equal(t, "the stack", after.Grid, before.Grid)
	equal(t, "the piece", after.Fall.Kind, before.Fall.Kind)
	equal(t, "the previews", after.Next, before.Next)
	equal(t, "the held piece", after.Held, Empty)
	equal(t, "cells that vanish", len(g.emitted(logic.EventShatter)), 4)
}

func TestAGentleBurstNeedsNoTurn(t *testing.T) {
	for _, rules := range []Rules{modern(), classic(600)} {
		g := burstGame(t, rules, 2, true)
		for range 50 {
			lines := g.lines
			equal(t, "turns", g.playMark(), 0)
			equal(t, "the piece clears", g.lines > lines, true)
			g.awaitPiece()
		}
	}
}

func TestAHurriedPieceFallsFastAndOneWithoutGravityWaits(t *testing.T) {
	g := newGame(t, modern(), "OO")
	g.SetHurried(true)
	g.idle(60)
	equal(t, "the row of a hurried piece after a second", g.bottom(), 0)

	rules := modern()
	rules.Gravity = Rules{}.Gravity
	g = newGame(t, rules, "OO")
	g.idle(6000)
	equal(t, "the row of a piece without gravity", g.bottom(), VisibleRows-1)
	g.keep(logic.Down, 100)
	equal(t, "pieces that soft drop has locked", g.status.Pieces, 1)
}
