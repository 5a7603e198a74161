package tetro

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
)

// game is a board under test, with every event that it has emitted.
type game struct {
	*Board
	t      *testing.T
	events logic.Events
}

// newGame sets up a stack, given top row first, and the first pieces to come. It
// plays until the first piece is out.
func newGame(t *testing.T, rules Rules, pieces string, stack ...string) *game {
	t.Helper()
	g := waitingGame(t, rules, logic.Start{}, pieces, stack...)
	g.idle(1)
	return g
}

func waitingGame(t *testing.T, rules Rules, start logic.Start, pieces string, stack ...string) *game {
	t.Helper()
	g := &game{Board: New(rules, start), t: t}
	for i := range pieces {
		g.queue.next[i] = CellOf(pieces[i])
	}
	for i, row := range stack {
		y := len(stack) - 1 - i
		for x := range row {
			if row[x] != '.' {
				g.Put(x, y, CellOf(row[x]))
			}
		}
	}
	return g
}

func repeated(row string, times int) []string { return slices.Repeat([]string{row}, times) }

func (g *game) step(in logic.Pad) { g.Step(in, 0, &g.events) }

func (g *game) keep(held logic.Buttons, ticks int) {
	for range ticks {
		g.step(logic.Pad{Held: held})
	}
}

func (g *game) idle(ticks int) { g.keep(0, ticks) }

// tap gives each of the buttons a tick.
func (g *game) tap(buttons ...logic.Buttons) {
	for _, b := range buttons {
		g.step(logic.Tap(b))
	}
}

// land soft-drops the piece until it rests.
func (g *game) land() {
	for !g.motion().Grounded(g.fall.Piece) {
		g.tap(logic.Down)
	}
}

// await plays, with so many lines due, until a piece is out or the game is over.
// It returns the lines taken.
func (g *game) await(due int32) (taken int32) {
	for g.phase != Falling && g.phase != Over {
		g.Step(logic.Pad{}, due-taken, &g.events)
		taken += g.Status().Taken
	}
	return taken
}

// drop taps the buttons and hard-drops the piece, once that is allowed.
func (g *game) drop(buttons ...logic.Buttons) {
	g.await(0)
	g.tap(buttons...)
	g.idle(int(g.controls.guard))
	g.tap(logic.HardDrop)
}

// ticksToLock plays until the piece locks, asking for each tick's buttons.
func (g *game) ticksToLock(buttons func(tick int) logic.Buttons) int {
	g.t.Helper()
	for tick := range 10_000 {
		g.tap(buttons(tick))
		if g.phase != Falling {
			return tick + 1
		}
	}
	g.t.Fatal("the piece never locked")
	return 0
}

func nothing(int) logic.Buttons { return 0 }

func (g *game) bottom() int8 { return g.motion().bottom(g.fall.Piece) }

// emitted lists the N of every event of a kind.
func (g *game) emitted(kind logic.Kind) []int32 {
	var ns []int32
	for _, e := range g.events.List {
		if e.Kind == kind {
			ns = append(ns, e.N)
		}
	}
	return ns
}

func (g *game) wantEvents(kind logic.Kind, ns ...int32) {
	g.t.Helper()
	if got := g.emitted(kind); !slices.Equal(got, ns) {
		g.t.Errorf("%v events: got %v, want %v", kind, got, ns)
	}
}

func (g *game) wantStack(want ...string) {
	g.t.Helper()
	var got []string
	for y := g.grid.Top() - 1; y >= 0; y-- {
		var row [Width]byte
		for x := range row {
			row[x] = letters[g.Cell(x, y)]
		}
		got = append(got, string(row[:]))
	}
	if !slices.Equal(got, want) {
		g.t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// cellsOf lists a piece's cells as x and y, sorted.
func cellsOf(m Motion, p Piece) [][2]int {
	var cells [][2]int
	s := m.shape(p)
	for x := range int(s.Width) {
		for y := range int(s.Height) {
			if s.Has(x, y) {
				cells = append(cells, [2]int{int(p.X+s.Left) + x, int(p.Y+s.Bottom) + y})
			}
		}
	}
	return cells
}

func pieceValue(name, colour string, rows ...string) logic.Value {
	list := logic.List()
	for _, row := range rows {
		list.List = append(list.List, logic.Text(row))
	}
	return logic.Table(map[string]logic.Value{"name": logic.Text(name), "colour": logic.Text(colour), "rows": list})
}

func withPieces(t *testing.T, rules Rules, pieces ...logic.Value) Rules {
	t.Helper()
	if err := rules.Pieces.param().Set(logic.List(pieces...)); err != nil {
		t.Fatal(err)
	}
	return rules
}
