package logic_test

import (
	"slices"
	"testing"

	"rensa/logic"
)

func TestASeatSetListsItsSeatsInOrder(t *testing.T) {
	var set logic.SeatSet
	if _, found := set.First(); found || set.Count() != 0 {
		t.Errorf("the zero set has a seat")
	}

	last := logic.MaxSeats - 1
	set = set.With(last).With(0).With(last)
	if seats := slices.Collect(set.All()); !slices.Equal(seats, []int{0, last}) || set.Count() != 2 {
		t.Errorf("the set is %v, and counts %d", seats, set.Count())
	}
	if first, _ := set.Without(0).First(); first != last {
		t.Errorf("without seat 0, the first is %d", first)
	}
	if all := logic.FirstSeats(logic.MaxSeats); !all.Has(last) || all.Has(logic.MaxSeats) {
		t.Errorf("all seats are %b", all)
	}
}
