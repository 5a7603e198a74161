// Package cpu makes the players that are not people. Start reading at NewRunner; each game's CPU has a package
// below this one. A CPU presses the same buttons as a person does. It does a fixed amount of work in each
// tick, so a seed gives the same game, unless a logic.Deadline cuts it short while a person waits for the frame.
package cpu

import (
	"rensa/logic"
	"rensa/logic/cpu/drillbot"
	"rensa/logic/cpu/puyobot"
	"rensa/logic/cpu/tetrobot"
	"rensa/logic/match"
)

// bots makes the CPU of each game that has one.
var bots = [match.GameCount]func(who match.Who, random logic.Rand) logic.Player{
	match.Puyo: func(who match.Who, random logic.Rand) logic.Player {
		return puyobot.New(who.Grade(), who.Style(), random)
	},
	match.Tetro: func(who match.Who, random logic.Rand) logic.Player {
		return tetrobot.New(who.Level(), random)
	},
	match.Drill: func(who match.Who, random logic.Rand) logic.Player {
		return drillbot.New(who.Grade(), random)
	},
	match.Swap: newSwapPlayer,
}

// NewRunner seats a set-up's players at a round. A person's seat is idle until the
// caller puts the person there.
func NewRunner(setup *match.Setup, round *match.Round) match.Runner {
	runner := match.Runner{Round: round}
	for seat := range setup.Boards() {
		s := &setup.Seats[seat]
		random := logic.NewRand(round.Seed, logic.PlayerStream+logic.Stream(seat))
		switch {
		case s.Who == match.Random:
			runner.Players[seat] = &randomPlayer{random: random}
		case s.Who.Level() > 0:
			runner.Players[seat] = bots[s.Rules.Game](s.Who, random)
			if setup.Mode == match.Boss {
				runner.Players[seat] = newMate(runner.Players[seat], s.Who, random)
			}
			runner.Thinkers = runner.Thinkers.With(seat)
		default:
			runner.Players[seat] = idle{}
		}
	}
	return runner
}
