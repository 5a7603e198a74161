package draw

import (
	"image"
	"math"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/appearance"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/settings"
	"rensa/logic/tetro"
)

// swatchSize is the size of a cell in a swatchSheet.
const swatchSize = 40

// A swatchSheet has a row for each look. A row has one puyo of each kind, and then one tile of each kind.
type swatchSheet struct{ *image.RGBA }

var (
	swatchPuyos = []puyo.Cell{puyo.Garbage, puyo.Red, puyo.Green, puyo.Blue, puyo.Yellow, puyo.Purple}
	swatchTiles = []tetro.Cell{tetro.Garbage, tetro.I, tetro.O, tetro.T, tetro.S, tetro.Z, tetro.J, tetro.L}
)

func swatchAt(look logic.PieceLook, column int) canvas.Point {
	return pt(swatchSize*(float32(column)+0.5), swatchSize*(float32(look)+0.5))
}

// drawnInEachLook returns a picture in which a function has drawn on the dark of a well, once in each look.
func drawnInEachLook(t *testing.T, style appearance.Look, draw func(*kit.Kit, logic.PieceLook)) *image.RGBA {
	k := offscreenScene(t, 1280, 720, settings.Default()).painter.Kit
	k.Theme = art.NewTheme(style)
	k.Begin(false)
	k.Fill(canvas.Rect{W: 1280, H: 720}, k.Theme.Well)
	for look := range logic.PieceLookCount {
		k.DressPieces(look)
		draw(k, look)
	}
	if err := k.Submit(); err != nil {
		t.Fatal(err)
	}
	return k.Read()
}

func newSwatchSheet(t *testing.T, style appearance.Look) swatchSheet {
	return swatchSheet{drawnInEachLook(t, style, func(k *kit.Kit, look logic.PieceLook) {
		for i, cell := range swatchPuyos {
			k.Puyo(cell, swatchAt(look, i), swatchSize)
		}
		for i, kind := range swatchTiles {
			colour := kit.GarbageColour
			if kind != tetro.Garbage {
				colour = k.Theme.Blocks[kind-tetro.I]
			}
			tile := k.TileArt(kind).Stamp(art.Tinted(colour, int(kind)), swatchSize)
			k.Put(tile, swatchAt(look, len(swatchPuyos)+i), canvas.White)
		}
	})}
}

// A swatch names one cell of a swatchSheet.
type swatch struct {
	look   logic.PieceLook
	column int
}

// A difference says how far two swatches are apart, in steps of a colour channel.
type difference struct {
	pixels float64 // the mean distance between the colours of their pixels
	grey   float64 // the same for their brightness alone
	hue    float64 // the distance between their mean colours, which is what a glance sees
}

func (s swatchSheet) difference(a, b swatch) difference {
	const share = 1.0 / (swatchSize * swatchSize)
	length := func(r, g, b float64) float64 { return math.Sqrt(r*r + g*g + b*b) }
	var d difference
	var red, green, blue float64
	for y := range swatchSize {
		for x := range swatchSize {
			ax, ay := a.column*swatchSize+x, int(a.look)*swatchSize+y
			bx, by := b.column*swatchSize+x, int(b.look)*swatchSize+y
			first, second := s.RGBAAt(ax, ay), s.RGBAAt(bx, by)
			dr := float64(first.R) - float64(second.R)
			dg := float64(first.G) - float64(second.G)
			db := float64(first.B) - float64(second.B)

			d.pixels += share * length(dr, dg, db)
			d.grey += share * math.Abs(luma(s.RGBA, int32(ax), int32(ay))-luma(s.RGBA, int32(bx), int32(by)))
			red += dr
			green += dg
			blue += db
		}
	}
	d.hue = share * length(red, green, blue)
	return d
}

func TestEachLookDiffersFromTheOthersExceptInItsGarbage(t *testing.T) {
	sheet := newSwatchSheet(t, appearance.Look{})
	for column := range len(swatchPuyos) + len(swatchTiles) {
		isGarbage := column == 0 || column == len(swatchPuyos)
		for look := range logic.PieceLookCount {
			for other := range look {
				d := sheet.difference(swatch{look, column}, swatch{other, column}).pixels
				if isGarbage && d > 0 || !isGarbage && d < 20 {
					t.Errorf("column %d: the looks %d and %d differ by %.1f", column, other, look, d)
				}
			}
		}
	}
}

