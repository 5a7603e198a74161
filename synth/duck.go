package synth

import "rensa/logic"

const (
	duckLink = 4 // of a chain, or of a combo
	duckGain = 0.5
	// duckTicks outlast the slowest preset's link, so that the music stays down for a whole chain.
	duckTicks                           = 110
	duckMillis, riseMillis, sweepMillis = 90, 700, 1500
	// lowestCut is the filter's step when it is shut, near 1.2 kHz.
	lowestCut = 0.15
)

// duck makes room in the music for a long chain: 6 dB down, and through a filter that sweeps shut and open again.
type duck struct {
	ticksLeft        int
	lowered, muffled fader
	left, right      float32 // the filter's memory
}

func (d *duck) update(events []logic.Event) {
	d.ticksLeft = max(d.ticksLeft-1, 0)
	for _, e := range events {
		if (e.Kind == logic.EventPop || e.Kind == logic.EventCombo || e.Kind == logic.EventLineClear) && e.N >= duckLink {
			d.ticksLeft = duckTicks
		}
	}
}

func (d *duck) mixInto(out, music *stereo) {
	target := float32(0)
	ms := float32(riseMillis)
	if d.ticksLeft > 0 {
		target = 1
		ms = duckMillis
	}
	from, to := d.lowered.toward(target, ms)
	_, shut := d.muffled.toward(target, sweepMillis)
	gain := rampBetween(1-(1-duckGain)*from, 1-(1-duckGain)*to)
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
