package main

import "rensa/logic/puyo"

// heights is the height of each column.
type heights [puyo.Width]int8

// heightLimits leaves the two middle columns room for a piece to appear, and a way from there to either wall.
var heightLimits = heights{12, 11, 10, 10, 11, 12}

// layout is where the links of a chain lie in the field, from the last to pop to the first.
type layout [puyo.MaxSeedLinks]group

// draft is the end of a chain. It grows backwards: each new link is pushed in under a part of the one that popped first
// until then, and so becomes the link that sets that one off.
type draft struct {
	layout  layout
	colours [puyo.MaxSeedLinks]puyo.Cell
	links   int
	heights heights

	joint   joint // how the first link sets off the second
	heading int8  // -1 if the chain is growing to the left, 1 if to the right, and 0 before it has moved
	cost    int   // for all that a person would have built otherwise
}

// first is the link that pops first. The draft must have one.
func (d *draft) first() group { return d.layout[d.links-1] }

// heightsWith returns the heights after a link has been pushed in. It reports false if the link would float or a
// column would grow too high.
func (d *draft) heightsWith(link group) (heights, bool) {
	grown := d.heights
	for _, s := range link {
		if s.y > grown[s.x] || grown[s.x] == heightLimits[s.x] {
			return grown, false
		}
		grown[s.x]++
	}
	return grown, true
}

// openings yields each place near the first link where a new link could be pushed in, or each place on the floor if
// there is no link yet.
func (d *draft) openings(yield func(group) bool) {
	var lowest, highest int8
	if d.links > 0 {
		lowest = max(d.first().corner().y-2, 0)
		highest = d.first().top()
	}
	for _, shape := range shapes {
		for x := range puyo.Width - shape.right() {
			for y := lowest; y <= highest; y++ {
				if !yield(shape.moved(x, y)) {
					return
				}
			}
		}
	}
}

// accepts reports whether a link fits, and parts the first link so that it no longer pops by itself.
func (d *draft) accepts(link group) bool {
	if _, fits := d.heightsWith(link); !fits {
		return false
	}
	if d.links == 0 {
		return true
	}
	lifted, tear := d.first().liftedBy(link)
	return tear > 0 && lifted.parts() > 1
}

// with returns the draft with a new first link, which has no colour yet.
func (d *draft) with(link group) draft {
	grown := *d
	for i, later := range d.layout[:d.links] {
		grown.layout[i], _ = later.liftedBy(link)
	}
	grown.layout[d.links] = link
	grown.links++
	grown.heights, _ = d.heightsWith(link)
	if d.links > 0 {
		grown.joint = jointOf(link, d.first())
		grown.heading = d.headingTo(link)
	}
	return grown
}

// headingTo is the side on which a new link lies. A link that lies straight above the first one keeps the heading.
func (d *draft) headingTo(link group) int8 {
	step := link.middle() - d.first().middle()
	if abs(step) < 2 {
		return d.heading
	}
	return step / abs(step)
}

func (d *draft) field() puyo.Field {
	var field puyo.Field
	for i, link := range d.layout[:d.links] {
		field.Fill(link.mask(), d.colours[i])
	}
	return field
}

// paints returns the colours in which the first link, which has none yet, is all that pops. Colours that the draft does
// not use yet are all alike, so only one of them is among these.
func (d *draft) paints(colours int) []puyo.Cell {
	rest := d.field()
	link := d.first().mask()

	var paints []puyo.Cell
	for colour := puyo.Red; colour < puyo.Red+puyo.Cell(colours); colour++ {
		field := rest
		field.Fill(link, colour)
		if next, _ := field.NextLink(&rules.Scoring, 0); next.Popped == link {
			paints = append(paints, colour)
		}
		if !rest.Holding(colour).Any() {
			break
		}
	}
	return paints
}
