// Package adventure describes the story mode, in which the player meets eight rivals in turn.
//
// Start reading at Step, which says who each rival is and how strong. Package story has what they
// say, and picks a lesson for a player who has lost.
package adventure

import (
	"slices"

	"rensa/logic"
	"rensa/logic/match"
)

// Length is the number of rivals.
const Length = int(logic.Gekka)

// Step is the meeting with one rival. Steps are counted from 0.
type Step int

// grades has the CPU's strength at each step, for each difficulty. Each step is harder than the last, though
// its grade may be lower, as some rivals' styles are stronger than others. docs/performance.md has the figures.
var grades = [len(logic.DifficultyNames)][Length]logic.Grade{
	{10, 12, 15, 17, 20, 22, 26, 29},
	{22, 23, 29, 25, 33, 34, 36, 39},
	{42, 39, 42, 39, 49, 47, 46, 50},
}

// stages has the backdrop of each step.
var stages = [Length]logic.Stage{
	logic.Meadow, logic.Meadow, logic.Harbour, logic.Dig, logic.Town, logic.Festival, logic.Keep, logic.Keep,
}

// Rival is the character whom the player meets at the step.
func (s Step) Rival() logic.Character { return logic.Mofu + logic.Character(s) }

// Who is the rival as a CPU player.
func (s Step) Who(d logic.Difficulty) match.Who { return match.Rival(s.Rival(), grades[d][s]) }

// Stage is where the rival waits.
func (s Step) Stage() logic.Stage { return stages[s] }

// Last reports whether the adventure ends with the step.
func (s Step) Last() bool { return int(s) == Length-1 }

// Setup is the match of the step, with the player in the first seat.
func (s Step) Setup(d logic.Difficulty, own, rival match.Rules) match.Setup {
	setup := match.Setup{FirstTo: 1, Stage: s.Stage()}
	setup.Seats[0] = match.Seat{Rules: own}
	setup.Seats[1] = match.Seat{Rules: rival, Who: s.Who(d)}
	if s.Last() {
		setup.FirstTo = 2
	}
	return setup
}

// HeadStart is the step at which a player may begin after beating a CPU of the given level. It is the first step that
// is harder than that level, or the last step if none is.
func HeadStart(d logic.Difficulty, level int) Step {
	harder := slices.IndexFunc(grades[d][:], func(g logic.Grade) bool { return g > logic.GradeOf(level) })
	if harder < 0 {
		return Step(Length - 1)
	}
	return Step(harder)
}
