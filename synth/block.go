package synth

// All sound is made in blocks of one size, ten to a tick, whatever lengths Render is asked for. A frame is one sample
// for each speaker.
const (
	blockFrames = 80
	blockMillis = 1000.0 * blockFrames / SampleRate
)

// A block is a short run of mono samples. Full scale is 1.
type block [blockFrames]float32

// A stereo is a block for each speaker.
type stereo struct{ left, right block }

// A ramp is a gain that changes evenly across a block: its value at the first frame, and its change with each frame.
type ramp struct{ value, change float32 }

func rampBetween(from, to float32) ramp { return ramp{from, (to - from) / blockFrames} }

// levelMillis is how long a gain takes to follow a change of a volume setting across its whole range.
const levelMillis = 15

// A fader is a gain from 0 to 1 that never jumps, because a jump would be heard as a click.
type fader float32

// toward moves the fader on by one block, at a speed that crosses its whole range in the given time. It returns the
// gain before and after.
func (f *fader) toward(target, ms float32) (from, to float32) {
	from = float32(*f)
	reach := blockMillis / ms
	to = min(max(target, from-reach), from+reach)
	*f = fader(to)
	return from, to
}
