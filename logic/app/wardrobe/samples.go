package wardrobe

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/cause"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/rewards"
	"rensa/logic/school"
	"rensa/logic/turns"
)

// This file makes up what the screens of rewards need for a screenshot.

// SamplePerson adds somebody who has played for some weeks, and wears some of what they have earned.
func SamplePerson(roster *seating.Roster) seating.Side {
	side := addSamplePerson(roster)
	id := side.Person
	lessons := slices.Concat(school.Courses[0].Lessons, school.Courses[1].Lessons, school.Courses[2].Lessons[:4])
	for i, lesson := range lessons {
		stars := uint8(people.MostStars - i%2)
		roster.Commit(people.Change{EarnStars: &people.EarnStars{Person: id, Exercise: lesson.ID, Stars: stars}})
	}
	addSampleWins(roster, side)

	due := GiveSample(roster, side)
	roster.Commit(wearing(side, due[0].Reward), wearing(side, logic.Reward{Hat: logic.StrawHat}))
	return side
}

// GiveSample gives a made-up side what is due without showing it, and returns that.
func GiveSample(roster *seating.Roster, side seating.Side) []rewards.Prize {
	due := roster.Standing(side).Due()
	roster.Commit(rewards.Giving(side.Person, due))
	return due
}

func addSamplePerson(roster *seating.Roster) seating.Side {
	name := people.FreeName("Maya", func(name string) bool { return roster.Named(name) != nil })
	id, _ := roster.AddPerson(name, loadout.NewKit(logic.Hibana))
	return roster.SideOf(id)
}

// addSampleWins gives a side matches, trophies, a part of the adventure and some bosses.
func addSampleWins(roster *seating.Roster, side seating.Side) {
	for i := range int32(14) {
		own := people.Side{Player: side.Player, Chain: 2 + i/2, Points: 1370 * int64(i+1)}
		rival := people.Side{Player: people.Player{Who: match.CPU(2)}}
		sides := []people.Side{own, rival}
		if i%3 == 0 {
			sides = []people.Side{rival, own}
		}
		roster.Commit(people.Change{Record: &people.Match{ID: roster.NewID(), Date: roster.Today(), Sides: sides}})
	}
	for _, kind := range [...]cause.Kind{cause.FiredTooSoon, cause.CutChain, cause.FiredTooSoon, cause.FiredTooSoon} {
		loss := people.Loss{ID: roster.NewID(), Cause: kind}
		roster.Commit(people.Change{NoteLoss: &people.NoteLoss{Person: side.Person, Loss: loss}})
	}

	// A trophy and a run would each take many changes, and a sample is never stored.
	if person := roster.Person(side.Person); person != nil {
		trophy := people.Trophy{Date: "2026-01-01", Format: turns.Knockout}
		person.Trophies = []people.Trophy{trophy, trophy}
		person.Journeys = people.Journeys{{Run: people.Run{At: 5}, Best: people.Run{At: 5}}}
		person.Medals = people.Medals{logic.Mofu: logic.Hard, logic.Keko: logic.Normal, logic.Pachi: logic.Easy}
	}
}

// SampleReward celebrates the first reward of somebody new, with its buttons already on show.
func SampleReward(roster *seating.Roster) {
	side := addSamplePerson(roster)
	first := &people.EarnStars{Person: side.Person, Exercise: school.Courses[0].Lessons[0].ID, Stars: people.MostStars}
	roster.Commit(people.Change{EarnStars: first})
	celebrateSample(roster, side)
}

// SampleRewards celebrates all that somebody has earned before there were rewards.
func SampleRewards(roster *seating.Roster) {
	side := addSamplePerson(roster)
	addSampleWins(roster, side)
	celebrateSample(roster, side)
}

func celebrateSample(roster *seating.Roster, side seating.Side) {
	celebration := openCelebration(newHaul(roster, side, GiveSample(roster, side)))
	celebration.suspense.Over = true
	roster.Shell.Refresh()
}
