package boards

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/boards/effects"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

const (
	// sampleRoom is the height of a piece that is drawn small in a box of its own, as the held piece is.
	sampleRoom = 56
	// garbageTokenSize is the size of the tile that stands for one row in the tray.
	garbageTokenSize = 22
	// riseKeep smooths the stack's rise when garbage pushes it up. It is the share of the distance that is left after
	// each tick.
	riseKeep = 0.6
)

// blocksView draws a board of Blocks.
type blocksView struct {
	board *tetro.Board

	// The fields of this group smooth the movement of the falling piece.
	piece  tetro.Piece // as of the last tick
	column kit.Glide
	height kit.Drift

	locked   tetro.Piece // the last piece that was placed, which shines for a moment
	lockedAt float32

	risen float32   // the rows by which garbage has pushed the stack up, in all
	rise  kit.Glide // smooths the changes of risen
}

func newBlocksView(board *tetro.Board, s *seatView) *blocksView {
	// The statistics stand further from the board than usual, because the held piece lies between them.
	s.statsMargin = 120
	s.heavyGarbage = 8
	s.combos = true

	v := &blocksView{board: board, lockedAt: kit.LongAgo}
	v.piece, _ = board.Falling()
	v.column.Jump(float32(v.piece.X))
	return v
}

// blocksGrid fits a field into a well, which is the inside of a board's frame. Each tile is a whole number of pixels.
func blocksGrid(p *Painter, well canvas.Rect) kit.Grid {
	if !p.Sized() { // Before the first frame there are no pixels to fit to.
		return kit.Grid{Corner: pt(well.X, well.Bottom()), Size: well.W / tetro.Width}
	}
	// A tile may be a little more than a tenth of the well, since the frame leaves a margin.
	size := p.Snap(well.W/tetro.Width + 0.4)
	corner := pt(well.Centre().X-size*tetro.Width/2, well.Bottom()+2)
	return kit.Grid{Corner: p.Align(corner), Size: size}
}

func (v *blocksView) colour(p *Painter, kind tetro.Cell) canvas.Colour {
	return p.TileColour(v.board, kind)
}

func (v *blocksView) tile(p *Painter, kind tetro.Cell, size float32) canvas.Stamp {
	return p.TileStamp(v.board, kind, size)
}

// whiteTile is laid over the tiles of a piece that has just been placed.
func whiteTile(p *Painter, size float32) canvas.Stamp {
	return p.TileArt(tetro.Empty).Stamp(art.Tinted(canvas.White, 0), size)
}

// eachCell calls visit with the column and the row of each cell of a piece.
func (v *blocksView) eachCell(piece tetro.Piece, visit func(x, y float32)) {
	for x, y := range v.board.Shape(piece.Kind, piece.State).Cells(piece) {
		visit(float32(x), float32(y))
	}
}

// fallen is how far the falling piece has come towards the row below it, from 0 to 1.
func (v *blocksView) fallen() float32 { return float32(v.board.FallProgress()) / tetro.Unit }

func (v *blocksView) tick(p *Painter, s *seatView) {
	v.showClear(p, s)

	piece, falling := v.board.Falling()
	if !falling || piece.Kind != v.piece.Kind || piece.State != v.piece.State {
		v.column.Jump(float32(piece.X))
	}
	v.column.Follow(float32(piece.X), 0.3)
	v.height.Follow(float32(piece.Y) - v.fallen())
	v.rise.Follow(v.risen, riseKeep)
	v.piece = piece
}

