package main

import (
	"iter"
	"math"

	"rensa/logic/review/chance"
)

// layer has a number for each neuron.
type layer [chance.Neurons]float32

// weights is a chance.Network in floating point. It also holds whatever is kept for each weight, such as its gradient.
type weights struct {
	hidden       [chance.InputCount]layer
	bias, output layer
	direct       [chance.InputCount]float32
}

// rows lists all the numbers, always in the same order.
func (w *weights) rows() [][]float32 {
	rows := [][]float32{w.bias[:], w.output[:], w.direct[:]}
	for i := range w.hidden {
		rows = append(rows, w.hidden[i][:])
	}
	return rows
}

// score is chance.Network.Score. It also returns the neurons' values.
func (w *weights) score(in *chance.Inputs) (score float32, neurons layer) {
	neurons = w.bias
	for i, input := range given(in) {
		score += input * w.direct[i]
		neurons.add(&w.hidden[i], input)
	}
	for n := range neurons {
		neurons[n] = max(neurons[n], 0)
		score += neurons[n] * w.output[n]
	}
	return score, neurons
}

// addGradient adds to a gradient how each weight changes a loss, given how the score for some inputs changes it.
func (w *weights) addGradient(gradient *weights, in *chance.Inputs, neurons *layer, slope float32) {
	var slopes layer
	for n, value := range neurons {
		if value > 0 {
			slopes[n] = slope * w.output[n]
		}
	}

	gradient.output.add(neurons, slope)
	gradient.bias.add(&slopes, 1)
	for i, input := range given(in) {
		gradient.direct[i] += slope * input
		gradient.hidden[i].add(&slopes, input)
	}
}

// given yields each input that is not 0, with its index.
func given(in *chance.Inputs) iter.Seq2[int, float32] {
	return func(yield func(int, float32) bool) {
		for i, input := range in {
			if input != 0 && !yield(i, float32(input)/chance.Unit) {
				return
			}
		}
	}
}

// add adds a multiple of another layer. Nearly all the time goes here, so it takes four neurons at once.
func (l *layer) add(other *layer, factor float32) {
	for n := 0; n < chance.Neurons-3; n += 4 {
		l[n] += factor * other[n]
		l[n+1] += factor * other[n+1]
		l[n+2] += factor * other[n+2]
		l[n+3] += factor * other[n+3]
	}
}

// rounded is the network in whole numbers.
func (w *weights) rounded() *chance.Network {
	network := new(chance.Network)
	round(network.Bias[:], w.bias[:])
	round(network.Output[:], w.output[:])
	round(network.Direct[:], w.direct[:])
	for i := range w.hidden {
		round(network.Hidden[i][:], w.hidden[i][:])
	}
	return network
}

func round(to []int16, from []float32) {
	for i, weight := range from {
		scaled := math.Round(float64(weight) * chance.WeightUnit)
		to[i] = int16(min(max(scaled, math.MinInt16), math.MaxInt16))
	}
}
