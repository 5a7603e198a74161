package synth

import (
	"math"

	"rensa/logic"
	"rensa/synth/tunes"
)

const (
	effectsGain = 0.62 // the gain of effects when their volume setting is 100

	backGain = 0.6 // the gain of what happens on the board at the back in Swap
	// feverFinaleGain is the gain of the crash that ends a long chain in fever, where there is one every few seconds.
	feverFinaleGain = 0.5

	// staleTicks is how long an effect waits for Render before it is forgotten. It is long enough for ticks that catch
	// up, and for an audio device that takes its samples in bursts.
	staleTicks = 6
	// After stalledTicks without Render, the audio device is taken to be gone. Whatever was sounding is stopped, so
	// that it does not carry on when the device returns.
	stalledTicks = 30

	// eventSeats is how many values an event's Seat can have. Seats count from 1 there, and 0 means no seat.
	eventSeats = 1 + logic.MaxSeats
)

// A cue is the latest event of one kind from one seat.
type cue struct {
	event logic.Event
	tick  int64 // when the event came
	// waiting says that the event's sound has not started yet.
	waiting bool
}

// The effectPlayer turns events into notes. Update leaves cues, and Render plays them. There is only one cue for each
// kind and seat, so a flood of events is no louder than one.
type effectPlayer struct {
	cues       [logic.KindCount][eventSeats]cue
	anyWaiting bool  // some cue is waiting
	tick       int64 // counts the calls of update
	renderedAt int64 // the tick in which Render last asked for a block
	clearedAt  int64 // the tick in which a board last popped a link or cleared a line

	key     tunes.Key
	seating seating
	volume  float32 // the user's setting
	level   fader   // follows the volume
	voices  voicePool
}

func (p *effectPlayer) init(bank *waveBank) {
	p.voices.bank = bank
	// The count starts above 0, so that an unused cue, whose tick is 0, lies well in the past.
	p.tick = stalledTicks
	p.clearedAt = -clearingTicks
}

func (p *effectPlayer) update(sound logic.Sound, k tunes.Key, events []logic.Event) {
	p.tick++
	p.key = k
	p.seating = seatingOf(sound)
	p.volume = volume(sound.Levels.On, sound.Levels.Effects)
	if p.tick-p.renderedAt > stalledTicks {
		p.voices.count = 0
	}
	if p.volume == 0 {
		return
	}

	for _, e := range events {
		if e.Kind >= logic.KindCount || e.Seat >= eventSeats {
			continue
		}
		if e.Back && routine[e.Kind] {
			continue // Nobody steers the board at the back, so its moves would only puzzle.
		}
		if e.Kind == logic.EventPop || e.Kind == logic.EventLineClear {
			p.clearedAt = p.tick
		}
		c := &p.cues[e.Kind][e.Seat]
		if c.givesWayTo(e, p.tick) {
			*c = cue{event: e, tick: p.tick, waiting: true}
			p.anyWaiting = true
		}
	}
}

// givesWayTo reports whether a new event replaces the cue. Of the events in one tick, the largest is heard. An event in
// a later tick is heard unless it follows too soon.
func (c *cue) givesWayTo(e logic.Event, tick int64) bool {
	if c.tick == tick {
		return e.N > c.event.N
	}
	return tick-c.tick >= minimumGap[e.Kind]
}

// mixInto adds a block of effects to out, and reports whether there were any.
func (p *effectPlayer) mixInto(out *stereo) bool {
	p.renderedAt = p.tick
	if p.voices.count == 0 {
		// The level can jump straight to the volume, because a jump cannot click while nothing sounds.
		p.level = fader(p.volume)
	}
	if p.anyWaiting {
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

// playCues starts the sound of every cue that is waiting and is not stale.
func (p *effectPlayer) playCues() {
	for seat := range eventSeats {
		// The end of a match has a fanfare of its own, which replaces that for the end of the round.
		if p.cues[logic.EventMatchEnd][seat].waiting {
			p.cues[logic.EventRoundEnd][seat].waiting = false
		}
	}

	for kind := range logic.KindCount {
		gain := p.partyGain(kind)
		for seat := range eventSeats {
			c := &p.cues[kind][seat]
			if c.waiting && p.tick-c.tick < staleTicks && gain > 0 {
				p.play(c.event, gain)
			}
			c.waiting = false
		}
	}
	p.anyWaiting = false
}

// partyGain returns how far the waiting cues of a kind are turned down for the number of boards. At 0 they are left out.
func (p *effectPlayer) partyGain(kind logic.Kind) float32 {
	if !p.seating.isParty() {
		return 1
	}
	together := 0
	for seat := 1; seat < eventSeats; seat++ {
		if p.cues[kind][seat].waiting {
			together++
		}
	}
	if together == 0 {
		return 1
	}

	// The same notes from several seats add up in step, as when one attack reaches three trays.
	gain := 1 / squareRoot(float32(together))
	switch {
	case kind == logic.EventTopOut, isEnding(kind):
		return gain
	case routine[kind] && p.voices.count >= routineVoices:
		return 0
	case routine[kind] && p.tick-p.clearedAt < clearingTicks:
		gain *= routineGain
	}
	return gain * p.seating.seatGain()
}

// play starts every layer of an event's effect.
func (p *effectPlayer) play(e logic.Event, gain float32) {
	gain *= p.seating.gainInFight(e)
	if e.Back {
		gain *= backGain
	}
	if e.Kind == logic.EventFinale && p.seating.isInFever(e) {
		gain *= feverFinaleGain
	}

	layers := p.seating.effectOf(e)
	for i := range layers {
		layer := &layers[i]
		if layer.when == nil || layer.when(e) {
			p.playLayer(layer, e, gain)
		}
	}
}

func (p *effectPlayer) playLayer(layer *effectLayer, e logic.Event, gain float32) {
	n := note{gain: layer.gain * layer.loudness(e.N) * gain, length: layer.length, bus: p.busFor(e)}
	climbed := int(max(min(p.seating.sizeOf(e), layer.climb), 1)) - 1
	for i := range max(len(layer.steps), 1) {
		step := 0
		if i < len(layer.steps) {
			step = layer.steps[i]
		}
		n.pitch = float32(p.key.Pitch(step + climbed))
		n.delay = layer.at + layer.every*float32(i)
		p.voices.start(layer.instrument, n)
	}
}

// busFor returns where an event is heard: from its seat's board, but from the middle if it is a whole team's fanfare.
func (p *effectPlayer) busFor(e logic.Event) bus {
	if e.Seat == 0 || isEnding(e.Kind) && p.seating.winners.Count() > 1 {
		return centreBus
	}
	return p.seating.bus(int(e.Seat) - 1)
}

// loudness returns a gain that grows from 0.4 to 1 with the size of the event.
func (l *effectLayer) loudness(size int32) float32 {
	if l.fullAt == 0 {
		return 1
	}
	share := float64(min(max(size, 0), l.fullAt)) / float64(l.fullAt)
	return float32(0.4 + 0.6*math.Sqrt(share))
}
