package cast

import (
	"slices"
	"testing"

	"rensa/logic"
)

// closeUp draws a part of a character's idle pose, whose origin is between the eyes.
func closeUp(who logic.Character, hat logic.Hat, part shape) []uint8 {
	look := Look{Who: who, Outfit: logic.Outfit{Hat: hat}}
	small := drawing(-50, -50, 100, 100, func(b brush, _ int32) { look.DrawCloseUp(b.Scaled(0.3).Inside(part)) })
	return small.Picture(0, 60).Pix
}

func TestEveryHatShowsOnEveryCharacterAndLeavesItsEyesFree(t *testing.T) {
	eyes := box(-40, -16, 86, 26, 0)
	above := box(-160, -160, 320, 160, 0)
	for c := logic.Mofu; c <= logic.Gekka; c++ {
		bareEyes := closeUp(c, logic.NoHat, eyes)
		var heads [][]uint8
		for hat := range logic.HatCount {
			if shareThatDiffers(closeUp(c, hat, eyes), bareEyes) > 0 {
				t.Errorf("the hat %q covers the eyes of %s", logic.HatNames[hat], logic.CharacterNames[c])
			}
			head := closeUp(c, hat, above)
			alike := slices.IndexFunc(heads, func(other []uint8) bool { return shareThatDiffers(head, other) < 0.012 })
			if alike >= 0 {
				t.Errorf("%s looks alike in %q and %q", logic.CharacterNames[c], logic.HatNames[alike], logic.HatNames[hat])
			}
			heads = append(heads, head)
		}
	}
}

func TestEveryHatAloneFillsItsSpriteAndFitsIt(t *testing.T) {
	wide := drawing(-50, -50, 100, 100, func(b brush, code int32) { HatAlone.Draw(b.Scaled(0.5), code) })
	for hat := logic.NoHat + 1; hat < logic.HatCount; hat++ {
		// A pixel of this picture is two of the hat's units.
		picture := wide.Picture(int32(hat), 100)
		reach := 0
		for y := range 100 {
			for x := range 100 {
				if picture.NRGBAAt(x, y).A > 127 {
					reach = max(reach, 2*(x-49), 2*(50-x), 2*(y-49), 2*(50-y))
				}
			}
		}
		if reach < 40 || float32(reach) > HatAlone.Bounds.Right() {
			t.Errorf("the hat %q reaches %d units from its middle", logic.HatNames[hat], reach)
		}
	}
}

func TestACodeKeepsTheWholeLook(t *testing.T) {
	outfit := logic.Outfit{Coat: logic.CoatCount - 1, Hat: logic.HatCount - 1}
	want := Look{Who: logic.Gekka, Outfit: outfit, Pose: MovePose(MoveCount - 1), Side: 1}
	if got := SplitFigureCode(FigureCode(want.Who, want.Outfit, want.Pose, want.Side)); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
