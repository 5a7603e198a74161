package puyo

// Falls records the latest movement in the field. The field itself changes within one
// tick, and this record lets the puyos be drawn on their way.
type Falls struct {
	Longest int   // rows of the longest fall, at most Height
	Risen   int   // rows by which garbage has pushed the whole field up from below, before anything fell
	Ticks   int32 // how long the longest fall takes
	Age     int32 // ticks since the movement began

	moved [Width][Height]uint8 // 1 + rows fallen, by where the puyo is now; 0 if it did not move
}

// At returns how many rows the puyo in a cell fell. A puyo that locked where it
// stood has landed too, after 0 rows.
func (f *Falls) At(x, y int) (rows int, landed bool) {
	return max(int(f.moved[x][y])-1, 0), f.moved[x][y] > 0
}

// add records that a puyo has fallen so many rows to a spot.
func (f *Falls) add(at Spot, rows int) {
	f.moved[at.X][at.Y] = uint8(1 + rows)
	f.Longest = max(f.Longest, min(rows, Height))
}

// collapse takes a link's cells out, lets the rest fall, and returns how far each fell.
func (f *Field) collapse(link Link) Falls {
	f.Remove(link.Popped)
	f.Remove(link.Garbage)

	var falls Falls
	var floor [Width]int // the row where the next puyo of each column lands
	f.Filled().each(func(x, y int) {
		if y > floor[x] {
			falls.add(Spot{x, floor[x]}, y-floor[x])
		}
		floor[x]++
	})
	f.Settle()
	return falls
}
