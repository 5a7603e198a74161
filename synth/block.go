package synth

// All sound is made in blocks of one size, ten to a tick, whatever lengths Render
// is asked for.
const (
	blockFrames = 80
	blockMillis = 1000.0 * blockFrames / SampleRate
)

type block [blockFrames]float32

type stereo struct{ left, right block }

// ramp is a gain at the start of a block, and its change with each frame.
type ramp struct{ value, change float32 }

func rampBetween(from, to float32) ramp { return ramp{from, (to - from) / blockFrames} }

// levelMillis is how long a volume setting takes to cross its whole range.
const levelMillis = 15

// fader is a gain from 0 to 1 that never jumps.
type fader float32

// toward moves one block nearer the target, at a speed that crosses the whole
// range in the given time, and returns the gain before and after.
func (f *fader) toward(target, ms float32) (from, to float32) {
	from, reach := float32(*f), blockMillis/ms
	to = min(max(target, from-reach), from+reach)
	*f = fader(to)
	return from, to
}
