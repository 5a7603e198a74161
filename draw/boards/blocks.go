package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// calloutTicks is how long the name of a clear shows.
const calloutTicks = 75

// blocksView draws a board of Blocks.
type blocksView struct {
	board *tetro.Board

	column   kit.Glide
	height   drift
	rise     kit.Glide // of the stack, as garbage pushes it up
	last     tetro.Piece
	locked   tetro.Piece
	lockedAt float32
	risen    float32
}

func newBlocksView(board *tetro.Board, s *seatView) *blocksView {
	s.margin = 120
	s.heavy = 8
	s.combos = true // the margin is clear of the held piece
	v := &blocksView{board: board, lockedAt: kit.LongAgo}
	v.last, _ = board.Falling()
	v.column.Jump(float32(v.last.X))
	return v
}

func blocksGrid(p *Painter, well canvas.Rect) kit.Grid {
	if !p.Sized() {
		return kit.Grid{Corner: pt(well.X, well.Bottom()), Size: well.W / tetro.Width} // nothing has been drawn yet
	}
	// The frame's margin has room for a little more than a tenth of the well.
	size := p.Snap(well.W/tetro.Width + 0.4)
	return kit.Grid{Corner: p.Align(pt(well.Centre().X-size*tetro.Width/2, well.Bottom()+2)), Size: size}
}

// cells calls visit for each cell of a piece.
func (v *blocksView) cells(piece tetro.Piece, visit func(x, y float32)) {
	for x, y := range v.board.Shape(piece.Kind, piece.State).Cells(piece) {
		visit(float32(x), float32(y))
	}
}

func (v *blocksView) fallen() float32 { return float32(v.board.FallProgress()) / tetro.Unit }

func (v *blocksView) tick(p *Painter, s *seatView) {
	v.showClear(p, s)
	piece, falling := v.board.Falling()
	if !falling || piece.Kind != v.last.Kind || piece.State != v.last.State {
		v.column.Jump(float32(piece.X))
	}
	v.column.Follow(float32(piece.X), 0.3)
	v.height.Follow(float32(piece.Y) - v.fallen())
	v.rise.Follow(v.risen, 0.6)
	v.last = piece
}

func (v *blocksView) event(p *Painter, s *seatView, e logic.Event) {
	g := blocksGrid(p, s.home)
	switch e.Kind {
	case logic.EventHardDrop:
		v.cells(v.last, func(x, y float32) {
			top := min(y+float32(e.N), tetro.VisibleRows-0.5)
			p.emit(particle{kind: streak, from: g.At(x, top), to: g.At(x, y), life: 11, size: g.Size, colour: v.colour(p, v.last.Kind).Fade(0.6)})
		})
		s.jolt(p, 2)
	case logic.EventLock:
		v.locked = v.last
		v.lockedAt = p.Now
		s.focus = g.At(float32(v.last.X+1), float32(v.last.Y+1))
	case logic.EventLineClear:
		s.actor.react(p, art.Attack, 30)
		if e.N >= 4 {
			s.jolt(p, 6)
			p.burst(goldStar, s.focus, 10, 7, 34, canvas.White)
		}
	case logic.EventSpin:
		p.burst(twinkle, s.focus, 12, 4, 22, v.colour(p, v.locked.Kind))
	case logic.EventShatter:
		v.lockedAt = kit.LongAgo
		p.burst(droplet, g.At(float32(e.X), float32(e.Y)), 3, 3.6, 11, v.colour(p, tetro.Cell(e.Colour)))
	case logic.EventGarbage:
		v.lockedAt = kit.LongAgo
		v.risen = v.risen + float32(e.N)
		v.rise.Follow(v.risen, 0.6)
	default:
	}
}

func (v *blocksView) draw(p *Painter, s *seatView) {
	g := blocksGrid(p, s.well)
	top := g.Corner.Y - g.Size*tetro.VisibleRows
	for x := 0; x < tetro.Width; x += 2 {
		p.Fill(rect(g.Corner.X+float32(x)*g.Size, max(top, s.well.Y), g.Size, s.well.Bottom()-max(top, s.well.Y)), p.Theme.Stripe)
	}
	if s.arena.Editor != nil {
		v.drawEditor(p, s.arena.Editor, g)
		return
	}
	if !s.covered {
		v.drawQueue(p, s)
		v.drawVersusFigures(p, s)
	}
	v.drawMeters(p, s, g)
	if class, ok := s.arena.Mode.(*view.Classroom); ok && !s.covered {
		v.drawLesson(p, s, g, class)
	}

	// Two rows above the frame show, since pieces appear there.
	p.ClipTo(rect(g.Corner.X, top-1.5*g.Size, g.Size*tetro.Width, g.Size*(tetro.VisibleRows+1.5)))
	if mode, ok := s.arena.Mode.(*view.BlocksTraining); ok {
		v.drawAids(p, s, g, mode)
	}
	v.drawStack(p, s, g)
	if !s.arena.Round.Over {
		v.drawPiece(p, g)
	}
	p.Unclip()
}

