package school

import "rensa/logic/puyo"

// readableKeys is the most puyos that a rival's trigger may lack for the chain to count as ready. One pair brings two.
const readableKeys = 2

// Rival is the other board of a match, which a lesson shows for the pupil to read.
type Rival struct {
	Links   int32        // of the chain that the rival is firing, or else could fire; 0 if there is none
	Trigger puyo.Trigger // what would fire a chain that is not yet running

	// Stages has the field before each link of a running chain, and then after the last. Any other rival has one stage.
	Stages []RivalStage
}

// RivalStage is a rival's field, with the puyos that are about to pop.
type RivalStage struct {
	Field   puyo.Field
	Popping puyo.Mask
}

func newRival(field puyo.Field) *Rival {
	rival := &Rival{}
	for {
		link, pops := field.NextLink(&scoring, rival.Links)
		rival.Stages = append(rival.Stages, RivalStage{field, link.Popped})
		if !pops {
			break
		}
		field.Pop(&link)
		rival.Links++
	}

	if !rival.Firing() {
		held, trigger := field.Potential(&scoring, readableKeys)
		rival.Links = held.Links
		rival.Trigger = trigger
	}
	return rival
}

// Firing reports whether the rival's chain is running.
func (r *Rival) Firing() bool { return len(r.Stages) > 1 }
