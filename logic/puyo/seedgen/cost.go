package main

import "rensa/logic/puyo"

// This file says how unlike a person's work a draft is. The weights were chosen by looking at the seeds that they give.

// These are the costs of a new link.
const (
	costOfNewJoint     = 15 // it sets off the next link otherwise than that one does the one after
	costOfStrangeJoint = 35 // it does so in a way that the textbook does not have
	costOfThirdPart    = 15 // for each part beyond two that a strange joint leaves the next link in
	costOfDeepFall     = 6  // for each row beyond one that the next link falls in a strange joint
	costOfTear         = 20 // for each later link that it also pulls apart
	costOfTurningBack  = 30 // it reverses the chain's heading away from a wall
)

// These are the costs of a field as it stands.
const (
	costOfStep        = 1  // for the square of each step between two columns
	costOfWell        = 6  // for each row beyond one that a column lies below both its neighbours
	costOfSpread      = 2  // for each row that a column differs from the mean
	costOfHighPuyo    = 8  // for each puyo that stands in the way of a piece that has just appeared
	costOfStrayTouch  = 10 // for each two neighbours of one colour that pop in different links
	costOfColourAgain = 4  // for each two links of one colour
)

// weightOfFinalSurface is how many times the costs of a surface count once the chain is complete.
const weightOfFinalSurface = 3

// linkCost is the cost of pushing a link into a draft.
func (book *textbook) linkCost(d *draft, link group) int {
	if d.links == 0 {
		return 0
	}

	cost := 0
	joint := jointOf(link, d.first())
	if joint != d.joint {
		cost += costOfNewJoint
	}
	if !book.joints[joint] {
		lifted, tear := d.first().liftedBy(link)
		cost += costOfStrangeJoint
		cost += costOfThirdPart * (lifted.parts() - 2)
		cost += costOfDeepFall * int(tear-1)
	}
	if d.headingTo(link) == -d.heading && !d.first().touchesWall() {
		cost += costOfTurningBack
	}

	for _, later := range d.layout[:d.links-1] {
		if _, tear := later.liftedBy(link); tear > 0 {
			cost += costOfTear
		}
	}
	return cost
}

// cost is that of an uneven or a high surface.
func (h heights) cost() int {
	total := 0
	for _, height := range h {
		total += int(height)
	}

	cost := 0
	for x, height := range h {
		left := int8(puyo.Height)
		if x > 0 {
			left = h[x-1]
			cost += costOfStep * int(height-left) * int(height-left)
		}
		right := int8(puyo.Height)
		if x < puyo.Width-1 {
			right = h[x+1]
		}
		cost += costOfWell * max(int(min(left, right)-height)-1, 0)
		cost += costOfSpread * abs(puyo.Width*int(height)-total) / puyo.Width
		cost += costOfHighPuyo * max(int(height)-(puyo.SpawnY-1), 0)
	}
	return cost
}

// paintCost is the cost of giving the first link of a draft a colour.
func (d *draft) paintCost(colour puyo.Cell) int {
	cost := 0
	for i, later := range d.layout[:d.links-1] {
		if d.colours[i] == colour {
			cost += costOfColourAgain
			cost += costOfStrayTouch * touches(later, d.first())
		}
	}
	return cost
}

// strayTouches counts the neighbours of one colour that pop in different links. They make a chain hard to read.
func (d *draft) strayTouches() int {
	count := 0
	for i, link := range d.layout[:d.links] {
		for j, later := range d.layout[:i] {
			if d.colours[i] == d.colours[j] {
				count += touches(link, later)
			}
		}
	}
	return count
}

func touches(a, b group) int {
	count := 0
	for _, s := range a {
		for _, t := range b {
			if abs(s.x-t.x)+abs(s.y-t.y) == 1 {
				count++
			}
		}
	}
	return count
}
