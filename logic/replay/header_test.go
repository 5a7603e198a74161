package replay

import (
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/boss"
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

func TestAFightComesBackWithItsTermsAndOutfits(t *testing.T) {
	for count := 1; count <= logic.MaxSeats; count++ {
		seats := []string{"puyo:classic", "tetro:modern", "puyo:tsu", "tetro:swift"}
		setup := setupOf(match.Boss, seats[:count]...)
		setup.Count = int32(count)
		setup.Boss = boss.Terms{Giant: logic.Horu, Difficulty: logic.Hard, Wounds: 12}
		setup.Seats[0].Outfit = logic.Outfit{Coat: logic.CoatCount - 1, Hat: logic.Halo, Pieces: logic.KittenPieces}
		line := must(EncodeSetup(setup))
		if read, err := DecodeSetup(line); err != nil || read != *setup {
			t.Errorf("%d seats come back changed: %v", count, err)
		}
		wantEqual(t, "outfits in the file", strings.Count(string(line), `"outfit"`), 1)
	}

	if line := string(must(EncodeSetup(versus("puyo:classic")))); strings.Contains(line, "boss") || strings.Contains(line, "outfit") {
		t.Errorf("a plain duel is stored as %s", line)
	}
}

func TestAnUnknownOutfitIsLeftOutButAnUnknownBossIsRefused(t *testing.T) {
	setup := setupOf(match.Boss, "puyo:classic")
	setup.Boss.Giant = logic.Mofu
	h := newHeader(setup)
	h.Seats[0].Outfit = headerOutfit{Coat: 300, Hat: "fez", Pieces: "gem"}
	read, err := h.setup()
	wantEqual(t, "error", err, nil)
	wantEqual(t, "outfit", read.Seats[0].Outfit, logic.Outfit{Pieces: logic.GemPieces})

	for terms, cause := range map[headerBoss]string{
		{}:                                    "needs one of the cast",
		{Giant: "dragon", Difficulty: "easy"}: `"dragon"`,
		{Giant: "mofu", Difficulty: "cruel"}:  `"cruel"`,
		{Giant: "mofu", Difficulty: "easy", Wounds: -1}: "not -1",
	} {
		h.Boss = terms
		_, err = h.setup()
		wantError(t, err, cause)
	}
}
