package synth

import "rensa/logic"

const (
	// duckLink is the link of a chain from which the music is ducked, that is turned down and muffled. A combo of this
	// length, or this many rows cleared at once, ducks it too.
	duckLink = 4
	// duckGain is the gain of the music while it is turned down for a long chain, which is 6 dB lower.
	duckGain = 0.5
	// duckTicks is how long one event keeps the music turned down. It is longer than a link of the slowest preset, so
	// that the music stays down for a whole chain.
	duckTicks = 110

	duckMillis  = 90   // how long the music takes to go down
	riseMillis  = 700  // how long the music takes to come back up
	sweepMillis = 1500 // how long the filter that muffles the music takes to shut or to open

	// lowestCut is the coefficient of the low-pass filter when it is shut, which cuts off near 1.2 kHz.
	lowestCut = 0.15
)

// The ducker ducks the music during a long chain: it turns the music down and muffles it, so that the chain stands out.
// It does the same for the hit of a burst and for a giant's roar.
type ducker struct {
	ticksLeft        [eventSeats]int // for the chain of each seat, as events number them
	lowered, muffled fader           // 0 leaves the music as it is, and 1 ducks it fully
	left, right      float32         // the filter's last output
}

func (d *ducker) update(seats seating, events []logic.Event) {
	for seat := range d.ticksLeft {
		d.ticksLeft[seat] = max(d.ticksLeft[seat]-1, 0)
	}
	for _, e := range events {
		clears := e.Kind == logic.EventPop || e.Kind == logic.EventCombo || e.Kind == logic.EventLineClear
		// In fever one long chain follows another, so ducking for them would hide the whole tune.
		if clears && e.N >= duckLink && e.Seat < eventSeats && !seats.isInFever(e) {
			d.ticksLeft[e.Seat] = duckTicks
		}
		if e.Kind == logic.EventBurstHit || e.Kind == logic.EventBossRage {
			d.ticksLeft[0] = duckTicks
		}
	}

	// The others play on after a knock-out, so their music comes back at once.
	if seats.isParty() {
		for seat := range seats.out.All() {
			d.ticksLeft[1+seat] = 0
		}
	}
}

// mixInto adds a block of music to out, as far ducked as it is at the moment.
func (d *ducker) mixInto(out, music *stereo) {
	target := float32(0)
	ms := float32(riseMillis)
	if d.ticksLeft != [eventSeats]int{} {
		target = 1
		ms = duckMillis
	}

	from, to := d.lowered.toward(target, ms)
	gain := rampBetween(1-(1-duckGain)*from, 1-(1-duckGain)*to)

	_, shut := d.muffled.toward(target, sweepMillis)
	open := (1 - shut) * (1 - shut)
	cut := lowestCut + (1-lowestCut)*open

	left := d.left
	right := d.right
	for i := range blockFrames {
		left = left*(1-cut) + music.left[i]*cut
		right = right*(1-cut) + music.right[i]*cut
		out.left[i] += left * gain.value
		out.right[i] += right * gain.value
		gain.value += gain.change
	}
	d.left = left
	d.right = right
}
