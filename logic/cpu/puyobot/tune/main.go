// Command tune improves the CPU's weights by an evolution strategy: it tries
// random changes in opposite pairs on the same pairs of puyos, and steps towards
// those that built the larger chain.
package main

import (
	"flag"
	"fmt"
	"io"
	"math"
	"os"

	"rensa/logic"
	"rensa/logic/cpu/puyobot"
	"rensa/logic/puyo"
)

type options struct {
	generations, trials, width, colours int
	spread, rate                        float64
	seed                                uint64
}

func main() {
	var o options
	flag.IntVar(&o.generations, "generations", 60, "steps to take")
	flag.IntVar(&o.trials, "trials", 150, "pairs of opposite changes in a generation")
	flag.IntVar(&o.width, "width", 8, "the beam's width")
	flag.IntVar(&o.colours, "colours", 4, "colours in play")
	flag.Float64Var(&o.spread, "spread", 30, "the size of a change to a small weight")
	flag.Float64Var(&o.rate, "rate", 3, "the size of the first step; the last is a fifth of it")
	flag.Uint64Var(&o.seed, "seed", 1<<32, "of the changes and of the pairs")
	flag.Parse()
	tune(o, os.Stdout)
}

// point is a set of weights before rounding.
type point [len(puyobot.Weights{})]float64

func (p point) plus(times float64, q point) point {
	for i := range p {
		p[i] += times * q[i]
	}
	return p
}

func (p point) rounded() (w puyobot.Weights) {
	for i := range p {
		w[i] = int32(math.Round(p[i]))
	}
	return w
}

func tune(o options, out io.Writer) {
	rules := puyo.Tsu()
	rules.Colours = int32(o.colours)
	random := logic.NewRand(o.seed, logic.PlayerStream)
	var centre point
	for i, w := range puyobot.DefaultWeights() {
		centre[i] = float64(w)
	}
	for generation := range o.generations {
		var uphill point
		var total, squares float64
		for range o.trials {
			var change point
			for i := range puyobot.Tunable {
				change[i] = float64(2*random.Intn(2)-1) * (o.spread + math.Abs(centre[i])/8)
			}
			seed := random.Uint64()
			with := float64(puyobot.Trial(centre.plus(1, change).rounded(), &rules, o.width, seed))
			against := float64(puyobot.Trial(centre.plus(-1, change).rounded(), &rules, o.width, seed))
			uphill = uphill.plus(with-against, change)
			total += with + against
			squares += (with - against) * (with - against)
		}
		trials := float64(o.trials)
		rate := o.rate * (1 - 0.8*float64(generation)/float64(o.generations))
		centre = centre.plus(rate/trials/math.Sqrt(1+squares/trials), uphill)
		_, _ = fmt.Fprintf(out, "%3d mean %6.0f %v\n", generation+1, total/2/trials, centre.rounded())
	}
}
