package main

import (
	"slices"

	"rensa/logic/dojo"
	"rensa/logic/dojo/builder"
	"rensa/logic/dojo/textbook"
	"rensa/logic/puyo"
)

// solve has a CPU play a deal, and notes its moves there. It reports whether they pass.
func solve(kata *dojo.Kata, deal *dojo.Deal) (*dojo.Play, bool) {
	switch kata.Kind {
	case dojo.Counting:
		return dojo.NewPlay(kata, deal), true
	case dojo.Answering:
		return solveAnswer(kata, deal)
	case dojo.Opening:
		return build(kata, deal, builder.New(textbook.GTR, dojo.LongestChain, 1))
	default:
		return build(kata, deal, builder.New(shapesOf(kata), kata.Links, kata.EndsAt()))
	}
}

// shapesOf returns the shapes that the CPU follows in a kata. A given field has its first floor already.
func shapesOf(kata *dojo.Kata) []textbook.Shape {
	switch {
	case kata.Kind == dojo.Digging:
		return nil
	case kata.Kind == dojo.Chain && kata.Links <= dojo.LongestStairs:
		return textbook.Stairs
	}
	return textbook.GTR
}

// build plays a deal to its verdict. The builder is told only the field and the pairs in sight.
func build(kata *dojo.Kata, deal *dojo.Deal, cpu *builder.Builder) (*dojo.Play, bool) {
	play := dojo.NewPlay(kata, deal)
	for {
		if verdict, _ := play.Judge(); verdict != dojo.Open {
			return play, verdict == dojo.Passed
		}
		move, found := cpu.Choose(play.Field(), play.InSight(len(play.Turns)))
		if !found {
			return play, false
		}
		play.Add(move)
		deal.Model = append(deal.Model, move)
	}
}

// solveAnswer reads the rival's chain, and then either fires or builds on.
func solveAnswer(kata *dojo.Kata, deal *dojo.Deal) (*dojo.Play, bool) {
	if dojo.LinksOf(deal.Rival) < dojo.LeastThreat {
		return build(kata, deal, builder.New(textbook.GTR, puyo.MaxLinks, dojo.LeastThreat))
	}
	own, _ := dojo.Held(&deal.Start)
	return build(kata, deal, builder.New(textbook.GTR, own, dojo.LeastThreat))
}

// These say what is worth showing to a pupil.
const (
	leastShapeLinks = 4 // a longer chain must run through so many links of a textbook shape
	mostStep        = 4 // the largest step between two columns, just before the chain is fired
)

// isGoodModel reports whether a play that passes is also one to learn from. Its chain must run through a textbook first
// floor, and its field must have no tower. A second floor must lead into the first from above.
func isGoodModel(play *dojo.Play) bool {
	kata := play.Kata
	if kata.Kind == dojo.Opening {
		field := play.Field()
		return field.Top(0) > 0 // The lessons teach the openings in the left corner.
	}
	if kata.Kind != dojo.Chain && kata.Kind != dojo.SecondFloor {
		return true
	}
	last := len(play.Turns) - 1
	links, first := runThrough(shapesOf(kata), play.Turns[last].Placed)
	if kata.Kind == dojo.SecondFloor && first == 1 {
		return false
	}
	return links >= min(kata.Links, leastShapeLinks) && largestStep(&play.Turns[last-1].After) <= mostStep
}

// runThrough follows the chain that pops in a field. It returns the most links of any one shape that pop one after
// another from the shape's first, and which link of the chain that first one is.
func runThrough(shapes []textbook.Shape, field puyo.Field) (links int32, first uint8) {
	order := dojo.PopOrderOf(field)
	var popped [puyo.MaxLinks + puyo.MaxColours + 1]puyo.Mask // the cells of each link
	for x := range order {
		for y, link := range order[x] {
			popped[link] = popped[link].Or(puyo.MaskAt(x, y))
		}
	}

	for _, shape := range shapes {
		picture := shape.Field()
		for start := int32(1); start <= puyo.MaxLinks; start++ {
			var run int32
			for run < puyo.MaxColours && !picture.Holding(puyo.Red+puyo.Cell(run)).Without(popped[start+run]).Any() {
				run++
			}
			if run > links {
				links = run
				first = uint8(start)
			}
		}
	}
	return links, first
}

func largestStep(field *puyo.Field) int32 {
	var heights puyo.Heights
	heights.Measure(field)
	var steps []int32
	for x := 1; x < puyo.Width; x++ {
		steps = append(steps, heights[x]-heights[x-1], heights[x-1]-heights[x])
	}
	return slices.Max(steps)
}
