package synth

import (
	"rensa/logic"
	"rensa/logic/boss"
)

// This file has the effects of a boss fight. The table in effects.go says which event has which, and giant.go has what
// the giant says.

// These are the times from an event to the moment in its picture at which the sound belongs.
const (
	blowMillis   = 400  // a seat's attack reaches the giant
	strikeMillis = 270  // a burst's hit reaches the giant
	fallMillis   = 1730 // a beaten giant comes down
)

// The seats are turned down in a fight, to leave room for the giant. In a burst they all chain at once, so they are
// turned down further.
const (
	fightGain = 0.75
	burstGain = 0.5
)

func forMove(move boss.Move) condition { return func(e logic.Event) bool { return e.N == int32(move) } }

// These are the sounds of a move that is shown, and of the team stopping it.
var (
	warningEffect = []effectLayer{
		{instrument: siren, gain: .27, steps: steps{5, 2, 5, 2}, every: 170, length: 140},
		{instrument: drone, gain: .2, steps: steps{-16}, length: 600},
	}
	taskDoneEffect = []effectLayer{
		{instrument: mallet, gain: .6, steps: steps{9, 14}, at: 90, every: 85},
		{instrument: chime, gain: .22, steps: steps{16}, at: 175},
	}
	// A blow is parried, and the giant's move runs down like a balloon.
	foiledEffect = []effectLayer{
		{instrument: anvil, gain: .45, steps: steps{9}, at: 150},
		{instrument: horn, gain: .2, steps: steps{0, 4, 7, 9}, at: 150, length: 260},
		{instrument: dive, gain: .24, steps: steps{-7}, at: 330},
		{instrument: shimmer, gain: .6, at: 150},
	}
)

// moveEffect has the layers of every move that a giant can make.
var moveEffect = []effectLayer{
	{instrument: slam, gain: .5},

	{instrument: launch, gain: .36, steps: steps{2, 0, -2}, every: 90, when: forMove(boss.Shower)},
	{instrument: launch, gain: .55, steps: steps{-9}, when: forMove(boss.Grudge)},
	{instrument: boom, gain: .7, at: 200, when: forMove(boss.Grudge)},
	{instrument: chirp, gain: .45, steps: steps{0, 2, 4, 5, 7, 9, 11, 12, 14}, every: 42, when: forMove(boss.Hurry)},
	{instrument: swish, gain: .7, steps: steps{0, 0}, every: 130, when: forMove(boss.Blindfold)},
	{instrument: glow, gain: .3, steps: steps{6, 3}, at: 130, every: 160, when: forMove(boss.Blindfold)},
	{instrument: whirr, gain: .5, steps: steps{-7, -7, -8, -9}, every: 60, when: forMove(boss.Jam)},
	{instrument: anvil, gain: .55, steps: steps{-3}, at: 270, when: forMove(boss.Jam)},
	{instrument: blip, gain: .6, steps: steps{14, 7}, every: 40, when: forMove(boss.LightsOut)},
	{instrument: dive, gain: .42, steps: steps{-12}, at: 90, when: forMove(boss.LightsOut)},

	{instrument: chime, gain: .36, steps: steps{11, 9, 10, 8, 7}, every: 230, when: forMove(boss.Lullaby)},
	{instrument: splash, gain: .4, when: forMove(boss.Downpour)},
	{instrument: bubble, gain: .36, steps: steps{14, 9, 12, 7, 11, 5, 9, 4}, every: 75, when: forMove(boss.Downpour)},
	{instrument: bubble, gain: .55, steps: steps{-7, -3, -5, -2, -9}, every: 70, when: forMove(boss.InkCloud)},
	{instrument: crumble, gain: .7, at: 350, when: forMove(boss.InkCloud)},
	{instrument: rumble, gain: .6, at: 60, when: forMove(boss.CaveIn)},
	{instrument: crumble, gain: .55, steps: steps{0, 0, 0, 0}, at: 120, every: 130, when: forMove(boss.CaveIn)},
	{instrument: anvil, gain: .36, steps: steps{4, 4, 4}, every: 130, when: forMove(boss.Repair)},
	{instrument: beep, gain: .3, steps: steps{0, 4, 7, 11}, at: 420, every: 70, length: 55, when: forMove(boss.Repair)},
	// The run comes back as its own reflection.
	{instrument: mallet, gain: .4, steps: steps{2, 5, 9, 12, 9, 5, 2}, every: 65, when: forMove(boss.FoxMirror)},
	{instrument: shimmer, gain: .9, when: forMove(boss.FoxMirror)},
	{instrument: siren, gain: .4, steps: steps{-9, -9}, every: 190, length: 150, when: forMove(boss.PopQuiz)},
	{instrument: dive, gain: .26, steps: steps{7, 4, 2}, every: 150, when: forMove(boss.MoonRocks)},
	{instrument: boom, gain: .75, at: 480, when: forMove(boss.MoonRocks)},
}

