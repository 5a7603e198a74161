package people

import (
	"encoding/json"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/turns"
)

func guestEntrants(count int) (entrants []Entrant) {
	for i := range count {
		entrants = append(entrants, Entrant{Player: Player{Number: i + 1}, Kit: loadout.NewKit(logic.Mofu)})
	}
	return entrants
}

func TestTheDrawFavoursNobody(t *testing.T) {
	const entrants, evenings = 5, 2000
	var starts [entrants][entrants + 1]int
	for seed := range uint32(evenings) {
		terms := Evening{Goal: DefaultGoal, Draw: seed}
		for position, number := range terms.Drawn(guestEntrants(entrants)).State().Queue() {
			starts[position][number]++
		}
	}
	for position, counts := range starts {
		if slices.Min(counts[1:]) < 330 || slices.Max(counts[1:]) > 470 {
			t.Errorf("position %d went to the entrants %v times, and 400 each would be even", position+1, counts[1:])
		}
	}
}

func TestAStoredEveningOfFourAtATimeGoesOnAsItWas(t *testing.T) {
	entrants := guestEntrants(7)
	entrants[2].Game = new(match.Tetro)
	terms := Evening{Format: turns.Knockout, Goal: DefaultGoal, Seats: 4, Draw: 9}
	evening := terms.Drawn(entrants)
	heat, _ := evening.State().Next()
	must(t, evening.Take(Step{Step: turns.Decided(heat, [logic.MaxSeats]uint8{2, 1, 2, 4})}))

	stored, err := json.Marshal(evening)
	must(t, err)
	var read Evening
	must(t, json.Unmarshal(stored, &read))
	must(t, read.check())
	want(t, "the state is the same", *read.State() == *evening.State(), true)
	want(t, "a play-off is next", read.State().IsPlayOff(), true)
	want(t, "the third entrant's game", read.Entrant(3).Game.String(), "tetro")

	read.Seats = 5
	want(t, "the error for five at a time", read.check().Error(), "2 to 4 play at a time")
}

func (h *household) trophies() (counts []int32) {
	for _, player := range []Player{ann, bo, cy} {
		counts = append(counts, int32(len(h.Person(player.Person).Trophies)))
	}
	return counts
}

func TestATrophyIsKeptUnlessTheResultThatWonItIsUndone(t *testing.T) {
	h := newHousehold()
	terms := Evening{Format: turns.RoundRobin, Goal: DefaultGoal, Entrants: h.Evening().Entrants, Steps: h.Evening().Steps}
	h.keep(&terms)
	for range 3 {
		want(t, "trophies before the end", h.trophies(), []int32{0, 0, 0})
		h.keep(h.playNext(t, 2))
	}
	want(t, "trophies at the end", h.trophies(), []int32{1, 0, 0})
	want(t, "the trophy is the evening's", h.Person(ann.Person).Trophies[0] == Trophy{Evening: h.Evening().ID, Date: today, Format: turns.RoundRobin, Entrants: 3}, true)

	h.undo()
	want(t, "trophies after an undo", h.trophies(), []int32{0, 0, 0})

	last := h.Keeping(h.playNext(t, 2), h.ids.Next())
	h.Apply(last)
	h.Apply(last)
	h.keep(h.Evening().Clone())
	h.keep(&terms)
	want(t, "trophies in the next evening", h.trophies(), []int32{1, 0, 0})
}

func TestAnEveningThatIsEndedEarlyCanBeReopened(t *testing.T) {
	h := newHousehold()
	next := h.playNext(t, 2)
	must(t, next.Take(Step{Step: turns.Step{End: true}}))
	h.keep(next)
	want(t, "trophies", h.trophies(), []int32{1, 0, 0})

	h.keep(h.Evening().Reopened())
	want(t, "trophies once it is reopened", h.trophies(), []int32{0, 0, 0})
	want(t, "it is under way", h.Evening().UnderWay(), true)
}
