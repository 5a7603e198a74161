package katas

import "testing"

func TestPassesNeededAllowsForThoseThatDropOutOfTheFive(t *testing.T) {
	for tries, want := range map[string]int{"": 3, "p": 2, "pp": 1, "mmpmp": 1, "ppmmm": 3, "pmmmp": 2, "mppmm": 1} {
		var recent []bool
		for _, try := range tries {
			recent = append(recent, try == 'p')
		}
		if got := passesNeeded(recent); got != want {
			t.Errorf("after %q, %d passes are needed, want %d", tries, got, want)
		}
	}
}
