package schoolpath

import (
	"slices"

	"rensa/draw/art"
	"rensa/draw/art/medallions"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/people"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// outerRadius is that of a medallion with its ring, if its picture has the given width.
func outerRadius(size float32) float32 { return size * medallions.RingRadius / 100 }

// DrawMedallion draws a picture of the given width in its ring.
func (p Painter) DrawMedallion(medallion *view.Medallion, at canvas.Point, size float32) {
	at = p.Align(at)
	p.Put(medallions.Ring.Stamp(medallions.RingCode(medallion.Stars), size), at, canvas.White)

	index, _ := medallions.Find(medallion.ID) // A test finds any course or set that has no picture.
	picture := &medallions.Pictures[index]
	p.Put(medallions.Back.Stamp(index, size), at, canvas.White)
	for _, piece := range picture.Pieces {
		p.drawPiece(piece, at, size/100)
	}
	if picture.HasFront() {
		p.Put(medallions.Front.Stamp(index, size), at, canvas.White)
	}
}

func (p Painter) drawPiece(piece medallions.Piece, origin canvas.Point, scale float32) {
	at := origin.Plus(piece.X*scale, piece.Y*scale)
	size := float32(int(piece.Size*scale + 0.5))
	if piece.Puyo != puyo.Empty {
		p.Puyo(piece.Puyo, at, size)
		return
	}
	p.Put(art.Tile.Stamp(art.Tinted(p.Theme.Blocks[piece.Tile-tetro.I], int(piece.Tile)), size), at, canvas.White)
}

// drawAward draws the belt of a course or the rosette of a set about a point, for a medallion of the given size.
func (p Painter) drawAward(medallion *view.Medallion, at canvas.Point, size, zoom float32) {
	if medallion.Belt != view.NoBelt {
		p.Stretch(art.Belt.Stamp(int32(medallion.Belt), float32(int(0.78*size))), at, zoom, zoom, canvas.White)
		return
	}
	var perfect int32
	if slices.Min(medallion.Stars) == people.MostStars {
		perfect = 1
	}
	p.Stretch(medallions.Rosette.Stamp(perfect, float32(int(0.8*size))), at.Plus(0, -0.04*size), zoom, zoom, canvas.White)
}

// drawRoundFocus draws the cursor's ring around a medallion.
func (p Painter) drawRoundFocus(at canvas.Point, size float32) {
	radius := outerRadius(size) - kit.EdgeWidth
	p.FocusRing(rect(at.X-radius, at.Y-radius, 2*radius, 2*radius), radius)
}
