// Package katas draws the Dojo, whose drills the code calls katas: its hall, what stands beside the board in a try, and
// the page that shows what the CPU made of the same pairs. Each has a file, and this one has the parts that they share.
// The package remembers nothing.
package katas

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/dojo"
	"rensa/logic/people"
	"rensa/logic/puyo"
)

// Painter draws the Dojo with a kit.
type Painter struct{ *kit.Kit }

// tryPitch is the distance between the marks of two tries.
const tryPitch = 40

// drawRecent draws a mark for each of the last five tries, from a point rightwards: a tick, a cross or an empty place.
// The last one is drawn with a zoom.
func (p Painter) drawRecent(recent []bool, first canvas.Point, zoom float32) {
	const size = 34
	for i := range people.KataWindow {
		at := first.Plus(tryPitch*float32(i), 0)
		grown := float32(1)
		if i == len(recent)-1 {
			grown = zoom
		}
		switch {
		case i >= len(recent):
			p.Put(art.Ring.Stamp(9, size-4), at, p.Theme.Dim.Fade(0.7))
		case recent[i]:
			p.Stretch(art.TickMark.Stamp(0, size), at, grown, grown, canvas.White)
		default:
			p.Put(art.Dot.Stamp(0, size-4), at, p.Theme.Dim.Fade(0.35))
			p.Stretch(art.Cross.Stamp(0, 14), at, grown, grown, p.Theme.Text)
		}
	}
}

// drawField draws so many rows of a field in a frame of a colour, and returns its grid. The foot is the middle of the
// field's floor.
func (p Painter) drawField(field *puyo.Field, rows int, foot canvas.Point, size float32, frame canvas.Colour) kit.Grid {
	size = p.Snap(size)
	height := size * float32(rows)
	well := rect(foot.X-size*puyo.Width/2, foot.Y-height, size*puyo.Width, height)
	p.Plate(well.Grown(9), 14, frame)
	p.RoundFill(well.Grown(3), 8, p.Theme.Well)

	g := kit.Grid{Corner: p.Align(pt(well.X, well.Bottom())), Size: size}
	p.PuyoField(field, rows, g)
	return g
}

// drawOrder writes on each puyo of a chain the number of the link that pops it.
func (p Painter) drawOrder(order *dojo.PopOrder, g kit.Grid) {
	for x := range order {
		for y, link := range order[x] {
			if link > 0 {
				at := g.Cell(x, y)
				p.Put(art.Dot.Stamp(0, max(0.66*g.Size, 24)), at, art.Ink.Fade(0.85))
				p.Number(int64(link), at, kit.Centred(kit.Small, canvas.White))
			}
		}
	}
}

func (p Painter) drawRing(x, y int, g kit.Grid, tint canvas.Colour) {
	p.Put(art.Ring.Stamp(10, g.Size+6), g.Cell(x, y), tint)
}

// drawTitle draws a page's title from a point rightwards.
func (p Painter) drawTitle(title string, at canvas.Point) {
	st := kit.Loud(kit.Large, canvas.White)
	st.Align = canvas.Left
	p.Text(title, at, st)
}

// These are short names for what nearly every line of drawing needs.

type style = canvas.Style

func pt(x, y float32) canvas.Point { return canvas.Point{X: x, Y: y} }

func rect(x, y, w, h float32) canvas.Rect { return canvas.Rect{X: x, Y: y, W: w, H: h} }
