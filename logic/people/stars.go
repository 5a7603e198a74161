package people

import (
	"slices"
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

// keptDailies is how many daily puzzles are kept by name, which are the latest that have been solved.
const keptDailies = 31

// EarnStars stores the stars for a lesson or a puzzle, if they beat the earlier ones.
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
	if strings.HasPrefix(c.Exercise, dailyPrefix) && !progress.makeRoomForDaily(c.Exercise) {
		return
	}
	progress.Stars[c.Exercise] = max(progress.Stars[c.Exercise], c.Stars)
}

// makeRoomForDaily moves the stars of the oldest daily puzzle into EarlierDailies, if the named one needs its place.
// It refuses a puzzle that is older than all of a full list. The clock has then been set back, and that puzzle's stars
// may be in the sum already.
func (p *Progress) makeRoomForDaily(daily string) (hasRoom bool) {
	var kept []string
	for name := range p.Stars {
		if strings.HasPrefix(name, dailyPrefix) {
			kept = append(kept, name)
		}
	}
	if len(kept) < keptDailies || slices.Contains(kept, daily) {
		return true
	}

	oldest := slices.Min(kept)
	if daily < oldest {
		return false
	}
	p.EarlierDailies += int32(p.Stars[oldest])
	delete(p.Stars, oldest)
	return true
}

// ExerciseStars counts all the stars of lessons and puzzles.
func (p *Progress) ExerciseStars() int {
	total := int(p.EarlierDailies)
	for _, stars := range p.Stars {
		total += int(stars)
	}
	return total
}
