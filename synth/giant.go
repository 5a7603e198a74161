package synth

import "rensa/logic"

// This file gives the giant of a boss fight its voice. It says the words of its character, but slowly, an octave lower
// and through a far larger mouth.

var giantDisguise = disguise{register: -7, size: 0.66, drawl: 0.35}

// lowestRegister is the lowest that any voice may be, in steps of the scale from the tonic. A lower one only rattles.
const lowestRegister = -21

// giantGains bring the giants' voices to one loudness, a little above that of the seats.
var giantGains = [len(timbres)]float32{
	logic.Mofu:   1.23,
	logic.Keko:   1.27,
	logic.Pachi:  1.58,
	logic.Horu:   1.2,
	logic.Kaku:   1.9,
	logic.Hibana: 1.45,
	logic.Fuku:   1.27,
	logic.Gekka:  1.1,
}

// answerAsGiant starts the giant's cry for an event, if it has one.
func (c *cryPlayer) answerAsGiant(e logic.Event) {
	request, cries := giantCryFor(e)
	request.who = c.seating.giant
	if e.Kind == logic.EventGiantGreeting {
		request.who = logic.Character(e.N)
	}
	if !cries || !hasVoice(request.who) {
		return
	}
	// Hits come in streams, so the giant finishes whatever it is saying. Nothing cuts its fall short.
	if c.giant.active && (e.Kind == logic.EventBossHurt || c.giant.kind == loseCry) {
		return
	}

	request.key = c.key
	request.gain = giantGains[request.who]
	request.disguise = giantDisguise
	c.giant.start(request)
}

// giantCryFor returns the giant's cry for an event, and reports whether it has one.
func giantCryFor(e logic.Event) (c cry, cries bool) {
	switch e.Kind {
	case logic.EventCountdown:
		return cry{kind: winCry}, e.N == 3
	case logic.EventGiantGreeting:
		return cry{kind: longCallCry}, true
	case logic.EventBossWarning:
		return cry{kind: longCallCry, delay: 600}, true
	case logic.EventBossMove:
		return cry{kind: finishCry}, true
	case logic.EventBossHurt, logic.EventBossFoiled:
		return cry{kind: hurtCry, delay: blowMillis}, true
	case logic.EventBurstHit:
		return cry{kind: hurtCry, climb: 2, delay: strikeMillis}, true
	case logic.EventBossRage:
		return cry{kind: roarCry, delay: 100}, true
	case logic.EventHeartLost:
		return cry{kind: longCallCry, climb: 2, delay: 1100}, true
	case logic.EventBossFall:
		return cry{kind: loseCry, delay: blowMillis}, true
	case logic.EventRoundEnd:
		return cry{kind: winCry, delay: 1100}, notWon(e)
	default:
		return c, false
	}
}
