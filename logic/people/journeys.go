package people

import (
	"cmp"
	"errors"
	"slices"

	"rensa/logic/adventure"
	"rensa/logic/match"
)

// Road is one way through the adventure.
type Road struct {
	Game       match.Game           `json:"game"`
	Difficulty adventure.Difficulty `json:"difficulty"`
}

// Run is how one try at a road has gone.
type Run struct {
	From      adventure.Step `json:"from,omitempty"` // the rivals that it was spared
	At        adventure.Step `json:"at"`             // the next rival, or the road's length at its end
	Continues int32          `json:"continues"`
	Ticks     int64          `json:"ticks"` // of play
}

// Finished reports whether it has reached the ending.
func (r Run) Finished() bool { return int(r.At) == adventure.Length }

// better reports whether it went further, or else from further back, with fewer continues or sooner.
func (r Run) better(than Run) bool {
	return cmp.Or(cmp.Compare(than.At, r.At), cmp.Compare(r.From, than.From), cmp.Compare(r.Continues, than.Continues), cmp.Compare(r.Ticks, than.Ticks)) < 0
}

// Journey is somebody's progress on a road.
type Journey struct {
	Road
	Run  Run `json:"run"`
	Best Run `json:"best"`
}

// Journeys has one for each road that somebody has set out on.
type Journeys []Journey

func (j Journeys) index(road Road) int {
	return slices.IndexFunc(j, func(own Journey) bool { return own.Road == road })
}

// On returns the journey on a road. One that has not begun stands at the given step.
func (j Journeys) On(road Road, start adventure.Step) Journey {
	if i := j.index(road); i >= 0 {
		return j[i]
	}
	return Journey{Road: road, Run: Run{From: start, At: start}}
}

// Keep makes a run the present one on its road, and the best if it is.
func (j *Journeys) Keep(road Road, run Run) {
	if j.index(road) < 0 {
		*j = append(*j, Journey{Road: road})
	}
	journey := &(*j)[j.index(road)]
	if journey.Run = run; run.At > run.From && run.better(journey.Best) {
		journey.Best = run
	}
}

var errOffRoad = errors.New("there is no such place in the adventure")

func (j Journeys) check() error {
	for _, journey := range j {
		for _, run := range [...]Run{journey.Run, journey.Best} {
			if run.From < 0 || run.At < run.From || int(run.At) > adventure.Length {
				return errOffRoad
			} else if run.Continues < 0 || run.Ticks < 0 {
				return errNegative
			}
		}
	}
	return nil
}
