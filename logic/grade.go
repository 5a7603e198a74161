package logic

import "strconv"

// Grade is a CPU's strength, in tenths of a level.
type Grade uint8

// The range of grades, and their number to a level.
const (
	LowestGrade    Grade = 10
	HighestGrade   Grade = 50
	GradesPerLevel       = 10
)

// GradeOf is that of a whole level.
func GradeOf(level int) Grade { return Grade(level * GradesPerLevel) }

// Level is the whole levels.
func (g Grade) Level() int { return int(g / GradesPerLevel) }

// Between is a value that lies as far from that of the grade's level to that of the next as the grade does.
func (g Grade) Between(own, next int32) int32 {
	part := int32(g % GradesPerLevel)
	return (own*(GradesPerLevel-part) + next*part + GradesPerLevel/2) / GradesPerLevel
}

func (g Grade) String() string { return strconv.FormatFloat(float64(g)/GradesPerLevel, 'f', -1, 64) }
