package synth

const (
	echoBlocks   = 640 // a little over a second, for two repeats
	echoFeedback = 0.3
	echoDamping  = 0.3 // a low-pass near 2.7 kHz, so each round is darker
	echoLeft     = 0.75
	echoRight    = 0.55
)

// echo repeats the melody and the chords, first on the left and then on the right.
// Bass and kick stay dry, which keeps the beat clear.
type echo struct {
	line   [echoBlocks]block
	at     int
	delay  int // blocks
	damped float32
}

func (e *echo) reset(delayMillis float32) {
	clear(e.line[:])
	e.at, e.damped, e.delay = 0, 0, int(blocks(delayMillis))
}

// mixInto hears one block of the lanes and adds the repeats to out.
func (e *echo) mixInto(out *stereo, lanes *[laneCount]block, gain ramp) {
	now := &e.line[e.at]
	first := e.past(e.delay)
	second := e.past(2 * e.delay)
	damped := e.damped
	for i := range blockFrames {
		heard := lanes[front][i] + (lanes[left][i]+lanes[right][i])/2 + echoFeedback*second[i]
		damped = damped*(1-echoDamping) + heard*echoDamping
		now[i] = damped
		out.left[i] += first[i] * echoLeft * gain.value
		out.right[i] += second[i] * echoRight * gain.value
		gain.value += gain.change
	}
	e.damped = damped
	e.at = (e.at + 1) % echoBlocks
}

func (e *echo) past(blocks int) *block { return &e.line[(e.at+echoBlocks-blocks)%echoBlocks] }
