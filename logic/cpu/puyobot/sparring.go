package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// Decision is a choice that a sparring partner made.
type Decision struct {
	Inputs       Inputs // of the option that it took
	Chosen, Best int32  // the verdicts on that, and on the best
}

// Sparring is a player for the judge's training, and never for a game. It peeks at the
// coming pairs, which lets a tiny search build like the strongest level's in a hundredth
// of the time. It sometimes takes an option that is not the best, to learn what follows.
type Sparring struct {
	bot
	Decisions []Decision
}

// NewSparring returns a partner with a level's hands, who tries something else so many times in a hundred.
func NewSparring(judge *Judge, hands, whims int, random logic.Rand) *Sparring {
	l := levelOf(strongest)
	l.pace, l.width, l.depth, l.ahead, l.fresh = levelOf(hands).pace, 6+random.Intn(4), 8, 0, 1
	s := new(Sparring)
	s.init(l, random)
	s.judge = judge
	// Both sides get the same pairs, and would otherwise build the same field.
	for i := range Tunable {
		w := &s.planner.search.weights[i]
		*w += *w * int32(s.random.Intn(11)-5) / 100
	}
	daring := int32(whims * (s.random.Intn(Unit/4) - Unit/6) / 2)
	s.pick = func(options []option) *option {
		choice := bestOption(options, daring)
		if s.random.Chance(whims) {
			choice = s.whim(options)
		}
		s.Decisions = append(s.Decisions, Decision{choice.inputs, choice.verdict, bestOption(options, 0).verdict})
		return choice
	}
	return s
}

// whim picks at random, but seldom what is far worse than the best.
func (s *Sparring) whim(options []option) (choice *option) {
	const spread = 4 * Unit
	best := int32(2 * Lost)
	for i := range options {
		if liking := options[i].verdict + int32(s.random.Intn(spread)); liking > best {
			best = liking
			choice = &options[i]
		}
	}
	return choice
}

// Buttons implements logic.Player.
func (s *Sparring) Buttons(view logic.View) logic.Pad {
	s.planner.peek = view.Own.(*puyo.Board)
	return s.bot.Buttons(view)
}
