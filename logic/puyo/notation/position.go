package notation

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// maxSteps is the most steps that a link may hold, which is four times round the cycle of pairs.
const maxSteps = 1024

// newPosition makes a playable position of what a link holds. Links do not say
// whether garbage has fallen: it has if it follows or leads up to a placed pair.
func newPosition(field puyo.Field, steps []puyo.Step) (puyo.Position, error) {
	if len(steps) > maxSteps {
		return puyo.Position{}, logic.Errorf("link.many_moves", "it has more than %d moves", maxSteps)
	}
	field.Settle()
	position := puyo.Position{Field: field, Steps: steps}
	waiting, played := len(steps), false
	for i, step := range steps {
		switch {
		case step.Placed && waiting < i:
			return puyo.Position{}, logic.Errorf("link.move_order", "move %d is placed, but move %d before it is not", i+1, waiting+1)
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
		if err := checkRoom(&field, steps[i], i+1); err != nil {
			return puyo.Position{}, err
		}
		field.Apply(steps[i])
		field.Resolve(&puyo.Scoring{}) // what pops is the same under all rules
	}
	return position, nil
}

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
