package rewards

import (
	"rensa/logic/dojo"
	"rensa/logic/people"
)

// CountsOf works out how much a person has of each measure, or the guests together.
func CountsOf(roster *people.Roster, id people.ID) (counts Counts) {
	progress := roster.ProgressOf(id)
	counts[Stars] = progress.ExerciseStars() + progress.Journeys.Stars()
	for _, belt := range BeltsOf(progress.Stars) {
		if belt.Earned() {
			counts[Belts]++
		}
	}
	counts[Belts] += dojo.BeltOf(progress.Katas)

	for _, hardest := range roster.BossesBeaten(id) {
		counts[Bosses]++
		counts[Medals] += people.MedalsFor(hardest)
	}

	if person := roster.Person(id); person != nil {
		counts[Trophies] = len(person.Trophies)
	}
	wins, losses := roster.Records(id).Totals()
	counts[Matches] = int(wins) + int(losses) + int(progress.GuestMatches)
	return counts
}
