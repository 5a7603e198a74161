package synth

import "rensa/logic"

// An effectLayer is one part of a sound effect: a note or a run of notes on one instrument. Times are in milliseconds,
// and N is the number that the event carries, such as the link of a chain.
type effectLayer struct {
	instrument instrument
	gain       float32
	steps      steps // if empty, the layer is one note on the tonic

	at     float32 // the wait before the first note
	every  float32 // the wait between notes; at 0 they make a chord
	length float32 // how long each note is held, if the instrument can hold a note

	climb  int32     // the notes rise a step for each N above 1, up to an N of climb
	fullAt int32     // the layer grows louder with N, up to an N of fullAt
	when   condition // if nil, the layer always plays
}

// steps are notes of the music's scale, so that effects are always in tune with the music. Step 0 is the tonic, which
// is the scale's first note. Steps 2 and 4 complete its chord, and step 7 is the octave.
type steps []int

// A condition says whether a layer plays for an event.
type condition func(logic.Event) bool

func atLeast(n int32) condition { return func(e logic.Event) bool { return e.N >= n } }
func under(n int32) condition   { return func(e logic.Event) bool { return e.N < n } }
func forP(n uint8) condition    { return func(e logic.Event) bool { return max(e.Seat, 1) == n } }
func won(e logic.Event) bool    { return e.Seat != 0 }
func notWon(e logic.Event) bool { return e.Seat == 0 }

// isEnding reports whether an event of the kind ends a round or a match.
func isEnding(kind logic.Kind) bool {
	return kind == logic.EventRoundEnd || kind == logic.EventMatchEnd
}

// longestChain is the most links that fit in a field.
const longestChain = 19

// minimumGap is the fewest ticks between two sounds of a kind from one seat, for
// the kinds that can come every tick.
var minimumGap = [logic.KindCount]int64{
	logic.EventMove:     2,
	logic.EventSoftDrop: 6,
	logic.EventStep:     4,
	logic.EventWobble:   12,
	logic.EventLand:     4,
	logic.EventShatter:  4,
}

