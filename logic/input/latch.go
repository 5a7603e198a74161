package input

import "rensa/logic"

// latchDepth is the most presses that can wait for a tick. Nobody presses fast enough to reach it.
const latchDepth = 16

// Latch keeps one device's presses, in order, until a tick uses them. Frames and
// ticks do not line up, so without it a short tap could fall between two ticks.
type Latch struct {
	held    logic.Buttons
	waiting [latchDepth]logic.Buttons
	count   int
}

// Press records that buttons went down together.
func (l *Latch) Press(b logic.Buttons) {
	if b != 0 && l.count < latchDepth {
		l.waiting[l.count] = b
		l.count++
	}
}

// Withdraw takes a button out of each waiting press that also includes pressedWith.
func (l *Latch) Withdraw(button, pressedWith logic.Buttons) {
	for i, press := range l.waiting[:l.count] {
		if press.Has(pressedWith) {
			l.waiting[i] &^= button
		}
	}
}

// Hold records which buttons are down now.
func (l *Latch) Hold(held logic.Buttons) { l.held = held }

// Take returns one tick of input. If the order of two waiting presses matters, each is delivered in a tick of its own.
func (l *Latch) Take() logic.Pad {
	var pad logic.Pad
	used := 0
	for used < l.count && !orderMatters(pad.Pressed, l.waiting[used]) {
		pad.Pressed |= l.waiting[used]
		used++
	}
	l.count = copy(l.waiting[:], l.waiting[used:l.count])

	// A button whose press is still waiting must not count as held before that press is delivered.
	pad.Held = l.held
	for _, later := range l.waiting[:l.count] {
		pad.Held &^= later &^ pad.Pressed
	}
	return pad
}

// orderMatters reports whether two presses would lose something by being merged into one tick.
func orderMatters(first, second logic.Buttons) bool {
	bothHave := func(group logic.Buttons) bool { return first.Has(group) && second.Has(group) }

	sameButtonTwice := first.Has(second &^ logic.Other)
	if sameButtonTwice || bothHave(logic.Sideways) || bothHave(logic.Turns) {
		return true
	}
	// A hard drop or a hold changes the piece to which the other press applies.
	changesPiece := (first | second).Has(logic.HardDrop) || second.Has(logic.Hold)
	return changesPiece && bothHave(logic.GameButtons)
}
