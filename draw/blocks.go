package draw

import (
	"rensa/logic"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// calloutTicks is how long the name of a clear shows.
const calloutTicks = 75

// blocksView draws a board of Blocks.
type blocksView struct {
	board *tetro.Board

	column   glide
	height   drift
	rise     glide // of the stack, as garbage pushes it up
	last     tetro.Piece
	locked   tetro.Piece
	lockedAt float32
	risen    float32
}

func newBlocksView(board *tetro.Board) *blocksView {
	v := &blocksView{board: board, lockedAt: longAgo}
	v.last, _ = board.Falling()
	v.column.jump(float32(v.last.X))
	return v
}

// grid places tiles of a whole number of pixels.
type grid struct {
	corner point // the lower left
	size   float32
}

func (g grid) at(x, y float32) point {
	return point{g.corner.x + (x+0.5)*g.size, g.corner.y - (y+0.5)*g.size}
}

func blocksGrid(p *Painter, well rect) grid {
	if p.scale == 0 {
		return grid{point{well.x, well.bottom()}, well.w / tetro.Width} // nothing has been drawn yet
	}
	// The frame's margin has room for a little more than a tenth of the well.
	size := p.snap(well.w/tetro.Width + 0.4)
	return grid{p.align(point{well.centre().x - size*tetro.Width/2, well.bottom() + 2}), size}
}

func (v *blocksView) colour(p *Painter, kind tetro.Cell) colour {
	if kind == tetro.Garbage {
		return grey(0.6).mix(p.theme.dim, 0.5)
	}
	if own, custom := v.board.Colour(kind); custom {
		return colour{own.R, own.G, own.B, 255}
	}
	return p.theme.blocks[kind-tetro.I]
}

func (v *blocksView) tile(p *Painter, kind tetro.Cell, size float32) stamp {
	emblem := choose(kind > tetro.L, tetro.I+(kind-tetro.I)%7, kind)
	return stamp{tileArt, tinted(v.colour(p, kind), int(emblem)), size}
}

// cells calls visit for each cell of a piece.
func (v *blocksView) cells(piece tetro.Piece, visit func(x, y float32)) {
	shape := v.board.Shape(piece.Kind, piece.State)
	for y := range shape.Height {
		for x := range shape.Width {
			if shape.Has(int(x), int(y)) {
				visit(float32(piece.X+shape.Left+x), float32(piece.Y+shape.Bottom+y))
			}
		}
	}
}

func (v *blocksView) fallen() float32 { return float32(v.board.FallProgress()) / tetro.Unit }

func (v *blocksView) tick(*Painter, *seatView) {
	piece, falling := v.board.Falling()
	if !falling || piece.Kind != v.last.Kind || piece.State != v.last.State {
		v.column.jump(float32(piece.X))
	}
	v.column.follow(float32(piece.X), 0.3)
	v.height.follow(float32(piece.Y) - v.fallen())
	v.rise.follow(v.risen, 0.6)
	v.last = piece
}

func (v *blocksView) event(p *Painter, s *seatView, e logic.Event) {
	g := blocksGrid(p, s.home)
	switch e.Kind {
	case logic.EventHardDrop:
		v.cells(v.last, func(x, y float32) {
			top := min(y+float32(e.N), tetro.VisibleRows-0.5)
			p.emit(particle{kind: streak, from: g.at(x, top), to: g.at(x, y), life: 11, size: g.size, colour: v.colour(p, v.last.Kind).fade(0.6)})
		})
		s.jolt(p, 2)
	case logic.EventLock:
		v.locked, v.lockedAt = v.last, p.now
		s.focus = g.at(float32(v.last.X+1), float32(v.last.Y+1))
	case logic.EventLineClear:
		if e.N >= 4 {
			s.jolt(p, 6)
		}
	case logic.EventSpin:
		p.burst(twinkle, s.focus, 12, 4, 22, v.colour(p, v.locked.Kind))
	case logic.EventShatter:
		v.lockedAt = longAgo
		p.burst(droplet, g.at(float32(e.X), float32(e.Y)), 3, 3.6, 11, v.colour(p, tetro.Cell(e.Colour)))
	case logic.EventGarbage:
		v.lockedAt, v.risen = longAgo, v.risen+float32(e.N)
		v.rise.follow(v.risen, 0.6)
	default:
	}
}

func (v *blocksView) draw(p *Painter, s *seatView) {
	g := blocksGrid(p, s.well)
	top := g.corner.y - g.size*tetro.VisibleRows
	for x := 0; x < tetro.Width; x += 2 {
		p.fill(rect{g.corner.x + float32(x)*g.size, max(top, s.well.y), g.size, s.well.bottom() - max(top, s.well.y)}, p.theme.stripe)
	}
	if !s.covered {
		v.drawQueue(p, s)
	}
	v.drawMeters(p, s, g)

	// Two rows above the frame show, since pieces appear there.
	p.clipTo(rect{g.corner.x, top - 1.5*g.size, g.size * tetro.Width, g.size * (tetro.VisibleRows + 1.5)})
	v.drawStack(p, s, g)
	if !s.stage.Round.Over {
		v.drawPiece(p, g)
	}
	p.unclip()
}

func (v *blocksView) drawStack(p *Painter, s *seatView, g grid) {
	full, progress := v.board.ClearingRows()
	// Full rows pulse twice, to half brightness: too slow and too gentle to be a flash.
	dimmed := grey(1 - 0.5*choose(p.look.ReduceMotion, 1, pulse(2*float32(progress)/tetro.Unit)))
	lost := s.status().Outcome == logic.Lost
	for x := range tetro.Width {
		offset := v.rise.show(0, p.between) - 1.6*s.collapse(p, x)
		for y := range tetro.VisibleRows + 2 {
			if kind := v.board.Cell(x, y); kind != tetro.Empty {
				p.put(v.tile(p, choose(lost, tetro.Garbage, kind), g.size), g.at(float32(x), float32(y)+offset), choose(full.Has(y), dimmed, white))
			}
		}
	}
	if shine := 1 - (p.now-v.lockedAt)/10; shine > 0 && !p.look.ReduceMotion {
		v.cells(v.locked, func(x, y float32) { p.put(stamp{tileArt, tinted(white, 0), g.size}, g.at(x, y), white.fade(0.6*shine)) })
	}
}

func (v *blocksView) drawPiece(p *Painter, g grid) {
	piece, falling := v.board.Falling()
	if !falling {
		return
	}
	if ghost, shown := v.board.Ghost(); shown {
		v.cells(ghost, func(x, y float32) { p.put(stamp{ghostArt, 0, g.size}, g.at(x, y), v.colour(p, piece.Kind).fade(0.8)) })
	}
	fallen := v.fallen()
	if fallen > 0 {
		fallen = min(fallen-min(v.height.speed, 0)*p.between, 1)
	}
	dx, tint := v.column.show(0, p.between), grey(1-0.35*float32(v.board.LockProgress())/tetro.Unit)
	v.cells(piece, func(x, y float32) { p.put(v.tile(p, piece.Kind, g.size), g.at(x+dx, y-fallen), tint) })
}

func (v *blocksView) drawQueue(p *Painter, s *seatView) {
	const heading, room = 38, 240
	if previews := v.board.Previews(); len(previews) > 0 {
		step := min(room/float32(len(previews)), 64)
		box := s.sidePanel(p, s.inner, heading+step*float32(len(previews))+4, text.Next)
		for i, kind := range previews {
			v.drawSample(p, kind, point{s.inner, box.y + heading + step*(float32(i)+0.5)}, step-8, white)
		}
	}
	if v.board.HasHold() {
		box := s.sidePanel(p, s.outer, heading+68, text.HoldBox)
		if kind, used := v.board.Held(); kind != tetro.Empty {
			v.drawSample(p, kind, point{s.outer, box.y + heading + 30}, 56, white.fade(choose[float32](used, 0.35, 1)))
		}
	}
}

// drawSample draws a small piece about a point, no higher than the room for it.
func (v *blocksView) drawSample(p *Painter, kind tetro.Cell, at point, room float32, tint colour) {
	shape := v.board.Shape(kind, 0)
	size := p.snap(min(18, 76/float32(shape.Width), room/float32(shape.Height)))
	g := grid{p.align(at.plus(-size*float32(shape.Width)/2, size*float32(shape.Height)/2)), size}
	v.cells(tetro.Piece{Kind: kind, X: -shape.Left, Y: -shape.Bottom}, func(x, y float32) { p.put(v.tile(p, kind, size), g.at(x, y), tint) })
}

// drawMeters shows waiting rows on the tray and beside the stack, and the gauge
// that fills against a Rensa board.
func (v *blocksView) drawMeters(p *Painter, s *seatView, g grid) {
	s.drawTray(p, func(rank int) stamp {
		return choose(rank == 0, v.tile(p, tetro.Garbage, 22), stamp{tokenArt, int32(rank), 36})
	})
	meter := func(column float32, rows int32, tint colour) {
		if height := g.size * float32(min(rows, tetro.VisibleRows)); rows > 0 {
			x := choose(column > s.home.x, s.well.right()+12, s.well.x-19)
			p.roundFill(rect{x, g.corner.y - height, 7, height}, 3, tint)
		}
	}
	tray := s.stage.Round.Tray(s.index)
	meter(s.outer, tray.Total(), p.theme.gold)
	meter(s.outer, tray.Due, p.theme.alarm)
	meter(s.inner, s.stage.Round.Gauge(s.index), p.theme.seats[s.index])
}

func (v *blocksView) announce(p *Painter, s *seatView) {
	if v.board.Flooding() {
		s.shout(p, p.say(text.Flood), 90, 20, calloutTicks, p.theme.alarm.fade(0.5+0.4*p.throb(60)))
	}
	last := v.board.LastClear()
	age, y := float32(last.Age)+p.between, float32(170)
	if age >= calloutTicks {
		return
	}
	line := func(words string, size float32, tint colour) {
		s.shout(p, words, y, size, age, tint.fade((calloutTicks-age)/12))
		y += 40
	}
	if last.BackToBack {
		line(p.say(text.BackToBack), 20, p.theme.seats[s.index])
	}
	if last.Spin != tetro.NoSpin {
		line(p.say(choose(last.Spin == tetro.FullSpin, text.Spin, text.MiniSpin)), 32, p.theme.blocks[tetro.T-tetro.I])
	}
	if last.Lines > 1 || last.Lines == 1 && last.Spin != tetro.NoSpin {
		line(p.say(text.LineClears[min(last.Lines, 4)-1]), choose[float32](last.Lines >= 4, 42, 32), p.theme.gold)
	}
	if last.Combo > 0 {
		var buffer [32]byte
		line(string(append(append(text.AppendNumber(buffer[:0], int64(last.Combo)), ' '), p.say(text.Combo)...)), 24, p.theme.text)
	}
	if last.Perfect {
		line(p.say(text.AllClear), 42, p.theme.gold)
	}
}

func (v *blocksView) figures(_ *seatView, into []figure) []figure {
	return append(into,
		figure{label: text.Level, value: int64(v.board.Level())},
		figure{label: text.Lines, value: int64(v.board.Lines()), outOf: int64(v.board.Goal())},
		figure{label: text.Time, value: int64(v.board.Ticks()), ticks: true},
	)
}
