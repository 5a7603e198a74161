package people

import (
	"maps"
	"slices"
	"strings"

	"rensa/logic"
)

// MostStars are earned for one lesson or puzzle.
const MostStars = 3

// Stars is somebody's progress: their best at each lesson and puzzle, by its name.
type Stars map[string]uint8

// dailyPrefix begins the name of a daily puzzle, which goes on with its date.
const dailyPrefix = "daily "

// Daily is the name of a date's puzzle.
func Daily(date string) string { return dailyPrefix + date }

// Earn keeps a result if it is the best. Only the latest daily puzzle is kept.
func (s *Stars) Earn(name string, stars uint8) {
	if *s == nil {
		*s = Stars{}
	}
	if strings.HasPrefix(name, dailyPrefix) {
		maps.DeleteFunc(*s, func(other string, _ uint8) bool { return strings.HasPrefix(other, dailyPrefix) && other < name })
	}
	(*s)[name] = max((*s)[name], stars)
}

func (s Stars) check() error {
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if s[name] > MostStars {
			return logic.Errorf("%q has more than %d stars", name, MostStars)
		}
	}
	return nil
}
