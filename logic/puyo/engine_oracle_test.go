package puyo

// The oracle is the chain rule written plainly, a cell at a time.

type engineGrid [Width][Height]Cell

type enginePoint struct{ x, y int }

func engineFloodFill(f *Field, s *Scoring) Chain {
	var grid engineGrid
	for x := range Width {
		for y := range Height {
			grid[x][y] = f.At(x, y)
		}
	}
	var chain Chain
	for grid.pop(s, &chain) {
		grid.fall()
	}
	for x := range Width {
		for y := range Height {
			f.Set(x, y, grid[x][y])
		}
	}
	return chain
}

// beside visits the visible neighbours of p that hold c.
func (g *engineGrid) beside(p enginePoint, c Cell, visit func(enginePoint)) {
	for _, q := range [...]enginePoint{{p.x - 1, p.y}, {p.x + 1, p.y}, {p.x, p.y - 1}, {p.x, p.y + 1}} {
		if q.x >= 0 && q.x < Width && q.y >= 0 && q.y < VisibleRows && g[q.x][q.y] == c {
			visit(q)
		}
	}
}

// take empties the group at p and adds its cells to the list.
func (g *engineGrid) take(p enginePoint, cells []enginePoint) []enginePoint {
	c := g[p.x][p.y]
	g[p.x][p.y] = Empty
	cells = append(cells, p)
	g.beside(p, c, func(q enginePoint) { cells = g.take(q, cells) })
	return cells
}

func (g *engineGrid) pop(s *Scoring, chain *Chain) bool {
	var popped []enginePoint
	var bonus int32
	colours := map[Cell]bool{}
	unseen := *g
	for x := range Width {
		for y := range VisibleRows {
			if !unseen[x][y].Coloured() {
				continue
			}
			if group := unseen.take(enginePoint{x, y}, make([]enginePoint, 0, PopSize)); len(group) >= PopSize {
				popped = append(popped, group...)
				bonus += s.GroupBonus[min(len(group), 11)-PopSize]
				colours[g[x][y]] = true
			}
		}
	}
	if len(popped) == 0 {
		return false
	}
	cells := int32(len(popped))
	for _, p := range popped {
		g[p.x][p.y] = Empty
		g.beside(p, Garbage, func(q enginePoint) {
			g[q.x][q.y] = Empty
			if s.CountGarbage {
				cells++
			}
		})
	}
	bonus += s.ChainPower[chain.Links] + s.ColourBonus[len(colours)-1]
	chain.Links++
	chain.Score += 10 * cells * min(max(bonus, 1), 999)
	chain.Cleared += int32(len(popped))
	return true
}

func (g *engineGrid) fall() {
	for x, column := range g {
		g[x] = [Height]Cell{}
		y := 0
		for _, c := range column {
			if c != Empty {
				g[x][y] = c
				y++
			}
		}
	}
}
