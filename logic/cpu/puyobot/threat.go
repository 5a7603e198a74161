package puyobot

import "rensa/logic/puyo"

// hopeless is more garbage than is worth telling apart, and keeps sums in range.
const hopeless = 10_000

// threat is the garbage on its way, as a pair appears.
type threat struct {
	due, pending int32
	grace        int32 // turns that can end before the pending garbage is due
}

func (t threat) total() int32 { return t.due + t.pending }

// by returns how much has become due when the given turn ends, counted from 1.
func (t threat) by(turn int32) int32 {
	if turn > t.grace {
		return t.total()
	}
	return t.due
}

// resembles reports whether a plan made for one threat still suits the other. Both
// are estimates, and to think again over every wobble would waste the time left.
func (t threat) resembles(u threat) bool {
	const distant = 4
	near := func(a, b int32) bool { return abs(a-b) <= 1+min(a, b)/16 }
	return near(t.due, u.due) && near(t.pending, u.pending) &&
		(t.pending == 0 || t.grace == u.grace || min(t.grace, u.grace) >= distant && abs(t.grace-u.grace) == 1)
}

// bury drops garbage. Nobody knows where the part of a row will land, so it goes
// where it is most likely to end the round.
func bury(f *puyo.Field, count int32) {
	order := [puyo.Width]int{2, 3, 1, 4, 0, 5}
	for i := range count {
		f.Drop(order[i%puyo.Width], puyo.Garbage)
	}
}
