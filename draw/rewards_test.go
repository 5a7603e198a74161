package draw

import (
	"slices"
	"testing"

	"rensa/draw/art"
	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/app/view"
	"rensa/logic/app/wardrobe"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/rewards"
	"rensa/logic/school"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// openShelfAfter opens the shelf of somebody with the widest name, after a function has given them their past.
func openShelfAfter(past func(*people.Roster, *people.Person)) func(*scene) {
	return func(s *scene) {
		roster, _ := widestFamily(match.EvenDial)
		person := &roster.People[1]
		past(&roster, person)
		s.launchWith(roster)
		_ = s.app.Show("people")
		s.chooseLabel(person.Name)
	}
}

func winEverything(_ *people.Roster, person *people.Person) {
	person.Stars = people.Stars{}
	for _, course := range school.Courses {
		for _, lesson := range course.Lessons {
			person.Stars[lesson.ID] = people.MostStars
		}
	}
	person.EarlierDailies = 1000
	person.Medals = people.Medals{}
	for who := logic.Mofu; who <= logic.Gekka; who++ {
		person.Medals[who] = logic.Hard
	}
	finished := people.Run{At: adventure.Step(adventure.Length)}
	person.Journeys = people.Journeys{{Run: finished, Best: finished}}
	person.Trophies = slices.Repeat([]people.Trophy{{Date: "2026-12-24", Format: turns.RoundRobin}}, 120)
	person.Earlier.Groups.TeamWins = 12_345
	person.Earlier.Best = []people.Feat{{Chain: 19, Points: 1_234_567}}
}

func TestTheTextOfShelvesAndRewardsFits(t *testing.T) {
	choosingPhrase := func(phrase *text.Phrase) func(*scene) {
		return func(s *scene) { s.chooseLabel(s.app.Say(phrase)) }
	}
	empty := openShelfAfter(func(*people.Roster, *people.Person) {})
	twoDue := openShelfAfter(func(_ *people.Roster, person *people.Person) { person.EarlierDailies = 10 })
	threeDue := openShelfAfter(func(_ *people.Roster, person *people.Person) {
		person.Medals = people.Medals{logic.Mofu: logic.Easy, logic.Keko: logic.Easy}
		person.Trophies = make([]people.Trophy, 1)
	})
	allDue := then(openShelfAfter(winEverything), wait(wardrobe.LeastTicks+1))
	full := then(allDue, choosingPhrase(text.WearIt))
	checkScreens(t, map[string]func(*scene){
		"shelf-empty":    then(empty, wait(20)),
		"shelf-guest":    then(show("people"), choosingPhrase(text.Guest), wait(20)),
		"shelf-full":     then(full, wait(20)),
		"school-belts":   then(full, show("school"), choosingPhrase(text.Pupil), choosing(2), wait(20)),
		"wardrobe-empty": then(empty, choosingPhrase(text.Wardrobe), wait(20)),
		"wardrobe-full":  then(full, choosingPhrase(text.Wardrobe), press(logic.Down, logic.Down), wait(20)),
		"rewards-two":    then(twoDue, wait(wardrobe.LeastTicks+1)),
		"rewards-three":  then(threeDue, wait(wardrobe.LeastTicks+1)),
		"rewards-all":    allDue,
	})
}

func TestEveryRewardAndEveryNeedFitsOnTheChip(t *testing.T) {
	checkScreens(t, map[string]func(*scene){"shelf-chip": func(s *scene) {
		then(show("shelf"), wait(20))(s)
		next := &s.app.Menu().Content.(*view.Shelf).Next
		for _, prize := range (rewards.Standing{}).Open() {
			next.Name = s.app.Say(text.RewardName(prize.Reward))
			next.Need = s.app.Say(text.RewardNeeds[prize.Measure], text.Number(prize.Count))
			next.Heading = s.app.Say(text.NextReward, text.Number(prize.Count-1), text.Number(prize.Count))
			for _, fault := range faults(s) {
				s.tb.Error(fault)
			}
		}
	}})
}

func TestEveryBeltHasAColourAndAName(t *testing.T) {
	belts := len(rewards.BeltsOf(nil))
	if colours := len(art.BeltColours); colours != belts {
		t.Errorf("%d belts have %d colours", belts, colours)
	}
	if names := len(text.Belts); names != belts {
		t.Errorf("%d belts have %d names", belts, names)
	}
}
