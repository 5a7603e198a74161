package main

import (
	"slices"

	"rensa/logic"
	"rensa/logic/puyo"
)

// This file makes a seed of a chain: it takes the trigger out, adds spare puyos, and rates how the seed plays.

const (
	// crowdedLinks is the length from which a seed has one spare puyo, not two, and a large piece may have to spoil it.
	crowdedLinks = 13
	// finalists is how many seeds of a search are tried with every piece.
	finalists = 24
)

// These are the costs of a finished seed.
const (
	costOfPartedTrigger = 80 // the three puyos that wait for the trigger do not all touch
	costOfSunkenTrigger = 15 // for each row that a column beside the trigger stands more than one above it
	costOfSpareNearby   = 30 // a spare puyo lies beside the trigger, or has its colour
	costOfSpareAlike    = 12 // a spare puyo has a colour that the seed has already
	costOfFalseTrigger  = 12 // for each other place where one puyo pops something
	costOfSpoiler       = 15 // for each colour that cuts the chain short when it lands on the trigger
	costOfMisfit        = 8  // for each piece of three or four that has the trigger's colour and cannot fire the chain
)

// seed is a finished seed with what the generator knows of it.
type seed struct {
	puyo.Seed
	layout  layout
	links   int
	colours int
	cost    int
}

// bestSeed finishes the drafts, and returns the best seed that is new and passes every check.
func (g *generator) bestSeed(drafts []draft, colours int) (best seed, found bool) {
	var seeds []seed
	for i := range drafts {
		seeds = append(seeds, drafts[i].seeds(colours)...)
	}
	slices.SortStableFunc(seeds, func(a, b seed) int { return a.cost - b.cost })

	passed := 0
	for _, s := range seeds {
		if g.layouts[s.layout] || !s.addSpares(&g.random) || g.seen[likeness(&s.Field)] || !s.isPlayable() {
			continue
		}
		s.cost += costOfMisfit * s.misfits()
		if !found || s.cost < best.cost {
			best = s
			found = true
		}
		passed++
		if passed == finalists {
			break
		}
	}
	return best, found
}

// seeds returns a seed, still without spare puyos, for each puyo of the first link that tops its column.
func (d *draft) seeds(colours int) []seed {
	var seeds []seed
	for i, key := range d.first() {
		if key.y != d.heights[key.x]-1 {
			continue
		}
		s := seed{layout: d.layout, links: d.links, colours: colours}
		s.Field = d.field()
		s.Trigger = puyo.Puyo{Spot: puyo.Spot{X: int(key.x), Y: int(key.y)}, Colour: d.colours[d.links-1]}
		s.Field.Set(s.Trigger.X, s.Trigger.Y, puyo.Empty)

		s.cost = d.cost + costOfStrayTouch*d.strayTouches() + s.standingCost() + costOfSpoiler*s.spoilers()
		waiting := d.first()
		waiting[i].y = puyo.Height + 1
		if waiting.parts() > 2 {
			s.cost += costOfPartedTrigger
		}
		seeds = append(seeds, s)
	}
	return seeds
}

func (s *seed) heights() heights {
	var h heights
	for x := range h {
		h[x] = int8(s.Field.Top(x))
	}
	return h
}

// standingCost is the part of the cost that spare puyos change.
func (s *seed) standingCost() int {
	cost := weightOfFinalSurface*s.heights().cost() + costOfFalseTrigger*s.falseTriggers()
	for _, x := range [...]int{s.Trigger.X - 1, s.Trigger.X + 1} {
		if x >= 0 && x < puyo.Width {
			cost += costOfSunkenTrigger * max(s.Field.Top(x)-s.Trigger.Y-1, 0)
		}
	}
	return cost
}

// addSpares drops the puyos that keep the plain solution from being an all clear. It reports false if there is no room.
func (s *seed) addSpares(random *logic.Rand) bool {
	if s.links >= crowdedLinks {
		return s.addSpare(random)
	}
	first := s.addSpare(random)
	return first && s.addSpare(random)
}

// addSpare drops a puyo where it evens the surface most, touches none of its colour, and outlasts the chain.
func (s *seed) addSpare(random *logic.Rand) bool {
	var best seed
	found := false
	costBefore := s.standingCost()
	for x, height := range s.heights() {
		if x == s.Trigger.X || height == heightLimits[x] {
			continue
		}
		for _, colour := range s.palette() {
			trial := *s
			trial.Field.Drop(x, colour)
			if joinsOwnColour(&trial.Field, x, int(height)) || !trial.firesPlainly() {
				continue
			}

			trial.cost += trial.standingCost() - costBefore + random.Intn(noise)
			if s.Field.Colours().Has(colour) {
				trial.cost += costOfSpareAlike
			}
			if colour == s.Trigger.Colour || abs(x-s.Trigger.X) == 1 && int(height) >= s.Trigger.Y {
				trial.cost += costOfSpareNearby
			}
			if !found || trial.cost < best.cost {
				best = trial
				found = true
			}
		}
	}
	if found {
		*s = best
	}
	return found
}

// joinsOwnColour reports whether the puyo at the top of a column has a neighbour of its colour.
func joinsOwnColour(f *puyo.Field, x, y int) bool {
	own := f.Holding(f.At(x, y))
	return x > 0 && own.Has(x-1, y) || x < puyo.Width-1 && own.Has(x+1, y) || y > 0 && own.Has(x, y-1)
}
