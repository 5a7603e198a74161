package boards

import (
	"iter"

	"rensa/draw/art"
	"rensa/draw/boards/layout"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/text"
)

// showsColumns reports whether the large columns beside the board show. A party has pockets instead.
func (s *seatView) showsColumns() bool { return !s.covered && !s.layout.InParty() }

// drawSidePanel draws a labelled box at the top of the column whose middle is x, and returns the box.
func (s *seatView) drawSidePanel(p *Painter, x, height float32, label *text.Phrase) canvas.Rect {
	width := max(layout.ColumnWidth, p.Width(p.Say(label), kit.Small)+12)
	box := rect(x-layout.ColumnWidth/2, s.layout.Well.Y-4, width, height)
	if x < s.layout.Well.X { // A box with a long label grows away from the board.
		box.X += layout.ColumnWidth - width
	}

	p.Plate(box, 16, s.colour(p))
	p.RoundFill(rect(box.X+4, box.Y+30, box.W-8, box.H-34), 12, p.Theme.Well)
	p.Text(p.Say(label), pt(box.Centre().X, box.Y+16), kit.Centred(kit.Small, art.Ink))
	return box
}

// drawQueuePanel draws the panel for count coming pieces, each of the given height. It yields the middle of each piece
// that it has room for, and writes the number of the rest.
func (s *seatView) drawQueuePanel(p *Painter, count int, step float32) iter.Seq2[int, canvas.Point] {
	const heading = 36
	shown := min(count, int((s.layout.Well.H-heading)/step))
	return func(yield func(int, canvas.Point) bool) {
		if shown == 0 {
			return
		}
		box := s.drawSidePanel(p, s.layout.Next, heading+step*float32(shown)+4, text.Next)
		for i := range shown {
			at := pt(box.Centre().X, box.Y+heading+step*(float32(i)+0.5))
			if i == shown-1 && count > shown {
				p.Text("+"+text.Number(count-i), at, kit.Centred(kit.Normal, canvas.White))
			} else if !yield(i, at) {
				return
			}
		}
	}
}

// sideStatStep is the height that each number at the foot of a column takes.
const sideStatStep = 72

// drawSideStat draws a labelled number at the foot of the column beside the board that does not have the coming pieces.
// The places for such numbers count upwards from 0.
func (s *seatView) drawSideStat(p *Painter, place int, label *text.Phrase, value int64) {
	const height = 60
	y := s.layout.Well.Bottom() - 4 - height - sideStatStep*float32(place)
	box := rect(s.layout.Outer-layout.ColumnWidth/2, y, layout.ColumnWidth, height)
	p.Plate(box, 14, p.Theme.Well)
	p.Text(p.Say(label), box.Centre().Plus(0, -14), kit.Centred(kit.Small, p.Theme.OnWell))
	p.Number(value, box.Centre().Plus(0, 13), kit.Fitted(kit.Centred(kit.Normal, canvas.White), box.W-6))
}
