package puyo

import (
	"testing"

	"rensa/logic"
)

func TestTextureCountsGroupsAndGaps(t *testing.T) {
	f := engineField(
		"R....P",
		"G.B.OY",
		"RRBBOY",
	)
	if got, want := f.Connections(), (Connections{Twos: 2, Threes: 1, Gapped: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// engineKeys drops puyos until something pops. It gives 0 keys if three are too few.
func engineKeys(f Field, x int, c Cell, s *Scoring) (keys int8, cells Mask, chain Chain) {
	for keys = 1; keys <= 3 && f.Top(x) < VisibleRows; keys++ {
		cells = cells.Or(MaskAt(x, f.Top(x)))
		f.Drop(x, c)
		chain = f.Resolve(s)
		if chain.Links > 0 {
			return keys, cells, chain
		}
	}
	return 0, Mask{}, Chain{}
}

func TestLikelyTriggersAgreeWithDroppingPuyos(t *testing.T) {
	r, s := logic.NewRand(2, logic.TerrainStream), TsuScoring()
	var room Triggers
	chains, missed := 0, 0
	for range 10_000 {
		f := engineRandomField(&r)
		f.Resolve(&s)
		var listed [Width][Purple + 1]bool
		for _, trigger := range f.LikelyTriggers(1, 4, &room) {
			listed[trigger.X][trigger.Colour] = true
			keys, cells, _ := engineKeys(f, int(trigger.X), trigger.Colour, &s)
			if keys != trigger.Keys || cells != trigger.Cells || trigger.X < 1 || trigger.X > 4 {
				t.Fatalf("%+v should have %d keys in%s", trigger, keys, enginePicture(f))
			}
		}
		for x := 1; x <= 4; x++ {
			for c := Red; c <= Purple; c++ {
				keys, _, chain := engineKeys(f, x, c, &s)
				if chain.Links < 2 || keys == 3 {
					continue
				}
				chains++
				if !listed[x][c] {
					missed++
				}
			}
		}
	}
	if chains < 1000 || missed > 0 {
		t.Errorf("%d of %d triggers of one or two keys were missed", missed, chains)
	}
}

func TestLatentSeesAChainUnderGarbage(t *testing.T) {
	scoring := TsuScoring()
	for _, c := range []struct {
		field        Field
		links, cover int32
	}{
		{engineField("RGBYRG"), 0, 0},
		{engineField(
			".GB...",
			".RGB..",
			".RGB..",
			".RGB..",
		), 3, 0},
		{engineField(
			"OO....",
			"OGB...",
			"YRGB..",
			"BRGB..",
			"YRGB..",
		), 3, 2},
	} {
		if links, cover := c.field.Latent(&scoring); links != c.links || cover != c.cover {
			t.Errorf("%d links under %d cells in %v", links, cover, c.field.Rows())
		}
	}
}