func (v *blocksView) event(p *Painter, s *seatView, e logic.Event) {
	g := blocksGrid(p, s.layout.Well)
	switch e.Kind {
	case logic.EventHardDrop:
		tint := v.colour(p, v.piece.Kind).Fade(0.6)
		v.eachCell(v.piece, func(x, y float32) {
			top := min(y+float32(e.N), tetro.VisibleRows-0.5)
			p.effects.Emit(particle{
				Kind: effects.Streak, From: g.At(x, top), To: g.At(x, y), Life: 11, Size: g.Size, Colour: tint,
			})
		})
		s.jolt(p, 2)
	case logic.EventLock:
		v.locked = v.piece
		v.lockedAt = p.Now
		s.focus = g.At(float32(v.piece.X+1), float32(v.piece.Y+1))
	case logic.EventLineClear:
		s.actor.react(p, cast.Attack, 30)
		if e.N >= 4 {
			s.jolt(p, 6)
			s.burst(p, particle{Kind: effects.GoldStar, From: s.focus, Size: 34, Colour: canvas.White}, 10, 7)
		}
	case logic.EventSpin:
		s.burst(p, particle{Kind: effects.Twinkle, From: s.focus, Size: 22, Colour: v.colour(p, v.locked.Kind)}, 12, 4)
	case logic.EventShatter:
		v.lockedAt = kit.LongAgo
		tint := v.colour(p, tetro.Cell(e.Colour))
		at := g.Cell(int(e.X), int(e.Y))
		s.burst(p, particle{Kind: effects.Droplet, From: at, Size: 11, Colour: tint}, 3, 3.6)
		if s.atBack { // On a small board the droplets alone would hardly show.
			p.effects.Emit(particle{Kind: effects.Wave, From: at, Life: 18, Size: 3 * g.Size, Colour: tint})
		}
	case logic.EventGarbage:
		v.lockedAt = kit.LongAgo
		v.risen += float32(e.N)
		v.rise.Follow(v.risen, riseKeep)
	default:
	}
}

func (v *blocksView) draw(p *Painter, s *seatView) {
	g := blocksGrid(p, s.well)
	v.drawBackground(p, s, g)
	if s.arena.Editor != nil {
		p.aids.DrawBlocksEditor(v.board, s.arena.Editor, g)
		return
	}

	// The pieces come last, because a new one stands above the frame, over the tray.
	v.drawBeside(p, s)
	if !s.stopped() {
		v.drawMeters(p, s, g)
	}
	v.drawPieces(p, s, g)
}

// drawWell draws only what is inside the frame.
func (v *blocksView) drawWell(p *Painter, s *seatView) {
	g := blocksGrid(p, s.well)
	v.drawBackground(p, s, g)
	v.drawPieces(p, s, g)
}

// drawBeside draws the tray and the columns beside the board.
func (v *blocksView) drawBeside(p *Painter, s *seatView) {
	p.DressPieces(s.actor.outfit.Pieces)
	defer p.UndressPieces()

	if s.showsColumns() {
		v.drawQueue(p, s)
		v.drawHold(p, s)
		v.drawVersusStats(p, s)
	}
	s.drawTray(p, v.tile(p, tetro.Garbage, garbageTokenSize))
}

// drawBackground stripes the board, and draws what stands behind the pieces.
func (v *blocksView) drawBackground(p *Painter, s *seatView, g kit.Grid) {
	top := max(g.Corner.Y-g.Size*tetro.VisibleRows, s.well.Y)
	for x := 0; x < tetro.Width; x += 2 {
		p.Fill(rect(g.Corner.X+float32(x)*g.Size, top, g.Size, s.well.Bottom()-top), p.Theme.Stripe)
	}
	if s.layout.Cell < logic.CellSize && s.endangered() {
		// The frame of a smaller board is thin, and the third seat's is nearly red already.
		s.drawDangerGlow(p)
	}
	s.drawTrickBehindPieces(p)
	s.drawBehindPieces(p)
}

// drawPieces draws the stack and the falling piece, with the aids that the mode or the dial adds to them.
func (v *blocksView) drawPieces(p *Painter, s *seatView, g kit.Grid) {
	p.DressPieces(s.actor.outfit.Pieces)
	defer p.UndressPieces()

	if class, inLesson := s.arena.Mode.(*view.Classroom); inLesson && !s.covered {
		v.drawLessonQueue(p, s, class)
		p.aids.DrawBlocksLesson(v.board, s.well, g, class)
	}

	// A row and a half above the frame show, since pieces appear there, until a board of a party has stopped.
	top := g.Corner.Y - g.Size*tetro.VisibleRows
	window := rect(g.Corner.X, top-1.5*g.Size, g.Size*tetro.Width, g.Size*(tetro.VisibleRows+1.5))
	if s.stopped() {
		window = s.well.Grown(2)
	}
	p.ClipTo(window)
	if session, inTraining := s.arena.Mode.(*view.BlocksTraining); inTraining {
		p.aids.DrawBlocksGuides(v.board, g, session)
	}
	if retry, inRetry := s.arena.Mode.(*view.Retry); inRetry && retry.Seat == s.index {
		p.aids.DrawBlocksAdvice(v.board, g, retry)
	}
	v.drawStack(p, s, g)
	v.drawShine(p, g)
	if s.showsMark() {
		p.aids.DrawBlocksMark(v.board, g, v.rise.Show(0, p.Between))
	}
	p.Unclip()

	s.drawTrickOverField(p)
	p.ClipTo(window)
	if !s.arena.Round.Over && !s.stopped() {
		v.drawPiece(p, g)
	}
	p.Unclip()
}

