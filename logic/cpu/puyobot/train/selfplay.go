package main

import (
	"runtime"
	"sync"
	"sync/atomic"

	"rensa/logic"
	"rensa/logic/cpu/puyobot"
	"rensa/logic/match"
)

// episode is how a round went for one side.
type episode struct {
	decisions []puyobot.Decision
	outcome   float32 // 1 for a win, 0.5 for a draw, 0 for a loss
}

const (
	explorePercent = 3
	tickLimit      = 4 * 60 * logic.TicksPerSecond
)

// paceLevels gives the levels at whose pace the two sides play, round after round. People
// are slower than level 5, so some rounds teach the judge to face a slow player, and to be one.
var paceLevels = [...][2]int{
	{5, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 5},
	{5, 4}, {4, 4}, {4, 3},
}

// selfPlay starts playing rounds on every core. The channel delivers two episodes for each round, one for each side,
// once all are over.
func selfPlay(judge *puyobot.Judge, rules *match.Rules, seed uint64, rounds int) <-chan []episode {
	done := make(chan []episode, 1)
	episodes := make([]episode, 2*rounds)
	go func() {
		var next atomic.Int64
		var players sync.WaitGroup
		for range runtime.GOMAXPROCS(0) {
			players.Go(func() {
				for {
					i := next.Add(1) - 1
					if i >= int64(rounds) {
						return
					}
					play(judge, rules, seed+uint64(i), episodes[2*i:2*i+2])
				}
			})
		}
		players.Wait()
		done <- episodes
	}()
	return done
}

// play plays one round, and fills in the episodes of its two sides.
func play(judge *puyobot.Judge, rules *match.Rules, seed uint64, sides []episode) {
	seat := match.Seat{Rules: *rules}
	setup := match.Setup{Mode: match.Versus, Seats: [logic.MaxSeats]match.Seat{seat, seat}}
	runner := match.Runner{Round: match.NewRound(&setup, seed)}

	paces := paceLevels[seed%uint64(len(paceLevels))]
	var players [2]*puyobot.SelfPlayer
	for i := range players {
		random := logic.NewRand(seed, logic.PlayerStream+logic.Stream(i))
		players[i] = puyobot.NewSelfPlayer(judge, paces[i], explorePercent, random)
		runner.Players[i] = players[i]
	}

	for !runner.Round.Over && runner.Round.Tick < tickLimit {
		runner.Step(nil)
	}

	var outcome float32 // for the first side
	switch runner.Round.Winner {
	case 0:
		outcome = 0.5
	case 1:
		outcome = 1
	}
	sides[0] = episode{players[0].Decisions, outcome}
	sides[1] = episode{players[1].Decisions, 1 - outcome}
}

// meanLength is the mean number of decisions in an episode.
func meanLength(episodes []episode) float64 {
	var decisions int
	for _, e := range episodes {
		decisions += len(e.decisions)
	}
	return float64(decisions) / float64(len(episodes))
}
