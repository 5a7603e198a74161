package match_test

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// dealtTo returns the first hundred pairs of a seat, and the colours among them in order.
func dealtTo(round *match.Round, seat int) (pairs [100]puyo.Colours, colours []puyo.Cell) {
	round.Board[seat].(*puyo.Board).Peek(pairs[:])
	for _, pair := range pairs[1:] { // no pair is in the air yet
		colours = append(colours, pair[:]...)
	}
	slices.Sort(colours)
	return pairs, slices.Compact(colours)
}

func TestAStartingFieldIsDealtItsOwnColours(t *testing.T) {
	for seed := range uint64(400) {
		random := logic.NewRand(seed, logic.GarbageStream)
		setup := versus([]string{"puyo:tsu", "puyo:classic"}[seed%2])
		count := 3 + random.Intn(3)
		setup.Seats[0].Rules.Puyo.Colours = int32(count)
		setup.Seats[1] = setup.Seats[0]
		usualPairs, usualColours := dealtTo(match.NewRound(setup, seed), 0)

		used := []puyo.Cell{puyo.Red, puyo.Green, puyo.Blue, puyo.Yellow, puyo.Purple}
		logic.Shuffle(&random, used)
		used = used[:1+random.Intn(len(used))]
		for x, colour := range used {
			setup.Field.Drop(x, colour)
		}
		round := match.NewRound(setup, seed)
		pairs, colours := dealtTo(round, 0)
		rivalPairs, _ := dealtTo(round, 1)

		wantEqual(t, "both seats get the same pairs", rivalPairs == pairs, true)
		wantEqual(t, "colours dealt", len(colours), count)
		if got := shared(used, colours); got != min(len(used), count) {
			t.Fatalf("seed %d: the field has %v, and is dealt %v", seed, used, colours)
		}
		if shared(used, usualColours) == min(len(used), count) && pairs != usualPairs {
			t.Fatalf("seed %d: the pairs changed, though they suited the field", seed)
		}
	}
}

func shared(a, b []puyo.Cell) (count int) {
	for _, colour := range a {
		if slices.Contains(b, colour) {
			count++
		}
	}
	return count
}
