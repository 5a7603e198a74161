package synth

import (
	"cmp"

	"rensa/logic"
)

const (
	voicesGain = 0.3 // the gain of the characters' voices when their volume setting is 100
	// maxClimb is the most steps of the scale by which a character's voice is raised. A higher voice would only squeak.
	maxClimb = 11
)

// The cryPlayer turns events into cries, the short words that each seat's character sings out.
type cryPlayer struct {
	singers   [logic.MaxSeats]singer
	idleTicks int // ticks since Render last asked for a block
	seating   seating
	volume    float32 // the user's setting
	level     fader   // follows the volume
	scratch   block
}

func (c *cryPlayer) update(sound logic.Sound, k key, events []logic.Event) {
	c.seating = seatingOf(sound)
	c.volume = volume(sound.Levels.On, sound.Levels.Voices)
	c.idleTicks++
	if c.idleTicks > staleTicks {
		clear(c.singers[:])
	}
	if c.volume == 0 {
		return
	}

	for _, e := range events {
		if e.Seat == 0 || e.Seat >= eventSeats {
			continue
		}
		request, cries := cryFor(e)
		if !cries {
			continue
		}
		request.key = k

		// The event of a win names one seat, but the members of a team all cheer, one after another.
		seats := logic.OnlySeat(int(e.Seat) - 1)
		if e.Kind == logic.EventRoundEnd {
			seats |= sound.Winners
		}
		for seat := range seats.All() {
			c.start(seat, request, sound.Voices)
			request.delay += mateCryMillis
		}
	}
}

// start has a seat sing a cry, in the voice of its character unless the cry names another.
func (c *cryPlayer) start(seat int, request cry, cast [logic.MaxSeats]logic.Character) {
	request.who = cmp.Or(request.who, cast[seat])
	request.gain = 1
	if c.seating.isParty() {
		request.coat = logic.Outfits(cast, [logic.MaxSeats]logic.Outfit{})[seat].Coat
	}
	// A knock-out is heard in full over the other boards.
	if request.kind != loseCry {
		request.gain = c.seating.seatGain()
	}

	s := &c.singers[seat]
	hasVoice := request.who != logic.AnyCharacter && int(request.who) < len(timbres)
	if hasVoice && !s.busyFor(request.kind) {
		s.start(request)
	}
}

// busyFor reports whether the singer is in a cry that one of the given kind may not cut off. The cries for a finished
// chain, a fever, a win and a loss are not cut off by the cry for a link.
func (s *singer) busyFor(next cryKind) bool {
	important := s.kind == finishCry || s.kind == feverCry || s.kind == winCry || s.kind == loseCry
	return s.active && important && (next == callCry || next == longCallCry)
}

// cryFor returns the cry that an event calls for, and reports whether it calls for one.
func cryFor(e logic.Event) (c cry, cries bool) {
	switch e.Kind {
	case logic.EventPop, logic.EventCombo:
		c.climb = int(min(e.N-2, maxClimb))
		if e.N >= duckLink {
			c.kind = longCallCry
		}
		return c, e.N >= 2
	case logic.EventFinale:
		return cry{kind: finishCry, climb: int(min(max(e.N-3, 0), maxClimb))}, true
	case logic.EventLineClear:
		return cry{kind: finishCry, climb: 3}, e.N >= 4
	case logic.EventSpin:
		return cry{kind: longCallCry, climb: int(2 * min(max(e.N, 0), 3))}, e.N > 0
	case logic.EventSwapCombo:
		return cry{kind: longCallCry, climb: int(min(max(e.N, 0), maxClimb))}, true
	case logic.EventFeverStart:
		return cry{kind: feverCry, delay: 100}, true
	case logic.EventGarbage:
		return cry{kind: hurtCry, delay: 120}, e.N >= 3
	case logic.EventLifeLost:
		return cry{kind: hurtCry}, true
	case logic.EventTopOut:
		return cry{kind: loseCry}, true
	case logic.EventRoundEnd:
		return cry{kind: winCry, delay: 1150}, true // the winner waits for the loser's cry
	case logic.EventAllClear, logic.EventStageClear:
		return cry{kind: winCry, delay: 200}, true
	case logic.EventGreeting:
		return cry{who: logic.Character(e.N), kind: longCallCry, climb: 2}, true
	default:
		return c, false
	}
}

// mixInto adds a block of cries to out, and reports whether there were any.
func (c *cryPlayer) mixInto(out *stereo) (sang bool) {
	from, to := c.level.toward(c.volume, levelMillis)
	c.idleTicks = 0
	for seat := range c.singers {
		s := &c.singers[seat]
		if from == 0 && to == 0 {
			s.active = false
		}
		if !s.active {
			continue
		}
		s.sing(&c.scratch)
		sang = true

		gain := rampBetween(voicesGain*from, voicesGain*to)
		out.addPanned(&c.scratch, gain, pans[c.seating.bus(seat)])
	}
	return sang
}
