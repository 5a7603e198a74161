package app

import (
	"slices"
	"testing"

	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/text"
)

func TestFeverTrainingPromptsTheSameSeedOnlyWhereItHasAKey(t *testing.T) {
	r := newRig(t)
	promptsSameSeed := func() bool {
		return slices.ContainsFunc(r.Prompts(), func(p menu.Prompt) bool { return p.Label == english(text.SameSeed) })
	}
	r.in.Slots[padA].Device = input.Device{ID: 1, Model: "m"}
	r.pad(padA, "south")
	r.choose("Training", "Fever training", "Start firing seeds")

	r.keys("W")
	equal(t, "on the keyboard", promptsSameSeed(), true)
	r.pad(padA, "south")
	equal(t, "on a pad", promptsSameSeed(), false)
}
