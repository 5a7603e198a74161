package people

import (
	"fmt"
	"strings"
	"testing"

	"rensa/logic/loadout"
)

// tryKatas plays tries of the guests: p is a pass, m a miss, and l a try that was left.
func tryKatas(r *Roster, tries string) KataRecord {
	for _, outcome := range tries {
		try := TryKata{Kata: "chain-3", KataTry: KataTry{ID: ID(fmt.Sprint(r.Guests.Katas["chain-3"].Tries + 1))}}
		r.Apply(Change{TryKata: &try})
		if outcome != 'l' {
			try.Ended = true
			try.Passed = outcome == 'p'
			try.Date = "2030-01-01"
			try.Links = 3
			r.Apply(Change{TryKata: &try})
			r.Apply(Change{TryKata: &try})
		}
	}
	return r.Guests.Katas["chain-3"]
}

func TestThreePassesInFiveTriesMasterAKataForGood(t *testing.T) {
	for tries, want := range map[string]bool{
		"pp": false, "ppp": true, "pmpmp": true, "pmmpmp": false, "plllpp": false, "pppmmmmm": true,
	} {
		record := tryKatas(&Roster{}, tries)
		if record.Mastered != want || int(record.Tries) != len(tries) || len(record.Recent) != min(len(tries), KataWindow) {
			t.Errorf("%s: the record is %+v", tries, record)
		}
		if ended := len(tries) - strings.Count(tries, "l"); int(record.Days[0].Tries) != ended {
			t.Errorf("%s: the day has %d tries, want %d", tries, record.Days[0].Tries, ended)
		}
	}
}

func TestAKataKeepsItsLatestDaysInOrder(t *testing.T) {
	var r Roster
	for i := range KataDays + 5 {
		day := i ^ 1 // Every other day comes early, as if the clock had been set back.
		try := TryKata{Kata: "dig", KataTry: KataTry{ID: ID(fmt.Sprint(i + 1)), Ended: true}, Date: fmt.Sprintf("%03d", day)}
		r.Apply(Change{TryKata: &try})
	}
	days := r.Guests.Katas["dig"].Days
	if len(days) != KataDays || days[0].Date != "005" || days[1].Date != "006" || r.Check() != nil {
		t.Errorf("the days are %v", days)
	}
}

func TestOnlySomebodyWithoutKatasAdoptsThoseOfTheGuests(t *testing.T) {
	var r Roster
	r.Apply(Change{Add: &Add{ID: "aki", Name: "Aki", Kit: loadout.Kit{}}})
	tryKatas(&r, "ppp")
	r.Apply(Change{Adopt: "aki"})
	tryKatas(&r, "m")
	r.Apply(Change{Adopt: "aki"})
	if !r.ProgressOf("aki").Katas["chain-3"].Mastered || r.Guests.Katas["chain-3"].Tries != 1 {
		t.Errorf("Aki has %+v, and the guests %+v", r.ProgressOf("aki").Katas, r.Guests.Katas)
	}
}

func TestAnImpossibleKataRecordIsRefusedByName(t *testing.T) {
	for words, record := range map[string]KataRecord{
		"below zero":       {Tries: -1},
		"at most 5 tries":  {Recent: make([]KataTry, KataWindow+1)},
		"at least one try": {Days: []KataDay{{}}},
		"no more passes":   {Days: []KataDay{{Tries: 1, Passes: 2}}},
	} {
		r := Roster{Guests: Progress{Katas: Katas{"dig": record}}}
		if err := r.Check(); err == nil || !strings.Contains(err.Error(), words) || !strings.Contains(err.Error(), "dig") {
			t.Errorf("the error is %v, want %q", err, words)
		}
	}
}
