package boss

import "rensa/logic"

// Change is how a giant changes its ways when it has lost half its health. It begins a new cycle of moves then too.
type Change uint8

// The changes. Each giant has its own.
const (
	WideAwake   Change = iota // Mofu rests only half as long between moves
	Drizzle                   // Keko lets a little garbage fall all the time
	LongTricks                // Pachi's tricks last twice as long
	Undermining               // all of Horu's garbage comes from below
	Armour                    // attacks take half as much of Kaku's health, but bursts take all that they did
	Sparks                    // each of Hibana's tricks brings garbage too
	Strict                    // all of Fuku's tasks are harder
	Borrowing                 // Gekka makes the other giants' signature moves
	ChangeCount
)

// Giant describes one of the cast as a boss.
type Giant struct {
	Signature Move
	Change    Change
	Home      logic.Stage
	// The giant makes the moves of Cycle over and over, and from half health on those of EnragedCycle.
	Cycle, EnragedCycle []Move

	health  int32 // in percent of the difficulty's
	garbage int32 // in percent of the difficulty's
}

// giants is the table of the bosses. Replays depend on it, so a change needs a new replay version that keeps the old one.
var giants = [...]Giant{
	logic.Mofu: {
		Signature: Lullaby, Change: WideAwake, Home: logic.Meadow,
		Cycle:        []Move{Shower, Lullaby, Shower, Blindfold},
		EnragedCycle: []Move{Grudge, Shower, Lullaby, Shower},
		health:       96, garbage: 125,
	},
	logic.Keko: {
		Signature: Downpour, Change: Drizzle, Home: logic.Meadow,
		Cycle:        []Move{Downpour, Hurry, Shower},
		EnragedCycle: []Move{Downpour, Hurry},
		health:       98, garbage: 100,
	},
	logic.Pachi: {
		Signature: InkCloud, Change: LongTricks, Home: logic.Harbour,
		Cycle:        []Move{InkCloud, Shower, Jam, Grudge},
		EnragedCycle: []Move{InkCloud, Shower, Grudge, Jam, Shower},
		health:       102, garbage: 160,
	},
	logic.Horu: {
		Signature: CaveIn, Change: Undermining, Home: logic.Dig,
		Cycle:        []Move{CaveIn, LightsOut, Shower},
		EnragedCycle: []Move{CaveIn, Shower, LightsOut, Grudge},
		health:       100, garbage: 115,
	},
	logic.Kaku: {
		Signature: Repair, Change: Armour, Home: logic.Town,
		Cycle:        []Move{Shower, Jam, Grudge, Repair},
		EnragedCycle: []Move{Grudge, Shower, Repair},
		health:       83, garbage: 155,
	},
	logic.Hibana: {
		Signature: FoxMirror, Change: Sparks, Home: logic.Festival,
		Cycle:        []Move{FoxMirror, Grudge, Hurry, Shower},
		EnragedCycle: []Move{FoxMirror, Hurry, Grudge},
		health:       100, garbage: 130,
	},
	logic.Fuku: {
		Signature: PopQuiz, Change: Strict, Home: logic.Keep,
		Cycle:        []Move{Shower, PopQuiz, Blindfold, PopQuiz},
		EnragedCycle: []Move{PopQuiz, LightsOut, PopQuiz, Blindfold, Grudge},
		health:       100, garbage: 95,
	},
	logic.Gekka: {
		Signature: MoonRocks, Change: Borrowing, Home: logic.Keep,
		Cycle:        []Move{LightsOut, MoonRocks, Hurry, Grudge},
		EnragedCycle: []Move{FoxMirror, Downpour, MoonRocks, InkCloud, CaveIn, Lullaby, PopQuiz, MoonRocks},
		health:       103, garbage: 90,
	},
}

// Of describes a character as a boss. Do not change what it returns.
func Of(giant logic.Character) *Giant { return &giants[giant] }

// Has reports whether the giant has changed in this way by now.
func (s *State) Has(change Change) bool { return s.Enraged && Of(s.Giant).Change == change }
