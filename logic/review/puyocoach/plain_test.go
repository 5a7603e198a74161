package puyocoach_test

import "rensa/logic/puyo"

// This file is a plain resolver. It works cell by cell, and shares nothing with the game's own, which works on bits.

// plainField has the cells of each column, from the floor up.
type plainField [puyo.Width][]puyo.Cell

func plainOf(field *puyo.Field) (plain plainField) {
	for x := range puyo.Width {
		for y := 0; y < puyo.Height && field.At(x, y) != puyo.Empty; y++ {
			plain[x] = append(plain[x], field.At(x, y))
		}
	}
	return plain
}

type spot struct{ x, y int }

func (s spot) neighbours() [4]spot {
	return [4]spot{{s.x - 1, s.y}, {s.x + 1, s.y}, {s.x, s.y - 1}, {s.x, s.y + 1}}
}

// spots is a set of cells.
type spots [puyo.Width][puyo.Height]bool

// at returns a visible cell. Any other is empty, because it can neither join nor pop.
func (f *plainField) at(s spot) puyo.Cell {
	if s.x < 0 || s.x >= puyo.Width || s.y < 0 || s.y >= min(len(f[s.x]), puyo.VisibleRows) {
		return puyo.Empty
	}
	return f[s.x][s.y]
}

// group returns the cells that are joined to one, and marks them as seen.
func (f *plainField) group(start spot, seen *spots) []spot {
	group := []spot{start}
	seen[start.x][start.y] = true
	for i := 0; i < len(group); i++ {
		for _, next := range group[i].neighbours() {
			if f.at(next) == f.at(start) && !seen[next.x][next.y] {
				seen[next.x][next.y] = true
				group = append(group, next)
			}
		}
	}
	return group
}

// pop takes out every group of four or more, with the garbage that touches it, and reports whether there was any.
func (f *plainField) pop() (popped bool) {
	var seen, gone spots
	for x := range f {
		for y := range f[x] {
			if !f.at(spot{x, y}).Coloured() || seen[x][y] {
				continue
			}
			if group := f.group(spot{x, y}, &seen); len(group) >= puyo.PopSize {
				popped = true
				f.mark(group, &gone)
			}
		}
	}

	for x, column := range f {
		f[x] = nil
		for y, cell := range column {
			if !gone[x][y] {
				f[x] = append(f[x], cell)
			}
		}
	}
	return popped
}

// mark adds a group and the garbage beside it to a set.
func (f *plainField) mark(group []spot, gone *spots) {
	for _, s := range group {
		gone[s.x][s.y] = true
		for _, next := range s.neighbours() {
			if f.at(next) == puyo.Garbage {
				gone[next.x][next.y] = true
			}
		}
	}
}

func (f *plainField) resolve() (links int32) {
	for f.pop() {
		links++
	}
	return links
}

// plainMove returns the links that a move fires, and the field that it leaves.
func plainMove(field puyo.Field, piece puyo.Piece) (links int32, after puyo.Field) {
	field.Place(piece)
	return plainResolve(field)
}

// plainResolve returns the links that pop in a field, and the field that they leave.
func plainResolve(field puyo.Field) (links int32, after puyo.Field) {
	plain := plainOf(&field)
	links = plain.resolve()
	for x, column := range plain {
		for _, cell := range column {
			after.Drop(x, cell)
		}
	}
	return links, after
}

// plainHeld tries up to three puyos of every colour on every column that a pair can get to. It returns the longest
// chain, or 0 if none has two links.
func plainHeld(field *puyo.Field) (longest int32) {
	for _, step := range [...]int{-1, 1} {
		for x := puyo.SpawnX; x >= 0 && x < puyo.Width; x += step {
			if x != puyo.SpawnX && field.Top(x) >= puyo.VisibleRows {
				break
			}
			for colour := puyo.Red; colour <= puyo.Purple; colour++ {
				longest = max(longest, plainTrigger(field, x, colour))
			}
		}
	}
	if longest < 2 {
		return 0
	}
	return longest
}

// plainTrigger drops puyos of a colour on a column until something pops, and returns the links of that chain.
func plainTrigger(field *puyo.Field, x int, colour puyo.Cell) (links int32) {
	plain := plainOf(field)
	for keys := 0; keys < 3 && links == 0 && len(plain[x]) < puyo.VisibleRows; keys++ {
		plain[x] = append(plain[x], colour)
		if len(plain.group(spot{x, len(plain[x]) - 1}, new(spots))) >= puyo.PopSize {
			links = plain.resolve()
		}
	}
	return links
}
