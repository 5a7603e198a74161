package rewards

import (
	"rensa/logic/people"
	"rensa/logic/school"
)

// CountsOf works out how much a person has of each measure, or the guests together.
func CountsOf(roster *people.Roster, id people.ID) (counts Counts) {
	progress := roster.ProgressOf(id)
	counts[Stars] = progress.ExerciseStars() + progress.Journeys.Stars()
	for _, course := range school.Courses {
		if LessonsLeft(course, progress.Stars) == 0 {
			counts[Belts]++
		}
	}

	for _, hardest := range roster.BossesBeaten(id) {
		counts[Bosses]++
		counts[Medals] += int(hardest) + 1
	}

	if person := roster.Person(id); person != nil {
		counts[Trophies] = len(person.Trophies)
	}
	wins, losses := roster.Records(id).Totals()
	counts[Matches] = int(wins) + int(losses) + int(progress.GuestMatches)
	return counts
}

// LessonsLeft counts the lessons of a course that have no star yet. A course with none left has earned its belt.
func LessonsLeft(course school.Course, stars people.Stars) (left int) {
	for _, lesson := range course.Lessons {
		if stars[lesson.ID] == 0 {
			left++
		}
	}
	return left
}
