package puyobot

import "rensa/logic/puyo"

// ratingWork is what rating a field adds to evaluator.work, apart from the chains that are tried on it.
const ratingWork = 8

// evaluator rates fields by the chain that they promise. A rating is a sum of
// features, each times its weight; weights.go lists them.
type evaluator struct {
	weights   Weights
	form      form // the shape that a character likes to build, or nil
	scoring   *puyo.Scoring
	nearDeath puyo.Mask     // see nearOtherDeathCells
	triggers  puyo.Triggers // scratch space
	trial     puyo.Field    // scratch space
	work      int32         // the work of this tick; resolving one link counts 1
}

// rate returns the rating of a field in which nothing pops. Higher is better.
func (e *evaluator) rate(f *puyo.Field) int32 {
	var h puyo.Heights
	h.Measure(f)
	w := &e.weights
	joined := f.Connections()
	e.work += ratingWork

	rating, _ := e.rateBestChain(f, &h)
	rating += w[inForm] * e.form.fit(f)
	rating += rateOutline(&h, w)
	rating += w[twos]*joined.Twos + w[threes]*joined.Threes
	rating += w[garbageCells] * int32(f.Holding(puyo.Garbage).Count())
	if e.nearDeath.Any() {
		rating += w[choked] * int32(f.Filled().And(e.nearDeath).Count())
	}
	return rating
}

// safeRows is the height up to which a column that can lose the round does not count as choked.
const safeRows = 8

// nearOtherDeathCells is the cells above safeRows in the columns that can lose the round. It leaves out the column where
// pieces appear, which does so under all rules, and which rateOutline rates.
func nearOtherDeathCells(rules *puyo.Rules) (near puyo.Mask) {
	for x := range puyo.Width {
		if x == puyo.SpawnX || !rules.DeathCells.Has(x, puyo.SpawnY) {
			continue
		}
		for y := safeRows; y < puyo.VisibleRows; y++ {
			near = near.Or(puyo.MaskAt(x, y))
		}
	}
	return near
}

// resolve plays a chain out, and counts the work.
func (e *evaluator) resolve(f *puyo.Field) puyo.Chain {
	chain := f.Resolve(e.scoring)
	e.work += 1 + chain.Links
	return chain
}

// rateBestChain fills each likely trigger with its keys, and plays out the chain that follows.
// It returns the best rating among those chains, and the links of the longest.
func (e *evaluator) rateBestChain(f *puyo.Field, h *puyo.Heights) (best, longest int32) {
	w := &e.weights
	first, last := h.Span()
	triggers := f.LikelyTriggers(first, last, &e.triggers)
	for i := range triggers {
		t := &triggers[i]
		e.trial = *f
		e.trial.Fill(t.Cells, t.Colour)
		chain := e.resolve(&e.trial)
		if chain.Links < max(2, longest-1) {
			continue
		}
		longest = max(longest, chain.Links)

		rest := e.trial.Connections()
		rating := rateTrigger(h, t, w)
		rating += w[links]*chain.Links + w[linksSquared]*chain.Links*chain.Links/8
		rating += w[surplus] * (chain.Cleared - puyo.PopSize*chain.Links)
		rating += w[restTwos]*rest.Twos + w[restThrees]*rest.Threes + w[restGapped]*rest.Gapped
		rating += w[restHeight] * int32(e.trial.Filled().Without(puyo.Rows(4)).Count())
		best = max(best, rating)
	}
	return best, longest
}

// rateTrigger rates a trigger's place, and the room for another link beside it.
func rateTrigger(h *puyo.Heights, t *puyo.Trigger, w *Weights) int32 {
	x := int32(t.X)
	keys := int32(t.Keys)
	rating := w[oneKey+feature(keys-1)]
	rating += w[triggerHeight] * h[x]
	rating += w[triggerOffCentre] * abs(x-puyo.SpawnX)
	rating += w[cramped] * max(h[x]+keys-10, 0)
	for _, step := range [...]int32{-1, 1} {
		for side := x + step; side >= 0 && side < puyo.Width && h[side] <= h[x]; side += step {
			rating += w[levelBeside]
			if h[side] < h[x] {
				rating += w[lowerBeside]
			}
		}
	}
	return rating
}

// rateOutline rates the heights of the columns. The best outline is smooth, and leaves room where pairs appear.
func rateOutline(h *puyo.Heights, w *Weights) int32 {
	const (
		parts     = 4 * puyo.Width // Heights are compared with their mean in so many parts of a row.
		fullSlope = 24             // A pile of fewer puyos than this should slope less.
	)
	total := h[0] + h[1] + h[2] + h[3] + h[4] + h[5]
	first, last := h.Span()

	var squares, shutOff int32
	for x, height := range h {
		aboveMean := parts*height - 4*total
		wanted := w[slope0+feature(x)] * min(total, fullSlope) / 100
		off := aboveMean - wanted
		squares += off * off
		if x < first || x > last {
			shutOff += max(puyo.VisibleRows-height, 0)
		}
	}

	var wells, peaks int32
	for x := 1; x < puyo.Width-1; x++ {
		wells += max(min(h[x-1], h[x+1])-h[x], 0)
		peaks += max(h[x]-max(h[x-1], h[x+1]), 0)
	}
	wallWells := max(h[1]-h[0], 0) + max(h[4]-h[5], 0)

	rating := w[offSlope] * squares / (4 * parts * parts)
	rating += w[well]*wells + w[wallWell]*wallWells + w[peak]*peaks
	rating += w[unreachable] * shutOff
	rating += w[choked] * max(h[puyo.SpawnX]-safeRows, 0)
	return rating
}

func abs(n int32) int32 { return max(n, -n) }
