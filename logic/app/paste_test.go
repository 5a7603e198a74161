package app

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/training"
)

func tsuTrainingRig(t *testing.T, seed uint64) *rig {
	r := newRig(t)
	setup := setupOf(match.Training, match.Puyo, match.Human)
	setup.Seats[0].Rules.Puyo = puyo.Tsu()
	setup.Seats[0].Rules.Puyo.HardDrop = true
	r.Play(setup, seed, nil)
	r.tick()
	return r
}

func (r *rig) pasteField(lines ...string) {
	r.tb.Helper()
	r.clipboard = strings.Join(lines, "\n")
	r.train("Paste a field or link")
}

// coloursToCome spells the colours of the pair in the air and of the next 127, in alphabetical order.
func (r *rig) coloursToCome() string {
	var letters []byte
	for _, step := range r.training().Position(128).Steps {
		letters = append(letters, step.Pair.String()...)
	}
	slices.Sort(letters)
	return string(slices.Compact(letters))
}

func TestAPastedFieldIsDealtItsOwnColours(t *testing.T) {
	for seed := range uint64(10) {
		r := tsuTrainingRig(t, seed+1)
		for _, c := range []struct{ pasted, want string }{
			{"RBGY..", "BGRY"},
			{"RBGYP.", "BGPRY"},
			{"PBGY..", "BGPY"},
			{"https://24ik.github.io/pon2/?field=0_rg....&steps=pyyp", "GPRY"},
			{"RBGY..", "BGRY"},
		} {
			r.pasteField(c.pasted)
			equal(t, "the colours after "+c.pasted, r.coloursToCome(), c.want)
		}
		r.train("New pairs")
		equal(t, "the colours of new pairs", r.coloursToCome(), "BGRY")
	}
}

// fire pastes a field that pops, and returns its links once the next pair is out.
func (r *rig) fire(rows ...string) []training.Link {
	r.tb.Helper()
	r.pasteField(rows...)
	r.settle()
	return slices.Clone(r.training().Links)
}

func TestEarlierPlayAddsNothingToAPastedField(t *testing.T) {
	oneLink := []training.Link{{Puyos: 4, Score: 40, Attack: 0}}
	for name, before := range map[string]func(*rig){
		"an all clear": func(r *rig) {
			r.fire("RRRR..")
			equal(t, "the bonus waits", r.state(0).AllClearBonus, true)
		},
		"points left over": func(r *rig) { r.fire("RRRRG.") },
		"waiting garbage":  func(r *rig) { r.training().TakeGarbage(6) },
		"a link's garbage": func(r *rig) { r.pasteField("https://24ik.github.io/pon2/?field=0_&steps=rgo1_1_1_1_1_1oyb") },
	} {
		t.Run(name, func(t *testing.T) {
			r := tsuTrainingRig(t, 1)
			before(r)
			if links := r.fire("RRRRG."); !slices.Equal(links, oneLink) {
				t.Errorf("the chain is %+v", links)
			}
			equal(t, "the tray", r.round().Tray(0), logic.Tray{})
			r.drop()
			field := r.state(0).Field
			equal(t, "puyos after one more pair", field.Filled().Count(), 3)
		})
	}
}

func TestEditingThePairsKeepsTheBonus(t *testing.T) {
	r := tsuTrainingRig(t, 1)
	r.fire("RRRR..")
	before := r.state(0).Control.Piece.Colours
	r.train("Edit the coming pairs")
	r.keys("Enter", "Escape")
	equal(t, "the pair has changed", r.state(0).Control.Piece.Colours != before, true)
	equal(t, "the bonus waits", r.state(0).AllClearBonus, true)
}
