package people

import (
	"maps"
	"strings"
)

// MostStars are earned for one lesson or puzzle.
const MostStars = 3

// Stars is somebody's best at each lesson and puzzle, by its name.
type Stars map[string]uint8

// dailyPrefix begins the name of a daily puzzle, which goes on with its date.
const dailyPrefix = "daily "

// Daily is the name of a date's puzzle.
func Daily(date string) string { return dailyPrefix + date }

// EarnStars keeps a result at a lesson or a puzzle if it is the best. Of the daily puzzles, the latest is kept.
type EarnStars struct {
	Person   ID     `json:"person,omitempty"`
	Exercise string `json:"exercise"`
	Stars    uint8  `json:"stars"`
}

func (r *Roster) earnStars(c EarnStars) {
	progress := r.progress(c.Person)
	if progress == nil {
		return
	}
	if progress.Stars == nil {
		progress.Stars = Stars{}
	}
	if strings.HasPrefix(c.Exercise, dailyPrefix) {
		maps.DeleteFunc(progress.Stars, func(other string, _ uint8) bool {
			return strings.HasPrefix(other, dailyPrefix) && other < c.Exercise
		})
	}
	progress.Stars[c.Exercise] = max(progress.Stars[c.Exercise], c.Stars)
}
