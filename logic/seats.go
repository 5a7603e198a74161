package logic

import (
	"iter"
	"math/bits"
)

// MaxSeats is the most boards that one match can have. An array with an entry for each seat has this length.
const MaxSeats = 4

// SeatSet is a set of seats, each counted from 0. The zero value is empty.
type SeatSet uint8

// FirstSeats is the set of the seats from 0 to count-1.
func FirstSeats(count int) SeatSet { return 1<<count - 1 }

// OnlySeat is the set of one seat.
func OnlySeat(seat int) SeatSet { return 1 << seat }

// Has reports whether the seat is in the set.
func (s SeatSet) Has(seat int) bool { return s&OnlySeat(seat) != 0 }

// With returns the set with the seat added.
func (s SeatSet) With(seat int) SeatSet { return s | OnlySeat(seat) }

// Without returns the set with the seat removed.
func (s SeatSet) Without(seat int) SeatSet { return s &^ OnlySeat(seat) }

// Count is the number of seats in the set.
func (s SeatSet) Count() int { return bits.OnesCount8(uint8(s)) }

// First returns the lowest seat in the set, if there is one.
func (s SeatSet) First() (seat int, found bool) {
	if s == 0 {
		return 0, false
	}
	return bits.TrailingZeros8(uint8(s)), true
}

// All yields the seats in the set, from the lowest. A loop over it does not allocate.
func (s SeatSet) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for seat := range MaxSeats {
			if s.Has(seat) && !yield(seat) {
				return
			}
		}
	}
}
