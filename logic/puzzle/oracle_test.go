package puzzle

import (
	"fmt"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/puyo"
)

// This file is a plain exhaustive search, which shares only the field and the reach with the solver.

type group struct {
	colour puyo.Cell
	size   int
}

// plainLink is what one link takes. Its garbage is one more group.
type plainLink []group

func popPlainly(f *puyo.Field) (link plainLink) {
	var popped, seen puyo.Mask
	var fill func(x, y int, c puyo.Cell) puyo.Mask
	fill = func(x, y int, c puyo.Cell) puyo.Mask {
		if x < 0 || x >= puyo.Width || y < 0 || y >= puyo.VisibleRows || seen.Has(x, y) || f.At(x, y) != c {
			return puyo.Mask{}
		}
		seen = seen.Or(puyo.MaskAt(x, y))
		return puyo.MaskAt(x, y).Or(fill(x-1, y, c)).Or(fill(x+1, y, c)).Or(fill(x, y-1, c)).Or(fill(x, y+1, c))
	}
	for x := range puyo.Width {
		for y := range f.Top(x) {
			if c := f.At(x, y); c.Coloured() {
				if cells := fill(x, y, c); cells.Count() >= 4 {
					popped, link = popped.Or(cells), append(link, group{c, cells.Count()})
				}
			}
		}
	}
	if link == nil {
		return nil
	}
	var garbage puyo.Mask
	for x := range puyo.Width {
		for y := range puyo.VisibleRows {
			if f.At(x, y) == puyo.Garbage && (x > 0 && popped.Has(x-1, y) || popped.Has(x+1, y) || y > 0 && popped.Has(x, y-1) || popped.Has(x, y+1)) {
				garbage = garbage.Or(puyo.MaskAt(x, y))
			}
		}
	}
	f.Remove(popped.Or(garbage))
	f.Settle()
	return append(link, group{puyo.Garbage, garbage.Count()})
}

func metPlainly(g Goal, f *puyo.Field, chain []plainLink, all plainLink) bool {
	measure := func(link plainLink) (colours, puyos, groups int, sizes []int) {
		kinds := map[puyo.Cell]bool{}
		for _, group := range link {
			if g.Of.has(group.colour) {
				puyos += group.size
			}
			if group.colour.Coloured() {
				kinds[group.colour] = true
				if g.Of.has(group.colour) {
					sizes = append(sizes, group.size)
				}
			}
		}
		return len(kinds), puyos, len(sizes), sizes
	}
	colours, puyos, _, _ := measure(all)
	values := map[Kind][]int{Nothing: {0}, Links: {len(chain)}, ColoursInAll: {colours}, PuyosInAll: {puyos}}
	for _, link := range chain {
		colours, puyos, groups, sizes := measure(link)
		values[ColoursAtOnce], values[PuyosAtOnce] = append(values[ColoursAtOnce], colours), append(values[PuyosAtOnce], puyos)
		values[GroupsAtOnce], values[GroupSize] = append(values[GroupsAtOnce], groups), append(values[GroupSize], sizes...)
	}
	for c := puyo.Garbage; c <= puyo.Purple; c++ {
		if g.Clear.has(c) && f.Holding(c).Any() {
			return false
		}
	}
	return slices.ContainsFunc(values[g.Kind], func(n int) bool { return n == int(g.N) || g.AtLeast && n > int(g.N) })
}

func solvePlainly(p *Puzzle, f puyo.Field, moves []puyo.Move, all plainLink) (solutions []string) {
	step, reach := p.Steps[len(moves)], puyo.Moves(1)
	if !step.IsGarbage() {
		var h puyo.Heights
		h.Measure(&f)
		reach = h.Reach(step.Pair)
	}
	for move := range reach.All {
		after, line, gone := f, append(slices.Clone(moves), move), slices.Clone(all)
		after.Apply(p.Placed(line)[len(moves)])
		var chain []plainLink
		for link := popPlainly(&after); link != nil; link = popPlainly(&after) {
			chain, gone = append(chain, link), append(gone, link...)
		}
		if metPlainly(p.Goal, &after, chain, gone) {
			solutions = append(solutions, fmt.Sprintf("%d", line))
		} else if after.HasRoom() && len(line) < len(p.Steps) {
			solutions = append(solutions, solvePlainly(p, after, line, gone)...)
		}
	}
	return solutions
}

// anyPuzzle is small, often solvable, and sometimes full to the top.
func anyPuzzle(seed uint64) *Puzzle {
	random := logic.NewRand(seed, logic.PieceStream)
	colour := func() puyo.Cell { return puyo.Red + puyo.Cell(random.Intn(3)) }
	p, tall := new(Puzzle), random.Chance(20)
	for x := range puyo.Width {
		for tall && p.Field.Top(x) < 8 {
			p.Field.Drop(x, puyo.Garbage)
		}
		for range random.Intn(6) {
			p.Field.Drop(x, [...]puyo.Cell{puyo.Garbage, colour()}[min(random.Intn(8), 1)])
		}
	}
	p.Field.Remove(puyo.MaskAt(puyo.SpawnX, puyo.SpawnY).Or(puyo.MaskAt(puyo.SpawnX, puyo.SpawnY+1)))
	if random.Chance(90) {
		p.Field.Resolve(&scoring)
	}
	for range 1 + random.Intn(3) {
		p.Steps = append(p.Steps, puyo.Step{Pair: puyo.Colours{colour(), colour()}})
		if random.Chance(10) {
			p.Steps = append(p.Steps, puyo.Step{Garbage: [puyo.Width]uint8{uint8(random.Intn(3)), 1, 0, 1}})
		}
	}
	g := &p.Goal
	g.Kind = Kind(random.Intn(int(Attack)))
	if g.Kind == Nothing || random.Chance(15) {
		g.Clear = Targets[random.Intn(len(Targets))]
	}
	if g.Kind != Nothing {
		g.N, g.AtLeast = int32(random.Intn(4)), random.Chance(50)
	}
	if g.Kind.HasColour() {
		g.Of = []Cells{Everything, AnyColour, Only(colour())}[random.Intn(3)]
		if g.Kind != GroupsAtOnce {
			g.N += int32(3 + random.Intn(4))
		}
	}
	return p
}

func TestTheSolverAgreesWithAPlainSearch(t *testing.T) {
	var solved [Attack]int
	for seed := range uint64(600) {
		p := anyPuzzle(seed)
		want := solvePlainly(p, p.Field, nil, nil)
		if got := allSolutions(NewSolver(p, p.Start()).Split(int(seed % 4))...); !slices.Equal(got, want) {
			t.Fatalf("%s has the solutions %v, want %v", p.URL(nil), got, want)
		}
		solved[p.Goal.Kind] += min(len(want), 1)
	}
	if slices.Min(solved[:]) < 10 {
		t.Errorf("too few of some kind can be solved to show anything: %v", solved)
	}
}

func TestPoppingLeavesOutNoMoveThatPops(t *testing.T) {
	for seed := range uint64(20_000) {
		p := anyPuzzle(seed)
		p.Field.Resolve(&scoring)
		pair, h := p.Steps[0].Pair, new(puyo.Heights)
		h.Measure(&p.Field)
		for move := range (h.Reach(pair) &^ p.Field.Popping(pair)).All {
			f := p.Field
			h.Place(&f, move, pair)
			if f.Resolve(&scoring).Links > 0 {
				t.Fatalf("%s pops", p.URL([]puyo.Move{move}))
			}
		}
	}
}
