package main

import (
	"slices"

	"rensa/logic"
	"rensa/logic/puyo"
)

// plan says how a chain is to be built. From its last link to its first, it has a tail, a foundation out of the
// textbook, and whatever else its length needs, which turns at the wall and runs back as a second floor.
type plan struct {
	colours    int
	links      int
	tail       int     // how many links pop after the foundation
	foundation []group // the first to pop comes first
}

const (
	// noise is the most that chance adds to the cost of a link, so that one plan gives different chains.
	noise = 12
	// colouringsOfALayout keeps the colourings of one good layout from crowding all others out of the search.
	colouringsOfALayout = 4
	// draftsKept is how many drafts go on from one link to the next.
	draftsKept = 60
	// tailsKept is how many drafts are kept while the tail grows. Few of them will suit the foundation.
	tailsKept = 1500
)

// candidate is a link that could be pushed into a draft.
type candidate struct {
	draft *draft
	link  group
	cost  int // of the draft with the link
	rank  int // the cost with that of the surface
}

// search is a beam search: it adds one link at a time to all its drafts, and keeps only so many of the best.
type search struct {
	book   *textbook
	plan   plan
	random *logic.Rand
}

// run returns chains that follow the plan, the best first. There may be none.
func (s *search) run() []draft {
	drafts := []draft{{}}
	for built := range s.plan.links {
		width := draftsKept
		if built < s.plan.tail {
			width = tailsKept
		}
		drafts = s.best(s.candidates(drafts, built), width)
	}
	return drafts
}

// candidates lists the ways to add a link to drafts that have so many, the best first.
func (s *search) candidates(drafts []draft, built int) []candidate {
	// The fewer links are still to come, the less they can even out the surface.
	toCome := s.plan.links - built - 1
	surfaceWeight := max(weightOfFinalSurface-toCome, 1)

	var list []candidate
	consider := func(d *draft, link group) {
		if !d.accepts(link) {
			return
		}
		cost := d.cost + s.book.linkCost(d, link) + s.random.Intn(noise)
		surface, _ := d.heightsWith(link)
		list = append(list, candidate{d, link, cost, cost + surfaceWeight*surface.cost()})
	}

	unbuilt := len(s.plan.foundation) - (built - s.plan.tail)
	inFoundation := built >= s.plan.tail && unbuilt > 0
	for i := range drafts {
		if inFoundation {
			consider(&drafts[i], s.plan.foundation[unbuilt-1])
			continue
		}
		for link := range drafts[i].openings {
			consider(&drafts[i], link)
		}
	}
	slices.SortFunc(list, func(a, b candidate) int { return a.rank - b.rank })
	return list
}

// best makes drafts of the first candidates that can be given a colour.
func (s *search) best(candidates []candidate, width int) []draft {
	var drafts []draft
	colourings := map[layout]int{}
	for _, c := range candidates {
		grown := c.draft.with(c.link)
		if colourings[grown.layout] >= colouringsOfALayout {
			continue
		}
		for _, colour := range grown.paints(s.plan.colours) {
			drafts = append(drafts, grown.painted(colour, c.cost))
			colourings[grown.layout]++
		}
		if len(drafts) >= width {
			break
		}
	}
	return drafts
}

// painted returns the draft with a colour for its first link, and with the cost that it has then.
func (d *draft) painted(colour puyo.Cell, cost int) draft {
	painted := *d
	painted.colours[d.links-1] = colour
	painted.cost = cost + d.paintCost(colour)
	return painted
}
