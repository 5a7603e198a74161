package main

import (
	"testing"

	"rensa/logic/dojo"
)

// The builder is given only the pairs in sight, so this shows that the stored moves were found without seeing further.
func TestTheStoredDealsAreWhatTheCPUMakes(t *testing.T) {
	for _, kata := range dojo.Katas {
		stored := kata.DealAt(0)
		deal, suits := setUp(kata, stored.Seed, 0)
		play, passes := solve(kata, deal)
		if !suits || !passes || !isGoodModel(play) || deal.String() != stored.String() {
			t.Errorf("%s: the CPU makes %s, but %s is stored: run go generate", kata.ID, deal, stored)
		}
	}
}
