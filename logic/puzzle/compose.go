package puzzle

import (
	"hash/fnv"
	"math"
	"math/bits"
	"slices"
	"strconv"

	"rensa/logic"
	"rensa/logic/puyo"
)

// Families are the goals that puzzles are composed for, without their numbers and colours. Chains come most often.
var Families = []Goal{
	{Kind: Links}, {Clear: Everything}, {Kind: GroupSize}, {Kind: Links, Clear: Everything},
	{Kind: ColoursAtOnce}, {Clear: Garbage}, {Kind: Links}, {Kind: PuyosAtOnce},
	{Kind: ColoursInAll}, {Kind: GroupsAtOnce}, {Kind: PuyosInAll}, {Kind: Links},
}

// Compose makes a puzzle that needs all of its pairs and has few solutions, and counts those. It builds
// a chain backwards, from its last link to its first, and then lifts the pairs off the top of the field.
func Compose(random *logic.Rand, family Goal, pairs int) (p *Puzzle, solutions int) {
	for {
		colours := []puyo.Cell{puyo.Red, puyo.Green, puyo.Blue, puyo.Yellow, puyo.Purple}
		logic.Shuffle(random, colours)
		colourCount := min(3+random.Intn(1+pairs/2), 4)
		links := min(2+pairs/2+random.Intn(2), 6)

		c := composer{random: random, goal: family, colours: colours[:colourCount]}
		if !c.build(links) {
			continue
		}
		for range liftTries {
			p = c.lift(pairs)
			if p == nil {
				continue
			}
			solutions = p.fullSolutions(mostSolutions[pairs])
			if solutions > 0 {
				return p, solutions
			}
		}
	}
}

// mostSolutions is the most solutions that a puzzle of each number of pairs may have.
// In a longer puzzle, one idea can be played in many orders.
var mostSolutions = [...]int{1: 1, 2, 4, 12, 60, 300}

// fullSolutions counts the solutions. It returns 0 if there are more than most, or if one leaves a pair unused.
func (p *Puzzle) fullSolutions(most int) (count int) {
	for pairs := 1; pairs < len(p.Steps); pairs++ {
		shorter := &Puzzle{Field: p.Field, Steps: p.Steps[:pairs], Goal: p.Goal}
		if NewSolver(shorter, p.Start()).Next(math.MaxInt64) == Found {
			return 0
		}
	}

	solver := NewSolver(p, p.Start())
	for solver.Next(math.MaxInt32) == Found {
		count++
		if count > most {
			return 0
		}
	}
	return count
}

// composer is one attempt at a puzzle.
type composer struct {
	random  *logic.Rand
	goal    Goal
	colours []puyo.Cell
	field   puyo.Field // the chain so far, whose first link pops as it stands
}

const (
	composedHeight = 9   // the most rows of a composed field
	insertTries    = 300 // the attempts to insert a link of one group
	liftTries      = 4   // the attempts to make a puzzle of one chain
)

// leastN is the smallest count that makes a goal of each kind worth playing.
var leastN = [...]int32{
	Links: 2, ColoursAtOnce: 2, PuyosAtOnce: 8, GroupsAtOnce: 2, GroupSize: 6, ColoursInAll: 3, PuyosInAll: 8,
}

// build makes a field with a chain of about so many links, and completes the goal. It reports whether it succeeded.
func (c *composer) build(links int) bool {
	g := &c.goal
	special := c.random.Intn(2) // The special link, counted from the last, gets the large pop that some goals ask for.
	if g.Clear == 0 {
		c.scatter()
	}
	if g.Kind >= ColoursAtOnce && g.Kind <= GroupSize {
		links-- // The link with the large pop takes the puyos of two links.
	}

	for link := range max(links, 2) {
		sizes := c.groupSizes(link == special, links)
		withGarbage := g.Clear == Garbage || c.random.Chance(15)
		if !c.insertLink(sizes, withGarbage) {
			return false
		}
	}

	c.completeGoal()
	return g.N >= leastN[g.Kind]
}

// scatter drops a few puyos that the chain will leave behind.
func (c *composer) scatter() {
	for x := range puyo.Width {
		if c.random.Intn(2) == 0 {
			continue
		}
		cell := c.colour()
		if c.random.Intn(2) == 0 {
			cell = puyo.Garbage
		}
		c.field.Drop(x, cell)
	}
}

// groupSizes chooses the groups of one link of a chain. That is one group of four or sometimes five, unless special is
// set and the goal asks for a larger pop.
func (c *composer) groupSizes(special bool, links int) []int {
	sizes := []int{puyo.PopSize + c.random.Intn(6)/5}
	if !special {
		return sizes
	}

	switch c.goal.Kind {
	case GroupSize:
		sizes[0] = 6 + c.random.Intn(4)
	case ColoursAtOnce, PuyosAtOnce, GroupsAtOnce:
		more := 1 + c.random.Intn(links)/2
		sizes = append(sizes, slices.Repeat([]int{puyo.PopSize}, more)...)
	default:
	}
	return sizes
}

