package dojo

import (
	"slices"
	"testing"

	"rensa/logic/people"
	"rensa/logic/school"
)

func TestTodaysKataIsTheFirstThatIsNotMastered(t *testing.T) {
	records := people.Katas{}
	if today := Today(records); today.Kata.ID != "chain-3" || today.Belt != 0 {
		t.Errorf("a newcomer gets %s, with belt %d", today.Kata.ID, today.Belt)
	}

	records["chain-5"] = people.KataRecord{Mastered: true}
	if today := Today(records); today.Kata.ID != "open-aabb" || today.Belt != 3 {
		t.Errorf("after the 5-chain comes %s, with belt %d", today.Kata.ID, today.Belt)
	}

	for _, kata := range Katas {
		records[kata.ID] = people.KataRecord{Mastered: true, Days: []people.KataDay{{Date: "2030-02-01", Tries: 1}}}
	}
	records["dig"].Days[0].Date = "2030-01-01"
	if today := Today(records); today.Kata.ID != "dig" || today.Belt != BeltCount {
		t.Errorf("a master gets %s, with belt %d", today.Kata.ID, today.Belt)
	}
}

func TestTheChainKatasShareOnePlot(t *testing.T) {
	records := people.Katas{
		"chain-3": {Days: []people.KataDay{{Date: "1", Tries: 2, Links: 5}, {Date: "2", Tries: 1, Links: 3}}},
		"chain-4": {Days: []people.KataDay{{Date: "2", Tries: 2, Links: 8}}},
		"dig":     {Days: []people.KataDay{{Date: "2", Tries: 4, Passes: 1, Links: 9}}},
	}
	if plot := SummaryOf(records, Find("chain-5")).Plot; !slices.Equal(plot.Days, []Day{{"1", 25}, {"2", 37}}) || plot.Goal != 50 {
		t.Errorf("the plot of chains is %v", plot)
	}
	if plot := SummaryOf(records, Find("dig")).Plot; !slices.Equal(plot.Days, []Day{{"2", 25}}) || plot.Goal != 60 {
		t.Errorf("the plot of digging is %v", plot)
	}
}

func TestEveryKataNamesLessonsOfSchool(t *testing.T) {
	lessons := map[string]bool{}
	for _, course := range school.Courses {
		for _, lesson := range course.Lessons {
			lessons[lesson.ID] = true
		}
	}
	for _, kata := range Katas {
		if len(kata.Lessons) == 0 || slices.ContainsFunc(kata.Lessons, func(id string) bool { return !lessons[id] }) {
			t.Errorf("%s names the lessons %q", kata.ID, kata.Lessons)
		}
	}
}
