package rewards

import (
	"rensa/logic/people"
	"rensa/logic/school"
)

// Belt is how near somebody is to one belt.
type Belt struct {
	Steps int // the lessons of its course
	Left  int // those of them that have no star yet
}

// Earned reports whether nothing is left to do for the belt.
func (b Belt) Earned() bool { return b.Left == 0 }

// BeltsOf returns all the belts, as far as some stars have earned them. There is one for each course of School, in the
// order of the courses.
func BeltsOf(stars people.Stars) []Belt {
	belts := make([]Belt, len(school.Courses))
	for i, course := range school.Courses {
		belts[i].Steps = len(course.Lessons)
		for _, lesson := range course.Lessons {
			if stars[lesson.ID] == 0 {
				belts[i].Left++
			}
		}
	}
	return belts
}
