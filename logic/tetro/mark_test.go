package tetro

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/allocs"
)

// marked draws the stack, top row first, with stars where the mark is.
func (g *game) marked() (rows []string) {
	mark, _ := g.Mark()
	cells := cellsOf(g.motion(), mark)
	top := max(g.grid.Top(), int(g.motion().bottom(mark)+g.Shape(mark.Kind, mark.State).Height))
	for y := top - 1; y >= 0; y-- {
		var row [Width]byte
		for x := range row {
			row[x] = letters[g.Cell(x, y)]
			if slices.Contains(cells, [2]int{x, y}) {
				row[x] = '*'
			}
		}
		rows = append(rows, string(row[:]))
	}
	return rows
}

func TestTheMarkIsAGoodPlaceForThePiece(t *testing.T) {
	for name, c := range map[string]struct {
		piece       string
		stack, want []string
	}{
		"a line":        {"I", []string{"OOO....OOO"}, []string{"OOO****OOO"}},
		"a turn":        {"T", []string{"OOOO...OOO", "OOOOO.OOOO"}, []string{"OOOO***OOO", "OOOOO*OOOO"}},
		"a well":        {"I", repeated("OOOOOOOOO.", 4), repeated("OOOOOOOOO*", 4)},
		"without holes": {"S", []string{"OO....OOOO"}, []string{".....**...", "OO..**OOOO"}},
	} {
		if got := newGame(t, modern(), c.piece, c.stack...).marked(); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestTheMarkStaysStillWhileThePieceMovesAndTurns(t *testing.T) {
	for _, rules := range []Rules{modern(), classic(600)} {
		g := newGame(t, rules, "I", repeated("OOOOOOOOO.", 4)...)
		for _, button := range []logic.Buttons{0, logic.Down, logic.Left, logic.Down, logic.Clockwise, logic.Right} {
			g.tap(button, 0)
			if got := g.marked(); !slices.Equal(got, repeated("OOOOOOOOO*", 4)) {
				t.Errorf("after %v the mark is at %q", button, got)
			}
		}
	}
}

func TestTheMarkIsNeverBehindAWall(t *testing.T) {
	g := newGame(t, modern(), "O", append(repeated(".......O..", 5), "OO.OO.OO..", "O.OOOOOO..")...)
	above, _ := g.Mark()
	g.land()
	below, _ := g.Mark()
	if cellsOf(g.motion(), above)[0][0] != 8 || cellsOf(g.motion(), below)[0][0] > 5 {
		t.Errorf("the mark is at %+v from above the wall, and at %+v from beside it", above, below)
	}
}

func TestFollowingTheMarkKeepsTheStackLow(t *testing.T) {
	for seed := range uint64(5) {
		g := waitingGame(t, modern(), logic.Start{Seed: seed}, "")
		for piece := range 300 {
			g.await(0)
			mark, found := g.Mark()
			if !found || g.grid.Top() > 12 {
				t.Fatalf("seed %d: the stack is %d high after %d pieces", seed, g.grid.Top(), piece)
			}
			g.fall.Piece = mark
			g.lock(nil)
			g.level = 1
		}
	}
}

func TestTheMarkAllocatesNothing(t *testing.T) {
	g := newGame(t, modern(), "T", "OOOO...OOO")
	equal(t, "allocations", allocs.In(func() { g.Mark() }), 0)
}

func BenchmarkMark(b *testing.B) {
	board := New(modern(), logic.Start{GarbageRows: 8})
	board.Step(logic.Pad{}, 0, nil)
	for b.Loop() {
		board.Mark()
	}
}