// effects holds the sound of each kind of event. Those heard most often are the
// shortest and quietest.
var effects = [logic.KindCount][]effectLayer{
	logic.EventMove: {{instrument: blip, gain: .4, steps: steps{2}}},
	// Each seat turns on a note of its own.
	logic.EventRotate: {
		{instrument: chirp, gain: .42, steps: steps{4}, when: forP(1)},
		{instrument: chirp, gain: .38, steps: steps{7}, when: forP(2)},
		{instrument: chirp, gain: .44, steps: steps{2}, when: forP(3)},
		{instrument: chirp, gain: .36, steps: steps{9}, when: forP(4)},
	},
	logic.EventSoftDrop: {{instrument: tap, gain: .24, steps: steps{-3}}},
	logic.EventHardDrop: {{instrument: slam, gain: .72, fullAt: 16}},
	logic.EventLock:     {{instrument: plop, gain: .6}},
	logic.EventPop: {
		{instrument: bubble, gain: .3, steps: steps{7, 4, 9}, every: 28},
		{instrument: chime, gain: .62, climb: longestChain},
		{instrument: glow, gain: .3, steps: steps{-7}, climb: longestChain, fullAt: 10, when: atLeast(3)},
		{instrument: riser, gain: .2, steps: steps{4}, climb: longestChain, when: atLeast(2)},
		{instrument: horn, gain: .15, steps: steps{-7, -3}, length: 200, climb: longestChain, when: atLeast(8)},
		{instrument: shimmer, gain: .5, fullAt: longestChain, when: atLeast(5)},
	},
	logic.EventShatter: {{instrument: bubble, gain: .22, steps: steps{9, 11}, every: 22}},
	logic.EventFinale: {
		{instrument: boom, gain: 1.3, fullAt: 9},
		{instrument: splash, gain: .5, fullAt: 9},
		{instrument: horn, gain: .24, steps: steps{-7, 0, 2, 4}, length: 500, when: under(7)},
		{instrument: horn, gain: .34, steps: steps{-7, 0, 2, 4}, length: 1400, when: atLeast(7)},
		{instrument: drone, gain: .85, steps: steps{-14}, at: 60, length: 1400, when: atLeast(7)},
	},
	logic.EventAllClear: {
		{instrument: chime, gain: .3, steps: steps{4, 7, 9, 11, 14, 16, 18}, at: 60, every: 60},
		{instrument: horn, gain: .17, steps: steps{0, 2, 4}, at: 60, length: 480},
		{instrument: shimmer, gain: .6, at: 300},
	},
	logic.EventLevelUp: {{instrument: horn, gain: .34, steps: steps{0, 4, 1, 5, 7}, at: 150, every: 75, length: 65}},
	logic.EventTopOut: {
		{instrument: sigh, gain: .5, steps: steps{-2, -3, -5, -9}, every: 130, length: 140},
		{instrument: rumble, gain: .55},
		{instrument: boom, gain: .6},
		{instrument: splash, gain: .25},
	},

	logic.EventSend: {
		{instrument: launch, gain: .65, steps: steps{4}, at: 50, fullAt: 30},
		{instrument: launch, gain: .36, steps: steps{7}, at: 120, when: atLeast(12)},
	},
	logic.EventReceive: {{instrument: threat, gain: .62, steps: steps{-5, -9}, at: 220, every: 80, fullAt: 30}},
	logic.EventOffset:  {{instrument: parry, gain: .62, steps: steps{11, 7}, at: 70, every: 45, fullAt: 30}},
	logic.EventGarbage: {
		{instrument: thud, gain: .95, fullAt: 24},
		{instrument: thud, gain: .4, steps: steps{0, 0}, at: 55, every: 65, fullAt: 24, when: atLeast(4)},
		{instrument: rumble, gain: .6, fullAt: 30, when: atLeast(12)},
	},

	logic.EventCountdown: {
		{instrument: beep, gain: .42, steps: steps{4}, length: 110, when: atLeast(1)},
		{instrument: beep, gain: .25, steps: steps{0, 4, 7}, length: 340, when: under(1)},
		{instrument: chime, gain: .2, steps: steps{14}, when: under(1)},
	},
	// The fanfare waits for the sound of the loser's board filling up.
	logic.EventRoundEnd: {
		{instrument: horn, gain: .38, steps: steps{2, 4, 7, 8}, at: 420, every: 95, length: 80, when: won},
		{instrument: horn, gain: .2, steps: steps{-7, 0, 4, 9}, at: 800, length: 520, when: won},
		{instrument: chime, gain: .25, steps: steps{9, 11, 14}, at: 800, every: 70, when: won},
		{instrument: glow, gain: .3, steps: steps{1, 0, -3}, at: 560, every: 190, when: notWon},
		{instrument: glow, gain: .22, steps: steps{-10, -6}, at: 940, when: notWon},
	},
	logic.EventMatchEnd: {
		{instrument: horn, gain: .38, steps: steps{0, 4, 2, 7}, at: 420, every: 105, length: 85},
		{instrument: horn, gain: .2, steps: steps{-4, 3, 5, 7}, at: 840, length: 250},
		{instrument: horn, gain: .2, steps: steps{-3, 4, 6, 8}, at: 1155, length: 250},
		{instrument: horn, gain: .2, steps: steps{-7, 0, 4, 7, 9}, at: 1470, length: 900},
		{instrument: chime, gain: .22, steps: steps{7, 9, 11, 14, 11, 14, 16}, at: 1470, every: 80},
		{instrument: shimmer, gain: .7, at: 1470},
	},
	logic.EventPause:  {{instrument: mallet, gain: .36, steps: steps{7, 4, 1}, every: 65}},
	logic.EventResume: {{instrument: mallet, gain: .36, steps: steps{1, 4, 7}, every: 65}},
	logic.EventMargin: {{instrument: horn, gain: .2, steps: steps{4, 1, 4, 1}, every: 140, length: 110}},

	logic.EventLamp: {
		{instrument: swish, gain: .3, at: 110},
		{instrument: mallet, gain: .5, steps: steps{4}, at: 150, climb: 9},
		{instrument: glow, gain: .2, steps: steps{-3}, at: 150, climb: 9},
	},
	logic.EventFeverStart: {
		{instrument: boom, gain: .6},
		{instrument: splash, gain: .3},
		{instrument: horn, gain: .3, steps: steps{0, 2, 4, 7, 9}, every: 70, length: 60},
		{instrument: horn, gain: .17, steps: steps{-7, 4, 7, 11}, at: 350, length: 600},
		{instrument: riser, gain: .25, steps: steps{11}, at: 450},
		{instrument: shimmer, gain: .7, at: 350},
	},
	logic.EventSeed: {
		{instrument: bubble, gain: .3, steps: steps{11, 9, 7, 4, 2, 0}, every: 48},
		{instrument: plop, gain: .6, at: 320},
	},
	logic.EventTimeGained: {{instrument: chime, gain: .26, steps: steps{11, 14}, at: 200, every: 70, fullAt: 300}},
	logic.EventFeverEnd: {
		{instrument: swish, gain: .6},
		{instrument: glow, gain: .28, steps: steps{7, 4, 2, 0}, every: 90},
	},
	logic.EventTimerBeat: {
		{instrument: tap, gain: .5, steps: steps{11, 7}, every: 90, when: atLeast(1)},
		{instrument: anvil, gain: .35, steps: steps{7}, when: under(1)},
	},
	// Two runs cross, as the two boards do.
	logic.EventSwap: {
		{instrument: swish, gain: .7, steps: steps{0, 0}, every: 200},
		{instrument: mallet, gain: .3, steps: steps{0, 2, 4, 7, 9, 11}, every: 70},
		{instrument: bubble, gain: .26, steps: steps{11, 9, 7, 4, 2, 0}, at: 35, every: 70},
		{instrument: chime, gain: .26, steps: steps{7, 14}, at: 440},
	},
	logic.EventSwapCombo: {
		{instrument: horn, gain: .24, steps: steps{4, 7}, at: 90, every: 80, length: 90, climb: 5},
		{instrument: shimmer, gain: .6, at: 90, fullAt: 5},
	},

	logic.EventBossWarning:   warningEffect,
	logic.EventTaskDone:      taskDoneEffect,
	logic.EventBossFoiled:    foiledEffect,
	logic.EventBossMove:      moveEffect,
	logic.EventBossHurt:      giantHurtEffect,
	logic.EventBossRage:      rageEffect,
	logic.EventBossFall:      fallEffect,
	logic.EventCover:         coverEffect,
	logic.EventBurstStart:    burstStartEffect,
	logic.EventBurstCount:    burstCountEffect,
	logic.EventBurstHit:      burstHitEffect,
	logic.EventHeartLost:     heartLostEffect,
	logic.EventReturn:        returnEffect,
	logic.EventGiantGreeting: giantGreetingEffect,

	logic.EventHold: {
		{instrument: swish, gain: .4},
		{instrument: blip, gain: .34, steps: steps{5, 1}, every: 50},
	},
	logic.EventLineClear: {
		{instrument: swish, gain: .6, fullAt: 4},
		{instrument: chime, gain: .36, steps: steps{0, 4}, every: 50},
		{instrument: chime, gain: .34, steps: steps{7}, at: 100, when: atLeast(2)},
		{instrument: chime, gain: .34, steps: steps{9}, at: 150, when: atLeast(3)},
		{instrument: chime, gain: .34, steps: steps{11, 14}, at: 200, every: 50, when: atLeast(4)},
		{instrument: horn, gain: .18, steps: steps{-7, 0, 2, 4}, length: 330, when: atLeast(4)},
		{instrument: boom, gain: .7, when: atLeast(4)},
		{instrument: splash, gain: .25, when: atLeast(4)},
	},
	logic.EventSpin:  {{instrument: chirp, gain: .5, steps: steps{4, 8, 5, 9, 11}, every: 36, fullAt: 3}},
	logic.EventCombo: {{instrument: mallet, gain: .45, steps: steps{2}, at: 120, climb: 14}},

	logic.EventStep: {{instrument: footfall, gain: .3}},
	logic.EventDrill: {
		{instrument: whirr, gain: .34, steps: steps{-10, -9, -10}, every: 30},
		{instrument: crumble, gain: .55, at: 30, fullAt: 8, when: atLeast(1)},
		{instrument: bubble, gain: .24, steps: steps{2}, at: 40, climb: 6, when: atLeast(1)},
	},
	logic.EventClang: {
		{instrument: anvil, gain: .55, steps: steps{1}, climb: 4}, // the pitch falls as the block weakens
		{instrument: crumble, gain: .7, at: 30, when: under(1)},
	},
	logic.EventWobble: {{instrument: tap, gain: .28, steps: steps{-6, -5, -6, -5, -6}, every: 48}},
	logic.EventLand:   {{instrument: thud, gain: .7, fullAt: 10}},
	logic.EventCapsule: {
		{instrument: bubble, gain: .45, steps: steps{0, 2, 4, 7}, every: 42},
		{instrument: chime, gain: .32, steps: steps{9}, at: 170},
	},
	logic.EventAlarm: {{instrument: beep, gain: .4, steps: steps{6, 3}, every: 95, length: 65}},
	logic.EventLifeLost: {
		{instrument: slam, gain: .55},
		{instrument: sigh, gain: .42, steps: steps{5, 2, 0, -2}, at: 100, every: 115, length: 110},
	},
	logic.EventStageClear: {
		{instrument: horn, gain: .36, steps: steps{0, 2, 4, 2, 4, 5}, every: 95, length: 75},
		{instrument: horn, gain: .2, steps: steps{-7, 2, 4, 7}, at: 570, length: 560},
		{instrument: chime, gain: .24, steps: steps{7, 11, 14}, at: 570, every: 75},
	},

	logic.EventKnock:      {{instrument: mallet, gain: .42, steps: steps{0, 0, 0}, every: 130}},
	logic.EventConnect:    {{instrument: chime, gain: .34, steps: steps{0, 4, 7, 14}, every: 80}},
	logic.EventDisconnect: {{instrument: chime, gain: .34, steps: steps{7, 4, 0, -7}, every: 110}},

	logic.EventCursor: {{instrument: blip, gain: .4, steps: steps{7}}},
	logic.EventAccept: {{instrument: mallet, gain: .38, steps: steps{4, 9}, every: 60}},
	logic.EventCancel: {{instrument: mallet, gain: .38, steps: steps{1, -3}, every: 60}},
	logic.EventJoin: {
		{instrument: bubble, gain: .4},
		{instrument: chime, gain: .32, steps: steps{4, 7, 11}, at: 50, every: 65},
	},
	logic.EventBeat: {{instrument: beep, gain: .36, steps: steps{4}, length: 70}},
	logic.EventStar: {
		{instrument: plop, gain: .4},
		{instrument: chime, gain: .36, steps: steps{7, 11}, every: 55, climb: 3},
		{instrument: chime, gain: .26, steps: steps{14, 16, 18}, at: 130, every: 55, when: atLeast(3)},
		{instrument: shimmer, gain: .7, fullAt: 3},
	},
	logic.EventReward: {
		{instrument: mallet, gain: .34, steps: steps{0, 2, 4, 3, 5, 7, 4, 6, 8}, every: 60},
		{instrument: horn, gain: .18, steps: steps{0, 4, 7, 9}, at: 560, length: 620},
		{instrument: chime, gain: .22, steps: steps{14, 11, 16, 14, 18}, at: 560, every: 90},
		{instrument: shimmer, gain: .8, at: 560},
	},
	logic.EventTestSound: {
		{instrument: bubble, gain: .3, steps: steps{7}},
		{instrument: chime, gain: .5, steps: steps{4}},
	},
}
