package puyobot

import "rensa/logic/puyo"

// ratingWork is the time that reading a field takes, in links resolved.
const ratingWork = 8

// evaluator rates fields by the chain that they promise.
type evaluator struct {
	weights  Weights
	form     form
	scoring  *puyo.Scoring
	triggers puyo.Triggers
	trial    puyo.Field
	work     int32 // done so far, in links resolved
}

// rate is the whole opinion of a settled field.
func (e *evaluator) rate(f *puyo.Field) int32 {
	var h puyo.Heights
	h.Measure(f)
	w := &e.weights
	t := f.Connections()
	promise, _ := e.promise(f, &h)
	e.work += ratingWork
	promise += w[inForm] * e.form.fit(f)
	return promise + rateOutline(&h, w) + w[twos]*t.Twos + w[threes]*t.Threes + w[garbageCells]*int32(f.Holding(puyo.Garbage).Count())
}

// resolve plays a chain out, and counts the work.
func (e *evaluator) resolve(f *puyo.Field) puyo.Chain {
	chain := f.Resolve(e.scoring)
	e.work += 1 + chain.Links
	return chain
}

// promise tries every trigger. It returns the best rating among them, and the
// links of the longest chain.
func (e *evaluator) promise(f *puyo.Field, h *puyo.Heights) (best, longest int32) {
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
		best = max(best, rateTrigger(h, t, w)+
			w[links]*chain.Links+w[linksSquared]*chain.Links*chain.Links/8+
			w[surplus]*(chain.Cleared-puyo.PopSize*chain.Links)+
			w[restTwos]*rest.Twos+w[restThrees]*rest.Threes+w[restGapped]*rest.Gapped+
			w[restHeight]*int32(e.trial.Filled().Without(puyo.Rows(4)).Count()))
	}
	return best, longest
}

// rateTrigger rates a trigger's place, and the room for another link beside it.
func rateTrigger(h *puyo.Heights, t *puyo.Trigger, w *Weights) int32 {
	x := int32(t.X)
	keys := int32(t.Keys)
	rating := w[oneKey+feature(keys-1)] + w[triggerHeight]*h[x] +
		w[triggerOffCentre]*abs(x-puyo.SpawnX) + w[cramped]*max(h[x]+keys-10, 0)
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

// rateOutline rates the outline of a field.
func rateOutline(h *puyo.Heights, w *Weights) int32 {
	const (
		parts     = 4 * puyo.Width // of a row, in which heights are compared with their mean
		fullSlope = 24             // puyos; a smaller pile should slope less
	)
	total := h[0] + h[1] + h[2] + h[3] + h[4] + h[5]
	first, last := h.Span()
	var squares, shutOff int32
	for x, height := range h {
		off := parts*height - 4*total - w[slope0+feature(x)]*min(total, fullSlope)/100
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
	return w[offSlope]*squares/(4*parts*parts) + w[well]*wells + w[peak]*peaks +
		w[wallWell]*(max(h[1]-h[0], 0)+max(h[4]-h[5], 0)) +
		w[unreachable]*shutOff + w[choked]*max(h[puyo.SpawnX]-8, 0)
}

func abs(n int32) int32 { return max(n, -n) }
