package boards

import (
	"strconv"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

const (
	// laterPairSize is the size of the puyos of the pair after next.
	laterPairSize = 33
	// pairKeep smooths the moves of the falling pair. It is the share of the distance that is left after each tick.
	pairKeep = 0.42

	allClearTicks   = 3 * logic.TicksPerSecond
	marginCallTicks = 2 * logic.TicksPerSecond
)

// puyoView draws a board of Rensa.
type puyoView struct {
	board *puyo.Board

	// The fields of this group smooth the movement of the falling pair.
	column kit.Glide
	lift   kit.Glide // smooths the rows by which kicks have raised the pair
	turn   kit.Glide
	height kit.Drift
	turns  float32 // the pair's quarter turns clockwise, which go on counting past a whole turn

	spawnedAt float32 // when the falling pair appeared
	// marginAt is when attacks last grew stronger. They do so in margin time, the late part of a long round.
	marginAt float32
}

func newPuyoView(board *puyo.Board, s *seatView) *puyoView {
	state := board.Visible()
	s.fuse = min(float32(state.Rules.PopTicks), 50)

	v := &puyoView{board: board, spawnedAt: kit.LongAgo, marginAt: kit.LongAgo}
	v.placePair(&state)
	return v
}

// puyoGrid places a field in a well, which is the inside of a board's frame, starting from its lower left corner.
func puyoGrid(p *Painter, s *seatView, well canvas.Rect) kit.Grid {
	size := s.layout.wholeCell(p.Canvas)
	corner := pt(well.X, well.Bottom())
	if s.layout.inParty() && p.Sized() {
		// Rounding the cells down has left a margin, which both sides share.
		corner = p.Align(corner.Plus((well.W-size*puyo.Width)/2, 0))
	}
	return kit.Grid{Corner: corner, Size: size}
}

// pairHeight is the row of the falling pair, less how far the pair has come towards the row below.
func pairHeight(state *puyo.VisibleState) float32 {
	part, whole := state.Control.Fallen(state.Rules)
	return float32(state.Control.Piece.Y) - float32(part)/float32(whole)
}

// placePair shows the pair where it is, with nothing left to smooth.
func (v *puyoView) placePair(state *puyo.VisibleState) {
	pair := state.Control.Piece
	v.turns = float32(pair.Facing)
	v.height = kit.Drift{Last: pairHeight(state)}
	v.column.Jump(float32(pair.X))
	v.turn.Jump(v.turns)
	v.lift.Jump(0)
}

// shortestTurn holds the quarter turns clockwise to show for each change of a pair's facing. Three of them are shown as
// one turn anticlockwise.
var shortestTurn = [4]float32{0, 1, 2, -1}

func (v *puyoView) tick(p *Painter, s *seatView) {
	state := v.board.Visible()
	if links := state.Chain.Links; s.status().Chaining && links > 1 {
		s.showSpectacle(p, links, links, text.ChainCall)
	}
	if state.Phase != puyo.Steering || state.Control.Age == 0 {
		v.placePair(&state)
		return
	}

	pair := state.Control.Piece
	v.column.Follow(float32(pair.X), pairKeep)
	v.turns += shortestTurn[(int(pair.Facing)-int(v.turns))&3]
	v.turn.Follow(v.turns, 0.55)

	// The pair's fall is smooth already, but a kick upwards is sudden, so it is smoothed as a sideways move is.
	height := pairHeight(&state)
	kicked := max(height-v.height.Last, 0)
	v.lift.Follow(v.lift.Last()+kicked, pairKeep)
	v.height.Follow(height)
}

func (v *puyoView) event(p *Painter, s *seatView, e logic.Event) {
	g := puyoGrid(p, s, s.layout.well)
	at := g.Cell(int(e.X), int(e.Y))
	switch e.Kind {
	case logic.EventSpawn:
		v.spawnedAt = p.Now
	case logic.EventMargin:
		v.marginAt = p.Now
	case logic.EventPop:
		s.focus = at
	case logic.EventShatter:
		tint := p.Theme.Puyos[e.Colour]
		s.burst(p, particle{kind: droplet, from: at, size: 15, colour: tint}, 6, 4.2)
		if !s.layout.inParty() {
			p.emit(particle{kind: wave, from: at, life: 13, size: 76 * s.layout.effectScale, colour: tint})
		}
		if s.spectacle.rank >= pulseRank && s.spectacle.presence(p) > 0 {
			s.burst(p, particle{kind: twinkle, from: at, size: 26, colour: art.Cream}, 2, 5)
		}
	case logic.EventFinale:
		p.emit(particle{kind: wave, from: s.focus, life: 22, size: 300 * s.layout.effectScale, colour: art.Gold})
	case logic.EventHardDrop:
		v.emitStreaks(p, g, float32(e.N))
	default:
	}
}

// emitStreaks traces the way of a pair that was dropped by so many rows.
func (v *puyoView) emitStreaks(p *Painter, g kit.Grid, rows float32) {
	pair := v.board.Visible().Control.Piece
	x, y := pair.Partner()
	for i, spot := range [...]canvas.Point{pt(float32(pair.X), float32(pair.Y)), pt(float32(x), float32(y))} {
		top := min(spot.Y+rows, puyo.VisibleRows-0.5)
		p.emit(particle{
			kind:   streak,
			from:   g.At(spot.X, top),
			to:     g.At(spot.X, spot.Y),
			life:   12,
			size:   g.Size - 10,
			colour: p.Theme.Puyos[pair.Colours[i]],
		})
	}
}

func (v *puyoView) draw(p *Painter, s *seatView) {
	v.drawBeside(p, s)
	v.drawWell(p, s)
}

// drawBeside draws what stands outside the board's frame.
func (v *puyoView) drawBeside(p *Painter, s *seatView) {
	state := v.board.Visible()
	v.drawQueue(p, s, &state)
	if s.arena.Editor != nil {
		return
	}

	s.drawTray(p, art.Token.Stamp(0, tokenSize))
	if s.versus() && s.showsColumns() && state.Level > 0 {
		s.drawSideStat(p, 0, text.Level, int64(state.Level))
	}
}

// drawWell draws the inside of the board's frame.
func (v *puyoView) drawWell(p *Painter, s *seatView) {
	state := v.board.Visible()
	g := puyoGrid(p, s, s.well)
	v.drawBackground(p, s, g, state.Rules)
	s.drawCountBehindPieces(p)
	if s.arena.Editor != nil {
		v.drawEditor(p, s.arena.Editor, g)
		return
	}

	v.drawGhosts(p, s, g, &state)
	p.ClipTo(s.well)
	v.drawMark(p, s, g, &state)
	v.drawField(p, s, g, &state)
	p.Unclip()
	if state.Phase == puyo.Steering && state.Rules.HasRoom(&state.Field) && !s.arena.Round.Over {
		v.drawPair(p, g, &state)
	}
}

// drawBackground stripes the board and marks each cell that loses the round when it is filled. The stripes and the
// marks warn when the stack is high.
func (v *puyoView) drawBackground(p *Painter, s *seatView, g kit.Grid, rules *puyo.Rules) {
	for x := 0; x < puyo.Width; x += 2 {
		p.Fill(rect(g.Corner.X+float32(x)*g.Size, s.well.Y, g.Size, s.well.H), p.Theme.Stripe)
	}

	var warning float32
	if s.endangered() {
		warning = p.Throb(45)
		s.drawDangerGlow(p)
	}
	zoom := 1 + warning/4
	cross := art.Cross.Stamp(0, min(28, 0.8*g.Size))
	for x := range puyo.Width {
		if rules.DeathCells.Has(x, puyo.SpawnY) {
			p.Stretch(cross, g.Cell(x, puyo.SpawnY), zoom, zoom, art.Pink.Fade(0.7+0.3*warning))
		}
	}
}

// landingRing marks where a puyo of the falling pair would land.
func landingRing(cell float32) canvas.Stamp { return art.Ring.Stamp(15, min(21, 0.62*cell)) }

// pivotRing goes round the puyo about which a pair turns.
func pivotRing(cell float32) canvas.Stamp { return art.Ring.Stamp(6, cell+2) }

// drawPair draws the falling pair, and where it would land.
func (v *puyoView) drawPair(p *Painter, g kit.Grid, state *puyo.VisibleState) {
	pair := state.Control.Piece
	for _, spot := range pair.Landing(&state.Field).All {
		if spot.Y < puyo.VisibleRows {
			p.Put(landingRing(g.Size), g.Cell(spot.X, spot.Y), p.Theme.Puyos[spot.Colour])
		}
	}

	// Between two ticks the pair falls on at its speed, but never into the stack.
	lowest := float32(pair.Dropped(&state.Field, state.Rules).Y)
	height := max(pairHeight(state)+min(v.height.Speed, 0)*p.Between, lowest)
	x := v.column.Show(float32(pair.X), p.Between)
	y := v.lift.Show(height, p.Between)
	turn := v.turn.Show(float32(pair.Facing), p.Between) / 4

	pivot := g.At(x, y)
	p.Puyo(pair.Colours[1], g.At(x+canvas.Sin(turn), y+canvas.Cos(turn)), g.Size)
	p.Puyo(pair.Colours[0], pivot, g.Size)
	p.Put(pivotRing(g.Size), pivot, canvas.White.Fade(0.55+0.45*p.Throb(40)))
}

// drawQueue draws the coming pairs, as many as the mode shows.
func (v *puyoView) drawQueue(p *Painter, s *seatView, state *puyo.VisibleState) {
	session, inTraining := s.arena.Mode.(*view.ChainTraining)
	switch {
	case !s.showsColumns(), s.noQueue, s.arena.Editor != nil && !inTraining:
	case inTraining && int(session.Aids.Previews) > len(state.Next) && session.Moments() > 0:
		s.drawPreviews(p, session)
	default:
		v.drawNext(p, s, state)
	}
}

// nextPlaces has a place for each of the two coming pairs.
type nextPlaces [2]struct {
	size  float32
	y     float32 // from the top of the panel
	slide float32 // how far below its place the pair starts to slide up from
}

// largeNextPlaces is where the two coming pairs stand beside a large board.
var largeNextPlaces = nextPlaces{
	{size: logic.CellSize, y: 84, slide: 91},
	{size: laterPairSize, y: 175, slide: 84},
}

// drawNext draws the panel with the next two pairs.
func (v *puyoView) drawNext(p *Painter, s *seatView, state *puyo.VisibleState) {
	x := s.layout.next
	box := s.drawSidePanel(p, x, 220, text.Next)
	p.ClipTo(rect(box.X, box.Y+32, box.W, box.H-38))
	v.drawNextPairs(p, state, &largeNextPlaces, pt(x, box.Y), canvas.White)
	p.Unclip()
}

// drawNextPairs draws the next two pairs below the top of their panel. They slide up as a new pair appears.
func (v *puyoView) drawNextPairs(
	p *Painter, state *puyo.VisibleState, places *nextPlaces, top canvas.Point, tint canvas.Colour,
) {
	toGo := p.Moving(1-kit.EaseOut((p.Now-v.spawnedAt)/9), 0)
	for i, colours := range state.Next {
		place := places[i]
		zoom := canvas.Lerp(1, places[1].size/place.size, toGo)
		y := top.Y + place.y + toGo*place.slide
		half := place.size * zoom / 2
		p.StretchPuyo(kit.Puyo{Cell: colours[1], Size: place.size}, pt(top.X, y-half), zoom, zoom, tint)
		p.StretchPuyo(kit.Puyo{Cell: colours[0], Size: place.size}, pt(top.X, y+half), zoom, zoom, tint)
	}
}

func (v *puyoView) announce(p *Painter, s *seatView) {
	state := v.board.Visible()
	if s.versus() {
		v.drawMargin(p, s, &state)
	}

	if since := float32(state.Ticks - state.LastAllClear); state.LastAllClear > 0 && since < allClearTicks {
		age := since + p.Between
		zoom := p.Moving(1+0.5*kit.Wobble(age, 24), 1)
		p.Stretch(art.GoldStar.Stamp(0, 130), s.calloutAt(216, 100), zoom, zoom, canvas.White)
		s.banner(p, text.AllClear, 290, age, art.Pink)
	} else if state.AllClearBonus {
		s.shout(p, p.Say(text.AllClear), 290, kit.Medium, kit.Settled, art.Gold.Fade(0.55))
	}
}

// drawMargin calls out the start of margin time, from which attacks grow stronger,
// and then shows how many times stronger they are than at first.
func (v *puyoView) drawMargin(p *Painter, s *seatView, state *puyo.VisibleState) {
	if state.Rules.Target(state.Ticks) == state.Rules.TargetPoints {
		return
	}

	began := state.Rules.MarginSeconds * logic.TicksPerSecond
	if age := float32(state.Ticks-began) + p.Between; age < marginCallTicks {
		s.banner(p, text.MarginTime, 200, age, art.Danger)
		s.shout(p, p.Say(text.AttackUp), 246, kit.Normal, age, canvas.White)
	}

	if s.showsColumns() {
		box := s.drawSidePanel(p, s.layout.outer, 76, text.Margin)
		v.drawMarginFactor(p, pt(box.Centre().X, box.Y+52), kit.Normal)
	}
}

// drawMarginFactor writes how many times stronger attacks are than at first.
func (v *puyoView) drawMarginFactor(p *Painter, at canvas.Point, size float32) {
	state := v.board.Visible()
	times := float64(state.Rules.TargetPoints) / float64(state.Rules.Target(state.Ticks))

	var buffer [16]byte
	factor := append(buffer[:0], "×"...)
	factor = strconv.AppendFloat(factor, times, 'f', 1, 32)
	st := kit.Centred(size, art.Gold)
	st.Zoom = p.Pop(p.Now-v.marginAt, 14)
	p.Text(string(factor), at, st)
}

func (v *puyoView) rehearse(p *Painter, s *seatView) {
	var at canvas.Point
	cell := s.layout.wholeCell(p.Canvas)
	places := &largeNextPlaces
	if s.layout.inParty() {
		places = &partyNextPlaces
		v.drawMarginPocket(p, &pocketColumn{free: s.layout.party.pockets})
	}
	for c := puyo.Purple; c >= puyo.Garbage; c-- {
		p.Puyo(c, at, places[0].size)
		p.Puyo(c, at, places[1].size)
		for joined := range art.Joins(art.AllJoins + 1) {
			if c == puyo.Garbage && joined > 0 { // Garbage never joins.
				break
			}
			p.drawPoppingPuyo(kit.Puyo{Cell: c, Joins: joined, Size: cell}, at, 0, 99)
			for mood := range art.Moods {
				s.drawPlacedPuyo(p, kit.Puyo{Cell: c, Joins: joined, Mood: mood, Size: cell}, at, 0)
			}
		}
		for mood := range art.Moods {
			p.StretchPuyo(kit.Puyo{Cell: c, Mood: mood, Size: cell}, at, 1, 1, canvas.White)
		}
	}
	p.Put(landingRing(cell), at, canvas.White)
	p.Put(pivotRing(cell), at, canvas.White)
	p.rehearseMark(s, cell)
	if view.Is[*view.ChainTraining](s.arena) {
		p.crossOut(at, cell)
	}

	s.banner(p, text.AllClear, 0, 0, canvas.White)
	s.shout(p, p.Say(text.AllClear), 0, kit.Medium, 0, canvas.White)
	s.banner(p, text.MarginTime, 0, 0, canvas.White)
	s.shout(p, p.Say(text.AttackUp), 0, kit.Normal, 0, canvas.White)
	s.drawSidePanel(p, 0, 76, text.Margin)
	p.Text("×.", at, style{Size: kit.Normal, Colour: canvas.White})
}

func (v *puyoView) stats(s *seatView, into []stat) []stat {
	if level := v.board.Visible().Level; level > 0 {
		into = append(into, stat{label: text.Level, value: int64(level)})
	}
	return append(into,
		stat{label: text.BestChain, value: int64(s.status().BestChain)},
		stat{label: text.Time, value: int64(s.arena.Round.Clock()), format: stopwatch},
	)
}
