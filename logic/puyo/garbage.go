package puyo

import "rensa/logic"

// GarbageColumns says in which columns the garbage falls that does not make a full row.
type GarbageColumns uint8

// The orders of columns.
const (
	RandomColumns GarbageColumns = iota
	CycledColumns                // each fall goes on in garbageCycle where the one before stopped
)

var garbageCycle = [Width]int{0, 3, 2, 5, 1, 4}

// takeGarbage drops the garbage that is due: full rows first, and the rest in different columns.
func (b *Board) takeGarbage(due int32, out *logic.Events) {
	count := min(due, b.rules.MaxGarbage)
	if count == 0 || b.rules.ContinuousOffset && b.chain.Links > 0 {
		b.enter(DroppingGarbage, 0)
		return
	}
	if b.falls.Age > 0 { // a fall that began in this very tick is shown along with the garbage
		b.falls = Falls{}
	}

	falling := count
	if b.cavingIn && count >= Width {
		b.raiseGarbage(min(int(count/Width), Height))
		falling = count % Width
	}
	order := b.garbageOrder(falling)
	for i := range int(falling) {
		fits := b.dropOneGarbage(order[i%Width], i/Width)
		if !fits {
			b.status.Spilled++
		}
	}
	b.status.Taken = count
	b.falls.Ticks = b.rules.GarbageTicks.For(max(b.falls.Longest, b.falls.Risen))
	out.Add(logic.EventGarbage, count-b.status.Spilled)

	if b.rules.Brisk {
		b.enter(DroppingGarbage, 0)
	} else {
		b.enter(DroppingGarbage, b.falls.Ticks)
	}
}

// garbageOrder returns the order in which the columns get a fall of so much garbage.
func (b *Board) garbageOrder(count int32) [Width]int {
	order := [Width]int{0, 1, 2, 3, 4, 5}
	if b.rules.GarbageColumns == RandomColumns {
		logic.Shuffle(&b.garbageRandom, order[:])
		return order
	}

	for i := range order {
		order[i] = garbageCycle[(int(b.garbageCursor)+i)%Width]
	}
	b.garbageCursor = (b.garbageCursor + count) % Width
	return order
}

// dropOneGarbage drops one garbage puyo on column x, and reports whether it fits. It starts so many
// rows above the field, so that several rows fall as one block.
func (b *Board) dropOneGarbage(x, row int) bool {
	y := b.field.Top(x)
	if y < Height {
		b.falls.add(Spot{x, y}, Height-y+row)
	}
	return b.field.Drop(x, Garbage)
}
