package art

import (
	"testing"

	"rensa/draw/art/cast"
	"rensa/logic"
	"rensa/logic/appearance"
)

func TestACutInKeepsItsHatApartFromItsSeat(t *testing.T) {
	const seat = 2
	outfit := logic.Outfit{Coat: logic.CoatCount - 1, Hat: logic.HatCount - 1}
	look, band := splitCutInCode(CutInCode(cast.FigureCode(logic.Gekka, outfit, cast.Win, 1), seat, false))
	if look.Outfit != outfit || band != NewTheme(appearance.Look{}).SeatFills[seat] {
		t.Errorf("the outfit is %+v, on a band of %v", look.Outfit, band)
	}
}
