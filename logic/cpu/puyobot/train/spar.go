package main

import (
	"runtime"
	"sync"
	"sync/atomic"

	"rensa/logic"
	"rensa/logic/cpu/puyobot"
	"rensa/logic/match"
)

// course is how one side's round went.
type course struct {
	decisions []puyobot.Decision
	outcome   float32 // 1 for a win, 0 for a loss
}

const (
	whims     = 3 // decisions in a hundred
	tickLimit = 4 * 60 * logic.TicksPerSecond
)

// spar starts playing rounds on every core, and delivers both sides of each.
func spar(judge *puyobot.Judge, rules *match.Rules, seed uint64, rounds int) <-chan []course {
	done := make(chan []course, 1)
	courses := make([]course, 2*rounds)
	go func() {
		var next atomic.Int64
		var players sync.WaitGroup
		for range runtime.GOMAXPROCS(0) {
			players.Go(func() {
				for i := next.Add(1) - 1; i < int64(rounds); i = next.Add(1) - 1 {
					play(judge, rules, seed+uint64(i), courses[2*i:2*i+2])
				}
			})
		}
		players.Wait()
		done <- courses
	}()
	return done
}

func play(judge *puyobot.Judge, rules *match.Rules, seed uint64, sides []course) {
	seat := match.Seat{Rules: *rules}
	runner := match.Runner{Round: match.NewRound(&match.Setup{Mode: match.Versus, Seats: [logic.MaxSeats]match.Seat{seat, seat}}, seed)}
	// People are slower, so some rounds teach it to face slow hands, and to have them.
	hands := [...][2]int{{5, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 4}, {4, 4}, {4, 3}}
	var partners [2]*puyobot.Sparring
	for i := range partners {
		partners[i] = puyobot.NewSparring(judge, hands[seed%uint64(len(hands))][i], whims, logic.NewRand(seed, logic.PlayerStream+logic.Stream(i)))
		runner.Players[i] = partners[i]
	}
	for !runner.Round.Over && runner.Round.Tick < tickLimit {
		runner.Step(nil)
	}
	first := [...]float32{0.5, 1, 0}[runner.Round.Winner]
	sides[0] = course{partners[0].Decisions, first}
	sides[1] = course{partners[1].Decisions, 1 - first}
}

func meanLength(courses []course) float64 {
	var decisions int
	for _, c := range courses {
		decisions += len(c.decisions)
	}
	return float64(decisions) / float64(len(courses))
}
