package main

import (
	"math"
	"slices"

	"rensa/logic"
)

// learner teaches a network by temporal differences: a moment's target is mostly the target of the next moment, and
// partly the network's own chance at that next moment. The last moment's target is the outcome. A round has only one
// outcome, so this gets much more from few rounds than the outcome alone would, and it gives a steadier curve.
type learner struct {
	options  *options
	weights  weights
	gradient weights
	// These are the running means of the gradient and of its square, by which the method Adam sizes its steps.
	mean, meanSquare weights
	steps            int
}

func newLearner(o *options, random *logic.Rand) *learner {
	const spread, grain = 0.15, 1000
	l := &learner{options: o}
	for _, row := range l.weights.rows() {
		for i := range row {
			row[i] = spread * float32(random.Intn(2*grain+1)-grain) / grain
		}
	}
	clear(l.weights.direct[:])
	return l
}

// batchSize is the episodes from which one step is taken.
const batchSize = 8

// learn goes through the episodes several times, in ever smaller steps.
func (l *learner) learn(episodes []*episode, random *logic.Rand) {
	order := slices.Clone(episodes)
	allSteps := l.options.passes * ((len(order) + batchSize - 1) / batchSize)
	for range l.options.passes {
		logic.Shuffle(random, order)
		for batch := range slices.Chunk(order, batchSize) {
			for _, e := range batch {
				l.study(e)
			}
			l.step(l.options.rate * (1 - float64(l.steps)/float64(allSteps)))
		}
	}
}

// shares gives each seat in play its share of the chance, as the judge does. It also returns each seat's neurons.
func (l *learner) shares(m *moment) (shares bySeat, neurons [logic.MaxSeats]layer) {
	const widest = 30 // Scores are kept within this, so that no share is lost to rounding.
	var total float32
	for seat := range m.inPlay.All() {
		var score float32
		score, neurons[seat] = l.weights.score(&m.inputs[seat])
		shares[seat] = float32(math.Exp(float64(min(max(score, -widest), widest))))
		total += shares[seat]
	}
	for seat := range shares {
		shares[seat] /= total
	}
	return shares, neurons
}

// study adds an episode to the gradient of the cross-entropy between the teams' chances and their targets.
func (l *learner) study(e *episode) {
	trust := float32(l.options.trust)
	target := e.outcome()
	for _, m := range slices.Backward(e.moments) {
		shares, neurons := l.shares(&m)
		chances := e.chances(&shares)
		for seat := range m.inPlay.All() {
			slope := shares[seat] * (1 - target[seat]/chances[seat])
			l.weights.addGradient(&l.gradient, &m.inputs[seat], &neurons[seat], slope)
		}
		for seat := range target {
			target[seat] += trust * (chances[seat] - target[seat])
		}
	}
}

// step moves each weight against its gradient, and clears the gradient.
func (l *learner) step(rate float64) {
	const meanMemory, squareMemory, tiny = 0.9, 0.999, 1e-6
	l.steps++
	meanScale := 1 / (1 - math.Pow(meanMemory, float64(l.steps)))
	squareScale := 1 / (1 - math.Pow(squareMemory, float64(l.steps)))

	gradients := l.gradient.rows()
	means := l.mean.rows()
	squares := l.meanSquare.rows()
	for row, weights := range l.weights.rows() {
		for i, gradient := range gradients[row] {
			mean := &means[row][i]
			square := &squares[row][i]
			*mean += (1 - meanMemory) * (gradient - *mean)
			*square += (1 - squareMemory) * (gradient*gradient - *square)

			downhill := meanScale * float64(*mean) / (math.Sqrt(squareScale*float64(*square)) + tiny)
			weights[i] -= float32(rate * (downhill + l.options.decay*float64(weights[i])))
		}
	}
	l.gradient = weights{}
}

// brier is the mean square by which the chances miss the outcomes, in the episodes of one kind.
func (l *learner) brier(episodes []*episode, kind string) (brier float64, rounds int) {
	var count int
	for _, e := range episodes {
		if e.kind != kind {
			continue
		}

		rounds++
		won := e.outcome()
		for _, m := range e.moments {
			shares, _ := l.shares(&m)
			chances := e.chances(&shares)
			for seat := range e.seats {
				miss := float64(chances[seat] - won[seat])
				brier += miss * miss
				count++
			}
		}
	}
	return brier / float64(max(count, 1)), rounds
}
