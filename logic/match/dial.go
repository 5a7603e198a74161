package match

import "cmp"

// The dial is a handicap with five steps, from the most help for a seat to the least.
const (
	MostHelp  = 1
	EvenDial  = 3
	LeastHelp = 5
)

// Handicap is what a step of the dial does. Colours, speed and scores are left alone, so that
// whoever is helped still plays, and learns, the real game.
type Handicap struct {
	Attack   int32 // the percent of the usual garbage that the seat makes, whether it cancels or sends
	Rows     int32 // the rows of garbage that the seat starts with
	Distance int32 // the percent of the usual depth that the seat must dig in a race
}

// dial says what each step does. Replays depend on this table, so a change needs a new replay
// version that keeps the old one.
var dial = [...]Handicap{
	MostHelp:  {Attack: 250, Distance: 80},
	2:         {Attack: 140, Distance: 92},
	EvenDial:  {Attack: 100, Distance: 100},
	4:         {Attack: 70, Rows: 1, Distance: 110},
	LeastHelp: {Attack: 40, Rows: 3, Distance: 125},
}

// DialStep returns what a step does; 0 stands for EvenDial.
func DialStep(step int32) Handicap { return dial[cmp.Or(step, EvenDial)] }

// Dialled reports whether the seat's dial changes anything.
func (s *Seat) Dialled() bool { return s.Dial != 0 && s.Dial != EvenDial }
