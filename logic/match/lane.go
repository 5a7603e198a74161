package match

import "rensa/logic"

// A lane carries garbage from one sender to one receiver. At first the garbage is pending: the
// receiver's tray shows it and the receiver can cancel it, but it cannot fall yet. It is due
// once the sender's chain has ended and the lane's delay has passed.
//
// Garbage always falls due oldest first, so what is pending is the newest that was sent.
type lane struct {
	due     int32 // in the receiver's unit, as are all amounts here
	pending int32
	// held is how much of the lane's oldest garbage, due or pending, cannot fall because the receiver is in fever.
	held int32
	// fillsHeld says that the sender's running chain began before the receiver's fever, so its garbage is held too.
	fillsHeld bool

	converter     converter
	waitsForChain bool  // garbage stays pending while the sender's chain runs
	delay         int32 // the ticks that garbage stays pending once no chain keeps it so; 0 except online

	remainder int32   // the sixtieths of a unit left over from sharing attacks among rivals
	ofChain   int32   // the part of pending that the running chain has sent
	sent      history // the garbage that entered the lane in each recent tick
	released  history // the garbage whose delay began in each recent tick
}

// newLane returns an empty lane on which nothing falls due sooner than lag ticks after it was sent.
func newLane(sender, receiver *Rules, lag int32) lane {
	l := lane{converter: newConverter(sender.Game, receiver.Game), delay: lag}
	switch sender.Game {
	case Puyo:
		// A chain cannot end before its last link has popped, so that time counts towards the lag.
		l.waitsForChain = true
		l.delay = max(lag-sender.Puyo.ShortestPop(), 0)
	case Swap:
		// Lines share the lane with chains, and may be sent at any moment, so all of the lag is needed.
		l.waitsForChain = true
	default:
	}
	return l
}

// mayFall is the due garbage that is not held.
func (l *lane) mayFall() int32 { return max(l.due-l.held, 0) }

// tray is the lane's part of the receiver's tray.
func (l *lane) tray() logic.Tray {
	due := l.mayFall()
	return logic.Tray{Due: due, Pending: l.due + l.pending - l.held - due, Held: l.held}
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
	l.ofChain += amount
	l.sent.add(amount)
	if l.fillsHeld {
		l.held += amount
	}
}

// olderThan is the lane's garbage that was sent at least age ticks ago.
func (l *lane) olderThan(age int32) int32 {
	return l.due + max(l.pending-l.sent.sumOfLast(age), 0)
}

// removeDue takes off up to limit of the garbage that may fall, and returns how much it took.
func (l *lane) removeDue(limit int32) int32 {
	removed := min(limit, l.mayFall())
	l.due -= removed
	return removed
}

// removePending takes off up to limit of the pending garbage that is not held and was sent at least age ticks ago. It
// returns how much it took.
func (l *lane) removePending(limit, age int32) int32 {
	removed := min(limit, max(l.olderThan(age)-max(l.held, l.due), 0))
	l.reducePending(removed)
	return removed
}

// removeOldest takes off up to limit of the garbage that was sent at least age ticks ago, held or not. It returns how
// much it took.
func (l *lane) removeOldest(limit, age int32) int32 {
	removed := min(limit, l.olderThan(age))
	ofDue := min(removed, l.due)
	l.due -= ofDue
	l.reducePending(removed - ofDue)
	l.held = max(l.held-removed, 0)
	return removed
}

func (l *lane) reducePending(amount int32) {
	l.pending -= amount
	l.ofChain = min(l.ofChain, l.pending)
}

// endTick lets the garbage fall due whose time has come.
func (l *lane) endTick(senderChaining bool) {
	if !senderChaining || !l.waitsForChain {
		l.released.add(l.ofChain)
		l.ofChain = 0
	}
	stays := l.ofChain + l.released.sumOfLast(l.delay)
	arrives := max(l.pending-stays, 0)
	l.pending -= arrives
	l.due += arrives

	l.sent.nextTick()
	l.released.nextTick()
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
