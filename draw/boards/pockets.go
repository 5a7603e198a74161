package boards

import (
	"rensa/draw/art"
	"rensa/draw/art/signs"
	"rensa/draw/boards/layout"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// newPocketColumn returns the room for the pockets of a party's seat.
func (s *seatView) newPocketColumn() layout.Column {
	return layout.Column{Free: s.layout.Party.Pockets, More: s.layout.Party.MorePockets}
}

// drawPocket draws an empty pocket in the seat's colour, with room for a label of the given height above its recess.
func (s *seatView) drawPocket(p *Painter, box canvas.Rect, heading float32) {
	p.Plate(box, 16, s.trim(p))
	p.RoundFill(rect(box.X+4, box.Y+4+heading, box.W-8, box.H-8-heading), 12, p.Theme.Well)
}

// pocketTint is the tint of the pieces in a seat's pockets, which fade once the seat is beaten.
func (s *seatView) pocketTint() canvas.Colour {
	if s.beaten() {
		return canvas.White.Fade(0.3)
	}
	return canvas.White
}

// drawLevelPocket shows the level, if there is room for it.
func (p *Painter) drawLevelPocket(column *layout.Column, level int32) {
	box, fits := column.Claim(52)
	if !fits {
		return
	}
	p.Plate(box, 12, p.Theme.Well)
	p.Text(p.Say(text.Level), box.Centre().Plus(0, -12), kit.Centred(kit.Small, p.Theme.OnWell))
	p.Number(int64(level), box.Centre().Plus(0, 12), kit.Centred(kit.Normal, canvas.White))
}

func (v *puyoView) drawPockets(p *Painter, s *seatView) {
	p.DressPieces(s.actor.outfit.Pieces)
	defer p.UndressPieces()

	column := new(s.newPocketColumn())
	state := v.board.Visible()
	panel := v.pocketLayout(s)
	box, _ := column.Claim(panel.height)
	s.drawPocket(p, box, 0)
	p.ClipTo(box.Grown(-6))
	v.drawNextPieces(p, &state, &panel, pt(box.Centre().X, box.Y), s.pocketTint())
	p.Unclip()
	s.drawTrickOverPreviews(p, box)

	if v.fever != nil {
		v.fever.drawTimerPocket(p, s, column)
	}
	s.drawHandicaps(p, column)
	if s.beaten() || s.inFight() {
		return
	}
	if inMarginTime(&state) {
		v.drawMarginPocket(p, column)
	}
	if state.Level > 0 {
		p.drawLevelPocket(column, state.Level)
	}
	if v.fever != nil {
		v.fever.drawAsidePocket(p, column)
	}
}

// pocketScale is how wide the seat's pockets are, as a share of the usual width.
func (s *seatView) pocketScale() float32 { return s.layout.Party.Pockets.W / layout.PocketWidth }

// pocketLayout returns the panel of the coming pieces, shrunk to the width of the seat's pockets.
func (v *puyoView) pocketLayout(s *seatView) nextLayout {
	panel := *v.nextLayout(s)
	scale := min(1.15*s.pocketScale(), 1)
	panel.height *= scale
	for i, place := range panel.places {
		panel.places[i] = nextPlace{size: scale * place.size, y: scale * place.y, slide: scale * place.slide}
	}
	return panel
}

// rehearsePocket draws, unseen, the coming pieces at the sizes that they have in their pocket.
func (v *puyoView) rehearsePocket(p *Painter, s *seatView) {
	state := v.board.Visible()
	for _, place := range v.pocketLayout(s).places {
		for c := puyo.Red; c <= puyo.Purple; c++ {
			p.Puyo(c, canvas.Point{}, place.size)
			if !state.Rules.DropSet.OnlyPairs() {
				p.rehearseShapes(c, place.size, state.InPlay)
			}
		}
	}
}

// drawMarginPocket shows how many times stronger margin time has made attacks.
func (v *puyoView) drawMarginPocket(p *Painter, column *layout.Column) {
	box, fits := column.Claim(58)
	if !fits {
		return
	}
	p.Plate(box, 12, art.Danger)
	p.Put(art.Token.Stamp(2, tokenSize), box.Centre().Plus(0, -12), canvas.White)
	v.drawMarginFactor(p, box.Centre().Plus(0, 16), kit.Small)
}

func (v *blocksView) drawPockets(p *Painter, s *seatView) {
	p.DressPieces(s.actor.outfit.Pieces)
	defer p.UndressPieces()

	column := new(s.newPocketColumn())
	if previews := v.board.Previews(); len(previews) > 0 {
		step := pocketStep(len(previews))
		box, _ := column.Claim(step*float32(len(previews)) + 12)
		s.drawPocket(p, box, 0)
		for i, kind := range previews {
			at := pt(box.Centre().X, box.Y+6+step*(float32(i)+0.5))
			v.drawPocketPiece(p, s, kind, at, s.pocketTint())
		}
		s.drawTrickOverPreviews(p, box)
	}
	if v.board.HasHold() {
		box, _ := column.Claim(70)
		v.drawHoldPocket(p, s, box)
	}

	s.drawHandicaps(p, column)
	if v.hasLevels(s) && !s.beaten() && !s.inFight() {
		p.drawLevelPocket(column, v.board.Level())
	}
}

// pocketStep is the height that each coming piece gets in a pocket, when the given number of them are shown.
func pocketStep(previews int) float32 {
	return min((layout.QueuePocketHeight-8)/float32(max(previews, 1)), 44)
}

// drawHoldPocket draws the held piece, faintly while it cannot be swapped.
func (v *blocksView) drawHoldPocket(p *Painter, s *seatView, box canvas.Rect) {
	s.drawPocket(p, box, 22)
	label := pt(box.Centre().X, box.Y+14)
	if s.pocketScale() < 1 {
		p.Put(signs.Hold.Stamp(0, 24), label, canvas.White)
	} else {
		p.Text(p.Say(text.HoldBox), label, kit.Centred(kit.Small, art.Ink))
	}

	kind, used := v.board.Held()
	if kind == tetro.Empty {
		return
	}
	tint := s.pocketTint()
	if used {
		tint = canvas.White.Fade(0.35)
	}
	v.drawPocketPiece(p, s, kind, pt(box.Centre().X, box.Y+46), tint)
}

// drawPocketPiece draws a piece small enough for a pocket.
func (v *blocksView) drawPocketPiece(p *Painter, s *seatView, kind tetro.Cell, at canvas.Point, tint canvas.Colour) {
	const largestTile = 12
	widest := s.layout.Party.Pockets.W - 14*s.pocketScale()
	shape := v.board.Shape(kind, 0)
	rows := float32(shape.Height)
	tallest := min(pocketStep(len(v.board.Previews()))-5, 34)
	tile := min(largestTile, widest/float32(shape.Width), tallest/rows)
	p.Sample(v.board, kind, at, tile*rows, tint)
}

// drawPockets shows the depth that the racer has yet to dig, a bar of the way so far, and the lives that are left.
// The racers' bars stand level with each other, so that they can be compared.
func (v *drillView) drawPockets(p *Painter, s *seatView) {
	column := new(s.newPocketColumn())
	box, _ := column.Claim(304)
	x := box.Centre().X
	s.drawPocket(p, box, 0)

	toGo := max(v.board.Goal()-v.board.Depth(), 0)
	p.Number(int64(toGo), pt(x, box.Y+24), kit.Fitted(kit.Centred(kit.Normal, canvas.White), box.W-12))
	v.drawLane(p, s, rect(x-6, box.Y+48, 12, 206), art.Violet)

	livesY := box.Bottom() - 22
	p.Put(art.Heart.Stamp(0, 22), pt(x-12, livesY), art.Pink)
	p.Number(int64(v.board.Lives()), pt(x+13, livesY), kit.Centred(kit.Small, canvas.White))

	s.drawHandicaps(p, column)
}

// drawAirBar shows a racer's air above the board, where the other games have their tray.
func (v *drillView) drawAirBar(p *Painter, s *seatView) {
	box := s.layout.Tray
	p.Plate(box, box.H/2, p.Theme.Well)

	inside := box.Grown(-4)
	p.ClipTo(rect(inside.X, inside.Y, inside.W*fraction(v.board.Air()), inside.H))
	p.RoundFill(inside, inside.H/2, v.airColour(p))
	p.Unclip()

	y := box.Centre().Y
	st := style{Size: kit.Small, Colour: canvas.White, Outline: art.Ink}
	p.Text(p.Say(text.Air), pt(box.X+16, y), st)
	st.Align = canvas.Right
	p.Number(v.airStat().Value, pt(box.Right()-16, y), st)
}
