package school

import (
	"slices"

	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/text"
)

// Remedy is what to practise against one cause of a loss. It has lessons, or else a page of "How to play".
type Remedy struct {
	Lessons []string // the ids of the lessons that teach it, in the order in which to take them
	Katas   []string // the ids of the Dojo's drills that train it afterwards, the easiest first
	Page    *text.Topic
}

// These are the Dojo's drills of chains on dealt pairs.
var (
	shortChainKatas = []string{"chain-3", "chain-4", "chain-5"}
	longChainKatas  = []string{"chain-5", "chain-6", "chain-7", "chain-8", "chain-9", "chain-10"}
)

var remedies = map[cause.Kind]Remedy{
	cause.NoChain:       {Lessons: []string{"fall", "key", "three", "stairs", "build-stairs"}, Katas: shortChainKatas},
	cause.FiredTooSoon:  {Lessons: []string{"hold-fire", "build-four", "build-five"}, Katas: longChainKatas},
	cause.FiredTooLate:  {Lessons: []string{"strike", "now"}, Katas: []string{"rival-count", "rival-answer"}},
	cause.BuiltSlowly:   {Lessons: []string{"pace", "open-aabb"}, Katas: []string{"open-aabb", "open-abab", "open-abac"}},
	cause.WastedPuyos:   {Lessons: []string{"no-waste", "misfits"}, Katas: longChainKatas},
	cause.BuriedTrigger: {Lessons: []string{"keep-open", "take-it", "dig-out"}, Katas: []string{"dig"}},
	cause.CutChain:      {Lessons: []string{"keep-whole", "spare"}, Katas: longChainKatas},
	cause.IgnoredAttack: {Lessons: []string{"offset", "now", "answer"}, Katas: []string{"rival-count", "rival-answer"}},
	cause.Overspent:     {Lessons: []string{"small-answer", "take-it"}, Katas: []string{"rival-answer"}},
	cause.ToppedOut:     {Lessons: []string{"headroom", "dig"}, Katas: []string{"dig"}},

	cause.LeftHoles:     {Lessons: []string{"flat", "step", "slide"}},
	cause.WastedWell:    {Lessons: []string{"keep-well", "skim", "hold"}},
	cause.MissedSpin:    {Lessons: []string{"t-spin", "roof", "triple"}},
	cause.MissedCancel:  {Lessons: []string{"cancel", "cancel-first"}},
	cause.StackedSlowly: {Lessons: []string{"blocks-pace"}},
	cause.SmallClears:   {Lessons: []string{"quad", "keep-well", "combo"}},
	cause.StackedHigh:   {Lessons: []string{"skim", "downstack"}},
	cause.DugSlowly:     {Lessons: []string{"downstack", "skim"}},
	cause.BlockedEntry:  {Lessons: []string{"entry"}},

	cause.MissedSeeds: {Lessons: []string{"fever-trigger", "fever-park", "fever-extend"}},
	cause.SlowFever:   {Lessons: []string{"fever-park", "fever-whole"}},
	cause.NoSmallPops: {Lessons: []string{"fever-lamps", "fever-gauge"}},
	cause.FedFever:    {Lessons: []string{"fever-gauge", "hold-fire"}},

	cause.LostOnPuyo:  {Lessons: []string{"build-stairs", "offset", "headroom"}, Katas: shortChainKatas},
	cause.LostOnTetro: {Lessons: []string{"flat", "downstack", "cancel"}},

	// A player of either game may lose in these ways.
	cause.NoAnswer:  {Lessons: []string{"offset", "answer", "cancel", "keep-well"}},
	cause.GangedUp:  {Lessons: []string{"headroom", "offset", "dig", "cancel", "downstack"}},
	cause.SlowFight: {Lessons: []string{"build-four", "pace", "quad", "blocks-pace"}},

	cause.MissedTasks:   {Page: &text.TopicBoss},
	cause.Crushed:       {Page: &text.TopicDrill},
	cause.OutOfAir:      {Page: &text.TopicDrill},
	cause.DrilledSlowly: {Page: &text.TopicDrill},
}

// RemedyFor returns what to practise against a cause. It is empty for cause.None.
func RemedyFor(kind cause.Kind) Remedy { return remedies[kind] }

// LessonsOf returns those of the remedy's lessons that teach a game.
func (r Remedy) LessonsOf(game match.Game) []string {
	ofOtherGame := func(id string) bool { return Find(id).Rules().Game != game }
	return slices.DeleteFunc(slices.Clone(r.Lessons), ofOtherGame)
}

// Weakest returns the lesson in which a pupil has the fewest stars, and of several such the first. There must be one.
func Weakest(lessons []string, stars map[string]uint8) string {
	return slices.MinFunc(lessons, func(a, b string) int { return int(stars[a]) - int(stars[b]) })
}
