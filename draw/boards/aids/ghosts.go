package aids

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/puyo"
	"rensa/logic/school"
)

// DrawPuyoGhosts draws, under a field, the puyos that a lesson, a review or training suggests.
func (p *Painter) DrawPuyoGhosts(arena *view.Arena, seat int, well canvas.Rect, g kit.Grid, state *puyo.VisibleState) {
	steering := state.Phase == puyo.Steering
	switch mode := arena.Mode.(type) {
	case *view.Classroom:
		p.drawPuyoLesson(well, g, state, mode)
	case *view.Retry:
		if steering && mode.Puyo != nil && mode.Seat == seat && mode.Piece == state.Pieces+1 {
			p.drawAdvice(g, mode.Puyo.Better.Piece, &state.Field)
		}
	case *view.ChainTraining:
		if steering {
			p.drawForm(g, mode.Form, &state.Field)
		}
	}
}

// drawAdvice shows where a piece should land.
func (p *Painter) drawAdvice(g kit.Grid, piece puyo.Piece, field *puyo.Field) {
	for _, spot := range piece.Landing(field).All {
		if spot.Y < puyo.Height {
			p.drawAdvisedPuyo(spot.Colour, g.Cell(spot.X, spot.Y), g.Size)
		}
	}
}

// drawAdvisedPuyo shows where one puyo of the falling pair should land.
func (p *Painter) drawAdvisedPuyo(c puyo.Cell, at canvas.Point, size float32) {
	tint := canvas.White.Fade(0.5 + 0.3*p.Throb(60))
	p.StretchPuyo(kit.Puyo{Cell: c, Mood: art.Blinking, Size: size}, at, 1, 1, tint)
	p.Put(art.DashedRing.Stamp(0, size+6), at, canvas.White)
}

// drawForm draws ghosts in the empty cells of a form, which is a known shape of chain.
// A part of it that has no colour yet shows its letter.
func (p *Painter) drawForm(g kit.Grid, form *puyo.Form, field *puyo.Field) {
	fit := form.Fit(field)
	for x := range puyo.Width {
		for y := field.Top(x); form.Cells().Has(x, y); y++ {
			part := form.PartAt(x, y)
			at := g.Cell(x, y)
			if colour := fit.Colours[part]; colour != puyo.Empty {
				p.GhostPuyo(colour, at, g.Size, 0.3)
				continue
			}
			p.Put(art.DashedRing.Stamp(0, g.Size), at, art.Cream.Fade(0.5))
			p.Text(school.PartLetters[part], at, kit.Centred(kit.Small, art.Cream.Fade(0.7)))
		}
	}
}

// drawFormBreaks crosses out the puyos that break a form.
func (p *Painter) drawFormBreaks(g kit.Grid, form *puyo.Form, field *puyo.Field) {
	broken := form.Fit(field).Broken
	for x := range puyo.Width {
		for y := range field.Top(x) {
			if broken.Has(x, y) {
				p.crossOut(g.Cell(x, y), g.Size)
			}
		}
	}
}

// crossOut darkens a puyo and lays a cross on it.
func (p *Painter) crossOut(at canvas.Point, size float32) {
	p.Put(art.Dot.Stamp(0, size*0.8), at, p.Theme.Well.Fade(0.75))
	p.Put(art.Cross.Stamp(0, 22), at, canvas.White)
}

// drawTrigger draws ghosts of the puyos that would fire the longest chain, with its length on the top one.
func (p *Painter) drawTrigger(g kit.Grid, state *puyo.VisibleState) {
	chain, trigger := state.Field.Held(&state.Rules.Scoring)
	x := int(trigger.X)
	for key := range int(trigger.Keys) {
		at := g.Cell(x, state.Field.Top(x)+key)
		p.GhostPuyo(trigger.Colour, at, g.Size, 0.45)
		if key == int(trigger.Keys)-1 {
			p.Number(int64(chain.Links), at, kit.Loud(kit.Medium, art.Gold))
		}
	}
}
