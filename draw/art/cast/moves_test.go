package cast

import (
	"testing"

	"rensa/logic"
)

// shareOfOtherOutline returns the pixels that only one of two pictures covers, as a share of those that either covers.
func shareOfOtherOutline(a, b string) float64 {
	var either, onlyOne float64
	for i := 3; i < len(a); i += 4 {
		either += float64(a[i] | b[i])
		onlyOne += float64(a[i] ^ b[i])
	}
	return onlyOne / either
}

func TestEveryMoveHasAStanceAndAnOutlineOfItsOwn(t *testing.T) {
	stances := map[stance]bool{}
	for c := logic.Mofu; c <= logic.Gekka; c++ {
		pictures := []string{picture(Figure, FigureCode(c, logic.Outfit{}, Attack, 0), 0)}
		for move := range MoveCount {
			stances[moves[c][move].stance] = true
			next := picture(Figure, FigureCode(c, logic.Outfit{}, MovePose(move), 0), 0)
			for _, earlier := range pictures {
				if share := shareOfOtherOutline(next, earlier); share < 0.2 {
					t.Errorf("move %d of %s has only %.2f of an outline of its own", move, logic.CharacterNames[c], share)
				}
			}
			pictures = append(pictures, next)
		}

		if first, last := inkedPixels(pictures[1]), inkedPixels(pictures[MoveCount]); last <= first {
			t.Errorf("the moves of %s go from %d pixels to %d", logic.CharacterNames[c], first, last)
		}
	}
	if want := 8 * MoveCount; len(stances) != want {
		t.Errorf("%d moves have %d stances", want, len(stances))
	}
}

func TestEveryPoseFitsItsSpriteInTheTallestHat(t *testing.T) {
	for c := logic.Mofu; c <= logic.Gekka; c++ {
		for pose := range MovePose(MoveCount) {
			code := FigureCode(c, logic.Outfit{Hat: logic.PartyHat}, pose, 0)
			if cut, whole := inkedPixels(picture(Figure, code, 0)), inkedPixels(picture(Figure, code, 150)); cut < whole {
				t.Errorf("pose %d of %s is cut off: %d of %d pixels", pose, logic.CharacterNames[c], cut, whole)
			}
		}
	}
}
