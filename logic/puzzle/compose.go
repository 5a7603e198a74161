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
	{Kind: Links}, {Clear: Everything}, {Kind: GroupSize}, {Kind: Links, Clear: Everything}, {Kind: ColoursAtOnce}, {Clear: Garbage},
	{Kind: Links}, {Kind: PuyosAtOnce}, {Kind: ColoursInAll}, {Kind: GroupsAtOnce}, {Kind: PuyosInAll}, {Kind: Links},
}

// Compose makes a puzzle that needs all of its pairs and has few solutions, and counts those. It builds a
// chain backwards, link by link, and then lifts the pairs off its top.
func Compose(random *logic.Rand, family Goal, pairs int) (p *Puzzle, solutions int) {
	for {
		c := composer{random: random, goal: family, colours: []puyo.Cell{puyo.Red, puyo.Green, puyo.Blue, puyo.Yellow, puyo.Purple}}
		logic.Shuffle(random, c.colours)
		c.colours = c.colours[:min(3+random.Intn(1+pairs/2), 4)]
		if !c.build(min(2+pairs/2+random.Intn(2), 6)) {
			continue
		}
		for range 4 {
			p = c.lift(pairs)
			if p != nil {
				solutions = p.fullSolutions(mostSolutions[pairs])
				if solutions > 0 {
					return p, solutions
				}
			}
		}
	}
}

// mostSolutions is by pairs. In a longer puzzle, one idea can be played in many orders.
var mostSolutions = [...]int{1: 1, 2, 4, 12, 60, 300}

// fullSolutions counts the solutions, or is 0 if there are over so many or one leaves a pair unused.
func (p *Puzzle) fullSolutions(most int) (count int) {
	for pairs := 1; pairs < len(p.Steps); pairs++ {
		if shorter := (&Puzzle{Field: p.Field, Steps: p.Steps[:pairs], Goal: p.Goal}); NewSolver(shorter, p.Start()).Next(math.MaxInt64) == Found {
			return 0
		}
	}
	for solver := NewSolver(p, p.Start()); solver.Next(math.MaxInt32) == Found; {
		count++
		if count > most {
			return 0
		}
	}
	return count
}

type composer struct {
	random  *logic.Rand
	goal    Goal
	colours []puyo.Cell
	field   puyo.Field // pops as it stands
}

const (
	composedHeight = 9
	insertTries    = 300
)

// build makes a field with a chain of about so many links, and gives the goal its number and colour.
func (c *composer) build(links int) bool {
	g := &c.goal
	special := c.random.Intn(2)
	for x := 0; x < puyo.Width && g.Clear == 0; x++ {
		for range c.random.Intn(2) {
			c.field.Drop(x, [...]puyo.Cell{puyo.Garbage, c.colour()}[c.random.Intn(2)])
		}
	}
	if g.Kind >= ColoursAtOnce && g.Kind <= GroupSize {
		links-- // for the link that has more in it
	}
	for link := range max(links, 2) {
		sizes := []int{puyo.PopSize + c.random.Intn(6)/5}
		switch {
		case link != special:
		case g.Kind == GroupSize:
			sizes[0] = 6 + c.random.Intn(4)
		case g.Kind >= ColoursAtOnce && g.Kind <= GroupsAtOnce:
			sizes = append(sizes, slices.Repeat([]int{puyo.PopSize}, 1+c.random.Intn(links)/2)...)
		}
		if !c.insertLink(sizes, g.Clear == Garbage || c.random.Chance(15)) {
			return false
		}
	}
	if g.Kind.HasColour() {
		g.Of = [...]Cells{AnyColour, AnyColour, Everything, Only(c.colour())}[c.random.Intn(4)]
	}
	if g.Clear == Garbage && c.random.Chance(40) {
		g.Clear = Only(c.colour())
	}
	// The number is the most that the chain reaches.
	for g.AtLeast = g.Kind != Nothing; g.AtLeast && g.resolve(&State{Field: c.field}); {
		g.N++
	}
	g.N, g.AtLeast = max(g.N-1, 0), g.AtLeast && c.random.Chance(35)
	least := [...]int32{Links: 2, ColoursAtOnce: 2, PuyosAtOnce: 8, GroupsAtOnce: 2, GroupSize: 6, ColoursInAll: 3, PuyosInAll: 8}
	return g.N >= least[g.Kind]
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
		if link, pops := after.NextLink(&scoring, 0); pops && !trial.Filled().Without(puyo.Rows(composedHeight)).Any() {
			after.Pop(&link)
			if after == c.field {
				c.field = trial
				return true
			}
		}
	}
	return false
}

