package people

import (
	"maps"
	"strings"
)

// MostStars is the most stars that one lesson or puzzle can earn.
const MostStars = 3

// Stars holds the most stars that somebody has earned in each lesson and puzzle, by the name of that lesson or puzzle.
type Stars map[string]uint8

// dailyPrefix begins the name of a daily puzzle, which goes on with its date.
const dailyPrefix = "daily "

// Daily is the name of a date's puzzle.
func Daily(date string) string { return dailyPrefix + date }

// EarnStars stores the stars for a lesson or a puzzle, if they beat the earlier ones. Of the daily puzzles, only the
// latest is kept.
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
