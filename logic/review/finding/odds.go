package finding

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/review/chance"
)

// Odds are a seat's chances to win in one position. Both are 0 if there is no judge.
type Odds struct {
	Real chance.Chance // between the players at the strengths that the judge was given
	// Even is the chance if every player were as strong as the seat's own. Against a far stronger rival no move changes
	// the real chance much, so this is what tells a good move from a bad one.
	Even chance.Chance
}

// Equals gives every seat the same strength.
func Equals(grade logic.Grade) (equals chance.Strengths) {
	for seat := range equals {
		equals[seat] = grade
	}
	return equals
}

// OddsIn judges a round for a seat. It is given the strengths for the real chance, and the grade for the
// even one. The judge may be nil.
func OddsIn(judge *chance.Judge, round *match.Round, seat int, players chance.Strengths, grade logic.Grade) Odds {
	if judge == nil {
		return Odds{}
	}
	return Odds{Real: judge.Chances(round, players)[seat], Even: judge.Chances(round, Equals(grade))[seat]}
}

// SetOdds makes a moment show the real chances, and be ranked by the even ones. Its kind must have been set. Where the
// real chances go against the kind, they show no change.
func (m *Moment) SetOdds(before, after Odds) {
	m.Stake = before.Even - after.Even
	m.Before = before.Real
	m.After = after.Real
	if m.Kind.Good() {
		m.After = max(m.After, m.Before)
	} else {
		m.Before = max(m.Before, m.After)
	}
}
