package text

import (
	"testing"

	"rensa/logic/cause"
)

func TestEveryCauseHasAName(t *testing.T) {
	for _, kind := range cause.All() {
		if CauseName(kind) == nil {
			t.Errorf("the cause %s has no name", kind)
		}
	}
}