// insertGroup pushes in upright pieces, side by side, each touching the last if the column is high enough.
func (c *composer) insertGroup(f *puyo.Field, size int, colour puyo.Cell) {
	x := c.random.Intn(puyo.Width)
	low := c.random.Intn(f.Top(x) + 1)
	for high := low; size > 0 && x < puyo.Width; x++ {
		count := 1 + c.random.Intn(min(size, 3))
		low = min(max(low-count+1+c.random.Intn(high-low+count), 0), f.Top(x))
		high = low + count - 1
		size = size - count
		for y := min(f.Top(x)+count, puyo.Height) - 1; y >= low; y-- {
			cell := colour
			if y > high {
				cell = f.At(x, y-count)
			}
			f.Set(x, y, cell)
		}
	}
}

// lift takes pairs off the top of the field, the last one first, so that nothing pops without it.
func (c *composer) lift(pairs int) *Puzzle {
	p := &Puzzle{Field: c.field, Goal: c.goal}
	for tries := 0; len(p.Steps) < pairs; tries++ {
		trial := p.Field
		x := c.random.Intn(2*puyo.Width - 1)
		var pair puyo.Colours
		for i, column := range [...]int{x / 2, (x + 1) / 2} {
			if top := trial.Top(column); top > 0 {
				pair[i] = trial.At(column, top-1)
				trial.Set(column, top-1, puyo.Empty)
			}
		}
		logic.Shuffle(c.random, pair[:])
		if _, pops := trial.NextLink(&scoring, 0); !pops && pair[0].Coloured() && pair[1].Coloured() {
			p.Field, p.Steps = trial, slices.Insert(p.Steps, 0, puyo.Step{Pair: pair})
		} else if tries > 12*pairs {
			return nil
		}
	}
	if p.Field.Filled().Count() < 5 || c.goal.Clear != 0 && !c.goal.Clear.in(&p.Field).Any() {
		return nil
	}
	return p
}

// Daily is the puzzle of a date, the same for everybody.
func Daily(date string) *Puzzle {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(date)) // a hash takes all
	random := logic.NewRand(hash.Sum64(), logic.PieceStream)
	p, _ := Compose(&random, Goal{Kind: Links}, 3)
	return p
}

// Rating says how hard a puzzle is to hit on by chance: the tenths of bits by which its placements outnumber its solutions.
func (p *Puzzle) Rating(solutions int) int {
	ways := 1.0
	for _, step := range p.Steps {
		ways *= float64(bits.OnesCount32(uint32(new(puyo.Heights).Moves(step.Pair))))
	}
	return int(10 * math.Log2(ways/float64(solutions)))
}

// Likeness is the same for two puzzles whose fields are recolourings or mirror images of each other.
func (p *Puzzle) Likeness() string {
	var names [2]string
	for mirrored := range names {
		seen := []puyo.Cell{puyo.Empty, puyo.Garbage}
		for i := range puyo.Width * puyo.Height {
			cell := p.Field.At([...]int{i % puyo.Width, puyo.Width - 1 - i%puyo.Width}[mirrored], i/puyo.Width)
			if !slices.Contains(seen, cell) {
				seen = append(seen, cell)
			}
			names[mirrored] += strconv.Itoa(slices.Index(seen, cell))
		}
	}
	return min(names[0], names[1])
}
