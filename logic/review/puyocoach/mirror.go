package puyocoach

import (
	"rensa/logic/match"
	"rensa/logic/review/chance"
)

// mirror is an imaginary duel in which both seats have the player's own board, and no garbage waits. It shows what a
// move does to the player's field, even if the real round is as good as lost or has no rival.
type mirror struct {
	round *match.Round
	judge *chance.Judge
}

func newMirror(rules match.Rules) mirror {
	duel := &match.Setup{Mode: match.Versus, FirstTo: 1}
	duel.Seats[0].Rules = rules
	duel.Seats[1].Rules = rules
	return mirror{round: match.NewRound(duel, 0), judge: chance.NewJudge(duel)}
}

// mirroredCost is the chance that the played move of a turn would have thrown away in the mirror, beside a better one.
func (c *coach) mirroredCost(t *turn, better *option) chance.Chance {
	m := &c.mirror
	for seat := range m.round.Boards() {
		m.round.Board[seat].CopyFrom(t.start.Board[c.seat])
	}

	// The judge expects a beginner to spoil any field, and so sees little in a good one. A regular player can use it.
	grade := max(c.grade, regularGrade)
	players := chance.Strengths{grade, grade}
	after := func(o *option) chance.Chance { return m.judge.ChancesWith(m.round, players, 0, t.placed(o))[0] }
	return after(better) - after(&t.played)
}
