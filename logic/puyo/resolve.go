package puyo

// Link is one step of a chain.
type Link struct {
	Popped  Mask // coloured puyos in groups of PopSize or more
	Garbage Mask // garbage that goes with them
	Score   int32
}

// Then returns the chain after one more link.
func (c Chain) Then(l Link) Chain {
	return Chain{c.Links + 1, c.Score + l.Score, c.Cleared + int32(l.Popped.Count())}
}

// NextLink finds what pops in a settled field after the given number of links.
// It changes nothing, and reports false if nothing pops.
func (f *Field) NextLink(s *Scoring, linksSoFar int32) (Link, bool) {
	var link Link
	var seen Mask
	var colours [8]bool
	bonus, kinds := s.ChainPower[min(linksSoFar, MaxLinks-1)], 0
	add := func(m *Mask, x, y int) { w, sh := locate(x); m[w] |= 1 << (sh + y) }
	for x := range Width {
		for y := range VisibleRows {
			c := f.At(x, y)
			if !c.Coloured() || seen.Has(x, y) {
				continue
			}
			var group [72][2]int
			var near Mask
			group[0] = [2]int{x, y}
			n := 1
			add(&seen, x, y)
			for i := 0; i < n; i++ {
				for _, d := range [4][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
					px, py := group[i][0]+d[0], group[i][1]+d[1]
					if px < 0 || px >= Width || py < 0 || py >= VisibleRows {
						continue
					}
					if f.At(px, py) == Garbage {
						add(&near, px, py)
					} else if f.At(px, py) == c && !seen.Has(px, py) {
						add(&seen, px, py)
						group[n] = [2]int{px, py}
						n++
					}
				}
			}
			if n < PopSize {
				continue
			}
			for _, p := range group[:n] {
				add(&link.Popped, p[0], p[1])
			}
			link.Garbage[0] |= near[0]
			link.Garbage[1] |= near[1]
			bonus += s.GroupBonus[min(n-PopSize, 7)]
			if !colours[c] {
				colours[c] = true
				kinds++
			}
		}
	}
	if kinds == 0 {
		return link, false
	}
	cells := link.Popped.Count()
	if s.CountGarbage {
		cells += link.Garbage.Count()
	}
	link.Score = 10 * int32(cells) * min(max(bonus+s.ColourBonus[kinds-1], 1), maxMultiplier)
	return link, true
}

// Resolve plays the whole chain out on a settled field.
func (f *Field) Resolve(s *Scoring) Chain {
	var chain Chain
	for {
		link, ok := f.NextLink(s, chain.Links)
		if !ok {
			return chain
		}
		chain = chain.Then(link)
		f.Remove(link.Popped)
		f.Remove(link.Garbage)
		f.Settle()
	}
}
