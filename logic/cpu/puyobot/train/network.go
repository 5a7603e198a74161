package main

import (
	"math"

	"rensa/logic"
	"rensa/logic/cpu/puyobot"
)

const inputs = len(puyobot.Inputs{})

// layer is a layer of the judge in floating point, with what it needs in order to learn.
type layer struct {
	rows        [][]float32 // the weights of each neuron, ending with its bias
	gradients   [][]float32 // the gradient of each weight, summed over a batch
	moments     [][]moments // the optimiser's memory of each weight
	in          []float32   // the last inputs, followed by a 1 for the bias
	inputErrors []float32   // how much each of the last inputs added to the error
}

// moments are the moving averages of a weight's gradient and of its square, which the Adam optimiser keeps.
type moments struct{ mean, square float32 }

func newLayer(rows [][]int16) *layer {
	size := len(rows[0])
	l := &layer{in: make([]float32, size), inputErrors: make([]float32, size)}
	l.in[size-1] = 1
	for _, row := range rows {
		weights := make([]float32, size)
		for i, w := range row {
			weights[i] = float32(w) / puyobot.WeightUnit
		}
		l.rows = append(l.rows, weights)
		l.gradients = append(l.gradients, make([]float32, size))
		l.moments = append(l.moments, make([]moments, size))
	}
	return l
}

func dot(a, b []float32) float32 {
	var even, odd float32 // The processor can work on two separate sums at once.
	b = b[:len(a)]
	for len(a) > 1 && len(b) > 1 {
		even += a[0] * b[0]
		odd += a[1] * b[1]
		a = a[2:]
		b = b[2:]
	}
	if len(a) > 0 {
		even += a[0] * b[0]
	}
	return even + odd
}

func addScaled(to []float32, times float32, v []float32) {
	for i, x := range v[:len(to)] {
		to[i] += times * x
	}
}

// network is a judge that can learn. It subtracts each input's mean from it, which makes learning much quicker.
type network struct {
	layers [3]*layer
	centre [inputs + 1]float32 // the mean of each input
	steps  float64             // how often the weights have been changed
}

// rowsOf lists the rows of each of a judge's layers.
func rowsOf(j *puyobot.Judge) (rows [3][][]int16) {
	for i := range j.First {
		rows[0] = append(rows[0], j.First[i][:])
	}
	for i := range j.Second {
		rows[1] = append(rows[1], j.Second[i][:])
	}
	rows[2] = append(rows[2], j.Last[:])
	return rows
}

// untrained returns a judge that calls every round even, with random hidden layers to learn from.
func untrained(random *logic.Rand) *puyobot.Judge {
	j := new(puyobot.Judge)
	all := rowsOf(j)
	for _, rows := range all[:2] {
		for _, row := range rows {
			spread := int(2 * puyobot.WeightUnit / math.Sqrt(float64(len(row))))
			for i := range row {
				row[i] = int16(random.Intn(2*spread+1) - spread)
			}
		}
	}
	return j
}

// newNetwork converts a judge to floating point. It takes the means of the inputs from a sample of episodes.
func newNetwork(j *puyobot.Judge, sample []episode) *network {
	n := new(network)
	for i, rows := range rowsOf(j) {
		n.layers[i] = newLayer(rows)
	}

	count := float32(meanLength(sample)) * float32(len(sample))
	for _, e := range sample {
		for d := range e.decisions {
			for i, v := range e.decisions[d].Inputs {
				n.centre[i] += float32(v) / puyobot.Unit / count
			}
		}
	}

	// The biases make up for the subtracted means, so the network gives the judge's verdicts.
	for _, row := range n.layers[0].rows {
		row[inputs] += dot(row, n.centre[:])
	}
	return n
}

// rounded converts the network back to a judge, with whole weights and plain inputs.
func (n *network) rounded() *puyobot.Judge {
	j := new(puyobot.Judge)
	whole := func(w float32) int16 {
		return int16(min(max(math.Round(float64(w)*puyobot.WeightUnit), math.MinInt16), math.MaxInt16))
	}
	for depth, rows := range rowsOf(j) {
		for r, row := range n.layers[depth].rows {
			for i, w := range row {
				rows[r][i] = whole(w)
			}
			if depth == 0 {
				rows[r][inputs] = whole(row[inputs] - dot(row, n.centre[:]))
			}
		}
	}
	return j
}

// logistic turns the logarithm of the odds into a chance.
func logistic(x float32) float32 { return float32(1 / (1 + math.Exp(float64(-x)))) }

// chance is the network's estimate of the chance of a win. It leaves each layer's inputs for backpropagate.
func (n *network) chance(in *puyobot.Inputs) float32 {
	for i, v := range in {
		n.layers[0].in[i] = float32(v)/puyobot.Unit - n.centre[i]
	}
	for depth, l := range n.layers[:2] {
		for r, row := range l.rows {
			n.layers[depth+1].in[r] = max(dot(row, l.in), 0)
		}
	}
	return logistic(dot(n.layers[2].rows[0], n.layers[2].in))
}

// backpropagate adds to each weight's gradient, given by how much the last call of chance was too high.
func (n *network) backpropagate(miss float32) {
	outputErrors := []float32{miss}
	for depth := len(n.layers) - 1; depth >= 0; depth-- {
		l := n.layers[depth]
		clear(l.inputErrors)
		for r, row := range l.rows {
			// A hidden neuron that was rectified to 0 had no part in the error.
			active := depth == len(n.layers)-1 || n.layers[depth+1].in[r] > 0
			if !active {
				continue
			}
			addScaled(l.gradients[r], outputErrors[r], l.in)
			if depth > 0 {
				addScaled(l.inputErrors, outputErrors[r], row)
			}
		}
		outputErrors = l.inputErrors
	}
}

// step changes the weights by the gradients of a batch, as the AdamW optimiser does.
func (n *network) step(rate float64) {
	const (
		beta1       = 0.9
		beta2       = 0.999
		weightDecay = 0.03
	)
	n.steps++
	size := float32(rate * math.Sqrt(1-math.Pow(beta2, n.steps)) / (1 - math.Pow(beta1, n.steps)))

	for _, l := range n.layers {
		for r, row := range l.rows {
			for i, gradient := range l.gradients[r] {
				m := &l.moments[r][i]
				// The tiny terms keep an idle weight's moments from becoming denormal, which is slow.
				m.mean = beta1*m.mean + (1-beta1)*gradient + 1e-20
				m.square = beta2*m.square + (1-beta2)*gradient*gradient + 1e-12
				row[i] -= size*m.mean/float32(math.Sqrt(float64(m.square))) + float32(rate)*weightDecay*row[i]
			}
			clear(l.gradients[r])
		}
	}
}
