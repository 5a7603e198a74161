package netplay

import "rensa/logic"

const (
	// driftShift is how many bits of drift.difference hold the fraction of a tick.
	driftShift = 8
	// driftSmoothing is roughly how many packets drift.difference is averaged over.
	driftSmoothing = 32
	// minAdvantage is how many ticks a side must be ahead before it skips one.
	minAdvantage = 2
	// minSkipInterval is the fewest ticks from one skipped tick to the next.
	minSkipInterval = 4
)

// drift keeps the two sides' clocks together: the side that is ahead skips a tick now and then.
//
// A side's lead is how many ticks it has played beyond the last pad that it has of the other's. With equal clocks,
// the delay of the network gives both the same lead. Each tick that one side is ahead adds one to its own lead and
// takes one from the other's, so its advantage is half the difference.
type drift struct {
	// difference is how much this side's lead exceeds the rival's, smoothed, and shifted left by driftShift.
	difference int32
	sinceSkip  int32 // in ticks
}

// note adds a measurement to the running average. Each lead is how many ticks a side has played beyond the last pad
// that it has of the other's.
func (d *drift) note(ownLead, rivalLead int32) {
	latest := (ownLead - rivalLead) << driftShift
	d.difference += (latest - d.difference) / driftSmoothing
}

// skip is called once a tick, and reports whether to leave that tick out. The further ahead this side is, the more
// often it does. If nobody would notice, as during the countdown, it does so as often as it may.
func (d *drift) skip(unnoticed bool) bool {
	advantage := d.difference >> (driftShift + 1)
	interval := int32(minSkipInterval)
	if advantage > 0 && !unnoticed {
		interval = max(logic.TicksPerSecond/advantage, interval)
	}

	d.sinceSkip++
	if advantage < minAdvantage || d.sinceSkip < interval {
		return false
	}
	// A skipped tick takes one from this side's lead and adds one to the rival's.
	d.difference -= 2 << driftShift
	d.sinceSkip = 0
	return true
}

// jitterBuffer paces the picture of the rival's board. The rival's pads arrive unevenly, so some ticks are kept
// waiting in order that the board moves smoothly. Ticks that waited through a whole second were not needed, and are
// caught up in the next.
type jitterBuffer struct {
	// fewest is the fewest of the rival's ticks that were left waiting to be shown during this second.
	fewest  int32
	age     int32 // ticks of this second so far
	surplus int32 // ticks that are still to be caught up
}

// due is called once a tick with how many of the rival's ticks wait to be shown, and returns how many of them to play
// now.
func (j *jitterBuffer) due(waiting int32) int32 {
	due := min(waiting, 1)
	catchingUp := waiting > 1 && j.surplus > 0
	if waiting > Lag || catchingUp {
		due = 2
		j.surplus--
	}

	j.fewest = min(j.fewest, waiting-due)
	j.age++
	if j.age == logic.TicksPerSecond {
		*j = jitterBuffer{fewest: Lag, surplus: j.fewest}
	}
	return due
}
