package match

import "rensa/logic"

// A lane carries garbage from one sender to one receiver. Garbage on a lane is pending: the
// receiver's tray shows it and the receiver can cancel it, but it cannot fall yet. It leaves
// the lane, and is due, once the sender's chain has ended and the lane's delay has passed.
//
// Garbage always leaves a lane oldest first, so what is left is the newest that was sent.
type lane struct {
	converter     converter
	waitsForChain bool  // garbage stays on the lane while the sender's chain runs
	delay         int32 // the ticks that garbage stays once no chain holds it; 0 except online

	pending   int32   // the garbage on the lane, in the receiver's unit
	remainder int32   // the sixtieths of a unit left over from sharing attacks among rivals
	held      int32   // the part of pending that the running chain has sent
	sent      history // the garbage that entered the lane in each recent tick
	released  history // the garbage whose delay began in each recent tick
}

// newLane returns an empty lane on which nothing falls due sooner than lag ticks after it was sent.
func newLane(sender, receiver *Rules, lag int32) lane {
	l := lane{converter: newConverter(sender.Game, receiver.Game), delay: lag}
	if sender.Game == Puyo {
		// A chain cannot end before its last link has popped, so that time counts towards the lag.
		l.waitsForChain = true
		l.delay = max(lag-sender.Puyo.PopTicks, 0)
	}
	return l
}

// empty reports whether the lane neither carries garbage nor has any saved up in its converter.
func (l *lane) empty() bool {
	return l.pending == 0 && l.converter.points == 0 && l.converter.gauge == 0
}

// share returns the receiver's part of an attack. Fractions are saved up, so that small attacks are not lost.
func (l *lane) share(attack int32, share logic.Share) int32 {
	const parts = 60 // divisible by 3, 4 and 5, so the remainder stays exact when a rival drops out
	partsPerUnit := share.Of(parts)

	total := attack*partsPerUnit + l.remainder
	l.remainder = total % parts
	return total / parts
}

// add puts garbage on the lane.
func (l *lane) add(amount int32) {
	l.pending += amount
	l.held += amount
	l.sent.add(amount)
}

// remove takes off up to limit of the garbage that was sent at least age ticks ago, and returns how much it took.
func (l *lane) remove(limit, age int32) int32 {
	oldEnough := max(l.pending-l.sent.sumOfLast(age), 0)
	removed := min(limit, oldEnough)
	l.pending -= removed
	l.held = min(l.held, l.pending)
	return removed
}

// endTick takes off the garbage that falls due in this tick, and returns how much that is.
func (l *lane) endTick(senderChaining bool) (due int32) {
	if l.pending == 0 {
		// Only the age of garbage that is still on the lane matters, so an empty lane need not keep time.
		return 0
	}

	if !senderChaining || !l.waitsForChain {
		l.released.add(l.held)
		l.held = 0
	}
	stays := l.held + l.released.sumOfLast(l.delay)
	due = max(l.pending-stays, 0)
	l.pending -= due

	l.sent.nextTick()
	l.released.nextTick()
	return due
}

// history holds an amount for each of the last MaxLag ticks.
type history struct {
	amounts [MaxLag]int32 // a ring
	now     uint32        // the index of the present tick
}

// add increases the present tick's amount.
func (h *history) add(amount int32) { h.amounts[h.now] += amount }

// nextTick begins a tick with an amount of 0, and forgets the oldest.
func (h *history) nextTick() {
	h.now = (h.now + 1) % MaxLag
	h.amounts[h.now] = 0
}

// sumOfLast adds up the amounts of the last ticks, the present one included.
func (h *history) sumOfLast(ticks int32) (sum int32) {
	for age := range uint32(ticks) {
		sum += h.amounts[(h.now+MaxLag-age)%MaxLag]
	}
	return sum
}
