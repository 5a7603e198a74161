// Command tune improves level 5's weights for Blocks. Each trial is a solo game in which garbage arrives at random. Its
// score is the lines that the CPU sends before the game ends.
package main

import (
	"flag"
	"os"

	"rensa/logic"
	"rensa/logic/cpu/evolve"
	"rensa/logic/cpu/tetrobot"
	"rensa/logic/match"
)

func main() {
	o := evolve.Flags(flag.CommandLine)
	width := flag.Int("width", 8, "the beam's width")
	flag.Parse()
	start := tetrobot.ExpertWeights()
	o.Run(start[:], os.Stdout, func(weights []int32, seed uint64) float64 {
		return trial(tetrobot.Weights(weights), *width, seed)
	})
}

const (
	pieces      = 120 // the length of a trial
	lumpPercent = 12  // the chance that 2 to 6 rows of garbage come after a piece
)

// trial returns the rows sent for each hundred pieces that the game should have lasted.
func trial(weights tetrobot.Weights, width int, seed uint64) float64 {
	setup := match.Setup{Mode: match.Solo}
	setup.Seats[0].Rules = match.Tetro.DefaultRules(match.Versus)
	round := match.NewRound(&setup, seed)
	runner := match.Runner{Round: round}
	runner.Players[0] = tetrobot.Trial(weights, width, logic.NewRand(seed, logic.PlayerStream))

	random := logic.NewRand(seed, logic.DecorationStream)
	for !round.Over && round.Status[0].Pieces < pieces {
		placed := round.Status[0].Pieces
		runner.Step(nil)
		if round.Status[0].Pieces > placed && random.Chance(lumpPercent) {
			round.AddGarbage(0, int32(2+random.Intn(5)))
		}
	}
	return 100 * float64(round.Ledger(0).Made) / pieces
}
