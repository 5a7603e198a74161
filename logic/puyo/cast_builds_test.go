package puyo

import (
	"testing"

	"rensa/logic"
)

func TestEachCharacterHasABuildOfItsOwn(t *testing.T) {
	owners := map[DropSet]logic.Character{}
	for character := logic.AnyCharacter; character <= logic.Gekka; character++ {
		written := feverBuilds[character]
		set, err := ParseDropSet(written.dropSet)
		if err != nil || set.Len() != MaxDropSet || set.At(0) != Pair {
			t.Errorf("%q is not 16 shapes that open with a pair: %v", written.dropSet, err)
		}
		if written.power < 80 || written.power > 125 {
			t.Errorf("character %d has a power of %d", character, written.power)
		}
		if owner, taken := owners[set]; taken {
			t.Errorf("characters %d and %d have the same drop set", owner, character)
		}
		owners[set] = character
	}
}