// These are the sounds of what the team does to the giant.
var (
	giantHurtEffect = []effectLayer{
		{instrument: punch, gain: 1, at: blowMillis, fullAt: 30},
		{instrument: crumble, gain: .6, at: blowMillis + 30, fullAt: 30, when: atLeast(12)},
	}
	rageEffect = []effectLayer{
		{instrument: rumble, gain: .5, steps: steps{0, 0, 0}, every: 350},
		{instrument: siren, gain: .2, steps: steps{-9, -8, -5}, length: 900},
		{instrument: steam, gain: .6, at: 200},
	}
	// The giant totters, topples and hits the ground.
	fallEffect = []effectLayer{
		{instrument: punch, gain: .6, steps: steps{0, 0, 0}, at: blowMillis, every: 280},
		{instrument: dive, gain: .34, steps: steps{-7}, at: fallMillis - 500},
		{instrument: boom, gain: .85, at: fallMillis},
		{instrument: rumble, gain: .4, at: fallMillis},
		{instrument: splash, gain: .3, at: fallMillis},
	}
	giantGreetingEffect = []effectLayer{{instrument: rumble, gain: .45}}
)

// These are the sounds of a burst.
var (
	burstStartEffect = []effectLayer{
		{instrument: splash, gain: .35},
		{instrument: boom, gain: .5},
		{instrument: chime, gain: .22, steps: steps{0, 2, 4, 7, 9, 11, 14, 16, 18}, every: 45},
		{instrument: horn, gain: .17, steps: steps{0, 4, 7}, at: 420, length: 140},
		{instrument: horn, gain: .17, steps: steps{2, 7, 11}, at: 640, length: 340},
	}
	burstCountEffect = []effectLayer{{instrument: coin, gain: .5, steps: steps{0, 4}, at: 70, every: 55, climb: 18}}
	burstHitEffect   = []effectLayer{
		{instrument: launch, gain: .3, steps: steps{0, 4, 7}, every: 50},
		{instrument: punch, gain: .4, steps: steps{0, 0, 0}, at: strikeMillis + 180, every: 180, fullAt: 150},
		{instrument: boom, gain: 1.1, at: strikeMillis, fullAt: 150},
		{instrument: splash, gain: .45, at: strikeMillis, fullAt: 150},
		{instrument: horn, gain: .18, steps: steps{-7, 0, 4, 9}, at: strikeMillis, length: 800},
	}
)

// These are the sounds of the team looking after itself.
var (
	coverEffect = []effectLayer{
		{instrument: parry, gain: .5, steps: steps{7, 11}, at: 120, every: 60, fullAt: 18},
		{instrument: glow, gain: .2, steps: steps{2, 4}, at: 180},
	}
	// After the sound of the top-out, the heart beats twice and cracks.
	heartLostEffect = []effectLayer{
		{instrument: thud, gain: .6, steps: steps{0, 0}, at: 560, every: 170},
		{instrument: anvil, gain: .3, steps: steps{13, 12, 9}, at: 920, every: 60},
	}
	returnEffect = []effectLayer{
		{instrument: riser, gain: .3, steps: steps{7}},
		{instrument: mallet, gain: .4, steps: steps{0, 2, 4, 7}, at: 120, every: 70},
	}
)

// These jingles end a fight, in place of those of a round and a match.
var (
	victoryJingle = []effectLayer{
		{instrument: horn, gain: .36, steps: steps{-3, 0, 2, 4, 2, 4}, at: fallMillis + 300, every: 110, length: 90},
		{instrument: horn, gain: .18, steps: steps{-4, 3, 5, 7}, at: fallMillis + 960, length: 280},
		{instrument: horn, gain: .18, steps: steps{-6, 3, 5, 8}, at: fallMillis + 1290, length: 130},
		{instrument: horn, gain: .18, steps: steps{-3, 4, 6, 8}, at: fallMillis + 1510, length: 130},
		{instrument: horn, gain: .18, steps: steps{-7, 0, 4, 7, 9}, at: fallMillis + 1730, length: 1100},
		{instrument: chime, gain: .2, steps: steps{7, 9, 11, 14, 16, 18, 21}, at: fallMillis + 1730, every: 75},
		{instrument: splash, gain: .25, at: fallMillis + 1730},
	}
	// The team may go on, so the jingle droops but ends on a chord that asks for more.
	defeatJingle = []effectLayer{
		{instrument: sigh, gain: .4, steps: steps{5, 4, 2, 0}, at: 1300, every: 240, length: 210},
		{instrument: glow, gain: .2, steps: steps{-9, -5}, at: 1300},
		{instrument: sigh, gain: .2, steps: steps{-10, -3, -1, 1}, at: 2300, length: 700},
	}
)

// effectOf returns the layers of an event's sound.
func (s seating) effectOf(e logic.Event) []effectLayer {
	switch {
	case !s.endsFight(e):
		return effects[e.Kind]
	case won(e):
		return victoryJingle
	default:
		return defeatJingle
	}
}

// endsFight reports whether an event is the end of a boss fight.
func (s seating) endsFight(e logic.Event) bool {
	return s.giant != logic.AnyCharacter && isEnding(e.Kind)
}

// gainInFight returns how far the sound of an event is turned down because it comes from a seat in a boss fight.
func (s seating) gainInFight(e logic.Event) float32 {
	switch {
	case s.giant == logic.AnyCharacter, e.Seat == 0, isEnding(e.Kind):
		return 1
	case s.isInFever(e):
		return burstGain
	default:
		return fightGain
	}
}

// sizeOf returns the number by which an event's sound climbs. A larger team counts faster in a burst, so its count
// is shared among the boards, and the sound rises as far for any team.
func (s seating) sizeOf(e logic.Event) int32 {
	if e.Kind == logic.EventBurstCount {
		return 1 + e.N/int32(max(s.boards, 1))
	}
	return e.N
}
