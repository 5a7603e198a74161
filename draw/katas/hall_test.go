package katas

import (
	"testing"

	"rensa/logic/dojo"
	"rensa/logic/puyo"
)

func TestEveryKataHasABeltOrAnEmblem(t *testing.T) {
	for _, kata := range dojo.Katas {
		hasEmblem := emblems[kata.ID] != puyo.Field{}
		if hasEmblem == (kata.Belt() > 0) {
			t.Errorf("%s has the belt %d, and an emblem: %v", kata.ID, kata.Belt(), hasEmblem)
		}
	}
}
