package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// Decision is a choice that a SelfPlayer made.
type Decision struct {
	Inputs Inputs // the inputs of the option that it took
	Chosen int32  // the judge's verdict on the option that it took
	Best   int32  // the verdict on the best option
}

// SelfPlayer plays the rounds from which a judge learns, and never plays a real game. It alone may read the
// coming pairs, which lets a tiny search build like the strongest level's in a hundredth of the time.
// It sometimes explores, which is to take an option that is not the best, so that the judge learns what follows.
type SelfPlayer struct {
	bot
	Decisions []Decision

	explorePercent int
	fireBonus      int32
}

// NewSelfPlayer returns a player with the pace of the given level, who explores in so many percent of its decisions.
func NewSelfPlayer(judge *Judge, paceLevel, explorePercent int, random logic.Rand) *SelfPlayer {
	l := levelOf(strongest)
	l.pace = levelOf(paceLevel).pace
	l.width = 6 + random.Intn(4)
	l.depth = 8
	l.ahead = 0
	l.fresh = 1

	s := &SelfPlayer{explorePercent: explorePercent}
	s.init(l, random)
	s.judge = judge
	s.pick = s.pickAndRecord

	// Both sides get the same pairs, and with the same weights they would build the same field.
	for i := range Tunable {
		w := &s.planner.search.weights[i]
		percent := int32(s.random.Intn(11) - 5)
		*w += *w * percent / 100
	}
	// Some players are eager to fire and some are reluctant, so that the judge sees both.
	s.fireBonus = int32(explorePercent * (s.random.Intn(Unit/4) - Unit/6) / 2)
	return s
}

func (s *SelfPlayer) pickAndRecord(options []option) *option {
	choice := bestOption(options, s.fireBonus)
	if s.random.Chance(s.explorePercent) {
		choice = s.explore(options)
	}

	best := bestOption(options, 0)
	s.Decisions = append(s.Decisions, Decision{Inputs: choice.inputs, Chosen: choice.verdict, Best: best.verdict})
	return choice
}

// explore picks an option at random, but seldom one that is far worse than the best.
func (s *SelfPlayer) explore(options []option) (choice *option) {
	const noise = 4 * Unit
	best := int32(2 * Lost)
	for i := range options {
		verdict := options[i].verdict + int32(s.random.Intn(noise))
		if verdict > best {
			best = verdict
			choice = &options[i]
		}
	}
	return choice
}

// Buttons implements logic.Player.
func (s *SelfPlayer) Buttons(view logic.View) logic.Pad {
	s.planner.peek = view.Own.(*puyo.Board)
	return s.bot.Buttons(view)
}
