package screens

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
)

// stepHeights holds the height of the step for each place, from the first.
var stepHeights = [logic.MaxSeats]float32{276, 250, 228, 208}

// A step is the part of the podium of three or four seats on which one seat stands.
type step struct {
	seat  int
	place int // from 1
	box   canvas.Rect
}

// A staircase is all the steps of a podium, from the left.
type staircase struct {
	all   [logic.MaxSeats]step
	count int
}

func (s *staircase) steps() []step { return s.all[:s.count] }

// newStaircase lays out the podium of a match that has ended, on a floor at the given height.
func newStaircase(arena *view.Arena, floor float32) staircase {
	s := staircase{count: arena.Setup.Boards()}
	places := arena.Tally.Places()
	width := float32(290)
	if s.count < logic.MaxSeats {
		width = 320
	}

	left := kit.Middle - width*float32(s.count)/2
	order := standingOrder(arena, places)
	for i, seat := range order[:s.count] {
		place := int(places[seat])
		height := stepHeights[place-1]
		s.all[i] = step{seat: seat, place: place, box: rect(left+width*float32(i), floor-height, width, height)}
	}
	return s
}

// standingOrder lists the seats from the left. Teams stand together, in the order of their places. Without
// teams the winner stands between the second and the third.
func standingOrder(arena *view.Arena, places [logic.MaxSeats]uint8) (order [logic.MaxSeats]int) {
	var listed logic.SeatSet
	for place := uint8(1); place <= logic.MaxSeats; place++ {
		for seat := range arena.Setup.Boards() {
			if places[seat] != place || listed.Has(seat) {
				continue
			}
			for mate := range arena.Setup.Mates(seat).All() {
				order[listed.Count()] = mate
				listed = listed.With(mate)
			}
		}
	}

	if !arena.Setup.HasTeams() {
		order[0], order[1] = order[1], order[0]
	}
	return order
}

// winners returns the box around the steps of the first place, and how many they are.
func (s *staircase) winners() (box canvas.Rect, count int) {
	for _, st := range s.steps() {
		if st.place != 1 {
			continue
		}
		if count == 0 {
			box = st.box
		}
		box.W = st.box.Right() - box.X
		count++
	}
	return box, count
}
