package notation

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// maxSteps is the most steps that a link may hold, which is four times round the cycle of pairs.
const maxSteps = 1024

// newPosition makes a playable position of what a link holds. Links do not say whether garbage
// has fallen. If any pair is placed, all garbage before the first waiting pair counts as fallen.
func newPosition(field puyo.Field, steps []puyo.Step) (puyo.Position, error) {
	if len(steps) > maxSteps {
		return puyo.Position{}, logic.Errorf("link.many_moves", "it has more than %d moves", maxSteps)
	}
	played, err := countPlayed(steps)
	if err != nil {
		return puyo.Position{}, err
	}

	field.Settle()
	trial := field
	for i := range steps[:played] {
		steps[i].Placed = true
		if err := checkRoom(&trial, steps[i], i+1); err != nil {
			return puyo.Position{}, err
		}
		trial.Apply(steps[i])
		trial.Resolve(&puyo.Scoring{}) // what pops is the same under all rules
	}
	return puyo.Position{Field: field, Steps: steps}, nil
}

// countPlayed returns how many steps come before the first waiting pair, or 0 if no pair is placed.
func countPlayed(steps []puyo.Step) (int, error) {
	firstWaiting := len(steps)
	anyPlaced := false
	for i, step := range steps {
		switch {
		case step.Placed && firstWaiting < i:
			return 0, logic.Errorf("link.move_order", "move %d is placed, but move %d before it is not",
				i+1, firstWaiting+1)
		case step.Placed:
			anyPlaced = true
		case !step.IsGarbage():
			firstWaiting = min(firstWaiting, i)
		}
	}
	if !anyPlaced {
		return 0, nil
	}
	return firstWaiting, nil
}

// checkRoom refuses a pair that does not fit in the field. The step's number is for the error.
func checkRoom(f *puyo.Field, step puyo.Step, number int) error {
	if step.IsGarbage() {
		return nil
	}
	dx, _ := step.Facing.Offset()
	for _, x := range [2]int{int(step.X), int(step.X + dx)} {
		if x < 0 || x >= puyo.Width {
			return logic.Errorf("link.outside_walls", "move %d puts a puyo outside the walls", number)
		}
		if f.Top(x) == puyo.Height {
			return logic.Errorf("link.full_column", "move %d puts a puyo in column %d, which is full", number, x+1)
		}
	}
	return nil
}
