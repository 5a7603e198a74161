package view

import (
	"rensa/logic"
	"rensa/logic/dojo"
	"rensa/logic/menu"
	"rensa/logic/puzzle"
)

// PathPitch is the distance from one stop of a Path to the next.
const PathPitch = 180

// Path is the page of School or of the puzzles. Its stops, which are courses or sets of puzzles, lie along a road that
// may be longer than the screen. Below the road is a card for the chosen stop.
type Path struct {
	Tabs    []PathButton
	TabKeys [2]string // the controls that turn to the tab on the left, and on the right

	Pupil Pupil
	Stars StarCount // of the chosen tab

	Stops []PathStop
	// SlidFrom is how far to the right the road lay before the cursor's last move.
	SlidFrom int32
	// These say that the road goes on beyond an edge of the screen.
	MoreLeft, MoreRight bool

	Card ExerciseCard
	Side PathButton // the card beside it, which shows one of the following
	Dojo *DojoCard
	Day  *DailyCard

	Next *NextReward // nil if the page has no room for it
}

// PathButton is an item that a Path draws in its own way.
type PathButton struct {
	Label   string
	Box     menu.Box
	Chosen  bool // it is the one of its row that the page shows
	Pointed bool // the cursor is on it
}

// Pupil is whoever's progress a page shows.
type Pupil struct {
	Name      string
	Character logic.Character
	Outfit    logic.Outfit
}

// StarCount is how many stars have been earned, and words for how many there are.
type StarCount struct {
	Earned int
	OfAll  string
}

// NoBelt is the belt of a set of puzzles.
const NoBelt = -1

// Medallion pictures a course or a set of puzzles.
type Medallion struct {
	ID    string  // of the course or the set
	Belt  int     // the index of the belt that it earns, or NoBelt
	Stars []uint8 // of each of its exercises
}

// Passed counts the exercises that have a star.
func (m *Medallion) Passed() (count int) {
	for _, stars := range m.Stars {
		count += int(min(stars, 1))
	}
	return count
}

// Done reports whether every exercise has a star.
func (m *Medallion) Done() bool { return m.Passed() == len(m.Stars) }

// PathStop is a medallion on the road.
type PathStop struct {
	PathButton
	Medallion
}

// ExerciseCard shows one lesson or puzzle of the chosen stop.
type ExerciseCard struct {
	Box       menu.Box
	Place     string // says which of the stop's exercises it is
	Title     string
	Note      string       // says what is left to the belt, or how hard the puzzle is
	Grade     puzzle.Grade // of a puzzle
	Diagram   *menu.Diagram
	Medallion Medallion    // of the stop
	Exercises []PathButton // all those of the stop
}

// DojoCard is today's drill.
type DojoCard struct {
	dojo.Summary
	Title, Passed string
}

// DailyCard is today's puzzle.
type DailyCard struct {
	Goal, Difficulty, Note string
	Grade                  puzzle.Grade
	Stars                  uint8
	Diagram                *menu.Diagram
}

// Graduation is the page at the end of a course or a set of puzzles. Its menu has the headline as its title, and the
// words of Fuku, the teacher, as its body.
type Graduation struct {
	Medallion Medallion
	Name      string // of the course or the set, or the heading of a diploma
	Stars     StarCount
	Diploma   []Medallion // all those of the tab, if this was the last that was left
	Pupil     Pupil

	// The page shows the rewards that have just been earned, if there are any, and otherwise the next one.
	Prizes     []Prize
	PrizeTitle string
	Next       NextReward
}

// IsContent implements menu.Content.
func (*Path) IsContent() {}

// IsContent implements menu.Content.
func (*Graduation) IsContent() {}