// drawStack draws the cells that have been placed. On a board that has lost, they turn grey and fall away.
func (v *blocksView) drawStack(p *Painter, s *seatView, g kit.Grid) {
	// Full rows pulse twice, to half brightness, which is too slow and too gentle to count as a flash.
	full, progress := v.board.ClearingRows()
	pulse := p.Moving(canvas.Pulse(2*float32(progress)/tetro.Unit), 1)
	dimmed := canvas.Grey(1 - 0.5*pulse)

	lost := s.status().Outcome == logic.Lost
	for x := range tetro.Width {
		offset := v.rise.Show(0, p.Between) - 1.6*s.collapse(p, x)
		for y := range tetro.VisibleRows + 2 {
			kind := v.board.Cell(x, y)
			if kind == tetro.Empty {
				continue
			}
			if lost {
				kind = tetro.Garbage
			}
			tint := canvas.White
			if full.Has(y) {
				tint = dimmed
			}
			p.Put(v.tile(p, kind, g.Size), g.At(float32(x), float32(y)+offset), tint)
		}
	}
}

// drawShine lights the piece that has just been placed.
func (v *blocksView) drawShine(p *Painter, g kit.Grid) {
	shine := 1 - (p.Now-v.lockedAt)/10
	if shine <= 0 || p.Look.ReduceMotion {
		return
	}
	v.eachCell(v.locked, func(x, y float32) {
		p.Put(whiteTile(p, g.Size), g.At(x, y), canvas.White.Fade(0.6*shine))
	})
}

// drawPiece draws the falling piece, which darkens as it is about to lock, and its ghost.
func (v *blocksView) drawPiece(p *Painter, g kit.Grid) {
	piece, falling := v.board.Falling()
	if !falling {
		return
	}
	if ghost, shown := v.board.Ghost(); shown {
		v.eachCell(ghost, func(x, y float32) {
			p.Put(art.Ghost.Stamp(0, g.Size), g.At(x, y), v.colour(p, piece.Kind).Fade(0.8))
		})
	}

	// Between two ticks the piece falls on at its speed, but no further than the next row.
	fallen := v.fallen()
	if fallen > 0 {
		fallen = min(fallen-min(v.height.Speed, 0)*p.Between, 1)
	}
	lag := v.column.Show(0, p.Between)
	tint := canvas.Grey(1 - 0.35*float32(v.board.LockProgress())/tetro.Unit)
	v.eachCell(piece, func(x, y float32) {
		p.Put(v.tile(p, piece.Kind, g.Size), g.At(x+lag, y-fallen), tint)
	})
}

// sampleHeading is the height of the label on the panels of the held piece and the coming pieces.
const sampleHeading = 34

// previewStep is the height that each coming piece gets, when the given number of them are shown.
func previewStep(previews int) float32 { return min(200/float32(max(previews, 1)), 64) }

// drawQueue draws the coming pieces.
func (v *blocksView) drawQueue(p *Painter, s *seatView) {
	previews := v.board.Previews()
	if len(previews) == 0 || s.noQueue {
		return
	}
	step := previewStep(len(previews))
	box := s.drawSidePanel(p, s.layout.Next, sampleHeading+step*float32(len(previews))+4, text.Next)
	for i, kind := range previews {
		at := pt(s.layout.Next, box.Y+sampleHeading+step*(float32(i)+0.5))
		p.Sample(v.board, kind, at, step-8, canvas.White)
	}
}

