package synth

const (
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
	used   [busCount]bool // a voice has played into the bus in this block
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
	p.used = [busCount]bool{}
	for i := 0; i < p.count; {
		v := &p.voices[i]
		p.used[v.bus] = true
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
	for b := outerLeftBus; b < busCount; b++ {
		if p.used[b] {
			out.addPanned(&p.buses[b], gain, pans[b])
		}
	}

	// The buses of the music and of a duel are nearly always in use, so they are mixed in one pass.
	for i := range blockFrames {
		middle := p.buses[centreBus][i] + p.buses[melodyBus][i]
		l, r := p.buses[leftBus][i], p.buses[rightBus][i]
		out.left[i] += (middle + nearGain*l + farGain*r) * gain.value
		out.right[i] += (middle + farGain*l + nearGain*r) * gain.value
		gain.value += gain.change
	}
}
