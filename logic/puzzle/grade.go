package puzzle

import "slices"

// Grade is a puzzle's difficulty, as it is said in words.
type Grade uint8

// These are the grades.
const (
	VeryEasy Grade = iota
	Easy
	Medium
	Hard
	VeryHard
	GradeCount
)

// lowestRatings has the rating at which each grade begins. A step of 40 makes a solution 16 times as rare, which is
// about what one more pair does.
var lowestRatings = [GradeCount]int{Easy: 50, Medium: 90, Hard: 130, VeryHard: 170}

// Grade follows from the puzzle's rating.
func (e Entry) Grade() Grade {
	grade := VeryHard
	for e.Rating < lowestRatings[grade] {
		grade--
	}
	return grade
}

// Grade is that of the tier's middle puzzle.
func (t Tier) Grade() Grade {
	var entries []Entry
	for _, set := range t {
		entries = append(entries, set.Entries...)
	}
	slices.SortFunc(entries, byRating)
	return entries[len(entries)/2].Grade()
}
