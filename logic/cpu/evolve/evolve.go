// Package evolve tunes a CPU's weights by an evolution strategy. In each generation it tries many random
// changes, each in both directions on the same seed, and steps towards the directions that did better.
// Only the tune commands use it. Start reading at Options.Run.
package evolve

import (
	"flag"
	"fmt"
	"io"
	"math"
	"sync"

	"rensa/logic"
)

// Options says for how long to search, and in how large steps. Flags describes each.
type Options struct {
	Generations, Trials int
	Spread, Rate        float64
	Seed                uint64
}

// Flags defines a flag for each option.
func Flags(flags *flag.FlagSet) *Options {
	o := new(Options)
	flags.IntVar(&o.Generations, "generations", 60, "steps to take")
	flags.IntVar(&o.Trials, "trials", 150, "pairs of opposite changes in a generation")
	flags.Float64Var(&o.Spread, "spread", 30, "the size of a change to a small weight")
	flags.Float64Var(&o.Rate, "rate", 3, "the size of the first step; the last is a fifth of it")
	flags.Uint64Var(&o.Seed, "seed", 1<<32, "of the changes and of the games")
	return o
}

// point is a set of weights before rounding.
type point []float64

// plus returns p + times*q.
func (p point) plus(times float64, q point) point {
	sum := make(point, len(p))
	for i := range p {
		sum[i] = p[i] + times*q[i]
	}
	return sum
}

func (p point) rounded() []int32 {
	weights := make([]int32, len(p))
	for i := range p {
		weights[i] = int32(math.Round(p[i]))
	}
	return weights
}

// Trial plays with some weights and a seed, and returns a score. Higher is better.
type Trial func(weights []int32, seed uint64) float64

// experiment is one random change of the weights, with the scores of adding it and of subtracting it.
type experiment struct {
	change            point
	added, subtracted float64
}

// Run starts from the given weights, and returns weights that score better. It reports each generation.
func (o *Options) Run(first []int32, report io.Writer, trial Trial) []int32 {
	random := logic.NewRand(o.Seed, logic.PlayerStream)
	centre := make(point, len(first))
	for i, w := range first {
		centre[i] = float64(w)
	}

	trials := float64(o.Trials)
	for generation := range o.Generations {
		uphill := make(point, len(centre))
		var total, squares float64
		for _, e := range o.experiments(centre, &random, trial) {
			gain := e.added - e.subtracted
			uphill = uphill.plus(gain, e.change)
			total = total + e.added + e.subtracted
			squares += gain * gain
		}

		// Dividing by the typical gain makes the step independent of the scale of the scores.
		rate := o.Rate * (1 - 0.8*float64(generation)/float64(o.Generations))
		centre = centre.plus(rate/trials/math.Sqrt(1+squares/trials), uphill)
		_, _ = fmt.Fprintf(report, "%3d mean %8.1f %v\n", generation+1, total/2/trials, centre.rounded())
	}
	return centre.rounded()
}

// experiments runs one generation's trials in parallel. Each is a random change of centre, the weights so far.
func (o *Options) experiments(centre point, random *logic.Rand, trial Trial) []experiment {
	all := make([]experiment, o.Trials)
	var games sync.WaitGroup
	for i := range all {
		e := &all[i]
		for _, w := range centre {
			sign := float64(2*random.Intn(2) - 1)
			e.change = append(e.change, sign*(o.Spread+math.Abs(w)/6))
		}
		seed := random.Uint64()
		games.Go(func() {
			e.added = trial(centre.plus(1, e.change).rounded(), seed)
			e.subtracted = trial(centre.plus(-1, e.change).rounded(), seed)
		})
	}
	games.Wait()
	return all
}
