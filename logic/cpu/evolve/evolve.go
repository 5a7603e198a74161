// Package evolve tunes a CPU's weights by an evolution strategy: it tries random changes in opposite
// pairs on the same seed, and steps towards those that did better. Only the tune commands use it.
package evolve

import (
	"flag"
	"fmt"
	"io"
	"math"
	"sync"

	"rensa/logic"
)

// Options says how long and how boldly to search.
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

// Run returns weights for which a trial gives more than for the first. It reports each generation.
func (o *Options) Run(first []int32, report io.Writer, trial func(weights []int32, seed uint64) float64) []int32 {
	random := logic.NewRand(o.Seed, logic.PlayerStream)
	centre := make(point, len(first))
	for i, w := range first {
		centre[i] = float64(w)
	}
	for generation := range o.Generations {
		changes := make([]point, o.Trials)
		results := make([][2]float64, o.Trials)
		var games sync.WaitGroup
		for t := range changes {
			for _, w := range centre {
				changes[t] = append(changes[t], float64(2*random.Intn(2)-1)*(o.Spread+math.Abs(w)/6))
			}
			seed := random.Uint64()
			games.Go(func() {
				results[t] = [2]float64{trial(centre.plus(1, changes[t]).rounded(), seed), trial(centre.plus(-1, changes[t]).rounded(), seed)}
			})
		}
		games.Wait()

		uphill := make(point, len(centre))
		trials := float64(o.Trials)
		var total, squares float64
		for t, r := range results {
			uphill = uphill.plus(r[0]-r[1], changes[t])
			total = total + r[0] + r[1]
			squares = squares + (r[0]-r[1])*(r[0]-r[1])
		}
		rate := o.Rate * (1 - 0.8*float64(generation)/float64(o.Generations))
		centre = centre.plus(rate/trials/math.Sqrt(1+squares/trials), uphill)
		_, _ = fmt.Fprintf(report, "%3d mean %8.1f %v\n", generation+1, total/2/trials, centre.rounded())
	}
	return centre.rounded()
}
