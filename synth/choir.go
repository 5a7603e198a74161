package synth

import (
	"cmp"

	"rensa/logic"
)

const (
	voicesGain   = 0.3 // at level 100
	longestClimb = 11  // steps, beyond which a voice would only squeak
)

// choir lets each seat's character cry out at what happens to it.
type choir struct {
	singers   [logic.MaxSeats]singer
	idleTicks int // since Render last asked
	panned    bool
	volume    float32
	level     fader
	sung      block
}

func (c *choir) update(sound logic.Sound, k key, events []logic.Event) {
	c.panned, c.volume = sound.Panned, volume(sound.Levels.On, sound.Levels.Voices)
	c.idleTicks++
	if c.idleTicks > staleTicks {
		c.singers = [len(c.singers)]singer{}
	}
	for _, e := range events {
		if e.Seat == 0 || e.Seat >= seats || c.volume == 0 {
			continue
		}
		s := &c.singers[e.Seat-1]
		request, cries := cryFor(e)
		request.who = cmp.Or(request.who, sound.Voices[e.Seat-1])
		request.key = k
		// A finish and a verdict are heard out.
		busy := s.active && s.kind >= finishCry && s.kind != hurtCry && request.kind < finishCry
		if cries && !busy && request.who != logic.AnyCharacter && int(request.who) < len(throats) {
			s.start(request)
		}
	}
}

func cryFor(e logic.Event) (c cry, cries bool) {
	switch e.Kind {
	case logic.EventPop, logic.EventCombo:
		c.climb = int(min(e.N-2, longestClimb))
		if e.N >= duckLink {
			c.kind = longCallCry
		}
		return c, e.N >= 2
	case logic.EventFinale:
		return cry{kind: finishCry, climb: int(min(max(e.N-3, 0), longestClimb))}, true
	case logic.EventLineClear:
		return cry{kind: finishCry, climb: 3}, e.N >= 4
	case logic.EventSpin:
		return cry{kind: longCallCry, climb: int(2 * min(max(e.N, 0), 3))}, e.N > 0
	case logic.EventGarbage:
		return cry{kind: hurtCry, delay: 120}, e.N >= 3
	case logic.EventLifeLost:
		return cry{kind: hurtCry}, true
	case logic.EventTopOut:
		return cry{kind: loseCry}, true
	case logic.EventRoundEnd:
		return cry{kind: winCry, delay: 1150}, true // after the loser's
	case logic.EventAllClear, logic.EventStageClear:
		return cry{kind: winCry, delay: 200}, true
	case logic.EventGreeting:
		return cry{who: logic.Character(e.N), kind: longCallCry, climb: 2}, true
	default:
		return c, false
	}
}

// mixInto adds a block of voices to out, and reports whether there were any.
func (c *choir) mixInto(out *stereo) (sang bool) {
	from, to := c.level.toward(c.volume, levelMillis)
	c.idleTicks = 0
	for seat := range c.singers {
		s := &c.singers[seat]
		s.active = s.active && max(from, to) > 0
		if !s.active {
			continue
		}
		s.sing(&c.sung)
		sides := [2]float32{1, 1}
		gain := rampBetween(voicesGain*from, voicesGain*to)
		sang = true
		if c.panned {
			sides = [2]float32{farGain, farGain}
			sides[seat%len(sides)] = nearGain // P1 is on the left and P2 on the right
		}
		for i, sample := range c.sung {
			out.left[i] += sample * gain.value * sides[0]
			out.right[i] += sample * gain.value * sides[1]
			gain.value += gain.change
		}
	}
	return sang
}
