package puyo

// Falls records the latest movement in the field. The field changes in one tick;
// this lets a picture show the way there.
type Falls struct {
	Longest int   // rows, at most Height
	Ticks   int32 // that the longest fall takes
	Age     int32 // ticks since it began

	moved [Width][Height]uint8 // 1 + rows fallen, by where the puyo is now
}

// At returns how many rows the puyo in a cell fell. A puyo that locked where it
// stood has landed too, after 0 rows.
func (f *Falls) At(x, y int) (rows int, landed bool) {
	return max(int(f.moved[x][y])-1, 0), f.moved[x][y] > 0
}

func (f *Falls) add(at Spot, rows int) {
	f.moved[at.X][at.Y] = uint8(1 + rows)
	f.Longest = max(f.Longest, min(rows, Height))
}

// collapse takes a link's cells out and lets the rest fall.
func (f *Field) collapse(link Link) Falls {
	f.Remove(link.Popped)
	f.Remove(link.Garbage)
	var falls Falls
	var floor [Width]int
	cells(f.Filled(), func(x, y int) {
		if y > floor[x] {
			falls.add(Spot{x, floor[x]}, y-floor[x])
		}
		floor[x]++
	})
	f.Settle()
	return falls
}
