package people

import "strings"

// MostStars is the most stars that one lesson or puzzle can earn.
const MostStars = 3

// Stars holds the most stars that somebody has earned in each lesson and puzzle, by the name of that lesson or puzzle.
type Stars map[string]uint8

// dailyPrefix begins the name of a daily puzzle, which goes on with its date.
const dailyPrefix = "daily "

// Daily is the name of a date's puzzle.
func Daily(date string) string { return dailyPrefix + date }

// EarnStars stores the stars for a lesson or a puzzle, if they beat the earlier ones. Of the daily puzzles, only the
// latest is kept by its name.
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
		progress.sumUpDailiesBefore(c.Exercise)
	}
	progress.Stars[c.Exercise] = max(progress.Stars[c.Exercise], c.Stars)
}

// sumUpDailiesBefore moves the stars of the daily puzzles that are older than the named one into EarlierDailies.
func (p *Progress) sumUpDailiesBefore(daily string) {
	for name, stars := range p.Stars {
		if strings.HasPrefix(name, dailyPrefix) && name < daily {
			p.EarlierDailies += int32(stars)
			delete(p.Stars, name)
		}
	}
}

// ExerciseStars counts all the stars of lessons and puzzles.
func (p *Progress) ExerciseStars() int {
	total := int(p.EarlierDailies)
	for _, stars := range p.Stars {
		total += int(stars)
	}
	return total
}
