package chance

import (
	"math/bits"

	"rensa/logic"
	"rensa/logic/match"
)

// This file, and the file of each game, turn a seat into the network's inputs. After any change to what they return,
// the network must be fitted anew.

// Inputs describes one seat, in numbers between -3 and 3 times Unit. It has a part for the seat's place among the
// others, and one for each game. The part of a game that the seat does not play is all 0.
type Inputs [InputCount]int16

// These say where each part of Inputs begins, and how many inputs there are in all.
const (
	rensaPart  = tableInputs
	feverPart  = rensaPart + gradeInputs + rensaInputs + dangerInputs
	blocksPart = feverPart + feverInputs
	drillPart  = blocksPart + gradeInputs + blocksInputs
	InputCount = drillPart + gradeInputs + drillInputs
)

// A summary is what a seat's rivals are told about it, whichever game it plays. Each member is an input.
type summary struct {
	blocks   int16 // it plays Blocks
	height   int16 // how near it is to the top once its garbage has fallen
	buried   int16 // the garbage or the holes that it must dig through
	material int16 // the puyos or lines from which it can make an attack
	attack   int16 // the attack that it has ready
	incoming int16
	busy     int16 // the time until its running chain ends
}

// describe plays out the sides that look has left, and returns the inputs of each seat in play.
func (j *Judge) describe(r *match.Round) (inputs [logic.MaxSeats]Inputs) {
	j.playOut(r)

	var summaries [logic.MaxSeats]summary
	for seat := range InPlay(r).All() {
		s := &j.sides[seat]
		in := &inputs[seat]
		// In Swap, the board in front is described last, so that its summary stands.
		if r.IsSwap() && r.FrontGame(seat) == match.Puyo {
			describeBlocks(s, s.incoming()/j.linePuyos, in)
		}
		if s.rensa.present {
			summaries[seat] = j.describeRensa(s, in)
		}
		switch r.FrontGame(seat) {
		case match.Tetro:
			summaries[seat] = describeBlocks(s, s.incoming()/r.TrayUnit(seat), in)
		case match.Drill:
			j.describeDrill(r, seat, in)
		default:
		}
	}

	for seat := range InPlay(r).All() {
		table := j.describeTable(r, seat, &summaries)
		copy(inputs[seat][:], table[:])
	}
	return inputs
}

const tableInputs = 19

// describeTable describes a seat's place among the others. Several rivals are told as their mean.
func (j *Judge) describeTable(r *match.Round, seat int, summaries *[logic.MaxSeats]summary) [tableInputs]int16 {
	own := &j.sides[seat]
	rivals := r.Rivals(seat) & InPlay(r)
	mates := r.Mates(seat).Without(seat) & InPlay(r)
	count := int16(max(rivals.Count(), 1))

	var sum summary
	var gradeLead, greatestDeficit int32
	for rival := range rivals.All() {
		sum.add(&summaries[rival])
		lead := int32(own.grade) - int32(j.sides[rival].grade)
		gradeLead += lead
		greatestDeficit = max(greatestDeficit, -lead)
	}
	gradeLead /= int32(count)

	var swapFront, swapSoon int16
	if r.IsSwap() {
		swapFront = 2*flag(r.FrontGame(seat) == match.Puyo) - Unit
		swapSoon = Unit - clamped(r.SwapClock().TicksLeft, 10*logic.TicksPerSecond)
	}

	return [...]int16{
		// These inputs say who is at the table, and how long they have played.
		ratio(int32(count)-1, 2), flag(mates != 0), sum.blocks / count, ratio(r.Clock(), 2*60*logic.TicksPerSecond),
		// These inputs compare the players.
		ratio(gradeLead, logic.GradesPerLevel), ratio(greatestDeficit, logic.GradesPerLevel),
		ratio(max(own.handicap.Attack-100, 0), 100), ratio(max(100-own.handicap.Attack, 0), 50), flag(own.handicap.Gentle),
		// These inputs describe the rivals.
		sum.height / count, sum.buried / count, sum.material / count, sum.attack / count,
		sum.incoming / count, sum.busy / count, summaries[seat].attack - sum.attack/count,
		// These inputs are those of Swap.
		flag(r.IsSwap()), swapFront, swapSoon,
	}
}

func (s *summary) add(other *summary) {
	s.blocks += other.blocks
	s.height += other.height
	s.buried += other.buried
	s.material += other.material
	s.attack += other.attack
	s.incoming += other.incoming
	s.busy += other.busy
}

const gradeInputs = 6

// describeGrade has an input that is always on, one that fills up on the way to each higher level, and one for
// the highest level alone, which thinks in another way than the grades just below it.
func describeGrade(grade logic.Grade) [gradeInputs]int16 {
	beyond := func(level int) int16 {
		return clamped(max(int32(grade)-int32(logic.GradeOf(level)), 0), logic.GradesPerLevel)
	}
	return [...]int16{Unit, beyond(1), beyond(2), beyond(3), beyond(4), flag(grade >= logic.HighestGrade)}
}

// put copies values into the inputs from an index on, and returns the index after them.
func (in *Inputs) put(index int, values []int16) int { return index + copy(in[index:], values) }

// ratio is the input n/whole, kept between -3 and 3.
func ratio(n, whole int32) int16 {
	return int16(min(max(int64(n)*Unit/int64(whole), -3*Unit), 3*Unit))
}

// clamped is the input n/limit, kept between -1 and 1. It tells small numbers apart, and no others.
func clamped(n, limit int32) int16 { return min(max(ratio(n, limit), -Unit), Unit) }

// flag is the input 1 or 0.
func flag(on bool) int16 {
	if on {
		return Unit
	}
	return 0
}

// amount is an input for any number of garbage puyos. It takes the square root, so it is 1 for a field full of them.
func amount(puyos int32) int16 {
	const fullField = 72
	return ratio(squareRoot(int64(puyos)*Unit*Unit/fullField), Unit)
}

// squareRoot is the square root, rounded down, of a number that is not negative.
func squareRoot(n int64) int32 {
	var root int64
	for bit := int64(1) << (bits.Len64(uint64(n)) / 2); bit > 0; bit >>= 1 {
		if tried := root + bit; tried*tried <= n {
			root = tried
		}
	}
	return int32(root)
}

func abs(n int32) int32 { return max(n, -n) }
