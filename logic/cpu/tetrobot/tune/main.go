// Command tune improves level 5's weights for Blocks. Each trial is a game alone under lumps of
// garbage, which counts by the lines that it sends before it ends.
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
	o.Run(start[:], os.Stdout, func(weights []int32, seed uint64) float64 { return trial(tetrobot.Weights(weights), *width, seed) })
}

const (
	pieces      = 120
	lumpPercent = 12 // of pieces after which 2 to 6 lines come
)

// trial returns the lines sent for each hundred pieces that the game should have lasted.
func trial(weights tetrobot.Weights, width int, seed uint64) float64 {
	rules := match.Tetro.DefaultRules(match.Versus)
	random := logic.NewRand(seed, logic.DecorationStream)
	round := match.NewRound(&match.Setup{Mode: match.Solo, Seats: [logic.MaxSeats]match.Seat{{Rules: rules}}}, seed)
	runner := match.Runner{Round: round, Players: [logic.MaxSeats]logic.Player{tetrobot.Trial(weights, width, logic.NewRand(seed, logic.PlayerStream))}}
	for placed := int32(0); !round.Over && placed < pieces; placed = round.Status[0].Pieces {
		runner.Step(nil)
		if round.Status[0].Pieces > placed && random.Chance(lumpPercent) {
			round.AddGarbage(0, int32(2+random.Intn(5)))
		}
	}
	return 100 * float64(round.Ledger(0).Made) / pieces
}
