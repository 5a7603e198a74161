package match

import (
	"cmp"

	"rensa/logic"
)

// Handicap is what a step of the dial does. Steps 1 to 5 leave colours, speed and scores alone, so that
// whoever is helped still plays, and learns, the real game. Only Little eases the rules too.
type Handicap struct {
	Attack   int32 // the percent of the usual garbage that the seat makes, whether it cancels or sends
	Rows     int32 // the rows of garbage that the seat starts with
	Distance int32 // the percent of the usual depth that the seat must dig in a race
	Shield   int32 // the percent of the garbage that is sent to the seat which never arrives
	Gentle   bool  // the seat's rules are eased for a small child; see little.go
	Marks    bool  // the board shows a good place for the piece, or a good way to dig
}

// handicaps says what each step does. Replays depend on this table, so a change needs a new replay
// version that keeps the old one.
var handicaps = [...]Handicap{
	Little:    {Attack: 250, Distance: 70, Shield: 33, Gentle: true, Marks: true},
	MostHelp:  {Attack: 250, Distance: 80},
	2:         {Attack: 140, Distance: 92},
	EvenDial:  {Attack: 100, Distance: 100},
	4:         {Attack: 70, Rows: 1, Distance: 110},
	LeastHelp: {Attack: 40, Rows: 3, Distance: 125},
}

// DialStep returns what a step does; 0 stands for EvenDial.
func DialStep(step Dial) Handicap { return handicaps[cmp.Or(step, EvenDial)] }

// dialledRules returns a seat's rules as its character, its dial and a boss fight leave them.
func dialledRules(setup *Setup, seat *Seat) Rules {
	rules := seat.Rules
	rules.Puyo.Build = rules.Puyo.BuildOf(seat.Character)
	if handicap := rules.Game.Info().handicap; handicap != nil {
		handicap(setup, &rules, DialStep(seat.Dial))
	}
	if setup.Mode == Boss {
		adaptToFight(&rules, seat.Dial == Little)
	}
	return rules
}

// RulesInPlay returns the rules by which a seat's board plays, which its character and its dial may have changed.
func (s *Setup) RulesInPlay(seat int) Rules { return dialledRules(s, &s.Seats[seat]) }

// newBoard makes a seat's board of a game, with its handicaps.
func newBoard(setup *Setup, seat *Seat, game Game, seed uint64) logic.Board {
	rules := dialledRules(setup, seat)
	start := logic.Start{
		Seed:        seed,
		Countdown:   setup.Countdown(),
		GarbageRows: min(seat.GarbageRows+DialStep(seat.Dial).Rows, MaxGarbageRows),
		Versus:      setup.Mode == Versus || setup.Mode == Boss,
		Quirks:      setup.Quirks,
	}
	return game.Info().newBoard(setup, &rules, start)
}