// completeGoal gives the goal its colours, and the highest count that the field's chain reaches.
func (c *composer) completeGoal() {
	g := &c.goal
	if g.Kind.HasColour() {
		choices := [...]Cells{AnyColour, AnyColour, Everything, Only(c.colour())}
		g.Of = choices[c.random.Intn(len(choices))]
	}
	if g.Clear == Garbage && c.random.Chance(40) {
		g.Clear = Only(c.colour())
	}
	if g.Kind == Nothing {
		return
	}

	g.AtLeast = true
	for g.resolve(&State{Field: c.field}) {
		g.N++
	}
	g.N = max(g.N-1, 0)
	g.AtLeast = c.random.Chance(35)
}

func (c *composer) colour() puyo.Cell { return c.colours[c.random.Intn(len(c.colours))] }

// insertLink pushes groups of the given sizes into the field, so that they pop first and leave it as it is.
func (c *composer) insertLink(sizes []int, garbage bool) bool {
	for range insertTries * len(sizes) * len(sizes) {
		trial := c.field
		for _, size := range sizes {
			c.insertGroup(&trial, size, c.colour())
		}
		if garbage {
			c.insertGroup(&trial, 1, puyo.Garbage)
		}

		after := trial
		link, pops := after.NextLink(&scoring, 0)
		tooHigh := trial.Filled().Without(puyo.Rows(composedHeight)).Any()
		if pops && !tooHigh {
			after.Pop(&link)
			if after == c.field {
				c.field = trial
				return true
			}
		}
	}
	return false
}

// insertGroup pushes a group into the field, as upright runs of up to three puyos in neighbouring
// columns. Each run touches the one before, if its column is high enough for that.
func (c *composer) insertGroup(f *puyo.Field, size int, colour puyo.Cell) {
	x := c.random.Intn(puyo.Width)
	low := c.random.Intn(f.Top(x) + 1) // The last run reaches from row low to row high.
	high := low
	for size > 0 && x < puyo.Width {
		count := 1 + c.random.Intn(min(size, 3))
		touching := low - count + 1 + c.random.Intn(high-low+count)
		low = min(max(touching, 0), f.Top(x))
		high = low + count - 1

		for y := min(f.Top(x)+count, puyo.Height) - 1; y >= low; y-- {
			cell := colour
			if y > high {
				cell = f.At(x, y-count)
			}
			f.Set(x, y, cell)
		}
		size -= count
		x++
	}
}

// lift makes a puzzle by taking pairs off the top of the field, the last one
// first, such that nothing pops without them. It returns nil if it fails.
func (c *composer) lift(pairs int) *Puzzle {
	p := &Puzzle{Field: c.field, Goal: c.goal}
	for tries := 0; len(p.Steps) < pairs; tries++ {
		trial := p.Field
		pair := c.takePair(&trial)
		_, pops := trial.NextLink(&scoring, 0)
		if !pops && pair[0].Coloured() && pair[1].Coloured() {
			p.Field = trial
			p.Steps = slices.Insert(p.Steps, 0, puyo.Step{Pair: pair})
		} else if tries > 12*pairs {
			return nil
		}
	}

	nothingToClear := c.goal.Clear != 0 && !c.goal.Clear.in(&p.Field).Any()
	if p.Field.Filled().Count() < 5 || nothingToClear {
		return nil
	}
	return p
}

// takePair removes the top two cells of a random column, or the top cells of two neighbours. They may be empty.
func (c *composer) takePair(f *puyo.Field) (pair puyo.Colours) {
	place := c.random.Intn(2*puyo.Width - 1) // An even place is one column, and an odd one lies between two.
	for i := range pair {
		column := (place + i) / 2
		if top := f.Top(column); top > 0 {
			pair[i] = f.At(column, top-1)
			f.Set(column, top-1, puyo.Empty)
		}
	}
	logic.Shuffle(c.random, pair[:])
	return pair
}

// Daily is the puzzle of a date, the same for everybody.
func Daily(date string) Entry {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(date)) // Writing to a hash never fails.
	random := logic.NewRand(hash.Sum64(), logic.PieceStream)
	p, solutions := Compose(&random, Goal{Kind: Links}, 3)
	return Entry{Puzzle: p, Solutions: solutions, Rating: p.Rating(solutions)}
}

// Rating says how hard a puzzle is to solve by chance. It rises by 10 each time that the chance of solving it with
// random moves is halved.
func (p *Puzzle) Rating(solutions int) int {
	var flat puyo.Heights
	ways := 1.0
	for _, step := range p.Steps {
		moves := flat.Moves(step.Pair)
		ways *= float64(bits.OnesCount32(uint32(moves)))
	}
	return int(10 * math.Log2(ways/float64(solutions)))
}

// Likeness returns a key that is the same for two puzzles whose fields are recolourings or mirror images of each other.
func (p *Puzzle) Likeness() string {
	return min(pattern(&p.Field, false), pattern(&p.Field, true))
}

// pattern writes a digit for each cell of a field. The colours are numbered in the order in which they are met.
func pattern(f *puyo.Field, mirrored bool) (digits string) {
	seen := []puyo.Cell{puyo.Empty, puyo.Garbage}
	for y := range puyo.Height {
		for x := range puyo.Width {
			column := x
			if mirrored {
				column = puyo.Width - 1 - x
			}
			cell := f.At(column, y)
			if !slices.Contains(seen, cell) {
				seen = append(seen, cell)
			}
			digits += strconv.Itoa(slices.Index(seen, cell))
		}
	}
	return digits
}
