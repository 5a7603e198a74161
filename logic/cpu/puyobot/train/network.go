package main

import (
	"math"

	"rensa/logic"
	"rensa/logic/cpu/puyobot"
)

const inputs = len(puyobot.Inputs{})

// layer is a layer of the judge in floating point, with what Adam keeps for each weight.
type layer struct {
	rows   [][]float32    // the last weight of each is its bias
	slopes [][]float32    // summed over a batch
	means  [][][2]float32 // of the slopes and their squares
	in     []float32      // ends with the 1 that the bias weighs
	blame  []float32      // for each input
}

func newLayer(rows [][]int16) *layer {
	size := len(rows[0])
	l := &layer{in: make([]float32, size), blame: make([]float32, size)}
	l.in[size-1] = 1
	for _, row := range rows {
		weights := make([]float32, size)
		for i, w := range row {
			weights[i] = float32(w) / puyobot.WeightUnit
		}
		l.rows = append(l.rows, weights)
		l.slopes = append(l.slopes, make([]float32, size))
		l.means = append(l.means, make([][2]float32, size))
	}
	return l
}

func dot(a, b []float32) float32 {
	var even, odd float32 // two sums wait for each other less
	for b = b[:len(a)]; len(a) > 1 && len(b) > 1; a, b = a[2:], b[2:] {
		even += a[0] * b[0]
		odd += a[1] * b[1]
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

// network is a judge that can learn. Its inputs are less their means, which makes that much quicker.
type network struct {
	layers [3]*layer
	centre [inputs + 1]float32
	steps  float64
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

// untrained returns a judge that calls every fight even, with random hidden layers to learn from.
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

func newNetwork(j *puyobot.Judge, sample []course) *network {
	n := new(network)
	for i, rows := range rowsOf(j) {
		n.layers[i] = newLayer(rows)
	}
	count := float32(meanLength(sample)) * float32(len(sample))
	for _, c := range sample {
		for d := range c.decisions {
			for i, v := range c.decisions[d].Inputs {
				n.centre[i] += float32(v) / puyobot.Unit / count
			}
		}
	}
	for _, row := range n.layers[0].rows {
		row[inputs] += dot(row, n.centre[:])
	}
	return n
}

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

func logistic(x float32) float32 { return float32(1 / (1 + math.Exp(float64(-x)))) }

// chance is that of a win.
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

// blame adds the slopes for an error in the last chance.
func (n *network) blame(err float32) {
	above := []float32{err}
	for depth := len(n.layers) - 1; depth >= 0; depth-- {
		l := n.layers[depth]
		clear(l.blame)
		for r, row := range l.rows {
			if depth == len(n.layers)-1 || n.layers[depth+1].in[r] > 0 {
				addScaled(l.slopes[r], above[r], l.in)
				if depth > 0 {
					addScaled(l.blame, above[r], row)
				}
			}
		}
		above = l.blame
	}
}

// step moves the weights by the slopes gathered, as AdamW does.
func (n *network) step(rate float64) {
	const first, second, decay = 0.9, 0.999, 0.03
	n.steps++
	size := float32(rate * math.Sqrt(1-math.Pow(second, n.steps)) / (1 - math.Pow(first, n.steps)))
	for _, l := range n.layers {
		for r, row := range l.rows {
			for i, slope := range l.slopes[r] {
				m := &l.means[r][i]
				// The tiny terms keep an idle weight's means from becoming denormal, which is slow.
				m[0], m[1] = first*m[0]+(1-first)*slope+1e-20, second*m[1]+(1-second)*slope*slope+1e-12
				row[i] -= size*m[0]/float32(math.Sqrt(float64(m[1]))) + float32(rate)*decay*row[i]
			}
			clear(l.slopes[r])
		}
	}
}
