package synth

import "math"

const (
	// knee is the share of the largest possible sample up to which sound passes untouched.
	knee = 0.6
	// ceiling is the share of the largest possible sample that loud peaks approach and never reach.
	ceiling = 0.94
	// recovery is how much gain comes back with each block, which makes 6 dB in about 0.2 s.
	recovery = 0.004
)

// The limiter keeps the mix under full scale by turning it down, which does not distort it as clipping would. It holds
// one block back, so the gain is already down when a peak comes.
type limiter struct {
	held      stereo
	heldPeak  float32
	reduction float32 // 1 minus the gain, so that the zero value lets sound pass
}

// process takes a block, and writes the previous one to out as interleaved samples.
func (l *limiter) process(next *stereo, out *[2 * blockFrames]int16) {
	nextPeak := next.peak()
	from := 1 - l.reduction
	to := min(from+recovery, safeGain(max(l.heldPeak, nextPeak)))

	gain := rampBetween(from*math.MaxInt16, to*math.MaxInt16)
	for i := range blockFrames {
		out[2*i] = int16(l.held.left[i] * gain.value)
		out[2*i+1] = int16(l.held.right[i] * gain.value)
		gain.value += gain.change
	}

	l.held = *next
	l.heldPeak = nextPeak
	l.reduction = 1 - to
}

// empty reports whether nothing but silence is held back.
func (l *limiter) empty() bool { return l.heldPeak == 0 && l.reduction == 0 }

// safeGain returns the gain that brings a peak under the ceiling, along a curve that begins at the knee.
func safeGain(peak float32) float32 {
	if peak <= knee {
		return 1
	}
	const room = ceiling - knee
	over := peak - knee
	return (knee + room*over/(room+over)) / peak
}

// peak returns the greatest absolute value among the samples.
func (s *stereo) peak() float32 {
	// The shifts drop the signs. Floats without signs are ordered as their bits are, and integers compare faster.
	var bits uint32
	for i := range blockFrames {
		bits = max(bits, math.Float32bits(s.left[i])<<1, math.Float32bits(s.right[i])<<1)
	}
	return math.Float32frombits(bits >> 1)
}
