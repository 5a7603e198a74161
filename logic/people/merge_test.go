package people

import (
	"testing"

	"rensa/logic"
	"rensa/logic/loadout"
)

// These tests apply to one roster the changes that two running copies have each made to their own.

func TestAWinFollowsSomebodyWhomAnotherCopyHasRenamed(t *testing.T) {
	h := newHousehold()
	h.Apply(Change{Rename: &Rename{Person: ann.Person, Name: "Zoë"}})
	h.beat(ann, bo, 1, 0)
	want(t, "records", h.Records(h.IDOf("Zoë")).Against, Scores{{bo, 1, 0}})
}

func TestANameThatWasTakenMeanwhileGainsANumber(t *testing.T) {
	h := newHousehold()
	for _, player := range []Player{ann, bo, bo} {
		h.Apply(Change{Rename: &Rename{Person: player.Person, Name: "Twelve chars"}})
	}
	want(t, "names", []string{h.NameOf(ann.Person), h.NameOf(bo.Person)}, []string{"Twelve chars", "Twelve cha 2"})
	must(t, h.Check())
}

func TestTwoCopiesThatAddOneNameMeanOnePerson(t *testing.T) {
	h := newHousehold()
	other := Player{Person: "ann again"}
	h.Apply(adding(other.Person, "Ann"))
	h.beat(other, bo, 1, 0)
	h.beat(ann, bo, 1, 0)
	want(t, "people", len(h.People), 3)
	want(t, "Bo's records", h.Records(bo.Person).Against, Scores{{ann, 0, 2}})
}

func TestEditsOfDifferentValuesOfAKitBothCount(t *testing.T) {
	h := newHousehold()
	was := loadout.NewKit(logic.Mofu)
	first, second, both := was, was, was
	first.Dial, both.Dial = 1, 1
	second.OwnHandling, both.OwnHandling = true, true
	h.Apply(Change{EditKit: &EditKit{Person: ann.Person, Was: was, Now: first}})
	h.Apply(Change{EditKit: &EditKit{Person: ann.Person, Was: was, Now: second}})
	want(t, "kit", h.Person(ann.Person).Kit, both)
}

func TestAnotherCopysEveningIsKeptAndResumed(t *testing.T) {
	h := newHousehold()
	h.keep(h.playNext(t, 1))
	var elsewhere Roster
	h.Apply(elsewhere.Keeping(&Evening{Goal: DefaultGoal}, "empty"))
	h.ResumeEvening()
	want(t, "matches of the evening", h.Evening().State().Matches, 1)
}

func TestAnUndoStrikesOnlyItsOwnMatch(t *testing.T) {
	h := newHousehold()
	second := newHousehold()
	second.ids = IDSource{Run: "second"}
	h.keep(h.playNext(t, 1))
	played := second.playNext(t, 2)
	h.Apply(Change{Record: &second.Matches[0]})
	h.Apply(second.Keeping(played, second.ids.Next()))
	want(t, "evenings", len(h.Evenings), 2)

	h.undo()
	want(t, "tally", h.Tally([2]Player{ann, bo}), [2]int32{1, 0})
}

func TestAnotherCopyNeverSetsAnAdventureBack(t *testing.T) {
	for why, c := range map[string]struct {
		change Change
		want   Run
	}{
		"a loss at the first rival":   {Change{Encounter: &Encounter{Ticks: 5}}, Run{At: 6, Continues: 1, Ticks: 15}},
		"a win over a beaten rival":   {Change{Encounter: &Encounter{Won: true, Ticks: 5}}, Run{At: 6, Ticks: 15}},
		"giving up at an early rival": {Change{StartOver: &StartOver{At: 2}}, Run{At: 6, Ticks: 10}},
		"giving up where the run is":  {Change{StartOver: &StartOver{At: 6}}, Run{}},
	} {
		var r Roster
		r.Apply(Change{Encounter: &Encounter{Before: Run{At: 5}, Won: true, Ticks: 10}})
		r.Apply(c.change)
		want(t, "after "+why, r.Guests.Journeys.On(Road{}, 0).Run, c.want)
	}
}

func TestAWinInARunThatAnotherCopyGaveUpCanBeTheBest(t *testing.T) {
	var r Roster
	r.Apply(Change{StartOver: &StartOver{At: 7}})
	r.Apply(Change{Encounter: &Encounter{Before: Run{At: 7}, Won: true}})
	want(t, "best", r.Guests.Journeys.On(Road{}, 0).Best, Run{At: 8})
}

func TestDeletingSomebodyWhoWasAddedUnawaresSparesTheStoredPerson(t *testing.T) {
	h := newHousehold()
	h.beat(ann, bo, 1, 0)
	h.Apply(adding("stand-in", "Ann"))
	h.Apply(Change{Delete: "stand-in"})
	want(t, "Ann's records", h.Records(h.IDOf("Ann")).Against, Scores{{bo, 1, 0}})
}
