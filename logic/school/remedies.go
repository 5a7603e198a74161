package school

import (
	"slices"

	"rensa/logic/cause"
)

// Remedy is what to practise against one cause of a loss.
type Remedy struct {
	Lessons []string // the ids of the lessons that teach it, the easiest first
}

var remedies = map[cause.Kind]Remedy{
	cause.FiredTooSoon:  {Lessons: []string{"third-step", "tail", "time"}},
	cause.BuiltSlowly:   {Lessons: []string{"build-stairs"}},
	cause.WastedPuyos:   {Lessons: []string{"spare", "both-ends"}},
	cause.BuriedTrigger: {Lessons: []string{"spare", "dig-out"}},
	cause.CutChain:      {Lessons: []string{"spare", "tail"}},
	cause.IgnoredAttack: {Lessons: []string{"offset", "enough", "now"}},
	cause.Overspent:     {Lessons: []string{"take-it"}},
	cause.ToppedOut:     {Lessons: []string{"dig"}},

	cause.LeftHoles:     {Lessons: []string{"flat", "step", "slide", "downstack"}},
	cause.WastedWell:    {Lessons: []string{"quad", "hold"}},
	cause.MissedSpin:    {Lessons: []string{"t-spin", "roof", "triple"}},
	cause.MissedCancel:  {Lessons: []string{"quad"}},
	cause.StackedSlowly: {Lessons: []string{"flat"}},
}

// RemedyFor returns what to practise against a cause. It is empty for cause.None.
func RemedyFor(kind cause.Kind) Remedy { return remedies[kind] }

// NextLesson returns the id of the lesson in which a pupil has the fewest stars, and of several such the easiest.
// The remedy must have a lesson.
func (r Remedy) NextLesson(stars map[string]uint8) string {
	return slices.MinFunc(r.Lessons, func(a, b string) int { return int(stars[a]) - int(stars[b]) })
}