func (v *blocksView) drawStack(p *Painter, s *seatView, g kit.Grid) {
	full, progress := v.board.ClearingRows()
	// Full rows pulse twice, to half brightness: too slow and too gentle to be a flash.
	dimmed := canvas.Grey(1 - 0.5*p.Moving(canvas.Pulse(2*float32(progress)/tetro.Unit), 1))
	lost := s.status().Outcome == logic.Lost
	for x := range tetro.Width {
		offset := v.rise.Show(0, p.Between) - 1.6*s.collapse(p, x)
		for y := range tetro.VisibleRows + 2 {
			kind := v.board.Cell(x, y)
			tint := canvas.White
			if kind == tetro.Empty {
				continue
			}
			if lost {
				kind = tetro.Garbage
			}
			if full.Has(y) {
				tint = dimmed
			}
			p.Put(v.tile(p, kind, g.Size), g.At(float32(x), float32(y)+offset), tint)
		}
	}
	if shine := 1 - (p.Now-v.lockedAt)/10; shine > 0 && !p.Look.ReduceMotion {
		v.cells(v.locked, func(x, y float32) {
			p.Put(art.Tile.Stamp(art.Tinted(canvas.White, 0), g.Size), g.At(x, y), canvas.White.Fade(0.6*shine))
		})
	}
}

func (v *blocksView) drawPiece(p *Painter, g kit.Grid) {
	piece, falling := v.board.Falling()
	if !falling {
		return
	}
	if ghost, shown := v.board.Ghost(); shown {
		v.cells(ghost, func(x, y float32) { p.Put(art.Ghost.Stamp(0, g.Size), g.At(x, y), v.colour(p, piece.Kind).Fade(0.8)) })
	}
	fallen := v.fallen()
	if fallen > 0 {
		fallen = min(fallen-min(v.height.speed, 0)*p.Between, 1)
	}
	dx := v.column.Show(0, p.Between)
	tint := canvas.Grey(1 - 0.35*float32(v.board.LockProgress())/tetro.Unit)
	v.cells(piece, func(x, y float32) { p.Put(v.tile(p, piece.Kind, g.Size), g.At(x+dx, y-fallen), tint) })
}

func (v *blocksView) drawQueue(p *Painter, s *seatView) {
	const heading = 34
	if previews := v.board.Previews(); len(previews) > 0 && !view.Is[*view.Classroom](s.arena) {
		step := previewStep(len(previews))
		box := s.sidePanel(p, s.inner, heading+step*float32(len(previews))+4, text.Next)
		for i, kind := range previews {
			p.Sample(v.board, kind, pt(s.inner, box.Y+heading+step*(float32(i)+0.5)), step-8, canvas.White)
		}
	}
	if v.board.HasHold() {
		box := s.sidePanel(p, s.outer, heading+68, text.HoldBox)
		at := pt(s.outer, box.Y+heading+30)
		if kind, used := v.board.Held(); kind != tetro.Empty && used {
			p.Sample(v.board, kind, at, 56, canvas.White.Fade(0.35))
		} else if kind != tetro.Empty {
			p.Sample(v.board, kind, at, 56, canvas.White)
		}
	}
}

func previewStep(previews int) float32 { return min(200/float32(max(previews, 1)), 64) }

// drawMeters shows waiting rows on the tray and beside the stack, and the gauge
// that fills against a Rensa board.
func (v *blocksView) drawMeters(p *Painter, s *seatView, g kit.Grid) {
	s.drawTray(p, v.tile(p, tetro.Garbage, 22))
	sides := [...]float32{s.well.X - 12, s.well.Right() + 3}
	outer := sides[s.index]
	inner := sides[1-s.index]
	meter := func(x float32, rows int32, tint canvas.Colour) {
		if height := g.Size * float32(min(rows, tetro.VisibleRows)); rows > 0 {
			p.Fill(rect(x-2, g.Corner.Y-height-2, 13, height+2), art.Ink)
			p.Fill(rect(x, g.Corner.Y-height, 9, height-2), tint)
		}
	}
	tray := s.arena.Round.Tray(s.index)
	meter(outer, tray.Total(), art.Gold)
	meter(outer, tray.Due, art.Pink)
	meter(inner, s.arena.Round.Gauge(s.index), canvas.White)
}

