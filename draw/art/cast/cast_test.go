package cast

import (
	"testing"

	"rensa/draw/canvas"
	"rensa/logic"
)

// picture draws art small, with its own bounds or with far wider ones.
func picture(a *canvas.Art, code int32, margin float32) string {
	const zoom = 0.12
	b := a.Bounds.Grown(margin)
	small := drawing(b.X*zoom, b.Y*zoom, b.W*zoom, b.H*zoom, func(b brush, code int32) { a.Draw(b.Scaled(zoom), code) })
	pixels := small.Picture(code, 120).Pix
	for i := 0; i < len(pixels); i += 4 {
		pixels[i], pixels[i+1], pixels[i+2], pixels[i+3] = pixels[i]>>5*min(pixels[i+3]>>7, 1), 0, 0, pixels[i+3]>>7
	}
	return string(pixels)
}

func TestEveryPoseOfEveryCharacterIsItsOwnAndFitsItsSprite(t *testing.T) {
	seen, stances, idlings := map[string]bool{}, map[stance]bool{}, map[Idling]bool{}
	for c := logic.Mofu; c <= logic.Gekka; c++ {
		stances[Characters[c].stance], idlings[Characters[c].Idling] = true, true
		for pose := range Poses {
			code := FigureCode(c, logic.Outfit{}, pose, 0)
			seen[picture(Figure, code, 0)] = true
			if cut, whole := inkedPixels(picture(Figure, code, 0)), inkedPixels(picture(Figure, code, 150)); cut < whole-2 {
				t.Errorf("pose %d of %s is cut off: %d of %d pixels", pose, logic.CharacterNames[c], cut, whole)
			}
		}
	}
	if len(seen) != 8*int(Poses) || len(stances) != 8 || len(idlings) != 8 {
		t.Errorf("%d pictures, %d stances and %d ways to idle", len(seen), len(stances), len(idlings))
	}
}

func inkedPixels(picture string) (pixels int) {
	for i := 3; i < len(picture); i += 4 {
		pixels += int(picture[i])
	}
	return pixels
}

func TestAllCoatsOfACharacterLookDifferent(t *testing.T) {
	for c := logic.Mofu; c <= logic.Gekka; c++ {
		var pictures [][]uint8
		for coat := range logic.CoatCount {
			pictures = append(pictures, Bust.Picture(FigureCode(c, logic.Outfit{Coat: coat}, Idle, 0), 60).Pix)
		}
		for i := range pictures {
			for j := range i {
				if share := shareThatDiffers(pictures[i], pictures[j]); share < 0.08 {
					t.Errorf("coats %d and %d of %s differ in only %.2f of a face", j, i, logic.CharacterNames[c], share)
				}
			}
		}
	}
}

// shareThatDiffers returns the share of two pictures' pixels whose colours are far apart.
func shareThatDiffers(a, b []uint8) float64 {
	differing := 0
	for i := 0; i < len(a); i += 4 {
		distance := 0
		for channel := i; channel < i+3; channel++ {
			distance += int(max(a[channel], b[channel]) - min(a[channel], b[channel]))
		}
		if distance > 100 {
			differing++
		}
	}
	return float64(differing) / float64(len(a)/4)
}
