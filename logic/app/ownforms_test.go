package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/settings"
)

const ownChain = "...R.. RBGYRR RRBGYR BBGGYY" // five links

func fieldOfRows(t *testing.T, rows string) puyo.Field {
	field, err := puyo.ParseRows(strings.Fields(rows)...)
	must(t, err)
	return field
}

func (r *rig) keepPastedAsForm(rows string) {
	r.clipboard = strings.ReplaceAll(rows, " ", "\n")
	r.keys("P")
	r.choose("Paste a field or link")
	r.wait(2)
	r.keys("P")
	r.choose("Use this field as ghosts")
}

func TestAPastedFieldBecomesTheGhostsAndIsKept(t *testing.T) {
	r := newRig(t)
	r.choose("Training", "Start with an empty board")
	r.wait(5)
	r.keys("P")
	r.choose("Use this field as ghosts")
	equal(t, "an empty field is refused", r.noticed("no coloured puyo"), true)
	r.choose("Resume")

	// The garbage, and the red that already fires the chain, are no part of the form.
	want := fieldOfRows(t, ownChain)
	r.keepPastedAsForm("R..R.O RBGYRR RRBGYR BBGGYY")
	r.wait(2)
	equal(t, "the ghosts", r.training().Form.Cells(), want.Filled())
	equal(t, "the board is cleared", r.training().Field(), puyo.Field{})

	r.keepPastedAsForm("RRB...")
	r.choose("No", "Resume")
	r.keys("P")
	r.set("Mirror the ghosts", "On")

	r = r.relaunch()
	r.choose("Training", "Start with an empty board")
	r.wait(5)
	mirrored := fieldOfRows(t, "..R... RRYGBR RYGBRR YYGGBB")
	equal(t, "the ghosts after a launch", r.training().Form.Cells(), mirrored.Filled())
}

func TestFollowingTheHintBuildsAndFiresMirroredAndOwnForms(t *testing.T) {
	const mostPairs = 80
	for _, c := range []struct {
		form     string
		mirrored bool
		want     string // any colours may take the place of these
		links    int32
	}{
		{"gtr", true, "..YGBR .YGBRR YYGGBB", 4},
		{"own", true, "..R... RRYGBR RYGBRR YYGGBB", 5},
	} {
		for seed := range uint64(*hintedGames) {
			t.Run(fmt.Sprint(c.form, " ", c.mirrored, " ", seed), func(t *testing.T) {
				r := newRig(t)
				choice := &r.Settings.Training
				choice.Form = uint8(slices.Index(settings.FormNames[:], c.form))
				choice.Mirrored = c.mirrored
				choice.OwnPicture = fieldOfRows(t, ownChain)
				r.trainWithHint(match.Puyo, "tsu", seed)

				form := puyo.NewForm(fieldOfRows(t, c.want))
				built := false
				for pairs := 0; r.round().Status[0].BestChain < c.links; pairs++ {
					if pairs == mostPairs {
						t.Fatalf("no chain has come of %v", new(r.state(0).Field).Rows())
					}
					r.followHint()
					field := r.state(0).Field
					built = built || form.Fit(&field).Built == form.Cells()
				}
				equal(t, "the form was whole before it fired", built, true)
			})
		}
	}
}
