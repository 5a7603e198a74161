package builder

import (
	"rensa/logic/dojo/textbook"
	"rensa/logic/puyo"
)

// These weights say what each feature of a field adds to its rating, or takes from it if it is called a cost.
const (
	// These are for how the field lies on a textbook shape.
	builtWeight  = 900
	headWeight   = 700 // on top of that, for a puyo of the first links
	spoiltCost   = 2200
	hangerOnCost = 450

	// These are for the best chain that the field holds.
	linkWeight      = 2400
	keyCost         = 200 // for each puyo that its trigger lacks
	triggerWeight   = 350 // for each row of the trigger's height, which leaves the chain room to grow at its head
	leftTwoWeight   = 200 // for each group that the chain leaves, and that may become another link
	leftThreeWeight = 550

	// These are for the field as it stands.
	twoWeight   = 120
	threeWeight = 260
	stepCost    = 70  // for the square of each step between two columns
	spreadCost  = 45  // for the square of each column's distance from the mean height
	chokeCost   = 500 // for each row above safeHeight in the column where pairs appear

	// These are for a field with garbage, under which a chain may lie.
	garbageCost  = 250
	buriedWeight = 2000 // for each link of that chain
	coverCost    = 1200 // for each cell that must be dug away to reach it
)

const (
	safeHeight = 8
	// floorRows is the rows in which the textbook shapes lie.
	floorRows = 5
	// freeStep is the step between two columns that costs nothing.
	freeStep = 1
)

// rater says how promising a field is.
type rater struct {
	patterns []pattern
	goal     int32
	scoring  puyo.Scoring
	triggers puyo.Triggers // scratch space

	// Most fields of a search share their lowest rows, so the last of those is remembered with its shape's rating.
	floor       puyo.Field
	floorRating int32
}

func newRater(shapes []textbook.Shape, goal int32) rater {
	r := rater{goal: goal, scoring: puyo.TsuScoring()}
	for _, shape := range shapes {
		r.patterns = append(r.patterns, patternOf(shape, goal))
	}
	return r
}

// rate returns the rating of a field in which nothing pops. Higher is better.
func (r *rater) rate(field *puyo.Field) int32 {
	var heights puyo.Heights
	heights.Measure(field)
	joined := field.Connections()

	rating := r.rateShape(field) + r.rateChain(field, &heights) - outlineCost(&heights)
	rating += twoWeight*joined.Twos + threeWeight*joined.Threes
	if garbage := field.Holding(puyo.Garbage); garbage.Any() {
		links, cover := field.Latent(&r.scoring)
		rating += buriedWeight*min(links, r.goal) - coverCost*cover - garbageCost*int32(garbage.Count())
	}
	return rating
}

// rateFired returns the rating of a field whose last pair has just set off a chain that reaches the goal.
func (r *rater) rateFired(field *puyo.Field) int32 {
	return r.rateShape(field) + (linkWeight+buriedWeight)*r.goal
}

// rateShape rates the field by the textbook shape that suits it best.
func (r *rater) rateShape(field *puyo.Field) int32 {
	floor := *field
	floor.Remove(field.Filled().Without(puyo.Rows(floorRows)))
	if floor == r.floor {
		return r.floorRating
	}

	r.floor = floor
	filled := floor.Filled()
	colours := masksOf(&floor)
	for i, p := range r.patterns {
		m := p.match(filled, &colours)
		rating := builtWeight*m.built + headWeight*m.inHead - spoiltCost*m.spoilt - hangerOnCost*m.hangersOn
		if i == 0 || rating > r.floorRating {
			r.floorRating = rating
		}
	}
	return r.floorRating
}

// rateChain rates the best chain that a few more puyos of one colour would start.
func (r *rater) rateChain(field *puyo.Field, heights *puyo.Heights) (best int32) {
	first, last := heights.Span()
	for _, trigger := range field.LikelyTriggers(first, last, &r.triggers) {
		left := *field
		left.Fill(trigger.Cells, trigger.Colour)
		chain := left.Resolve(&r.scoring)
		rating := linkWeight*min(chain.Links-1, r.goal-1) - keyCost*int32(trigger.Keys)
		if chain.Links > 1 && chain.Links < r.goal {
			joined := left.Connections()
			promise := leftTwoWeight*joined.Twos + leftThreeWeight*joined.Threes
			rating += min(promise+triggerWeight*heights[trigger.X], linkWeight*(r.goal-chain.Links)*3/4)
		}
		best = max(best, rating)
	}
	return best
}

// outlineCost is what a field loses for towers and wells, and for crowding the column where pairs appear.
func outlineCost(heights *puyo.Heights) (cost int32) {
	var total int32
	for _, height := range heights {
		total += height
	}
	for x, height := range heights {
		offMean := puyo.Width*height - total
		cost += spreadCost * offMean * offMean / (puyo.Width * puyo.Width)
		if x > 0 {
			step := max(height-heights[x-1], heights[x-1]-height)
			steep := max(step-freeStep, 0)
			cost += stepCost * steep * steep
		}
	}
	return cost + chokeCost*max(heights[puyo.SpawnX]-safeHeight, 0)
}
