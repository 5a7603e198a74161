package puyo

import "rensa/logic"

// MaxSteps is the most steps that a position holds: four times round the pair cycle.
const MaxSteps = 1024

// Position is a field, and the steps that a link records after it.
//
// In a position from a parser the field is settled, the placed steps come first,
// and each of them fits. To play one, Apply it and then resolve the field. A field
// that pops as it stands does so only after the first step, as in other simulators.
type Position struct {
	Field Field
	Steps []Step
	Goal  string // a puzzle's, in its site's code; only Pon!通's has a _
}

// Step is a pair, or else a fall of garbage.
type Step struct {
	Pair    Colours      // zero for garbage
	Garbage [Width]uint8 // how many fall in each column
	Placed  bool         // it has been played, rather than waiting in the queue
	X       int8         // a placed pair's pivot column
	Facing  Facing
}

// IsGarbage reports whether the step has no pair.
func (s Step) IsGarbage() bool { return s.Pair == Colours{} }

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
		f.Place(Pair{X: step.X, Facing: step.Facing, Colours: step.Pair})
	}
	for x, count := range step.Garbage {
		for range count {
			f.Drop(x, Garbage)
		}
	}
}

// newPosition makes a playable position of what a link holds. Links do not say
// whether garbage has fallen: it has if it follows or leads up to a placed pair.
func newPosition(field Field, steps []Step) (Position, error) {
	if len(steps) > MaxSteps {
		return Position{}, logic.Errorf("link.many_moves", "it has more than %d moves", MaxSteps)
	}
	field.Settle()
	position := Position{Field: field, Steps: steps}
	waiting, played := len(steps), false
	for i, step := range steps {
		switch {
		case step.Placed && waiting < i:
			return Position{}, logic.Errorf("link.move_order", "move %d is placed, but move %d before it is not", i+1, waiting+1)
		case step.Placed:
			played = true
		case !step.IsGarbage():
			waiting = min(waiting, i)
		}
	}
	if !played {
		return position, nil
	}
	for i := range steps[:waiting] {
		steps[i].Placed = true
		if err := field.checkRoom(steps[i], i+1); err != nil {
			return Position{}, err
		}
		field.Apply(steps[i])
		field.Resolve(&Scoring{}) // what pops is the same under all rules
	}
	return position, nil
}

func (f *Field) checkRoom(step Step, number int) error {
	if step.IsGarbage() {
		return nil
	}
	dx, _ := step.Facing.Offset()
	for _, x := range [2]int{int(step.X), int(step.X + dx)} {
		if x < 0 || x >= Width {
			return logic.Errorf("link.outside_walls", "move %d puts a puyo outside the walls", number)
		}
		if f.Top(x) == Height {
			return logic.Errorf("link.full_column", "move %d puts a puyo in column %d, which is full", number, x+1)
		}
	}
	return nil
}
