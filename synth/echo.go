package synth

const (
	echoBlocks   = 640  // a little over a second, which is room for two repeats
	echoFeedback = 0.3  // the share of the second repeat that goes round again
	echoDamping  = 0.3  // the coefficient of a low-pass filter near 2.7 kHz, which makes each round darker
	echoLeft     = 0.75 // the gain of the first repeat
	echoRight    = 0.55 // the gain of the second repeat
)

// The echo repeats the melody and the chords, first on the left and then on the right. It leaves out the bass and the
// drums, which keeps the beat clear.
type echo struct {
	line   [echoBlocks]block // a ring of the latest blocks
	at     int               // where in the ring the next block goes
	delay  int               // in blocks
	damped float32           // the filter's last output
}

func (e *echo) reset(delayMillis float32) {
	clear(e.line[:])
	e.at = 0
	e.damped = 0
	e.delay = int(blocks(delayMillis))
}

// mixInto records one block of the buses, and adds the repeats of earlier blocks to out.
func (e *echo) mixInto(out *stereo, buses *[busCount]block, gain ramp) {
	now := &e.line[e.at]
	first := e.past(e.delay)
	second := e.past(2 * e.delay)
	damped := e.damped
	for i := range blockFrames {
		heard := buses[melodyBus][i] + (buses[leftBus][i]+buses[rightBus][i])/2 + echoFeedback*second[i]
		damped = damped*(1-echoDamping) + heard*echoDamping
		now[i] = damped
		out.left[i] += first[i] * echoLeft * gain.value
		out.right[i] += second[i] * echoRight * gain.value
		gain.value += gain.change
	}
	e.damped = damped
	e.at = (e.at + 1) % echoBlocks
}

// past returns the block of samples that was recorded so many blocks ago.
func (e *echo) past(blocks int) *block { return &e.line[(e.at+echoBlocks-blocks)%echoBlocks] }
