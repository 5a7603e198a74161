package synth

import (
	"math"

	"rensa/logic"
)

// This file keeps the sound of three or four boards as loud and as clear as that of a duel.

const (
	// duelBoards is the number of boards for which the effects and the cries were balanced.
	duelBoards = 2

	// routineGain is the gain of a party's routine effects while any of its boards is clearing.
	routineGain = 0.55
	// clearingTicks is how long a board counts as clearing after a link or a line. It is about the time between two links.
	clearingTicks = 50
	// routineVoices is how many voices may play before a party's routine effects are left out, so that they never
	// take a voice from a chain.
	routineVoices = maxVoices * 2 / 3

	// mateCryMillis is the time between the cries of the members of a team that has won.
	mateCryMillis = 240
)

// routine says which kinds of event come all the time, such as a move, and tell rivals nothing.
var routine = [logic.KindCount]bool{
	logic.EventMove:     true,
	logic.EventRotate:   true,
	logic.EventSoftDrop: true,
	logic.EventHardDrop: true,
	logic.EventLock:     true,
	logic.EventHold:     true,
	logic.EventStep:     true,
	logic.EventWobble:   true,
	logic.EventLand:     true,
}

// The seating says who is heard, and from where.
type seating struct {
	boards  int
	out     logic.SeatSet
	winners logic.SeatSet
	inFever logic.SeatSet
	giant   logic.Character // AnyCharacter outside a boss fight
}

func seatingOf(sound logic.Sound) seating {
	boards := min(max(sound.Boards, 0), logic.MaxSeats)
	return seating{boards: boards, out: sound.Out, winners: sound.Winners, inFever: sound.InFever, giant: sound.Giant}
}

// isInFever reports whether an event comes from a board that is in fever.
func (s seating) isInFever(e logic.Event) bool { return e.Seat != 0 && s.inFever.Has(int(e.Seat)-1) }

// isParty reports whether there are more boards than in a duel.
func (s seating) isParty() bool { return s.boards > duelBoards }

// bus returns where a seat, counted from 0, is heard.
func (s seating) bus(seat int) bus { return seatBuses[s.boards][seat] }

// seatGain is the gain at which the seats that still play are together as loud as two.
func (s seating) seatGain() float32 {
	playing := (logic.FirstSeats(s.boards) &^ s.out).Count()
	return squareRoot(duelBoards / float32(max(playing, duelBoards)))
}

func squareRoot(v float32) float32 { return float32(math.Sqrt(float64(v))) }

// A disguise changes a character's voice, so that several seats of a party that have one character can be told apart,
// and a giant from them all.
type disguise struct {
	register int     // added to the timbre's
	size     float32 // multiplies the timbre's
	drawl    float32 // the share by which each syllable is longer
}

// disguises holds the disguise that goes with each coat that tells seats apart. The steps keep the voices in one chord.
var disguises = [logic.MaxSeats]disguise{
	{size: 1}, {register: 2, size: 1.12}, {register: -3, size: 0.88}, {register: 4, size: 1.22},
}
