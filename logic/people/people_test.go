package people

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/turns"
)

var (
	ann = Player{Person: "ann"}
	bo  = Player{Person: "bo"}
	cy  = Player{Person: "cy"}
)

const today = "2026-12-24"

// household is a roster with the means to make ids.
type household struct {
	Roster
	ids IDSource
}

// newHousehold has three people at the start of an evening.
func newHousehold() *household {
	h := &household{ids: IDSource{Run: "test"}}
	evening := &Evening{Goal: turns.MaxGoal}
	for i, name := range []string{"Ann", "Bo", "Cy"} {
		player := []Player{ann, bo, cy}[i]
		h.Apply(adding(player.Person, name))
		_ = evening.Join(Entrant{Player: player, Kit: loadout.NewKit(logic.Mofu)}) // There is room for three.
	}
	h.keep(evening)
	return h
}

func adding(id ID, name string) Change {
	return Change{Add: &Add{ID: id, Name: name, Kit: loadout.NewKit(logic.Mofu)}}
}

func (h *household) keep(evening *Evening) { h.Apply(h.Keeping(evening, h.ids.Next())) }

// beat records a match in which both sides had the same chain and points.
func (h *household) beat(winner, loser Player, chain int32, points int64) ID {
	m := Match{ID: h.ids.Next(), Date: today, Sides: make([]Side, 2)}
	for i, player := range []Player{winner, loser} {
		m.Sides[i] = Side{Player: player, Chain: chain, Points: points, Replay: string(m.ID)}
	}
	h.Apply(Change{Record: &m})
	return m.ID
}

// playNext has the first of the evening's next two win, and returns the evening as it then stands.
func (h *household) playNext(t *testing.T, chain int32) *Evening {
	t.Helper()
	next := h.Evening().Clone()
	pair, _ := next.State().Next()
	id := h.beat(next.Entrant(pair[0]).Player, next.Entrant(pair[1]).Player, chain, 0)
	must(t, next.Take(Step{Step: turns.Step{Winner: pair[0], Loser: pair[1]}, Match: id}))
	return next
}