// showClear gives the best part of the last clear its spectacle, ranked as a chain that attacks about as hard.
func (v *blocksView) showClear(p *Painter, s *seatView) {
	last := v.board.LastClear()
	rank := int32(pulseRank)
	if last.BackToBack || last.Lines == 3 {
		rank = cutInRank
	}
	switch {
	case last.Age >= calloutTicks-20:
	case last.Perfect:
		s.show(p, 0, cutInRank, text.AllClear)
	case last.Lines >= 4:
		s.show(p, last.Lines, rank, text.LineClears[3])
	case last.Spin == tetro.FullSpin && last.Lines > 0:
		s.show(p, last.Lines, rank, text.Spin)
	case last.Combo > 1:
		s.show(p, last.Combo, last.Combo, text.ComboCall)
	}
}

// announce names what the spectacle leaves out.
func (v *blocksView) announce(p *Painter, s *seatView) {
	if v.board.Flooding() {
		s.shout(p, p.Say(text.Flood), 66, kit.Normal, calloutTicks, art.Pink.Fade(0.6+0.4*p.Throb(60)))
	}
	last := v.board.LastClear()
	age := float32(last.Age) + p.Between
	if age >= calloutTicks {
		return
	}
	line := func(words *text.Phrase, tint canvas.Colour) {
		if words != s.spectacle.call || s.spectacle.presence(p) == 0 {
			s.shout(p, p.Say(words), 170, kit.Medium, age, tint.Fade((calloutTicks-age)/12))
		}
	}
	if last.BackToBack {
		line(text.BackToBack, art.Seats[s.index])
	}
	if last.Spin != tetro.NoSpin {
		line([...]*text.Phrase{tetro.MiniSpin: text.MiniSpin, tetro.FullSpin: text.Spin}[last.Spin], p.Theme.Blocks[tetro.T-tetro.I])
	}
	if last.Lines > 1 || last.Lines == 1 && last.Spin != tetro.NoSpin {
		line(text.LineClears[min(last.Lines, 4)-1], art.Gold)
	}
}

func (v *blocksView) rehearse(p *Painter, s *seatView) {
	var at canvas.Point
	size := blocksGrid(p, s.home).Size
	for kind := tetro.I; kind < tetro.I+tetro.Cell(v.board.Kinds()); kind++ {
		p.Put(v.tile(p, kind, size), at, canvas.White)
		p.Sample(v.board, kind, at, 56, canvas.White)
		p.Sample(v.board, kind, at, previewStep(len(v.board.Previews()))-8, canvas.White)
	}
	for _, tile := range [...]canvas.Stamp{v.tile(p, tetro.Garbage, size), v.tile(p, tetro.Garbage, 22), art.Ghost.Stamp(0, size), art.Tile.Stamp(art.Tinted(canvas.White, 0), size)} {
		p.Put(tile, at, canvas.White)
	}
	for _, words := range append([]*text.Phrase{text.BackToBack, text.Spin, text.MiniSpin}, text.LineClears[:]...) {
		s.shout(p, p.Say(words), 0, kit.Medium, 0, canvas.White)
	}
	s.shout(p, p.Say(text.Flood), 0, kit.Normal, 0, canvas.White)
	p.rehearseCalls(text.AllClear, text.LineClears[3], text.Spin, text.ComboCall)
}

func (v *blocksView) debug(p *Painter, s *seatView, r *kit.Report) {
	r.Line("phase", int64(v.board.Phase()))
	r.Line("fall %", int64(v.board.FallProgress())*100/tetro.Unit)
	r.Line("lock %", int64(v.board.LockProgress())*100/tetro.Unit)
	p.drawCellLines(blocksGrid(p, s.well), tetro.Width, tetro.VisibleRows)
}

func (v *blocksView) colour(p *Painter, kind tetro.Cell) canvas.Colour {
	return p.BlockColour(v.board, kind)
}

func (v *blocksView) tile(p *Painter, kind tetro.Cell, size float32) canvas.Stamp {
	return p.BlockStamp(v.board, kind, size)
}
