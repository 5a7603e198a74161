package puyo

// Position is a field and the steps that follow on it, as a simulator's web link records them.
//
// In a position from package notation the field is settled, the placed steps come first,
// and each of them fits. To play one, Apply it and then resolve the field. A field
// that pops as it stands does so only after the first step, as in other simulators.
type Position struct {
	Field Field
	Steps []Step
	Goal  string // a puzzle's goal, in its site's code, which has a _ only if the site is Pon!通
}

// Step is a pair, or else a fall of garbage.
type Step struct {
	Pair    Colours      // zero for garbage
	Garbage [Width]uint8 // how many fall in each column
	// Placed says that the pair or the garbage has been played, rather than waiting in the queue.
	Placed bool
	X      int8 // a placed pair's pivot column
	Facing Facing
}

// IsGarbage reports whether the step has no pair.
func (s Step) IsGarbage() bool { return s.Pair == Colours{} }

// PlacedAt returns the step as played, with its pivot in column x.
func (s Step) PlacedAt(x int, facing Facing) Step {
	s.Placed = true
	s.X = int8(x)
	s.Facing = facing
	return s
}

// Placed returns the steps that have been played. The rest are the queue.
func (p Position) Placed() []Step {
	for i, step := range p.Steps {
		if !step.Placed {
			return p.Steps[:i]
		}
	}
	return p.Steps
}

// Apply drops a step's garbage, or its pair where it was placed, and pops nothing.
// What lands above the hidden row is lost.
func (f *Field) Apply(step Step) {
	if !step.IsGarbage() {
		f.Place(Piece{X: step.X, Facing: step.Facing, Colours: step.Pair})
	}
	for x, count := range step.Garbage {
		for range count {
			f.Drop(x, Garbage)
		}
	}
}
