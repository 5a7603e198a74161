package textbook

import (
	"slices"
	"testing"

	"rensa/logic/puyo"
)

func TestEveryShapeIsAFiveChainThatLacksOnlyItsTrigger(t *testing.T) {
	scoring := puyo.TsuScoring()
	for _, shape := range slices.Concat(GTR, Stairs, Sandwiches) {
		field := shape.Field()
		settled := field
		settled.Settle()
		if _, pops := field.NextLink(&scoring, 0); pops || settled != field {
			t.Errorf("%s does not stand still", shape)
		}
		chain, trigger := field.Potential(&scoring, 3)
		if chain.Links != 5 || trigger.Colour != puyo.Red {
			t.Errorf("%s holds %d links, from colour %d", shape, chain.Links, trigger.Colour)
		}
	}
}
