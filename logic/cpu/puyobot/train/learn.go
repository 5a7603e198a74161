package main

import (
	"rensa/logic"
	"rensa/logic/cpu/puyobot"
)

// lesson is a fight, and the chance that the judge should give it.
type lesson struct {
	inputs *puyobot.Inputs
	chance float32
}

const (
	// trust is the lambda of TD(lambda): how far a lesson rests on what happened later, not on the judge's next opinion.
	trust = 0.75
	// patience draws a distant outcome towards a draw, so that a quick win is better than a slow one.
	patience = 0.997
	batch    = 256
)

// lessonsOf works back from the outcome. What a whim threw away is added again, so
// that the lessons are those of a player who has none.
func (n *network) lessonsOf(c course, lessons []lesson) []lesson {
	chance := c.outcome
	for i := len(c.decisions) - 1; i >= 0; i-- {
		d := &c.decisions[i]
		lessons = append(lessons, lesson{&d.Inputs, min(max(chance, 0), 1)})
		if d.Chosen > puyobot.Lost {
			chance = trust*chance + (1-trust)*n.chance(&d.Inputs)
		}
		chance += logistic(float32(d.Best)/puyobot.Unit) - logistic(float32(d.Chosen)/puyobot.Unit)
		chance = 0.5 + patience*(chance-0.5)
	}
	return lessons
}

func (n *network) learn(courses []course, rate float64, random *logic.Rand) {
	var lessons []lesson
	for _, c := range courses {
		lessons = n.lessonsOf(c, lessons)
	}
	logic.Shuffle(random, lessons)
	for i, l := range lessons {
		n.blame(n.chance(l.inputs) - l.chance)
		if i%batch == batch-1 {
			n.step(rate)
		}
	}
}

// surprise is the mean squared difference between the chances and the outcomes. Calling every fight even gives 0.25.
func (n *network) surprise(courses []course) float64 {
	var sum float64
	for _, c := range courses {
		for i := range c.decisions {
			miss := float64(n.chance(&c.decisions[i].Inputs) - c.outcome)
			sum += miss * miss
		}
	}
	return sum / meanLength(courses) / float64(len(courses))
}
