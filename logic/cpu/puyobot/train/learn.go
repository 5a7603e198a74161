package main

import (
	"rensa/logic"
	"rensa/logic/cpu/puyobot"
)

// example is the inputs of one decision, and the chance of a win that the judge should give them.
type example struct {
	inputs *puyobot.Inputs
	chance float32
}

const (
	// lambda is the parameter of temporal-difference learning, TD(lambda). It is the share of an example's chance of a
	// win that comes from how the round went on. The rest is the network's own opinion of the next decision.
	lambda = 0.75
	// discount moves a distant outcome towards a draw, so that a quick win is better than a slow one.
	discount = 0.997
	// batchSize is the examples whose gradients are summed for one change of the weights.
	batchSize = 256
)

// appendExamples makes an example of each decision, working back from the outcome. Whatever chance the player gave away
// by exploring, which is taking a worse option on purpose, is added back, so that the examples are those of a player
// who always takes the best option.
func (n *network) appendExamples(e episode, examples []example) []example {
	chance := e.outcome
	for i := len(e.decisions) - 1; i >= 0; i-- {
		d := &e.decisions[i]
		examples = append(examples, example{&d.Inputs, min(max(chance, 0), 1)})

		if d.Chosen > puyobot.Lost {
			chance = lambda*chance + (1-lambda)*n.chance(&d.Inputs)
		}
		chance += logistic(float32(d.Best)/puyobot.Unit) - logistic(float32(d.Chosen)/puyobot.Unit)
		chance = 0.5 + discount*(chance-0.5)
	}
	return examples
}

// learn trains the network on each example of some episodes once, in random order. An episode is one side's record of a
// round.
func (n *network) learn(episodes []episode, rate float64, random *logic.Rand) {
	var examples []example
	for _, e := range episodes {
		examples = n.appendExamples(e, examples)
	}
	logic.Shuffle(random, examples)

	for i, e := range examples {
		miss := n.chance(e.inputs) - e.chance
		n.backpropagate(miss)
		if i%batchSize == batchSize-1 {
			n.step(rate)
		}
	}
}

// squaredError is the mean squared difference between the network's chances and
// the outcomes. A network that calls every round even has 0.25.
func (n *network) squaredError(episodes []episode) float64 {
	var sum float64
	for _, e := range episodes {
		for i := range e.decisions {
			miss := float64(n.chance(&e.decisions[i].Inputs) - e.outcome)
			sum += miss * miss
		}
	}
	return sum / meanLength(episodes) / float64(len(episodes))
}
