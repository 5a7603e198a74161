package people

import (
	"testing"
	"time"
)

// solveDailies gives the guests two stars for the puzzle of each of some days, which count from the first of January.
func solveDailies(r *Roster, days ...int) {
	for _, day := range days {
		date := time.Date(2026, time.January, day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		r.Apply(Change{EarnStars: &EarnStars{Exercise: Daily(date), Stars: 2}})
	}
}

func TestADailyPuzzleCountsOnceHoweverTheClockIsSet(t *testing.T) {
	var longRun []int
	for day := range 3 * keptDailies {
		longRun = append(longRun, day)
	}
	for name, c := range map[string]struct {
		first, then []int
		puzzles     int
	}{
		"set back by a day":        {[]int{1, 2}, []int{1, 2, 1, 3}, 3},
		"set back to a missed day": {[]int{1, 3}, []int{2}, 3},
		"set back by months":       {longRun, longRun, len(longRun)},
		"once set far ahead":       {[]int{9000}, longRun, len(longRun) + 1},
	} {
		var r Roster
		solveDailies(&r, c.first...)
		solveDailies(&r, c.then...)
		if got, want := r.Guests.ExerciseStars(), 2*c.puzzles; got != want {
			t.Errorf("%s: %d stars, want %d", name, got, want)
		}
		if kept := len(r.Guests.Stars); kept > keptDailies {
			t.Errorf("%s: %d puzzles are kept by name", name, kept)
		}
	}
}
