package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/puyo"
	"rensa/logic/school"
)

// drawGhosts draws, under a field, what a lesson, a review or training suggests.
func (v *puyoView) drawGhosts(p *Painter, s *seatView, state *puyo.VisibleState) {
	if s.covered {
		return
	}
	steering := state.Phase == puyo.Steering
	switch mode := s.arena.Mode.(type) {
	case *view.Classroom:
		v.drawLesson(p, s, state, mode)
	case *view.Retry:
		if steering && mode.Seat == s.index && mode.Piece == state.Pieces+1 {
			p.drawAdvice(s, mode.Better, &state.Field)
		}
	case *view.ChainTraining:
		if steering {
			p.drawForm(s, &school.Forms[mode.Aids.Form].Shape, &state.Field)
		}
	}
}

// advisedPuyo is half of the pair in the air, where it should go.
func (p *Painter) advisedPuyo(c puyo.Cell, at canvas.Point) {
	p.Puyo(c, 0, art.Blinking, at, cell, 1, 1, canvas.White.Fade(0.5+0.3*p.Throb(60)))
	p.Put(art.DashedRing.Stamp(0, cell+6), at, canvas.White)
}

func (p *Painter) drawAdvice(s *seatView, pair puyo.Pair, field *puyo.Field) {
	for i, spot := range pair.Landing(field) {
		if spot.Y < puyo.Height {
			p.advisedPuyo(pair.Colours[i], cellAt(s.well, float32(spot.X), float32(spot.Y)))
		}
	}
}

// drawForm draws the ghosts of a form's empty cells. A part that has no colour yet shows its letter.
func (p *Painter) drawForm(s *seatView, form *puyo.Form, field *puyo.Field) {
	fit := form.Fit(field)
	for x := range puyo.Width {
		for y := field.Top(x); form.Cells().Has(x, y); y++ {
			part := form.PartAt(x, y)
			at := cellAt(s.well, float32(x), float32(y))
			if colour := fit.Colours[part]; colour != puyo.Empty {
				p.GhostPuyo(colour, at, cell, 0.3)
				continue
			}
			p.Put(art.DashedRing.Stamp(0, cell), at, art.Cream.Fade(0.5))
			p.Text(school.PartLetters[part], at, style{Size: kit.Small, Colour: art.Cream.Fade(0.7), Align: canvas.Centre})
		}
	}
}

// drawFormBreaks crosses out the puyos that break a form.
func (p *Painter) drawFormBreaks(s *seatView, form *puyo.Form, field *puyo.Field) {
	broken := form.Fit(field).Broken
	for x := range puyo.Width {
		for y := range field.Top(x) {
			if broken.Has(x, y) {
				p.crossOut(cellAt(s.well, float32(x), float32(y)))
			}
		}
	}
}

// crossOut darkens a puyo and lays a cross on it.
func (p *Painter) crossOut(at canvas.Point) {
	p.Put(art.Dot.Stamp(0, cell*0.8), at, p.Theme.Well.Fade(0.75))
	p.Put(art.Cross.Stamp(0, 22), at, canvas.White)
}

// drawTrigger marks the puyos that would fire the longest chain, and its length.
func (p *Painter) drawTrigger(s *seatView, state *puyo.VisibleState) {
	chain, trigger := state.Field.Potential(&state.Rules.Scoring, 3)
	x := int(trigger.X)
	for key := range int(trigger.Keys) {
		at := cellAt(s.well, float32(x), float32(state.Field.Top(x)+key))
		p.GhostPuyo(trigger.Colour, at, cell, 0.45)
		if key == int(trigger.Keys)-1 {
			p.Number(int64(chain.Links), at, kit.Loud(kit.Medium, art.Gold))
		}
	}
}

// drawStep draws a coming pair, or a fall of garbage as its number.
func (p *Painter) drawStep(step puyo.Step, at canvas.Point, size float32) {
	if !step.IsGarbage() {
		p.Puyo(step.Pair[1], 0, art.Calm, at.Plus(0, -size/2), size, 1, 1, canvas.White)
		p.Puyo(step.Pair[0], 0, art.Calm, at.Plus(0, size/2), size, 1, 1, canvas.White)
		return
	}
	var count int64
	for _, n := range step.Garbage {
		count += int64(n)
	}
	p.Puyo(puyo.Garbage, 0, art.Calm, at.Plus(0, -size/2), size, 1, 1, canvas.White)
	p.Number(count, at.Plus(0, size/2), style{Size: kit.Small, Colour: canvas.White, Align: canvas.Centre})
}
