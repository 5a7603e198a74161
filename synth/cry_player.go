package synth

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/synth/tunes"
)

const (
	voicesGain = 0.3 // the gain of the characters' voices when their volume setting is 100
	// maxClimb is the most steps of the scale by which a character's voice is raised. A higher voice would only squeak.
	maxClimb = 11
)

// The cryPlayer turns events into cries, the short words that each seat's character and the giant sing out.
type cryPlayer struct {
	singers   [logic.MaxSeats]singer
	giant     singer
	key       tunes.Key
	idleTicks int // ticks since Render last asked for a block
	seating   seating
	volume    float32 // the user's setting
	level     fader   // follows the volume
	scratch   block
}

func (c *cryPlayer) update(sound logic.Sound, k tunes.Key, events []logic.Event) {
	c.key = k
	c.seating = seatingOf(sound)
	c.volume = volume(sound.Levels.On, sound.Levels.Voices)
	c.idleTicks++
	if c.idleTicks > staleTicks {
		clear(c.singers[:])
		c.giant = singer{}
	}
	if c.volume == 0 {
		return
	}

	for _, e := range events {
		c.answerAsGiant(e)
		if e.Seat == 0 || e.Seat >= eventSeats {
			continue
		}
		request, cries := cryFor(e)
		if !cries {
			continue
		}
		request.key = k
		request.gain = c.seating.gainInFight(e)
		if c.seating.endsFight(e) {
			request.delay += fallMillis
		}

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
	request.disguise = disguises[logic.OwnCoat]
	if c.seating.isParty() {
		coat := logic.Outfits(cast, [logic.MaxSeats]logic.Outfit{})[seat].Coat
		request.disguise = disguises[coat]
	}
	// A knock-out is heard in full over the other boards.
	if request.kind != loseCry {
		request.gain *= c.seating.seatGain()
	}

	s := &c.singers[seat]
	if hasVoice(request.who) && !s.busyFor(request.kind) {
		s.start(request)
	}
}

func hasVoice(who logic.Character) bool { return who != logic.AnyCharacter && int(who) < len(timbres) }

// busyFor reports whether the singer is in a cry that one of the given kind may not cut off. The cries for a finished
// chain, a fever, a win, a loss and the last named move are not cut off by the cry for a link.
func (s *singer) busyFor(next cryKind) bool {
	return s.active && cryMelodies[s.kind].important && !cryMelodies[next].important && next != hurtCry
}

// cryFor returns the cry that an event calls for, and reports whether it calls for one.
func cryFor(e logic.Event) (c cry, cries bool) {
	switch e.Kind {
	case logic.EventPop, logic.EventCombo:
		c.climb = int(min(e.N-2, maxClimb))
		c.kind = linkCry(e.N)
		return c, e.N >= 2
	case logic.EventFinale:
		return cry{kind: finishCry, climb: int(min(max(e.N-3, 0), maxClimb))}, true
	case logic.EventLineClear:
		return cry{kind: secondMoveCry, climb: 3}, e.N >= 4
	case logic.EventSpin:
		// The picture shows a named move for a T-spin, and a grander one for each row.
		rows := min(max(e.N, 1), 3)
		return cry{kind: firstMoveCry + cryKind(rows-1), climb: int(2 * rows)}, e.N > 0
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

// linkCry returns the kind of cry for a link of a chain.
func linkCry(link int32) cryKind {
	if move := slices.Index(namedMoveLinks[:], link); move >= 0 {
		return firstMoveCry + cryKind(move)
	}
	if link >= duckLink {
		return longCallCry
	}
	return callCry
}

// mixInto adds a block of cries to out, and reports whether there were any.
func (c *cryPlayer) mixInto(out *stereo) (sang bool) {
	from, to := c.level.toward(c.volume, levelMillis)
	gain := rampBetween(voicesGain*from, voicesGain*to)
	c.idleTicks = 0

	sang = c.mixSinger(out, &c.giant, gain, centreBus)
	for seat := range c.singers {
		if c.mixSinger(out, &c.singers[seat], gain, c.seating.bus(seat)) {
			sang = true
		}
	}
	return sang
}

// mixSinger adds a block of one singer's cry to out, and reports whether there was any.
func (c *cryPlayer) mixSinger(out *stereo, s *singer, gain ramp, place bus) bool {
	if gain == (ramp{}) {
		s.active = false
	}
	if !s.active {
		return false
	}
	s.sing(&c.scratch)
	out.addPanned(&c.scratch, gain, pans[place])
	return true
}
