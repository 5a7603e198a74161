package puyo

import "math/bits"

// The field's size. Row 0 is the floor. The top row is hidden: a puyo there falls
// like any other but neither connects nor pops.
const (
	Width       = 6
	Height      = 13
	VisibleRows = 12
)

// The cell where a piece's pivot appears. Under any rules it is one of those that lose the round when they are filled.
const (
	SpawnX = 2
	SpawnY = 11
)

// Cell is what one place in the field holds.
type Cell uint8

// The cells. The values are the three bits that a Field stores.
const (
	Empty Cell = iota
	Garbage
	Red
	Green
	Blue
	Yellow
	Purple
)

// MaxColours is the number of colours, from Red on.
const MaxColours = 5

// Coloured reports whether the cell can join a group.
func (c Cell) Coloured() bool { return c >= Red }

// Field is a board's cells. Each cell is three bits, and each of the three planes holds one of those
// bits for all the cells. The zero value is empty, and two fields with the same cells are ==.
type Field struct{ planes [3]Mask }

// At returns the cell at column x and row y, which must be inside the field.
func (f *Field) At(x, y int) Cell {
	p := &f.planes
	return Cell(p[0].Column(x)>>y&1 | p[1].Column(x)>>y&1<<1 | p[2].Column(x)>>y&1<<2)
}

// Set replaces the cell at column x and row y, which must be inside the field.
func (f *Field) Set(x, y int, c Cell) {
	place := MaskAt(x, y)
	f.Remove(place)
	f.Fill(place, c)
}

// Fill puts a puyo in every cell of the set. Those cells must be empty.
func (f *Field) Fill(m Mask, c Cell) {
	f.planes[0] = f.planes[0].Or(m.times(c & 1))
	f.planes[1] = f.planes[1].Or(m.times(c >> 1 & 1))
	f.planes[2] = f.planes[2].Or(m.times(c >> 2))
}

// Remove empties the cells of the set and lets nothing fall.
func (f *Field) Remove(m Mask) {
	for i := range f.planes {
		f.planes[i] = f.planes[i].Without(m)
	}
}

// Filled is the set of cells that hold anything.
func (f *Field) Filled() Mask { return f.planes[0].Or(f.coloured()) }

// coloured is the set of cells that hold a puyo other than garbage.
func (f *Field) coloured() Mask { return f.planes[1].Or(f.planes[2]) }

// Holding is the set of cells that hold c, which must not be Empty.
func (f *Field) Holding(c Cell) Mask {
	// Each of these three masks is all ones if c lacks that bit, and so inverts its plane.
	low := uint64(c&1) - 1
	middle := uint64(c>>1&1) - 1
	high := uint64(c>>2) - 1

	p := &f.planes
	return Mask{
		(p[0].lo ^ low) & (p[1].lo ^ middle) & (p[2].lo ^ high),
		(p[0].hi ^ low) & (p[1].hi ^ middle) & (p[2].hi ^ high),
	}
}

// Top is the row above the highest puyo of column x.
func (f *Field) Top(x int) int { return bits.Len16(f.Filled().Column(x)) }

// Drop puts a puyo on top of column x. It reports false if the column is full.
func (f *Field) Drop(x int, c Cell) bool {
	y := f.Top(x)
	if y < Height {
		f.Fill(MaskAt(x, y), c)
	}
	return y < Height
}

// Settle lets every floating puyo fall. A field in which none floats is called settled.
func (f *Field) Settle() { f.closeUp(Rows(Height).Without(f.Filled())) }

// closeUp takes the cells of the set out and lets those above them fall.
func (f *Field) closeUp(holes Mask) {
	p := &f.planes
	p[0].lo, p[1].lo, p[2].lo = squeeze(holes.lo, p[0].lo, p[1].lo, p[2].lo)
	p[0].hi, p[1].hi, p[2].hi = squeeze(holes.hi, p[0].hi, p[1].hi, p[2].hi)
}

// squeeze closes the holes in one word of each plane. Each pass closes the lowest hole of every column, which it finds
// by subtracting one. The spare top bit of a column's lane keeps that subtraction from borrowing from the next column.
func squeeze(holes, a, b, c uint64) (uint64, uint64, uint64) {
	const spare = everyLane << (laneBits - 1)
	for holes != 0 {
		borrowed := (holes | spare) - everyLane
		stay := borrowed&^holes | spare
		a = a&stay | a>>1&^stay
		b = b&stay | b>>1&^stay
		c = c&stay | c>>1&^stay
		holes = (holes & borrowed) >> 1
	}
	return a, b, c
}

// Hash mixes the cells into 64 bits, for telling fields apart in a search.
func (f *Field) Hash() uint64 {
	fold := func(m Mask, a, b uint64) uint64 {
		high, low := bits.Mul64(m.lo^a, m.hi^b)
		return high ^ low
	}
	return fold(f.planes[0], 0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9) +
		fold(f.planes[1], 0x94d049bb133111eb, 0xd6e8feb86659fd93) +
		fold(f.planes[2], 0xa0761d6478bd642f, 0xe7037ed1a0b428db)
}

// HasRoom reports whether a pair can appear. Where other cells may lose the round too, use Rules.HasRoom.
func (f *Field) HasRoom() bool { return f.At(SpawnX, SpawnY) == Empty }
