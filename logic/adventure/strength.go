package adventure

import (
	"rensa/logic"
	"rensa/logic/match"
)

// grades has the CPU's strength at each step, for each difficulty. Each step is harder than the last, though its grade
// may be lower, as some styles and twists favour the rival. docs/adventure.md has the figures.
var grades = [len(logic.DifficultyNames)][Length]logic.Grade{
	logic.Easy:   {10, 11, 13, 14, 19, 15, 26, 29},
	logic.Normal: {22, 22, 28, 26, 30, 24, 37, 39},
	logic.Hard:   {42, 38, 43, 38, 41, 38, 46, 50},
}

// doubleBonus is added to the grade of the rival who has a double, once the hero has a mate and is outnumbered no more.
const doubleBonus = 4

// who is the rival as a CPU player.
func (m Meeting) who(withMate bool) match.Who {
	row := &grades[m.Difficulty]
	grade := row[m.Step]
	switch {
	case m.Game == match.Drill:
		// The rivals have no styles in a race, so their grades rise evenly.
		grade = row[0] + (row[LastStep]-row[0])*logic.Grade(m.Step)/logic.Grade(LastStep)
	case m.Twist() == Double && withMate:
		grade += doubleBonus
	}
	return match.Rival(m.Rival(), grade)
}

// easyDials has the handicaps of the first rivals on easy, for whom no grade is low enough.
var easyDials = [Length]match.Dial{match.EvenDial.Turned(2), match.EvenDial.Turned(1)}

// dial is the rival's handicap, or 0 for none.
func (m Meeting) dial() match.Dial {
	if m.Difficulty != logic.Easy {
		return 0
	}
	return easyDials[m.Step]
}