func (h *household) undo() {
	for _, change := range h.Undoing(h.ids.Next()) {
		h.Apply(change)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T Scores | GroupResults | []int32 | []string | [2]int32 | Player | loadout.Kit | Run | int | bool | string](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

func TestATallyIsThePairsAndRecordsOutliveIt(t *testing.T) {
	for _, later := range []int{0, MaxMatches - 3, MaxMatches} {
		h := newHousehold()
		h.beat(ann, bo, 1, 0)
		h.beat(bo, ann, 1, 0)
		h.beat(bo, ann, 1, 0)
		h.beat(ann, Player{Number: 1}, 1, 0)
		h.beat(Player{Number: 2}, ann, 1, 0)
		h.beat(ann, Player{Who: match.CPU(2)}, 1, 0)
		for range later {
			h.beat(bo, cy, 1, 0)
		}
		want(t, "tally", h.Tally([2]Player{ann, bo}), [2]int32{1, 2})
		want(t, "from the other seats", h.Tally([2]Player{bo, ann}), [2]int32{2, 1})
		h.Apply(Change{ResetTally: &[2]Player{ann, bo}})
		want(t, "after a reset", h.Tally([2]Player{bo, ann}), [2]int32{})
		want(t, "another pair's", h.Tally([2]Player{ann, {Number: 1}}), [2]int32{1, 0})
		h.Apply(Change{NewDay: today})
		want(t, "after another launch that day", h.Tally([2]Player{ann, {Number: 1}}), [2]int32{1, 0})
		h.Apply(Change{NewDay: "2026-12-25"})
		want(t, "any tally on the next day", h.HasTallies(), false)
		want(t, "records", h.Records(ann.Person).Against, Scores{{bo, 1, 2}, {Player{}, 1, 1}, {Player{Who: match.CPU(2)}, 1, 0}})
	}
}

func TestTheBestAreTheLongestChainsAndTheHighestScore(t *testing.T) {
	h := newHousehold()
	h.beat(ann, bo, 2, 9000)
	for chain := range int32(MaxMatches + 5) {
		h.beat(ann, bo, chain%8, 100)
	}
	records := h.Records(bo.Person)
	var chains []int32
	for _, feat := range records.Best {
		chains = append(chains, feat.Chain)
	}
	want(t, "best chains", chains, []int32{7, 7, 7, 2})
	want(t, "recent matches", len(records.Recent), RecentMatches)
	want(t, "matches kept whole", len(h.Matches), MaxMatches)
	want(t, "replays that are kept", len(h.BestReplays()), 4)
}

func TestAReplayIsKeptWhileAnUndoCouldMakeItABestAgain(t *testing.T) {
	h := newHousehold()
	pushedOut := h.beat(ann, Player{Number: 1}, 1, 0)
	h.beat(ann, Player{Number: 1}, 5, 10)
	h.beat(ann, Player{Number: 1}, 5, 10)
	h.keep(h.playNext(t, 9))
	want(t, "kept during the evening", h.BestReplays()[string(pushedOut)], true)
	h.keep(&Evening{})
	want(t, "kept after it", h.BestReplays()[string(pushedOut)], false)
}

func TestAnEveningKeepsNoReplayThatNoUndoCouldMakeABest(t *testing.T) {
	h := newHousehold()
	for chain := range int32(15) {
		h.keep(h.playNext(t, 15-chain))
	}
	// The winner stays on and the other two take turns, so each has their best three among the first six matches.
	want(t, "replays that are kept", len(h.BestReplays()), 6)
}

func TestANamesakeHasNothingOfSomebodyWhoWasDeleted(t *testing.T) {
	h := newHousehold()
	h.beat(ann, bo, 1, 0)
	h.Apply(Change{Delete: ann.Person})
	h.Apply(adding("new", "Ann"))
	h.Apply(Change{EarnStars: &EarnStars{Person: ann.Person, Exercise: "move", Stars: 3}})
	want(t, "the namesake's tally", h.Tally([2]Player{{Person: "new"}, bo}), [2]int32{})
	want(t, "stars of the namesake and of the guests", len(h.ProgressOf("new").Stars)+len(h.Guests.Stars), 0)
	want(t, "Bo's rivals", len(h.Records(bo.Person).Against), 0)
	want(t, "Bo's matches", len(h.Records(bo.Person).Recent), 1)
	want(t, "entrant", h.Evening().Entrant(1).Player, Player{Number: 1})
}

func TestNobodyIsAddedUnderABadName(t *testing.T) {
	var r Roster
	for i, name := range []string{"", "thirteen long", "a\nb", "\x1b[2J"} {
		r.Apply(adding(ID(fmt.Sprint(i)), name))
	}
	want(t, "people with bad names", len(r.People), 0)
}

func TestThereIsRoomForAHundred(t *testing.T) {
	var r Roster
	for i := 0; r.CheckRoom() == nil; i++ {
		r.Apply(adding(ID(fmt.Sprint(i)), fmt.Sprint(i)))
	}
	want(t, "people", len(r.People), MaxPeople)
}

func TestCheckNamesWhatIsWrong(t *testing.T) {
	for cause, spoil := range map[string]func(*Roster){
		"person 2: Ann: somebody is called Ann":    func(r *Roster) { r.People[1].Name = "Ann" },
		"person 2: Bo: somebody else has the same": func(r *Roster) { r.People[1].ID = ann.Person },
		"person 3: Cy: dial":                       func(r *Roster) { r.People[2].Dial = 7 },
		"person 1: Ann: a count is below zero":     func(r *Roster) { r.People[0].Earlier.Against = Scores{{Wins: -1}} },
		"match 1: a count is below zero":           func(r *Roster) { r.Matches = []Match{{Sides: []Side{{Chain: -1}, {}}}} },
		"not among the entrants":                   func(r *Roster) { r.Evening().Entrants = r.Evening().Entrants[:2] },
		"does not follow": func(r *Roster) {
			r.Evening().Steps = append(r.Evening().Steps, Step{Step: turns.Step{Winner: 1, Loser: 3}})
		},
		"at most 32 entrants": func(r *Roster) { r.Evening().Entrants = slices.Repeat(r.Evening().Entrants, 11) },
	} {
		h := newHousehold()
		must(t, h.Check())
		spoil(&h.Roster)
		if err := h.Check(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestSomebodyTypedIntoTheFileGetsAnIDOfTheirOwn(t *testing.T) {
	r := Roster{People: []Person{{Name: "Di"}, {ID: IDFromName("Di"), Name: "Diana"}}}
	r.Complete()
	must(t, r.Check())
	want(t, "kit", r.People[0].Kit, loadout.NewKit(logic.Keko))
	want(t, "who keeps the id of the name", r.NameOf(IDFromName("Di")), "Diana")
}
