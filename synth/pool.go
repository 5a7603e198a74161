package synth

// lane is a place in the stereo picture. Voices are summed in mono, lane by lane,
// and each lane is panned once.
type lane uint8

const (
	centre lane = iota
	left
	right
	front // the middle too, but for the melody: the echo hears it and not the centre
	laneCount
)

const (
	// A side lane is this loud in the near and the far speaker, which keeps its power.
	nearGain = 1.28
	farGain  = 0.6

	maxVoices = 96
	// A stolen voice fades out in a spare place while its successor begins.
	spareVoices = 64
	stopFalloff = 0.5 // a block: gone in 17 ms
)

// pool is a fixed set of voices and the lanes that they play into.
type pool struct {
	bank   *waveBank
	voices [maxVoices + spareVoices]voice
	count  int
	lanes  [laneCount]block
}

// start plays a note. In a crowd, the faintest voices make way for it.
func (p *pool) start(in instrument, n note) {
	for i := range in {
		if p.count == len(p.voices) {
			return
		}
		if p.count >= maxVoices {
			p.stopFaintest()
		}
		p.voices[p.count] = newVoice(p.bank, &in[i], n)
		p.count++
	}
}

func (p *pool) stopFaintest() {
	var faintest *voice
	playing := 0
	for i := range p.voices[:p.count] {
		v := &p.voices[i]
		if v.stopping {
			continue
		}
		playing++
		if faintest == nil || v.weight() < faintest.weight() {
			faintest = v
		}
	}
	if playing >= maxVoices {
		faintest.stopping = true
	}
}

// play fills the lanes with the next block.
func (p *pool) play() {
	p.lanes = [laneCount]block{}
	for i := 0; i < p.count; {
		if v := &p.voices[i]; v.play(&p.lanes[v.lane]) {
			i++
		} else {
			p.count--
			*v = p.voices[p.count]
		}
	}
}

// mixInto pans the lanes and adds them to out.
func (p *pool) mixInto(out *stereo, gain ramp) {
	for i := range blockFrames {
		middle := p.lanes[centre][i] + p.lanes[front][i]
		l, r := p.lanes[left][i], p.lanes[right][i]
		out.left[i] += (middle + nearGain*l + farGain*r) * gain.value
		out.right[i] += (middle + farGain*l + nearGain*r) * gain.value
		gain.value += gain.change
	}
}
