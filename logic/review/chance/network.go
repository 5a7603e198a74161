package chance

import (
	_ "embed"
	"encoding/binary"
	"sync"
)

// Unit stands for 1.0 in the network's inputs, sums and scores, and WeightUnit for 1.0 in its weights.
const (
	Unit       = 256
	WeightUnit = 2048
)

// Neurons is the size of the network's hidden layer.
const Neurons = 32

// Network is a small neural network that gives a seat a score. Only the differences between scores mean anything:
// in a duel, the difference is the logarithm of the odds.
type Network struct {
	// Hidden has a row for each input, with its weight in each neuron.
	Hidden [InputCount][Neurons]int16
	Bias   [Neurons]int16
	// The score adds up the neurons with the weights Output, and the inputs themselves with the weights Direct.
	Output [Neurons]int16
	Direct [InputCount]int16
}

// Score rates the seat that the inputs describe.
func (n *Network) Score(in *Inputs) int32 {
	var score int64
	var sums [Neurons]int32
	for i, input := range in {
		if input == 0 {
			continue
		}
		score += int64(input) * int64(n.Direct[i])
		for neuron, weight := range &n.Hidden[i] {
			sums[neuron] += int32(input) * int32(weight)
		}
	}

	for neuron, sum := range sums {
		activation := max(sum+Unit*int32(n.Bias[neuron]), 0) / WeightUnit
		score += int64(activation) * int64(n.Output[neuron])
	}
	return int32(score / WeightUnit)
}

//go:embed chance.network
var networkFile []byte

// shipped decodes the embedded network the first time that it is called.
var shipped = sync.OnceValue(func() *Network {
	network := new(Network)
	size, err := binary.Decode(networkFile, binary.LittleEndian, network)
	if err != nil || size != len(networkFile) {
		panic("chance.network was fitted for other inputs, and must be fitted anew")
	}
	return network
})

// fullWeight is the weight of the seat with the best score.
const fullWeight = 1 << 24

// weightBehind is fullWeight times e to the power of -gap, where the gap is in Unit and not negative.
func weightBehind(gap int32) int64 {
	const halvingsPerUnit = 369 // Unit divided by the logarithm of 2
	halvings := int64(gap) * halvingsPerUnit / Unit
	whole := halvings / Unit
	part := halvings % Unit

	// This parabola is within a third of a percent of 2 to the power of -part.
	const slope, bend = 172, 44
	left := Unit*Unit - part*(slope-bend*part/Unit)
	return fullWeight / (Unit * Unit) * left >> whole
}
