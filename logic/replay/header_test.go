package replay

import (
	"testing"

	"rensa/logic"
	"rensa/logic/match"
)

func TestDecorationThatIsMissingOrUnknownGetsTheDefaults(t *testing.T) {
	seat := match.Seat{Rules: match.Tetro.DefaultRules(match.Versus), Character: logic.Gekka}
	h := newHeader(&match.Setup{FirstTo: 1, Stage: logic.Harbour, Seats: [logic.MaxSeats]match.Seat{seat, seat}})
	for _, c := range []struct {
		stage, character string
		scenery          logic.Stage
		first            logic.Character
	}{{h.Stage, h.Seats[0].Character, logic.Harbour, logic.Gekka}, {"", "", logic.Town, logic.Keko}, {"volcano", "dragon", logic.Town, logic.Keko}} {
		h.Stage, h.Seats[0].Character = c.stage, c.character
		if setup, err := h.setup(); err != nil || setup.Scenery() != c.scenery || setup.Cast()[0] != c.first || setup.Cast()[1] != logic.Gekka {
			t.Errorf("%q and %q give stage %d and cast %v: %v", c.stage, c.character, setup.Scenery(), setup.Cast(), err)
		}
	}
}

func TestUnderFeverACharacterIsMoreThanDecoration(t *testing.T) {
	setup := versus("puyo:fever")
	setup.Seats[0].Character = logic.Pachi
	h := newHeader(setup)
	if read, err := h.setup(); err != nil || read != *setup {
		t.Errorf("the set-up comes back changed: %v", err)
	}

	h.Seats[0].Character = "dragon"
	_, err := h.setup()
	wantError(t, err, `unknown character "dragon"`)

	recorded := Replay{Setup: *setup, Rounds: []*Recording{NewRecording(1)}}
	setup.Seats[0].Character = logic.Mofu
	wantEqual(t, "a round with another character is added", recorded.Add(setup, NewRecording(2)), false)
}
