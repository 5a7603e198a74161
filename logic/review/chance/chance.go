// Package chance tells each seat's chance to win a round, from one moment's position and the players' strengths.
// Start reading at Judge, which weighs a position, and go on to Scout, which finds out how strong the players are.
//
// Everything here is worked out in whole numbers, so every processor gives the same answer, and only NewJudge and
// NewScout allocate. The command in the folder fit makes the judge's network, from the rounds of package corpus.
package chance

import (
	"rensa/logic"
	"rensa/logic/match"
)

// Chance is a probability in thousandths.
type Chance int32

// Certain is the chance of a seat that has won.
const Certain Chance = 1000

// Percent is the chance in whole percent, rounded to the nearest.
func (c Chance) Percent() int { return int((100*c + Certain/2) / Certain) }

// Chances has the chance that each seat is among the winners. Mates have the same chance, and the chances of
// all teams add up to Certain, unless the round has ended in a draw.
type Chances [logic.MaxSeats]Chance

// Strengths has each player's strength, as the grade of the CPU that plays about as well.
type Strengths [logic.MaxSeats]logic.Grade

// Covers reports whether there is a chance to give in the rounds of a set-up. There is in every game's versus.
// A solo game has nobody to beat, and no network has been fitted to boss fights.
func Covers(setup *match.Setup) bool { return setup.Mode == match.Versus }
