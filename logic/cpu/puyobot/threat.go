package puyobot

import "rensa/logic/puyo"

// garbageLimit caps every count of garbage, which keeps sums in range. Nobody survives so much.
const garbageLimit = 10_000

// threat is the garbage that will be on its way when a piece appears.
type threat struct {
	due     int32 // falls when the turn ends
	pending int32 // waits until the rival's chain has ended
	grace   int32 // the turns that can end before the pending garbage is due
}

func (t threat) total() int32 { return t.due + t.pending }

// by returns how much garbage has become due when the given turn ends, counted from 1.
func (t threat) by(turn int32) int32 {
	if turn > t.grace {
		return t.total()
	}
	return t.due
}

// resembles reports whether a plan that was made for one threat still suits the other. Both
// are estimates, and to think again after every small change would waste the time that is left.
func (t threat) resembles(u threat) bool {
	near := func(a, b int32) bool { return abs(a-b) <= 1+min(a, b)/16 }
	if !near(t.due, u.due) || !near(t.pending, u.pending) {
		return false
	}
	if t.pending == 0 || t.grace == u.grace {
		return true
	}

	// One turn more or less does not matter while the garbage is far off.
	const distant = 4
	return min(t.grace, u.grace) >= distant && abs(t.grace-u.grace) == 1
}

// dropGarbage lets garbage fall on a field. Nobody knows where an incomplete row
// will land, so it goes where it is most likely to end the round.
func dropGarbage(f *puyo.Field, count int32) {
	order := [puyo.Width]int{2, 3, 1, 4, 0, 5}
	for i := range count {
		f.Drop(order[i%puyo.Width], puyo.Garbage)
	}
}
