package synth

// A bus is a place between the speakers. Voices are summed in mono on their buses, so that each bus has to be panned
// only once.
type bus uint8

const (
	centreBus bus = iota
	leftBus
	rightBus
	// melodyBus is in the middle, as centreBus is, but is also sent to the echo.
	melodyBus
	busCount
)

const (
	// These are the gains of a side bus in the nearer and the farther speaker. They keep its total power the same.
	nearGain = 1.28
	farGain  = 0.6

	// maxVoices is how many voices may play at once. Beyond that, each new voice stops the faintest.
	maxVoices = 96
	// spareVoices is the room for stopped voices to fade out in, while the new ones begin.
	spareVoices = 64
	// stopDecay is the share of a stopped voice's level that is left after each block. The voice is gone in 17 ms.
	stopDecay = 0.5
)

// A voicePool is a fixed set of voices and the buses that they play into.
type voicePool struct {
	bank   *waveBank
	voices [maxVoices + spareVoices]voice
	count  int // how many voices, from the first, are in use
	buses  [busCount]block
}

// start plays a note, with a voice for each of the instrument's tones. If too many are playing, the faintest make way.
func (p *voicePool) start(in instrument, n note) {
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

// stopFaintest begins to fade out the least important voice, unless enough voices are fading out already.
func (p *voicePool) stopFaintest() {
	var faintest *voice
	playing := 0
	for i := range p.voices[:p.count] {
		v := &p.voices[i]
		if v.stopping {
			continue
		}
		playing++
		if faintest == nil || v.importance() < faintest.importance() {
			faintest = v
		}
	}
	if playing >= maxVoices {
		faintest.stopping = true
	}
}

// play adds the next block of samples of each voice to its bus, which is its place between the speakers. It frees the
// voices that have ended.
func (p *voicePool) play() {
	p.buses = [busCount]block{}
	for i := 0; i < p.count; {
		v := &p.voices[i]
		sounding := v.play(&p.buses[v.bus])
		if sounding {
			i++
		} else {
			p.count--
			*v = p.voices[p.count]
		}
	}
}

// mixInto adds the samples of each bus to out, at that bus's place between the speakers.
func (p *voicePool) mixInto(out *stereo, gain ramp) {
	for i := range blockFrames {
		middle := p.buses[centreBus][i] + p.buses[melodyBus][i]
		l, r := p.buses[leftBus][i], p.buses[rightBus][i]
		out.left[i] += (middle + nearGain*l + farGain*r) * gain.value
		out.right[i] += (middle + farGain*l + nearGain*r) * gain.value
		gain.value += gain.change
	}
}
