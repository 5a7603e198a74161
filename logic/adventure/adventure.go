// Package adventure is the road to the moon king: who waits on it, how strong they are and what they say.
package adventure

import (
	"slices"

	"rensa/logic"
	"rensa/logic/match"
)

// Difficulty is one of the three ways along the road.
type Difficulty uint8

// The difficulties.
const (
	Easy Difficulty = iota
	Normal
	Hard
)

// DifficultyNames spell them for stored files.
var DifficultyNames = [...]string{"easy", "normal", "hard"}

// MarshalText implements encoding.TextMarshaler.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(DifficultyNames[d]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Difficulty) UnmarshalText(name []byte) (err error) {
	*d, err = logic.ParseName[Difficulty]("difficulty", string(name), DifficultyNames[:])
	return err
}

// Length is the number of rivals.
const Length = int(logic.Gekka)

// Step is a place on the road, from 0.
type Step int

// grades make each step harder than the last. They do not rise evenly, as some styles are stronger than others;
// docs/performance.md has the figures.
var grades = [len(DifficultyNames)][Length]logic.Grade{
	{10, 12, 15, 17, 20, 22, 26, 29},
	{22, 23, 29, 25, 33, 34, 36, 39},
	{42, 39, 42, 39, 49, 47, 46, 50},
}

// Rival is who waits there.
func (s Step) Rival() logic.Character { return logic.Mofu + logic.Character(s) }

// Who is the rival as a player.
func (s Step) Who(d Difficulty) match.Who { return match.Rival(s.Rival(), grades[d][s]) }

// Stage is where the rival waits.
func (s Step) Stage() logic.Stage {
	return [Length]logic.Stage{logic.Meadow, logic.Meadow, logic.Harbour, logic.Dig, logic.Town, logic.Festival, logic.Keep, logic.Keep}[s]
}

// Last reports whether the road ends there.
func (s Step) Last() bool { return int(s) == Length-1 }

// Setup is the match there, for a person in the first seat.
func (s Step) Setup(d Difficulty, own, rival match.Rules) match.Setup {
	setup := match.Setup{FirstTo: 1, Stage: s.Stage(), Seats: [logic.MaxSeats]match.Seat{{Rules: own}, {Rules: rival, Who: s.Who(d)}}}
	if s.Last() {
		setup.FirstTo = 2
	}
	return setup
}

// HeadStart is the first step that is harder than a CPU level which somebody has beaten, or else the last.
func HeadStart(d Difficulty, level int) Step {
	harder := slices.IndexFunc(grades[d][:], func(g logic.Grade) bool { return g > logic.GradeOf(level) })
	if harder < 0 {
		return Step(Length - 1)
	}
	return Step(harder)
}