// drawLessonQueue draws the pieces that are still to come in an exercise.
func (v *blocksView) drawLessonQueue(p *Painter, s *seatView, class *view.Classroom) {
	pieces := class.Stack.Pieces[class.Dealt():]
	for i, at := range s.drawQueuePanel(p, len(pieces), 64) {
		p.Sample(v.board, pieces[i], at, sampleRoom, canvas.White)
	}
}

// drawHold draws the held piece, faintly while it cannot be swapped.
func (v *blocksView) drawHold(p *Painter, s *seatView) {
	if !v.board.HasHold() {
		return
	}
	box := s.drawSidePanel(p, s.layout.Outer, sampleHeading+68, text.HoldBox)
	kind, used := v.board.Held()
	if kind == tetro.Empty {
		return
	}
	tint := canvas.White
	if used {
		tint = tint.Fade(0.35)
	}
	p.Sample(v.board, kind, pt(s.layout.Outer, box.Y+sampleHeading+30), sampleRoom, tint)
}

// drawMeters draws two bars in the board's frame. The outer one shows the rows of garbage that wait, in pink if they
// are due. The inner one shows the seat's gauge (see match.Round.Gauge), which fills only when a rival plays Rensa.
func (v *blocksView) drawMeters(p *Painter, s *seatView, g kit.Grid) {
	drawMeter := func(side kit.Side, rows int32, tint canvas.Colour) {
		if rows <= 0 {
			return
		}
		x := side.Pick(s.well.X-12, s.well.Right()+3)
		height := g.Size * float32(min(rows, tetro.VisibleRows))
		p.Fill(rect(x-2, g.Corner.Y-height-2, 13, height+2), art.Ink)
		p.Fill(rect(x, g.Corner.Y-height, 9, height-2), tint)
	}

	outer := s.layout.Side
	waiting := s.arena.Round.Tray(s.index)
	drawMeter(outer, waiting.Total(), art.Gold)
	drawMeter(outer, waiting.Due, art.Pink)
	drawMeter(outer.Opposite(), s.arena.Round.Gauge(s.index), canvas.White)
}

func (v *blocksView) rehearse(p *Painter, s *seatView) {
	p.DressPieces(s.actor.outfit.Pieces)
	defer p.UndressPieces()

	var at canvas.Point
	size := blocksGrid(p, s.layout.Well).Size
	for kind := tetro.I; kind < tetro.I+tetro.Cell(v.board.Kinds()); kind++ {
		p.Put(v.tile(p, kind, size), at, canvas.White)
		if s.layout.InParty() {
			v.drawPocketPiece(p, s, kind, at, canvas.White)
			continue
		}
		p.Sample(v.board, kind, at, sampleRoom, canvas.White)
		p.Sample(v.board, kind, at, previewStep(len(v.board.Previews()))-8, canvas.White)
	}
	p.Put(v.tile(p, tetro.Garbage, size), at, canvas.White)
	p.Put(v.tile(p, tetro.Garbage, garbageTokenSize), at, canvas.White)
	p.Put(art.Ghost.Stamp(0, size), at, canvas.White)
	p.Put(whiteTile(p, size), at, canvas.White)
	if s.hasMarks() {
		p.aids.RehearseMark(size)
	}

	for _, words := range append([]*text.Phrase{text.BackToBack, text.Spin, text.MiniSpin}, text.LineClears[:]...) {
		s.shout(p, p.Say(words), 0, kit.Medium, 0, canvas.White)
	}
	s.shout(p, p.Say(text.Flood), 0, kit.Normal, 0, canvas.White)
	s.rehearseMoves(p)
	p.rehearseLabels(text.AllClear, text.LineClears[3], text.Spin, text.ComboCall)
}

func (v *blocksView) debug(p *Painter, s *seatView, r *kit.Report) {
	r.Line("phase", int64(v.board.Phase()))
	r.Line("fall %", int64(v.board.FallProgress())*100/tetro.Unit)
	r.Line("lock %", int64(v.board.LockProgress())*100/tetro.Unit)
	p.drawCellLines(blocksGrid(p, s.well), tetro.Width, tetro.VisibleRows)
}
