// Command tune improves the weights with which the CPU builds a chain. Each trial is one narrow search along random
// pairs, and its score is that of the largest chain that it finds.
package main

import (
	"flag"
	"os"

	"rensa/logic/cpu/evolve"
	"rensa/logic/cpu/puyobot"
	"rensa/logic/puyo"
)

func main() {
	o := evolve.Flags(flag.CommandLine)
	width := flag.Int("width", 8, "the beam's width")
	colours := flag.Int("colours", 4, "colours in play")
	flag.Parse()

	rules := puyo.Tsu()
	rules.Colours = int32(*colours)
	start := puyobot.DefaultWeights()
	o.Run(start[:puyobot.Tunable], os.Stdout, func(tuned []int32, seed uint64) float64 {
		weights := start
		copy(weights[:], tuned)
		return float64(puyobot.Trial(weights, &rules, *width, seed))
	})
}