func TestEveryLookKeepsTheColoursApart(t *testing.T) {
	const leastShare = 0.7 // of the difference between the same two pieces when they are plain
	for _, style := range []appearance.Look{{}, {ColourBlind: true}} {
		sheet := newSwatchSheet(t, style)
		for look := logic.CandyPieces; look < logic.PieceLookCount; look++ {
			for first := range len(swatchPuyos) + len(swatchTiles) {
				for second := range first {
					if second < len(swatchPuyos) && first >= len(swatchPuyos) {
						continue // Puyos and tiles never share a board.
					}
					got := sheet.difference(swatch{look, first}, swatch{look, second})
					plain := sheet.difference(swatch{column: first}, swatch{column: second})
					if got.grey < leastShare*plain.grey || got.hue < leastShare*plain.hue {
						t.Errorf("%+v, look %d: columns %d and %d differ by %+v, but by %+v when plain", style, look, second, first, got, plain)
					}
				}
			}
		}
	}
}

func TestJoinsShowInEveryLook(t *testing.T) {
	const size = 60
	// Each look has a joined column of two, and beside it two puyos that do not join.
	column := func(look logic.PieceLook, joined bool) float32 {
		if joined {
			return size * (2*float32(look) + 0.5)
		}
		return size * (2*float32(look) + 1.5)
	}
	picture := drawnInEachLook(t, appearance.Look{}, func(k *kit.Kit, look logic.PieceLook) {
		for row, joins := range []art.Joins{art.JoinDown, art.JoinUp} {
			y := size * (float32(row) + 0.5)
			k.StretchPuyo(kit.Puyo{Cell: puyo.Yellow, Joins: joins, Size: size}, pt(column(look, true), y), 1, 1, canvas.White)
			k.Puyo(puyo.Yellow, pt(column(look, false), y), size)
		}
	})

	for look := range logic.PieceLookCount {
		darkest := func(joined bool) float64 {
			least := 255.0
			for y := int32(size - 4); y < size+4; y++ {
				least = min(least, luma(picture, int32(column(look, joined)), y))
			}
			return least
		}
		if neck, gap := darkest(true), darkest(false); neck < 150 || gap > 70 {
			t.Errorf("look %d: a neck is as dark as %.0f, and a gap as light as %.0f", look, neck, gap)
		}
	}
}

// lookOf returns the look to which a sprite of a coloured puyo or tile belongs.
func lookOf(s canvas.Stamp, theme *art.Theme) (logic.PieceLook, bool) {
	colour := canvas.RGB(s.Code)
	if colour == kit.GarbageColour || colour == theme.Puyos[puyo.Garbage] {
		return 0, false
	}
	for look, sprites := range art.Looks {
		if s.Art == sprites.Body || s.Art == sprites.WholePuyo || s.Art == sprites.Tile {
			return logic.PieceLook(look), true
		}
	}
	return 0, false
}

func TestEachSeatPlaysInItsOwnLookWhichIsBakedInTime(t *testing.T) {
	for name, games := range map[string][]match.Game{"duel": {match.Puyo, match.Tetro}, "party": fourMixed, "swap": swapGames(2)} {
		s := offscreenScene(t, 320, 180, settings.Default())
		s.painter.Spy.NoBackdrop = true
		setup := s.setup(match.Versus, match.CPU(2), games...)
		if name == "swap" {
			setup = s.partySetup(match.CPU(2), games, swapEvery(5, match.PuyoFirst))
		}
		var want, seen [logic.PieceLookCount]bool
		for seat := range games {
			setup.Seats[seat].Outfit.Pieces = logic.CandyPieces + logic.PieceLook(seat)
			want[setup.Seats[seat].Outfit.Pieces] = true
		}
		s.app.Play(setup, 1, nil)
		s.wait(int(setup.Countdown()))
		s.painter.compose(s.app.Frame(), 0, false)
		s.painter.boards.RehearseRound(s.app.Arena())

		late := 0
		s.painter.Spy.Art = func(stamp canvas.Stamp, _ sdl.Rect) bool {
			if look, isPiece := lookOf(stamp, &s.painter.Theme); isPiece {
				seen[look] = true
			}
			return false
		}
		for range 200 {
			s.wait(4)
			s.painter.compose(s.app.Frame(), 0, false)
			late += s.painter.Late()
		}
		if seen != want || late > 0 {
			t.Errorf("%s: the looks %v showed in place of %v, and %d sprites were late", name, seen, want, late)
		}
	}
}
