package synth

const (
	reverbBlocks   = 32   // the length of each delay line, which is more than the longest delay
	reverbFeedback = 0.36 // makes a sound die away in about 0.8 s
	reverbGain     = 0.55 // the gain when the user's setting is 100
	reverbTail     = 480  // how many blocks the reverb runs on after its input ends
)

// reverbDelays are in blocks. They are primes, so that the lines' repeats never pile up.
var reverbDelays = [...]int{13, 19, 23, 31}

// The reverb makes effects and cries sound as if they were in a small room. It is four delay lines that all feed one
// another.
type reverb struct {
	lines   [len(reverbDelays)][reverbBlocks]block // each is a ring of its latest blocks
	at      int                                    // where in the rings the next block goes
	ringing int                                    // for how many more blocks the reverb may be heard
	level   fader
}

// process adds reverberation to a block, and reports whether it added any. The caller sets fed if the block holds any
// sound.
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
	r.ringing--
	if r.ringing == 0 {
		clear(r.lines[:])
	}
	return true
}
