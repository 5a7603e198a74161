package people

import (
	"cmp"
	"slices"

	"rensa/logic/adventure"
	"rensa/logic/match"
)

// Road is one way through the adventure: a game and a difficulty.
type Road struct {
	Game       match.Game           `json:"game"`
	Difficulty adventure.Difficulty `json:"difficulty"`
}

// Run is how one try at a road has gone.
type Run struct {
	From      adventure.Step `json:"from,omitempty"` // the rival at which it began, after a head start
	At        adventure.Step `json:"at"`             // the next rival, or the road's length at its end
	Continues int32          `json:"continues"`
	Ticks     int64          `json:"ticks"` // the time that has been played
}

// Finished reports whether the run has reached the ending.
func (r Run) Finished() bool { return int(r.At) == adventure.Length }

// better reports whether the run went further than another. Of two that went equally far, the better
// began further back, or else needed fewer continues, or else took less time.
func (r Run) better(than Run) bool {
	order := cmp.Or(
		cmp.Compare(than.At, r.At),
		cmp.Compare(r.From, than.From),
		cmp.Compare(r.Continues, than.Continues),
		cmp.Compare(r.Ticks, than.Ticks),
	)
	return order < 0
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

// reach returns the journey on a road, which it begins with the given run if there is none.
func (j *Journeys) reach(road Road, run Run) *Journey {
	if j.index(road) < 0 {
		*j = append(*j, Journey{Road: road, Run: run})
	}
	return &(*j)[j.index(road)]
}

// offer makes a run the best if it is. A head start alone is no result.
func (j *Journey) offer(run Run) {
	if run.At > run.From && run.better(j.Best) {
		j.Best = run
	}
}

// Encounter enters a match against the next rival of a run.
type Encounter struct {
	Person ID `json:"person,omitempty"`
	Road
	Before Run   `json:"before"` // the run as it stood in the copy that played the match
	Won    bool  `json:"won"`
	Ticks  int64 `json:"ticks"`
}

// after returns a run with the match added. A rival whom it has already passed is not beaten twice.
func (c *Encounter) after(run Run) Run {
	run.Ticks += c.Ticks
	if !c.Won {
		run.Continues++
	} else if run.At == c.Before.At && !run.Finished() {
		run.At++
	}
	return run
}

func (r *Roster) encounter(c Encounter) {
	progress := r.progress(c.Person)
	if progress == nil {
		return
	}
	journey := progress.Journeys.reach(c.Road, c.Before)
	switch {
	case journey.Run.At < c.Before.At:
		// Another copy has started over. The match belongs to the old run, which may still be the best.
		journey.offer(c.after(c.Before))
	case !journey.Run.Finished():
		journey.Run = c.after(journey.Run)
		journey.offer(journey.Run)
	}
}

// StartOver begins a new run at the first rival.
type StartOver struct {
	Person ID `json:"person,omitempty"`
	Road
	// At is how far the run had come that was given up. One that another copy has taken further stays.
	At adventure.Step `json:"at"`
}

func (r *Roster) startOver(c StartOver) {
	progress := r.progress(c.Person)
	if progress == nil {
		return
	}
	journey := progress.Journeys.reach(c.Road, Run{})
	if journey.Run.At <= c.At {
		journey.Run = Run{}
	}
}
