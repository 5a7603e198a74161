package synth

import (
	"math"

	"rensa/logic"
)

const (
	effectsGain = 0.62 // at level 100

	// staleTicks is how long an effect waits for Render. It is long enough for
	// ticks that catch up and for a device that drains in bursts.
	staleTicks = 6
	// After stalledTicks without Render the device is gone, and whatever was
	// sounding must not carry on when it returns.
	stalledTicks = 30

	seats = 1 + logic.MaxSeats // an event names no seat, or one counted from 1
)

// cue is the latest event of one kind from one seat.
type cue struct {
	event   logic.Event
	tick    int64
	waiting bool
}

// effectPlayer turns events into notes. Update leaves cues and Render plays them;
// as there is one cue for each kind and seat, a flood of events is no louder than one.
type effectPlayer struct {
	cues           [logic.KindCount][seats]cue
	cued           bool
	tick, rendered int64

	key    key
	panned bool
	volume float32
	level  fader
	voices pool
}

func (p *effectPlayer) init(bank *waveBank) {
	p.voices.bank = bank
	p.tick = stalledTicks // so that unused cues lie well in the past
}

func (p *effectPlayer) update(sound logic.Sound, k key, events []logic.Event) {
	p.tick++
	p.key, p.panned, p.volume = k, sound.Panned, volume(sound.Levels.On, sound.Levels.Effects)
	if p.tick-p.rendered > stalledTicks {
		p.voices.count = 0
	}
	if p.volume == 0 {
		return
	}
	for _, e := range events {
		if e.Kind >= logic.KindCount || e.Seat >= seats {
			continue
		}
		c := &p.cues[e.Kind][e.Seat]
		together := c.tick == p.tick
		if together && e.N <= c.event.N || !together && p.tick-c.tick < minimumGap[e.Kind] {
			continue
		}
		*c = cue{event: e, tick: p.tick, waiting: true}
		p.cued = true
	}
}

// mixInto adds a block of effects to out, and reports whether there were any.
func (p *effectPlayer) mixInto(out *stereo) bool {
	p.rendered = p.tick
	if p.voices.count == 0 {
		p.level = fader(p.volume) // in silence it can jump
	}
	if p.cued {
		p.playCues()
	}
	from, to := p.level.toward(p.volume, levelMillis)
	if from == 0 && to == 0 {
		p.voices.count = 0
	}
	if p.voices.count == 0 {
		return false
	}
	p.voices.play()
	p.voices.mixInto(out, rampBetween(effectsGain*from, effectsGain*to))
	return true
}

func (p *effectPlayer) playCues() {
	for seat := range seats {
		// The end of a match has a fanfare in place of the round's.
		if p.cues[logic.EventMatchEnd][seat].waiting {
			p.cues[logic.EventRoundEnd][seat].waiting = false
		}
	}
	for kind := range p.cues {
		for seat := range seats {
			c := &p.cues[kind][seat]
			if c.waiting && p.tick-c.tick < staleTicks {
				p.play(c.event)
			}
			c.waiting = false
		}
	}
	p.cued = false
}

func (p *effectPlayer) play(e logic.Event) {
	n := note{lane: centre}
	if p.panned {
		n.lane = [seats]lane{centre, left, right}[e.Seat]
	}
	for i := range effects[e.Kind] {
		f := &effects[e.Kind][i]
		if f.when != nil && !f.when(e) {
			continue
		}
		n.gain = f.gain * f.loudness(e.N)
		n.length = f.length
		climbed := int(min(max(e.N, 1), max(f.climb, 1))) - 1
		for j := range max(len(f.steps), 1) {
			step := 0
			if j < len(f.steps) {
				step = f.steps[j]
			}
			n.pitch = float32(p.key.pitch(step + climbed))
			n.delay = f.at + f.every*float32(j)
			p.voices.start(f.instrument, n)
		}
	}
}

// loudness grows from about a half to one with the size of the event.
func (f *figure) loudness(size int32) float32 {
	if f.fullAt == 0 {
		return 1
	}
	share := float64(min(max(size, 0), f.fullAt)) / float64(f.fullAt)
	return float32(0.4 + 0.6*math.Sqrt(share))
}
