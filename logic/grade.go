package logic

import "strconv"

// Grade is a CPU's strength, in tenths of a level.
type Grade uint8

// These are the range of the grades, and the number of grades from one level to the next.
const (
	LowestGrade    Grade = 10
	HighestGrade   Grade = 50
	GradesPerLevel       = 10
)

// GradeOf returns the grade of a whole level.
func GradeOf(level int) Grade { return Grade(level * GradesPerLevel) }

// Level returns the grade's level, rounded down.
func (g Grade) Level() int { return int(g / GradesPerLevel) }

// Between interpolates a setting for the grade, given the setting at the grade's own level and at the next.
func (g Grade) Between(own, next int32) int32 {
	tenths := int32(g % GradesPerLevel)
	weighted := own*(GradesPerLevel-tenths) + next*tenths
	return (weighted + GradesPerLevel/2) / GradesPerLevel
}

// String writes the grade as a level, such as 3 or 3.5.
func (g Grade) String() string { return strconv.FormatFloat(float64(g)/GradesPerLevel, 'f', -1, 64) }
