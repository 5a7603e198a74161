// Package adventure describes the story mode, in which the player meets eight rivals in turn.
//
// Start reading at Step, which says who each rival is, and go on to Meeting, which has a rival's twist, set-up and
// goals. Package story has what they say, and picks a lesson for a player who has lost.
package adventure

import (
	"rensa/logic"
	"rensa/logic/match"
)

// Length is the number of rivals.
const Length = int(logic.Gekka)

// Step is the place of one rival on the road. Steps are counted from 0.
type Step int

// LastStep is the step with which the adventure ends.
const LastStep = Step(Length - 1)

// stages has the backdrop of each step.
var stages = [Length]logic.Stage{
	logic.Meadow, logic.Meadow, logic.Harbour, logic.Dig, logic.Town, logic.Festival, logic.Keep, logic.Keep,
}

// Rival is the character whom the player meets at the step.
func (s Step) Rival() logic.Character { return logic.Mofu + logic.Character(s) }

// Stage is where the rival waits.
func (s Step) Stage() logic.Stage { return stages[s] }

// Last reports whether the adventure ends with the step.
func (s Step) Last() bool { return s == LastStep }

// Meeting is one step of the adventure, as it is played with one game and at one difficulty.
type Meeting struct {
	Step
	Game       match.Game // the game that the hero has chosen, which a twist may replace
	Difficulty logic.Difficulty
}

// byDifficulty has a number for each difficulty.
type byDifficulty [len(logic.DifficultyNames)]int32

// headStarts has, for each difficulty, the first rival who is stronger than each level of the plain CPU.
var headStarts = [len(logic.DifficultyNames)][match.CPULevels + 1]Step{
	logic.Easy:   {1: 1, 2: 5, 3: LastStep, 4: LastStep, 5: LastStep},
	logic.Normal: {3: 4, 4: LastStep, 5: LastStep},
	logic.Hard:   {5: LastStep},
}

// HeadStart is the step at which a player may begin after beating a CPU of the given level, from 0 to match.CPULevels.
func HeadStart(d logic.Difficulty, level int) Step { return headStarts[d][level] }
