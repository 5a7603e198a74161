package people

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/match"
)

// Road is one way through the adventure: a game and a difficulty.
type Road struct {
	Game       match.Game       `json:"game"`
	Difficulty logic.Difficulty `json:"difficulty"`
}

// Run is one try at beating the adventure's rivals in order, as far as it has come.
type Run struct {
	// From is the rival at which the run began. That is the first, unless the player had a head start.
	From adventure.Step `json:"from,omitempty"`
	// At is the next rival to beat, or the number of rivals once the run is finished.
	At adventure.Step `json:"at"`
	// AtGiant says that the duel with the last rival has been won, so only the boss fight is left.
	AtGiant   bool  `json:"at_giant,omitempty"`
	Continues int32 `json:"continues"`
	Ticks     int64 `json:"ticks"` // the time that has been played
}

// Finished reports whether the run has reached the ending.
func (r Run) Finished() bool { return int(r.At) == adventure.Length }

// hasBeaten reports whether the run has won against a rival, and has not just skipped them by a head start.
func (r Run) hasBeaten(step adventure.Step) bool { return r.From <= step && step < r.At }

// better reports whether the run went further than another. Of two that went equally far, the better began at an
// earlier rival, or else needed fewer continues (tries after a loss), or else took less time.
func (r Run) better(than Run) bool {
	order := cmp.Or(
		cmp.Compare(than.At, r.At),
		cmp.Compare(r.From, than.From),
		cmp.Compare(r.Continues, than.Continues),
		cmp.Compare(r.Ticks, than.Ticks),
	)
	return order < 0
}

// Journey is somebody's present run, best run and stars in the adventure, with one game and difficulty.
type Journey struct {
	Road
	Run  Run `json:"run"`
	Best Run `json:"best"`
	// Earned has the goals that have been met against each rival. Read it through StarsAt.
	Earned [adventure.Length]adventure.Stars `json:"stars,omitzero"`
}

// StarsAt returns the stars that have been earned against a rival. A rival whom either run has beaten has the star
// for the win, even if that was before the adventure had stars.
func (j *Journey) StarsAt(step adventure.Step) adventure.Stars {
	if j.Run.hasBeaten(step) || j.Best.hasBeaten(step) {
		return j.Earned[step] | adventure.WinStar
	}
	return j.Earned[step]
}

// Stars counts the stars that have been earned against all rivals.
func (j *Journey) Stars() int { return Journeys{*j}.Stars() }

// Reaches reports whether a rival can be played: one whom either run has come to, or whom the person has met as a mate.
func (j *Journey) Reaches(step adventure.Step) bool {
	return step <= max(j.Run.At, j.Best.At) || j.Earned[step] != 0
}

// errStrayStars refuses stored stars that stand for no goal.
var errStrayStars = logic.Errorf("adventure.stray_stars", "a rival has stars for goals that do not exist")

func (j *Journey) check() error {
	if slices.Max(j.Earned[:]) > adventure.AllStars {
		return errStrayStars
	}
	return cmp.Or(j.Run.check(), j.Best.check())
}

// keepStars stores the stars that only the runs stand for, so that they outlast a run that is replaced.
func (j *Journey) keepStars() {
	for step := range adventure.Step(adventure.Length) {
		j.Earned[step] = j.StarsAt(step)
	}
}

// Journeys is somebody's progress in the adventure. It has an entry for each game and difficulty that they have tried.
type Journeys []Journey

// StarsAt is the most stars that any one road has earned against a rival.
func (j Journeys) StarsAt(step adventure.Step) int {
	most := 0
	for i := range j {
		most = max(most, j[i].StarsAt(step).Count())
	}
	return most
}

// Stars adds up StarsAt for all rivals, so it is at most adventure.MostStars.
func (j Journeys) Stars() int {
	total := 0
	for step := range adventure.Step(adventure.Length) {
		total += j.StarsAt(step)
	}
	return total
}

func (j Journeys) index(road Road) int {
	return slices.IndexFunc(j, func(own Journey) bool { return own.Road == road })
}

// On returns the progress for a road, which is a game and a difficulty. If there is none yet, it returns a journey that
// stands at the rival start.
func (j Journeys) On(road Road, start adventure.Step) Journey {
	if i := j.index(road); i >= 0 {
		return j[i]
	}
	return Journey{Road: road, Run: Run{From: start, At: start}}
}

// reach returns the stored journey for a road, which is a game and a difficulty. If there is none, it adds one with the
// given run.
func (j *Journeys) reach(road Road, run Run) *Journey {
	if j.index(road) < 0 {
		*j = append(*j, Journey{Road: road, Run: run})
	}
	return &(*j)[j.index(road)]
}

// offer stores a run as the journey's best if it beats the best so far. Rivals who were only skipped by a head start do
// not make a result.
func (j *Journey) offer(run Run) {
	if run.At > run.From && run.better(j.Best) {
		j.keepStars()
		j.Best = run
	}
}

// Encounter records a match of the adventure against the player's next rival.
type Encounter struct {
	Person ID `json:"person,omitempty"`
	Road
	// Before is the run as it stood before the match, in the running copy of the game that played it.
	Before Run  `json:"before"`
	Won    bool `json:"won"`
	// LeadsToGiant says that the match was the duel with the last rival, which does not end the run.
	LeadsToGiant bool  `json:"leads_to_giant,omitempty"`
	Ticks        int64 `json:"ticks"`
}

// after returns a run of the adventure with the match added. A rival whom the run has already passed is not beaten
// twice.
func (c *Encounter) after(run Run) Run {
	run.Ticks += c.Ticks
	switch {
	case !c.Won:
		run.Continues++
	case run.At != c.Before.At || run.Finished():
	case c.LeadsToGiant:
		run.AtGiant = true
	default:
		run.At++
		run.AtGiant = false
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
		// Another running copy of the game has started over. The match belongs to the old run, which may still be the
		// best.
		journey.offer(c.after(c.Before))
	case !journey.Run.Finished():
		journey.Run = c.after(journey.Run)
		journey.offer(journey.Run)
	}
}

// MeetGoals stores the stars that a match has earned against a rival, beside the earlier ones.
type MeetGoals struct {
	Person ID `json:"person,omitempty"`
	Road
	// From is the rival at which the person's run begins, in case they have none on the road yet.
	From  adventure.Step  `json:"from,omitempty"`
	Rival adventure.Step  `json:"rival"`
	Stars adventure.Stars `json:"stars"`
}

func (r *Roster) meetGoals(c MeetGoals) {
	progress := r.progress(c.Person)
	if progress == nil || c.Rival < 0 || c.Rival > adventure.LastStep {
		return
	}
	journey := progress.Journeys.reach(c.Road, Run{From: c.From, At: c.From})
	journey.Earned[c.Rival] |= c.Stars & adventure.AllStars
}

// StartOver begins a new run of the adventure at its first rival.
type StartOver struct {
	Person ID `json:"person,omitempty"`
	Road
	// At is how far the abandoned run had come. A run that another running copy of the game has taken further is kept.
	At adventure.Step `json:"at"`
}

func (r *Roster) startOver(c StartOver) {
	progress := r.progress(c.Person)
	if progress == nil {
		return
	}
	journey := progress.Journeys.reach(c.Road, Run{})
	if journey.Run.At <= c.At {
		journey.keepStars()
		journey.Run = Run{}
	}
}
