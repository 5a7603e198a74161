package synth

const (
	reverbBlocks   = 32   // in each line: more than the longest delay
	reverbFeedback = 0.36 // with four lines, gone in about 0.8 s
	reverbGain     = 0.55
	reverbTail     = 480 // blocks
)

// reverbDelays are primes, so that the lines' repeats never pile up.
var reverbDelays = [...]int{13, 19, 23, 31}

// reverb is a small room for effects and voices: four delays that each feed all the others.
type reverb struct {
	lines   [len(reverbDelays)][reverbBlocks]block
	at      int
	ringing int // blocks for which it may still be heard
	level   fader
}

// process adds the room to a block, and reports whether it is still ringing.
func (r *reverb) process(sound *stereo, fed bool, level float32) bool {
	from, to := r.level.toward(level, levelMillis)
	switch {
	case fed && to > 0:
		r.ringing = reverbTail
	case r.ringing == 0:
		return false
	case to == 0:
		r.ringing = 1
	}
	const length = len(r.lines[0])
	var past, now [len(reverbDelays)]*block
	for i, delay := range reverbDelays {
		past[i] = &r.lines[i][(r.at+length-delay)%length]
		now[i] = &r.lines[i][r.at]
	}
	gain := rampBetween(reverbGain*from, reverbGain*to)
	for i := range blockFrames {
		a := past[0][i]
		b := past[1][i]
		c := past[2][i]
		d := past[3][i]
		heard := (sound.left[i] + sound.right[i]) / 2
		now[0][i] = heard + reverbFeedback*(a+b+c+d)
		now[1][i] = heard + reverbFeedback*(a-b+c-d)
		now[2][i] = heard + reverbFeedback*(a+b-c-d)
		now[3][i] = heard + reverbFeedback*(a-b-c+d)
		sound.left[i] += (a - d) * gain.value
		sound.right[i] += (b - c) * gain.value
		gain.value += gain.change
	}
	r.at = (r.at + 1) % length
	r.ringing = r.ringing - 1
	if r.ringing == 0 {
		clear(r.lines[:])
	}
	return true
}
